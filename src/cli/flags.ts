// Which commands there are, and which flags each takes.
import type { PieceName } from '../api/types.js';
import type { Settings } from '../engine/schema.js';
import { calibrate } from '../pieces/calibrate.js';
import { PIECES, PIECE_NAMES } from '../pieces/index.js';
import type { Piece } from '../pieces/piece.js';
import { LANGUAGE } from '../settings/common-keys.js';
import { FLAG_KEYS, keyNames, type FlagKey } from './flag-keys.js';

export const COMMANDS = [
  ...PIECE_NAMES,
  'kit',
  'decks',
  'check',
  'init',
  'calibrate',
  'page',
] as const;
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

const output = (name: string, description: string, more?: Partial<Flag>): Flag => ({
  name,
  description,
  heading: 'Output:',
  ...more,
});
const aboutDeck = (descriptions: Record<string, string>) =>
  Object.entries(descriptions).map(([name, description]): Flag => ({
    name,
    description,
    heading: 'Deck:',
  }));
const READING = aboutDeck({
  columns: "What a table's columns hold: letter,count,back,skip",
  header: 'The row that holds the headings, or none',
  split: 'What parts faces: commas, spaces, cells, lines or none',
  strays: 'Titles, notes, totals and markup: skip, print or blank',
  sheet: 'Which sheet, table or key to read, or all',
  encoding: 'Of a text file, such as windows-1250 or mac-roman',
});
const CHOOSING = aboutDeck({
  letters: 'In place of a file: "s a t p", a..z or 1..20',
  group: 'Print only these groups',
  'players-from': "Take the players' names from a list",
});
const ONLY = {
  name: 'only',
  description: 'Reprint these cards or tiles: N:hearts,Z',
  heading: 'Piece:',
};
const JSON_FLAG = output('json', 'Answer in JSON', { isSwitch: true });
const WRITING = [
  output('out', 'A folder, one FILE.pdf, or - for standard output', { alias: 'o' }),
  output('format', 'pdf, or png or svg for a file of each page'),
  output('dpi', 'Resolution of PNG files; 150 unless set'),
  output('dry-run', 'Write nothing', { isSwitch: true }),
  JSON_FLAG,
  output('quiet', 'No summary', { isSwitch: true }),
];
const SINGLES = output('singles', 'A file for each different piece, for a print shop', {
  isSwitch: true,
});
const WATCH = output('watch', 'Print again when a file that it uses is saved', { isSwitch: true });

function isPiece(name: string | undefined): name is PieceName {
  return PIECE_NAMES.some((known) => known === name);
}

/** The one piece that a command prints, if it is that kind of command. */
export function pieceOf(command: Command): Piece<Settings> | undefined {
  return [...PIECES, calibrate].find(({ name }) => name === command);
}

/** The deck's keys that a command lets flags set. Every piece takes those outside piece sections. */
export function keysOf(command: Command): FlagKey[] {
  if (command === 'decks' || command === 'page') return [];
  if (command === 'init') return FLAG_KEYS.filter(({ name }) => name in LANGUAGE);
  if (command === 'calibrate')
    return FLAG_KEYS.filter(({ name }) => keyNames(calibrate.uses).includes(name));
  return FLAG_KEYS.filter(
    ({ path, pieces }) => !isPiece(command) || !isPiece(path[0]) || pieces.includes(command),
  );
}

/** The flags that set no key of the deck. */
export function optionsOf(command: Command): Flag[] {
  if (command === 'page') return [];
  if (command === 'init') return READING;
  if (command === 'calibrate') return WRITING;
  if (command === 'decks') return [JSON_FLAG];
  if (command === 'check') return [...CHOOSING, ...READING, JSON_FLAG];
  const piece = pieceOf(command);
  const uses = (key: string) => !piece || keyNames(piece.uses).includes(key);
  const reading = READING.map((flag) => ({ ...flag, isHidden: flag.name !== 'columns' }));
  return [
    ...(piece?.canReprint || command === 'kit' ? [ONLY] : []),
    ...CHOOSING.map((flag) => ({
      ...flag,
      isHidden: !uses(flag.name === 'players-from' ? 'players' : 'vowels'),
    })),
    ...reading,
    ...WRITING,
    ...(piece && uses('print.bleed') ? [SINGLES] : []),
    WATCH,
  ];
}

export function flagsOf(command: Command): Flag[] {
  const all = [...keysOf(command).flatMap((key) => flagsFor(key, command)), ...optionsOf(command)];
  const byName = new Map(all.map((flag) => [flag.name, flag]));
  return [...byName.values()].toSorted((a, b) => headingOrder(a) - headingOrder(b));
}

function headingOrder({ heading }: Flag): number {
  return ['Piece:', 'Deck:', 'Print:', 'Output:'].indexOf(heading);
}

function takers(pieces: readonly string[]): string {
  const others = PIECE_NAMES.filter((name) => !pieces.includes(name));
  return others.length < pieces.length ? `not ${others.join(', ')}` : pieces.join(', ');
}

function flagsFor(key: FlagKey, command: Command): Flag[] {
  const { path, pieces, plainFlag, description } = key;
  const isPrint = path[0] === 'print';
  const heading = isPrint ? 'Print:' : path.length > 1 ? 'Piece:' : 'Deck:';
  const isNarrow = isPrint && pieces.length < PIECES.length && !pieceOf(command);
  const flag = {
    name: key.flag,
    description: isNarrow ? `${description} (${takers(pieces)})` : description,
    heading,
    isSwitch: key.isSwitch,
    alias: key.flag.includes('colour') ? key.flag.replace('colour', 'color') : undefined,
    isHidden: isPiece(command)
      ? !pieces.includes(command) || (command === 'rules' && heading === 'Piece:')
      : heading === 'Piece:',
  };
  if (!plainFlag) return [flag];
  return [
    { ...flag, name: plainFlag, description: `${description} (or --${key.flag})` },
    { ...flag, isHidden: true },
  ];
}
