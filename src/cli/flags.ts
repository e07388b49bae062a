// Which commands there are, and which flags each takes. Most flags come from the deck's keys.
import * as z from 'zod';
import { formatList } from '../base/format.js';
import {
  KEYS,
  KIT_PIECES,
  PIECES,
  PIECE_NAMES,
  needsNoDeck,
  type DeckKey,
} from '../engine/index.js';

const ALONE = PIECES.map(({ name }) => name).filter(needsNoDeck);
// prettier-ignore
export const COMMANDS = [...PIECE_NAMES, 'kit', 'decks', 'pictures', 'check', 'init', ...ALONE, 'page'] as const;
export type Command = (typeof COMMANDS)[number];

export const HEADINGS = ['Piece:', 'Deck:', 'Print:', 'Output:'] as const;

export interface Flag extends Pick<DeckKey, 'repeated'> {
  readonly name: string;
  readonly description: string;
  readonly heading: (typeof HEADINGS)[number];
  /** It takes no value. */
  readonly isSwitch?: boolean;
  readonly alias?: string;
  /** Taken, but left out of the help, as it is for other pieces or is another flag's short name. */
  readonly isHidden?: boolean;
  /** Those of the deck that it sets. */
  readonly keys?: readonly DeckKey[];
}

const flagsUnder = (heading: Flag['heading'], flags: Omit<Flag, 'heading'>[]): Flag[] =>
  flags.map((flag) => ({ ...flag, heading }));

// prettier-ignore
const READING = flagsUnder('Deck:', [
  { name: 'columns', description: "What a table's columns hold: letter,count,back,skip" },
  { name: 'header', description: 'The row that holds the headings, or none' },
  { name: 'split', description: 'What parts faces: commas, spaces, cells, lines, blocks or none' },
  { name: 'strays', description: 'Titles, notes, totals and markup: skip, print or blank' },
  { name: 'sheet', description: 'Which sheet, table or key to read, or all', repeated: 'refused' },
  { name: 'encoding', description: 'Of a text file, such as windows-1250 or mac-roman' },
]);
// prettier-ignore
const LISTS = flagsUnder('Deck:', [
  { name: 'letters', description: 'In place of a file: "s a t p", a..z or 1..20', repeated: 'refused' },
  { name: 'players-from', description: "Take the players' names from a list", repeated: 'refused' },
]);
const ONLY = flagsUnder('Piece:', [
  { name: 'only', description: 'Reprint these cards or tiles: N:hearts,Z', repeated: 'adds' },
]);
const AS_JSON = flagsUnder('Output:', [
  { name: 'json', description: 'Answer in JSON', isSwitch: true },
]);
const WRITING = flagsUnder('Output:', [
  { name: 'out', description: 'A folder, one FILE.pdf, or - for standard output', alias: 'o' },
  { name: 'format', description: 'pdf, or png or svg for a file of each page' },
  { name: 'dpi', description: 'Resolution of PNG files; 150, or 300 for a Cricut' },
  { name: 'dry-run', description: 'Write nothing', isSwitch: true },
  ...AS_JSON,
  { name: 'quiet', description: 'No summary', isSwitch: true },
]);
const SINGLES = flagsUnder('Output:', [
  {
    name: 'singles',
    description: 'A file for each different piece, for a print shop',
    isSwitch: true,
  },
]);
const WATCH = flagsUnder('Output:', [
  { name: 'watch', description: 'Print again when a file that it uses is saved', isSwitch: true },
]);

const SITE = flagsUnder('Output:', [
  {
    name: 'site',
    description: 'A folder for a site that a phone can install',
    repeated: 'refused',
  },
]);

/** Every command takes these, and so does none. */
export const STANDARD_FLAGS = flagsUnder('Output:', [
  { name: 'help', description: '', alias: 'h', isSwitch: true, isHidden: true },
  { name: 'help-all', description: '', isSwitch: true, isHidden: true },
  { name: 'version', description: '', isSwitch: true, isHidden: true },
]);

export const FLAG_KEYS = KEYS.filter(({ flag }) => flag);

/** The one piece that a command prints, if it is that kind of command. */
export function pieceOf(command: string | undefined) {
  return KIT_PIECES.find(({ name }) => name === command);
}

