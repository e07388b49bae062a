// Parts a word into what its tiles show: its letters, or its sounds.
import { info, msg, setting, type Diagnostic } from '../../base/diagnostics.js';
import { partingOf } from '../../base/parting.js';
import { shuffleUntil, type Shuffle } from '../../base/shuffle.js';
import { onOneLine } from '../../base/text.js';
import { casingOf, inCase } from '../../deck/casing.js';
import { spellingOf, type Face } from '../../deck/face.js';
import type { Casing } from '../../settings/common-keys.js';
import { lettersIn } from '../../words/alphabets.js';

/** Its letters or its sounds, its signs and its spaces. Each but a space gets a tile. */
export function partsOf({ choices, isSpaced, parting }: Face, casing: Casing): string[] {
  if (choices.length === 0) return [];
  if (parting) return parting.parts.map((part) => inCase(part, casing));
  const written = inCase(spellingOf(choices, isSpaced), casing);
  return lettersIn(onOneLine(written), casingOf(casing) ?? 'en');
}

/** Shows every word's sounds, or else the words in which two letters share a tile, as they do in some alphabets. */
export function adviceOnPartings(
  faces: readonly Face[],
  partsFor: (face: Face) => string[],
): Diagnostic[] {
  const listed = (words: readonly string[][]) => words.map(partingOf).join(', ');
  const words = faces.map(partsFor);
  const use = msg`use ${setting('spell.sounds')}`;
  if (faces.some(({ parting }) => parting)) return [info('parting', `parted: ${listed(words)}`)];
  if (faces.some(({ sounds }) => sounds))
    return [info('parting', msg`each letter has a square; for the list's sounds, ${use}`)];
  const parted = words.filter((parts) => parts.some((part) => /\p{L}\p{L}/u.test(part)));
  if (parted.length === 0) return [];
  const cure = msg`for other tiles, write the word with hyphens between them, and ${use}`;
  return [info('parting', msg`a letter of this alphabet is one tile: ${listed(parted)}; ${cure}`)];
}

/** So that the tiles, as they are printed, don't spell the word from either end. */
export function jumbled<Tile extends { readonly text: string }>(
  tiles: readonly Tile[],
  shuffle: Shuffle,
): readonly Tile[] {
  const read = (order: readonly Tile[]) => order.map(({ text }) => text).join();
  const backwards = tiles.toReversed();
  const telling = [read(tiles), read(backwards)];
  return shuffleUntil(shuffle, tiles, (order) => !telling.includes(read(order))) ?? backwards;
}
