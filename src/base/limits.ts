import { deckError, fileError, type Place } from './diagnostics.js';
import { formatNumber } from './format.js';

/** Bounds that keep a mistaken file from eating the machine or a ream of paper. */
export const LIMITS = {
  fileBytes: 5 * 2 ** 20,
  unpackedBytes: 50 * 2 ** 20,
  /** A saved deck with ten pictures of the largest size. */
  archiveBytes: 500 * 2 ** 20,
  rows: 5_000,
  columns: 200,
  workbookCells: 1_000_000,
  tags: 2_000_000,
  entries: 60_000,
  /** Enough for the deepest design, inside a deck file. */
  nesting: 30,
  aliases: 100,
  faceCharacters: 600,
  sideCharacters: 2_400,
  nameCharacters: 120,
  pictureBytes: 50 * 2 ** 20,
  fontBytes: 50 * 2 ** 20,
  megapixels: 100,
  dots: 100,
  /** Either number of a sum. */
  sumNumber: 1_000_000,
  /** Where `sums` is a list. */
  sumLines: 100,
  pieces: 50_000,
  sheets: 10_000,
  players: 100,
  gates: 200,
  rounds: 100,
  games: 100,
  categories: 40,
  sets: 100,
  boxes: 200,
  boxDepth: 10,
  /** A design's boxes, on all its different cards together. */
  filledBoxes: 250_000,
  /** The lines of a cell that a design's box is repeated for. */
  repeats: 26,
} as const;

export function overLimit(found: number, things: string, limit: number): string {
  return `${formatNumber(found)} ${things} is over the limit of ${formatNumber(limit)}`;
}

export function overSizeLimit(bytes: number, limit: number): string {
  const megabytes = (size: number) => `${Math.ceil((size / 2 ** 20) * 10) / 10} MB`;
  return `${megabytes(bytes)} is over the limit of ${megabytes(limit)}`;
}

const sizeCheck = (limit: number, hint: string) => (bytes: number, file: Place) => {
  if (bytes > limit) throw deckError('over-limit', file, overSizeLimit(bytes, limit), hint);
};

export const checkFileSize = sizeCheck(
  LIMITS.fileBytes,
  'copy the list alone into a new file, or make its pictures smaller',
);
/** Of a zip, and again of what it holds. */
export const checkArchiveSize = sizeCheck(LIMITS.archiveBytes, 'unpack it, and open what is in it');

export function checkFontBytes(bytes: number, name: string): void {
  const limit = LIMITS.fontBytes;
  if (bytes > limit)
    throw fileError('over-limit', name, overSizeLimit(bytes, limit), 'use a smaller font');
}

const SPLIT_UP = 'split the letters into several decks';
const MESSAGES = {
  rows: ['rows', SPLIT_UP],
  columns: ['columns', 'give each letter a row of its own'],
  workbookCells: ['cells', 'clear any stray cells far below or to the right of the letters'],
  tags: ['pieces of markup', 'copy the list alone into a new file'],
  entries: ['keys and values', SPLIT_UP],
  nesting: ['levels of nesting', 'check the brackets, or take some levels out'],
  aliases: ['aliases', 'write the values out'],
} as const;

export function checkLimit(limit: keyof typeof MESSAGES, found: number, place: Place): void {
  const [things, hint] = MESSAGES[limit];
  if (found > LIMITS[limit])
    throw deckError('over-limit', place, overLimit(found, things, LIMITS[limit]), hint);
}
