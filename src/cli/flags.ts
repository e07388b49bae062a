// Which commands there are, and which flags each takes.
import type { PieceName } from '../api-types.js';
import { SIMPLE_KEYS, type SimpleKey } from '../deck/keys.js';
import { PIECE_NAMES } from '../deck/schema.js';
import { PIECES } from '../pieces/index.js';
import { REPRINTABLE } from '../preflight.js';

export const COMMANDS = [...PIECE_NAMES, 'kit', 'check', 'init', 'calibrate'] as const;
export type Command = (typeof COMMANDS)[number];

export interface Flag {
  readonly name: string;
  readonly description: string;
  readonly heading: string;
  readonly isSwitch?: boolean;
  readonly alias?: string;
  /** Taken, but left out of the help to keep it short. */
  readonly isHidden?: boolean;
}

const FOR_EVERY_PIECE = ['font', 'print.paper', 'print.margin', 'print.ink', 'print.sets'];
const FOR_CALIBRATE = ['print.paper', 'print.flip', 'print.backShift'];

const output = (name: string, description: string, more?: Partial<Flag>): Flag => ({
  name,
  description,
  heading: 'Output:',
  ...more,
});
const COLUMNS = {
  name: 'columns',
  description: "What a table's columns hold: letter,count,value,skip",
  heading: 'Deck:',
};
const ONLY = {
  name: 'only',
  description: 'Reprint these cards or tiles: N:hearts,Z',
  heading: 'Piece:',
};
const JSON_FLAG = output('json', 'Answer in JSON', { isSwitch: true });
const WRITING = [
  output('out', 'A folder, one FILE.pdf, or - for standard output', { alias: 'o' }),
  output('format', 'pdf, or png for a picture of each page'),
  output('dpi', 'Resolution of the pictures; 150 unless set'),
  output('dry-run', 'Write nothing', { isSwitch: true }),
  JSON_FLAG,
  output('quiet', 'No summary', { isSwitch: true }),
];
const WATCH = output('watch', 'Print again when the deck or its font is saved', { isSwitch: true });

export function isPiece(command: string): command is PieceName {
  return PIECE_NAMES.some((name) => name === command);
}

export function piecesUsing(key: SimpleKey): PieceName[] {
  return PIECE_NAMES.filter(
    (piece) => FOR_EVERY_PIECE.includes(key.name) || PIECES[piece].keys.includes(key.name),
  );
}

/** The deck's keys that a command lets flags set. Every piece takes those outside piece sections. */
export function keysOf(command: Command): SimpleKey[] {
  if (command === 'init') return [];
  if (command === 'calibrate')
    return SIMPLE_KEYS.filter(({ name }) => FOR_CALIBRATE.includes(name));
  return SIMPLE_KEYS.filter(
    (key) => !isPiece(command) || !isPiece(key.path[0]) || piecesUsing(key).includes(command),
  );
}

export function flagsOf(command: Command): Flag[] {
  const own = {
    init: [COLUMNS],
    calibrate: WRITING,
    check: [COLUMNS, JSON_FLAG],
    kit: [ONLY, COLUMNS, ...WRITING, WATCH],
  };
  const keyless = isPiece(command)
    ? own.kit.filter((flag) => flag !== ONLY || REPRINTABLE.includes(command))
    : own[command];
  const flags = new Map<string, Flag>();
  for (const flag of [...keysOf(command).map((key) => flagFor(key, command)), ...keyless]) {
    const twin = flags.get(flag.name);
    // The board's --columns is a number, and a table's is a list of words.
    const isShared = twin && flag === COLUMNS && command === 'board';
    flags.set(
      flag.name,
      isShared
        ? { ...twin, description: `${twin.description}; or what a table's columns hold` }
        : flag,
    );
  }
  return [...flags.values()].toSorted((a, b) => headingOrder(a) - headingOrder(b));
}

function headingOrder({ heading }: Flag): number {
  return ['Piece:', 'Deck:', 'Print:', 'Output:'].indexOf(heading);
}

function flagFor(key: SimpleKey, command: Command): Flag {
  const users = piecesUsing(key);
  const isPrint = key.path[0] === 'print';
  const heading = isPrint ? 'Print:' : key.path.length > 1 ? 'Piece:' : 'Deck:';
  const isNarrow = isPrint && users.length < PIECE_NAMES.length && command !== 'calibrate';
  return {
    name: key.flag,
    description: isNarrow ? `${key.description} (${users.join(', ')})` : key.description,
    heading,
    isSwitch: key.isSwitch,
    isHidden: isPiece(command) ? !isPrint && !users.includes(command) : heading === 'Piece:',
  };
}
