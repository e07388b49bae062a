// Parts an English word into the spellings of its sounds: by the dictionary, or else by rule.
import type { Dictionary } from './dictionary.js';
import { CONSONANT_AND_E, partsByRule, plainLetters, vowelsIn, type Sounds } from './spellings.js';

const LONGEST = 4;
/** No word is longer, and lining up takes time with the square of the length. */
const LONGEST_WORD = 45;
/** How unusual it is to read a spelling in each way. Each part costs 1 besides, so `ar` beats `a` and `r`. */
const ODDNESS = { laterSound: 0.02, rare: 0.2, silentE: 0.4, unwrittenVowel: 3, takesNextR: 1.5 };
const VOWEL = /^[AEIOU]/;

/** `word` is letters, with any apostrophes. Each of those goes with the sound after it. */
export function partWord(word: string, dictionary: Dictionary) {
  const written = word.match(/['’]*\P{M}\p{M}*(?:['’]+$)?/gu) ?? [];
  const letters = written.map((one) => plainLetters(one).replaceAll("'", '')).join('');
  const ways = dictionary.waysToSay(word);
  const [best] = (dictionary.spellings.get(letters)?.isCommon ? [] : ways).flatMap(
    (sounds) => lineUp(letters, sounds.split(' '), dictionary) ?? [],
  );
  const parts = best?.parts ?? partsByRule(letters, dictionary.spellings);
  // Or else it is only the likeliest, for someone to confirm.
  const isSure =
    best !== undefined ||
    parts.length === 1 ||
    // With a second vowel, a made-up word could be read in several ways.
    (ways.length === 0 && /^[a-z'’]+$/i.test(word) && vowelsIn(parts) === 1);
  return { parts: parts.map(({ length }) => written.splice(0, length).join('')), isSure };
}

/**
 * Whether the vowel at a place in `word` is made long by an e after it, as in "cake" but not in "have".
 * Gives nothing where that is in doubt, as in "live".
 */
export function isLongVowel(word: string, at: number, dictionary: Dictionary): boolean | undefined {
  const letters = plainLetters(word);
  const vowel = letters.charAt(at);
  const long = dictionary.spellings.get(`${vowel === 'y' ? 'i' : vowel}-e`)?.sounds ?? [];
  const ways = dictionary.waysToSay(word);
  // A made-up word follows the rule.
  if (ways.length === 0) return /^[^aeiou]*[aeiou][^aeiou]es?$/.test(letters) || undefined;
  const answers = ways.map((way) => {
    const { parts = [], heard = [] } = lineUp(letters, way.split(' '), dictionary) ?? {};
    const sound =
      heard[parts.findIndex((_, count) => parts.slice(0, count).join('').length === at)];
    return sound && long.includes(sound.replace(/^Y /, ''));
  });
  return answers.every(Boolean) || (answers.every((one) => one === false) ? false : undefined);
}

interface LinedUp {
  readonly parts: readonly string[];
  /** The sound of each part. */
  readonly heard: readonly Sounds[];
  readonly oddness: number;
}

/** The least odd way to share the letters out among the sounds, if there is any. */
function lineUp(letters: string, sounds: readonly string[], dictionary: Dictionary) {
  if (letters.length > LONGEST_WORD) return undefined;
  const costOf = ({ parts, oddness }: LinedUp) => parts.length + oddness;
  // By how many letters, and then how many sounds, have been used.
  const best = Array.from({ length: letters.length + 1 }, () => new Map<number, LinedUp>());
  best[0]?.set(0, { parts: [], heard: [], oddness: 0 });
  for (const [at, found] of best.entries())
    for (const [heard, before] of found)
      for (const { part, sound, oddness } of readingsAt(letters.slice(at), dictionary)) {
        const end = heard + sound.split(' ').length;
        if (sounds.slice(heard, end).join(' ') !== sound) continue;
        const isOdd = VOWEL.test(sounds[end] ?? '') && takesNextR(part, sound, letters.slice(at));
        const next = {
          parts: [...before.parts, part],
          heard: [...before.heard, sound],
          oddness: before.oddness + oddness + (isOdd ? ODDNESS.takesNextR : 0),
        };
        const rivals = best[at + part.length];
        const rival = rivals?.get(end);
        if (!rival || costOf(next) < costOf(rival)) rivals?.set(end, next);
      }
  return best.at(-1)?.get(sounds.length);
}

/** Before a vowel, the r of "around", "hooray" and "forest" starts the next syllable. That of "boring" doesn't. */
function takesNextR(part: string, sound: Sounds, letters: string): boolean {
  return /^[AU]H R$/.test(sound)
    ? /^([aiou]|oo)rr?$/.test(part)
    : part === 'or' && !/^or(y|ie|ing|er)/.test(letters);
}

/** Each spelling that `letters` start with, in each of its sounds. */
function* readingsAt(letters: string, { spellings }: Dictionary) {
  for (let length = 1; length <= Math.min(LONGEST, letters.length); length++) {
    const part = letters.slice(0, length);
    const { sounds = [], isCommon } = spellings.get(part) ?? {};
    for (const [at, sound] of sounds.entries()) {
      // As in "rhythm". In "open" it is the e that is heard.
      const isUnwritten = VOWEL.test(sound) && !/[aeiouy]/.test(part);
      const oddness =
        at * ODDNESS.laterSound +
        (isCommon || letters === 'ed' ? 0 : ODDNESS.rare) +
        (isUnwritten ? ODDNESS.unwrittenVowel : 0);
      yield { part, sound, oddness };
      if (letters[length] === 'e' && CONSONANT_AND_E.test(`${part}e`))
        yield { part: `${part}e`, sound, oddness: oddness + ODDNESS.silentE };
    }
  }
}

/** Whether it is a way to spell one sound. */
export function isGrapheme(part: string, { spellings }: Dictionary): boolean {
  const letters = plainLetters(part).replaceAll("'", '');
  return (
    spellings.has(letters) || (CONSONANT_AND_E.test(letters) && spellings.has(letters.slice(0, -1)))
  );
}