/** The flags that set no key of the deck. */
export function optionsOf(command: Command): Flag[] {
  if (command === 'page') return SITE;
  if (command === 'init') return READING;
  if (needsNoDeck(command)) return WRITING;
  if (command === 'decks' || command === 'pictures') return AS_JSON;
  if (command === 'check') return [...LISTS, ...READING, ...AS_JSON];
  const piece = pieceOf(command);
  const uses = (key: string) =>
    !piece || KEYS.some(({ name, pieces }) => name === key && pieces.includes(command));
  return [
    ...(!piece || piece.canReprint ? ONLY : []),
    ...LISTS.map((one) => ({
      ...one,
      isHidden: !uses(one.name === 'letters' ? 'vowels' : 'players'),
    })),
    ...READING,
    ...WRITING,
    ...(piece?.canReprint && uses('print.bleed') ? SINGLES : []),
    ...WATCH,
  ];
}

/** A piece's command takes every key but those of other pieces that it doesn't use. */
function takes(command: Command, { name, path, pieces }: DeckKey): boolean {
  if (command === 'decks' || command === 'pictures' || command === 'page') return false;
  if (command === 'init')
    return ['alphabet', 'sums', 'language', 'cards.look', 'cards.design'].includes(name);
  if (command === 'kit' || command === 'check' || pieces.includes(command)) return true;
  return !needsNoDeck(command) && name !== 'pieces' && !pieceOf(path[0]);
}

/** Throws where two flags clash, which the build checks for every command. */
export function flagsOf(command: Command, keys = FLAG_KEYS): Flag[] {
  const taken = keys.find(({ flag }) => keys.some(({ shortFlag }) => shortFlag === flag));
  if (taken)
    throw new Error(`--${taken.flag} is a short flag, so ${taken.name} needs a longer one`);
  const own = keys.filter((key) => takes(command, key)).flatMap((key) => keyFlags(key, command));
  const byName = new Map<string, Flag>();
  for (const flag of [...own, ...optionsOf(command), ...STANDARD_FLAGS]) {
    const names = [flag.name, flag.alias ?? []].flat();
    const other = names.map((name) => byName.get(name)).find(Boolean);
    const joined = { ...flag, keys: [...(other?.keys ?? []), ...(flag.keys ?? [])] };
    const isShared =
      flag.keys && other?.keys?.length && joined.keys.every((key) => key.isFlagShared);
    if (other && !(isShared && other.isSwitch === flag.isSwitch)) {
      const owners = [other, flag].map((one) => one.keys?.[0]?.name ?? 'the command itself');
      throw new Error(`--${flag.name} is declared by both ${formatList(owners)}`);
    }
    for (const name of names) byName.set(name, joined);
  }
  return [...new Set(byName.values())];
}

/** A short flag comes first, so that the long one beats it. */
function keyFlags(key: DeckKey, command: Command): Flag[] {
  const { flag: name = '', shortFlag, path, pieces, schema, repeated } = key;
  const heading = path[0] === 'print' ? 'Print:' : path.length > 1 ? 'Piece:' : 'Deck:';
  const isForOthers = pieces.length > 0 && !pieces.includes(command);
  const isGeneral = command === 'kit' || command === 'check';
  const note = isGeneral && heading === 'Print:' ? piecesNote(pieces) : '';
  const flag: Flag = {
    name,
    description: `${schema.description}${note}`,
    heading,
    repeated,
    isSwitch:
      (schema instanceof z.ZodDefault || schema instanceof z.ZodOptional) &&
      schema.unwrap() instanceof z.ZodBoolean,
    alias: name.includes('colour') ? name.replace('colour', 'color') : undefined,
    isHidden:
      (heading === 'Piece:' && (isGeneral || pieceOf(command)?.isAboutKit)) ||
      (pieceOf(command) && isForOthers),
    keys: [key],
  };
  if (!shortFlag || path[0] !== command) return [flag];
  const description = `${flag.description} (or --${shortFlag})`;
  return [
    { ...flag, name: shortFlag, isHidden: true },
    { ...flag, description },
  ];
}

function piecesNote(pieces: readonly string[]): string {
  const users = PIECE_NAMES.filter((name) => pieces.includes(name));
  const others = PIECE_NAMES.filter((name) => !pieces.includes(name));
  if (others.length === 0) return '';
  return others.length < users.length ? ` (not ${others.join(', ')})` : ` (${users.join(', ')})`;
}
