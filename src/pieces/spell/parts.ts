// Parts a word into what its tiles show: its letters, or its sounds.
import { aroundEmoji } from '../../base/emoji.js';
import { baseOf } from '../../base/languages.js';
import { memoize } from '../../base/memoize.js';
import { characters } from '../../base/text.js';
import { casingOf, inCase } from '../../deck/casing.js';
import { choicesIn, spellingOf, type Face } from '../../deck/face.js';
import type { Casing } from '../../settings/common-keys.js';
import { alphabetFor } from '../../words/alphabets.js';

/** Those of the phonics deck that have several letters side by side, the longest first. */
export const GRAPHEMES =
  'igh ear air ure ck ff ll ss zz qu ch sh th ng ai ee oa oo ar or ur ow oi er ay ou ie ea oy ir ue aw wh ph ew oe au';

const ENGLISH_SOUND = [
  // In carrot, both r's are one sound.
  ...GRAPHEMES.split(' ').map((one) => (one.endsWith('r') ? `${one}(?!r)` : one)),
  'bb|dd|gg|mm|nn|pp|rr|tt',
  // The deck's a-e to u-e: the e makes no sound of its own, so it shares the square before it.
  '(?<=(?<![aeio])[aeiou])[bcdfgklmnpstvz]e(?!\\p{L})',
];

const HYPHEN = /[-‐‑–]/;

const patternOf = (some: readonly string[]) =>
  some.length > 0 ? new RegExp(`((?:${some.join('|')})(?!\\p{M}))`, 'iu') : undefined;
const englishSounds = memoize(() => patternOf(ENGLISH_SOUND));
const digraphsOf = memoize((language: string) => {
  const { letters = [] } = alphabetFor(language) ?? {};
  return patternOf(
    letters.filter(({ length }) => length > 1).toSorted((a, b) => b.length - a.length),
  );
}, 100);

/** Hyphens between letters part a word's sounds, and are no part of it on any piece. */
export function withoutParting(face: Face): Face {
  const written = spellingOf(face.choices, face.isSpaced);
  if (!HYPHEN.test(written) || !/\p{L}/u.test(written)) return face;
  return { ...face, choices: choicesIn(written.split(HYPHEN).join('')), parted: written };
}

/** Its letters or its sounds, its emoji and its spaces. Each but a space gets a tile. */
export function partsOf(face: Face, casing: Casing, areSounds: boolean): string[] {
  const language = casingOf(casing) ?? 'en';
  const pattern =
    areSounds && baseOf(language) === 'en' ? englishSounds(undefined) : digraphsOf(language);
  const around = (parts: string[], inner: (text: string) => string[]) =>
    parts.flatMap((part, at) => (at % 2 === 1 ? part : inner(part)));
  const found = (word: string) =>
    around(aroundEmoji(word), (text) => around(pattern ? text.split(pattern) : [text], characters));
  const written = inCase(face.parted ?? spellingOf(face.choices, face.isSpaced), casing);
  return around(written.replaceAll('\n', ' ').split(/( )/), (word) =>
    face.parted && HYPHEN.test(word) ? word.split(HYPHEN).filter(Boolean) : found(word),
  );
}

/** As it would be written to give those parts, such as sh-i-p. */
export function partingOf(parts: readonly string[]): string {
  return parts.join('-').replaceAll(/-? -?/g, ' ');
}
