// Parts a word into what its tiles show: its letters, or its sounds.
import { info, msg, setting, type Diagnostic } from '../../base/diagnostics.js';
import { hasRightToLeft } from '../../base/direction.js';
import { aroundEmoji } from '../../base/emoji.js';
import { baseOf } from '../../base/languages.js';
import { lazy, memoize } from '../../base/memoize.js';
import { isParted, partingOf, soundsIn, wholeWord } from '../../base/parting.js';
import { shuffleUntil, type Shuffle } from '../../base/shuffle.js';
import { characters } from '../../base/text.js';
import { casingOf, inCase } from '../../deck/casing.js';
import { choicesIn, spellingOf, type Face } from '../../deck/face.js';
import type { Casing } from '../../settings/common-keys.js';
import { alphabetFor } from '../../words/alphabets.js';

/** Those of the phonics deck that have several letters side by side, the longest first. */
export const GRAPHEMES =
  'igh ear air ure ck ff ll ss zz qu ch sh th ng ai ee oa oo ar or ur ow oi er ay ou ie ea oy ir ue aw wh ph ew oe au';

const END = '(?!\\p{L})';

/** The first that matches is taken. */
const ENGLISH_SOUND = [
  // Common spellings of one sound that the deck leaves for later.
  `eigh|tch|dge|oor|^kn|^wr|mb${END}|[aeo]re${END}`,
  // The deck's a-e to u-e, and horse: the e makes no sound of its own, so it shares the square before it.
  `(?<=[aeiouy]\\p{L}*)(?:(?:th|ch|ff|ll|ss|tt|[bcdfgklmnprstvz])e${END}|[bdfklmnptv]e(?=s${END}))`,
  // In carrot both r's are one sound, and in fire and orange the last letter goes with the e.
  ...GRAPHEMES.split(' ').map((one) =>
    /(?<!ea|ai)r$|ng/.test(one) ? `${one}(?!${one.endsWith('r') ? 'r|' : ''}e${END})` : one,
  ),
  'bb|dd|gg|mm|nn|pp|rr|tt',
];

const patternOf = (some: readonly string[]) =>
  some.length > 0 ? new RegExp(`((?:${some.join('|')})(?!\\p{M}))`, 'iu') : undefined;
const englishSounds = lazy(() => patternOf(ENGLISH_SOUND));
const digraphsOf = memoize((language: string) => {
  const { letters = [] } = alphabetFor(language) ?? {};
  return patternOf(
    letters.filter(({ length }) => length > 1).toSorted((a, b) => b.length - a.length),
  );
}, 100);

/** Hyphens between letters part a word's sounds, and are no part of it on any piece. */
export function withoutParting(face: Face): Face {
  const written = spellingOf(face.choices, face.isSpaced);
  if (!isParted(written)) return face;
  return { ...face, choices: choicesIn(wholeWord(written)), parted: written };
}

/** Its letters or its sounds, its emoji and its spaces. Each but a space gets a tile. */
export function partsOf(face: Face, casing: Casing, areSounds: boolean): string[] {
  const language = casingOf(casing) ?? 'en';
  const pattern = areSounds && baseOf(language) === 'en' ? englishSounds() : digraphsOf(language);
  const around = (parts: string[], inner: (text: string) => string[]) =>
    parts.flatMap((part, at) => (at % 2 === 1 ? part : inner(part)));
  const found = (word: string) =>
    around(aroundEmoji(word), (text) => around(pattern ? text.split(pattern) : [text], characters));
  const written = inCase(face.parted ?? spellingOf(face.choices, face.isSpaced), casing);
  return around(written.replaceAll('\n', ' ').split(/( )/), (word) =>
    face.parted && isParted(word) ? soundsIn(word) : found(word),
  );
}

/** No rule knows every word, so each parting is shown, to be checked. */
export function adviceOnPartings(words: readonly string[][], areSounds: boolean): Diagnostic[] {
  const parted = words.filter(
    (parts) => areSounds || parts.some((part) => /\p{L}\p{L}/u.test(part)),
  );
  if (parted.length === 0) return [];
  const andSounds = areSounds ? '' : msg`, and use ${setting('spell.sounds')}`;
  const cure = msg`to change one, write it so in the list${andSounds}`;
  return [
    info('parting', msg`check how these are parted: ${parted.map(partingOf).join(', ')}; ${cure}`),
  ];
}

/** So that the tiles, as they are printed, don't spell the word from either end. */
export function jumbled(parts: readonly string[], shuffle: Shuffle): readonly string[] {
  const backwards = parts.toReversed();
  const isJumbled = (order: readonly string[]) =>
    ![parts.join(), backwards.join()].includes(order.join());
  return (
    shuffleUntil(shuffle, parts, isJumbled) ?? (parts.some(hasRightToLeft) ? parts : backwards)
  );
}
