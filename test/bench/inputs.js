// The files that the command's works read. Each function gives their contents by name.
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { cross } from 'd3-array';
import { GAME_PICTURES, gameTable } from '../support/game-table.js';
import { wordsFor } from '../support/over-limits.js';
import { photo } from '../support/photos.js';
import { workbook } from '../support/workbook.js';
import { ROOT } from './processes.js';

const LETTERS = Array.from('ABCDEFGHIJKLMNOPQRSTUVWXYZ');

/** With what Typst needs for the same cards, as it reads only from beside its source. */
export function game() {
  const { icons } = createRequire(import.meta.url)('@iconify-json/fluent-emoji-flat/icons.json');
  const pictures = GAME_PICTURES.map((name) => [
    `${name}.svg`,
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 32 32">${icons[name].body}</svg>`,
  ]);
  return {
    'game-1000.csv': gameTable(1000),
    'designed.typ': readFileSync(join(ROOT, 'fixtures/bench/designed.typ')),
    ...Object.fromEntries(pictures),
  };
}

/** Names of countries, where every other one makes way for two kanji, so that most parts of the font are needed. */
export function japanese() {
  const names = new Intl.DisplayNames('ja', { type: 'region', fallback: 'none' });
  const countries = new Set(
    cross(LETTERS, LETTERS).flatMap((code) => names.of(code.join('')) ?? []),
  );
  const kanji = (at) =>
    new TextDecoder('euc-jp').decode(Uint8Array.of(0xb0 + (at % 31), 0xa1 + ((at * 7) % 94)));
  const words = [...countries]
    .slice(0, 200)
    .map((country, at) => (at % 2 ? country : kanji(at) + kanji(at + 201)));
  return { 'japanese.csv': ['Word', ...words.map((word) => `"${word}"`)].join('\n') };
}

export async function photos() {
  const letters = LETTERS.slice(0, 8);
  const rows = letters.map((letter) => `${letter},${letter}.jpg`);
  const files = { 'photos.csv': ['letter,picture', ...rows].join('\n') };
  for (const [seed, letter] of letters.entries()) files[`${letter}.jpg`] = await photo(seed);
  return files;
}

export function manyNames() {
  const names = wordsFor(5000).map((word) => word[0].toUpperCase() + word.slice(1));
  return { 'names.csv': ['Name', ...names].join('\n') };
}

export function manyRows() {
  const rows = wordsFor(5000).map((word) => [word, 1]);
  return { 'words.xlsx': workbook({ List: [['Word', 'Count'], ...rows] }) };
}
