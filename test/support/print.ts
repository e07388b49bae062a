import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { loadDeck, parseDeck, renderPdf } from 'letterdeck';
import { pagesInPixels } from '../../src/node/raster.js';
import { readPdf } from './read-pdf.js';

export const ROOT = join(import.meta.dirname, '../..');
export const fixture = (name) => join(ROOT, 'fixtures', name);
export const template = (name) => readFileSync(join(ROOT, 'templates', `${name}.yaml`), 'utf8');

/** `deck` is a name, a path, or an object shaped like a deck file. */
export async function pdfOf(deck, piece, settings = {}, options = {}) {
  const read = typeof deck === 'string' ? loadDeck : parseDeck;
  const loaded = await read(deck, { settings });
  return Buffer.from(await renderPdf(loaded, { pieces: piece && [piece], ...options }));
}

export async function pagesOf(...request) {
  return readPdf(await pdfOf(...request));
}

export async function picturesOf(pdf, dpi) {
  const pictures = [];
  for await (const { width, height, rows } of pagesInPixels(pdf, dpi))
    pictures.push({ width, height, data: rows(0, height) });
  return pictures;
}

/** How many millimetres of bare paper lie along each edge of a picture. */
export function bareEdges({ width, height, data }, dpi) {
  let left = width;
  let right = 0;
  let top = height;
  let bottom = 0;
  for (let at = 0; at < width * height; at++) {
    if (data[at * 4] + data[at * 4 + 1] + data[at * 4 + 2] > 750) continue;
    const x = at % width;
    const y = Math.floor(at / width);
    [left, right, top, bottom] = [
      Math.min(left, x),
      Math.max(right, x + 1),
      Math.min(top, y),
      y + 1,
    ];
  }
  const pixel = 25.4 / dpi;
  return {
    sides: Math.min(left, width - right) * pixel,
    ends: Math.min(top, height - bottom) * pixel,
    pixel,
  };
}

/** The letters of a deck, as "A×3(1) B×2". */
export function brief({ letters }) {
  return letters
    .map(
      ({ letter, count, value }) => `${letter}×${count}${value === undefined ? '' : `(${value})`}`,
    )
    .join(' ');
}

/** The error that a promise is refused with. */
export function refusal(promise) {
  return promise.then(
    () => Promise.reject(new Error('it was not refused')),
    (error) => (error.name === 'LetterdeckError' ? error : Promise.reject(error)),
  );
}
