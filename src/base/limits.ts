import { deckError, fileError, type Place } from './diagnostics.js';
import { formatNumber } from './format.js';

/** Bounds that keep a mistaken file from eating the machine or a ream of paper. */
export const LIMITS = {
  fileBytes: 5 * 2 ** 20,
  unpackedBytes: 50 * 2 ** 20,
  rows: 5_000,
  columns: 200,
  workbookCells: 1_000_000,
  entries: 60_000,
  nesting: 20,
  aliases: 100,
  faceCharacters: 200,
  pictureBytes: 50 * 2 ** 20,
  fontBytes: 50 * 2 ** 20,
  megapixels: 100,
  dots: 100,
  pieces: 50_000,
  sheets: 10_000,
  players: 100,
  gates: 200,
  rounds: 100,
  sets: 100,
} as const;

export function overLimit(found: number, things: string, limit: number): string {
  return `${formatNumber(found)} ${things} is over the limit of ${formatNumber(limit)}`;
}

export function checkFontBytes(bytes: number, name: string): void {
  if (bytes > LIMITS.fontBytes)
    throw fileError(
      'over-limit',
      name,
      overSizeLimit(bytes, LIMITS.fontBytes),
      'use a smaller font',
    );
}

export function overSizeLimit(bytes: number, limit: number): string {
  const megabytes = (size: number) => `${Math.ceil((size / 2 ** 20) * 10) / 10} MB`;
  return `${megabytes(bytes)} is over the limit of ${megabytes(limit)}`;
}

export function checkFileSize(bytes: number, file: Place): void {
  if (bytes > LIMITS.fileBytes)
    throw deckError(
      'over-limit',
      file,
      overSizeLimit(bytes, LIMITS.fileBytes),
      'copy the letters alone into a new file',
    );
}
