// The spellings of English sounds, and what they alone can tell of a word.
import { characters } from '../base/text.js';

/** The dictionary's own names for them, such as `SH IH P`, with spaces between. */
export type Sounds = string;

interface Spelling {
  /** The usual one first. */
  readonly sounds: readonly Sounds[];
  readonly isCommon: boolean;
}

/** From data/spellings.yaml, by their letters. */
export type Spellings = ReadonlyMap<string, Spelling>;

export const CONSONANT_AND_E = /^(qu|gu|[^aeiouyw]+)e$/;

/** Takes the longest common spelling each time. An e at the end, after another vowel, is silent. */
export function partsByRule(letters: string, spellings: Spellings): string[] {
  const parts: string[] = [];
  for (let rest = letters; rest !== ''; rest = rest.slice(parts.at(-1)?.length)) {
    const starts = [4, 3, 2].map((length) => rest.slice(0, length));
    const fits = (one: string) =>
      spellings.get(one)?.isCommon &&
      // Neither "number" nor "carrot" has the spelling that it seems to.
      !(/^(mb|.+re)$/.test(one) && /^[^s]/.test(rest.slice(one.length))) &&
      !(/^.r$/.test(one) && rest[2] === 'r' && one !== 'rr');
    const part = starts.find(fits) ?? characters(rest)[0] ?? rest;
    const after = rest.slice(part.length);
    const isSilent =
      vowelsIn(parts) > 0 &&
      CONSONANT_AND_E.test(`${part}e`) &&
      (after === 'e' || (after === 'es' && !/[cghsxz]$/.test(part)));
    parts.push(isSilent ? `${part}e` : part);
  }
  return parts;
}

/** A y is one too, unless it comes first, and so is the le of "bimble". */
export function vowelsIn(parts: readonly string[]): number {
  const isVowel = (part: string, at: number) =>
    /^[aeiou]/.test(part) ||
    (part === 'y' && at > 0) ||
    (part === 'le' && !/^[aeiouy]/.test(parts[at - 1] ?? ''));
  return parts.filter(isVowel).length;
}

/** Only of one spelling, or of a word with one vowel. */
export function soundsByRule(letters: string, spellings: Spellings): Sounds | undefined {
  const parts = spellings.has(letters) ? [letters] : partsByRule(letters, spellings);
  // A silent e makes the vowel before it long.
  const hasSilentE = parts.some((part) => !spellings.get(part)?.isCommon);
  const sounds = parts.map((part) => {
    const spelling =
      (hasSilentE && spellings.get(`${part}-e`)) ||
      spellings.get(hasSilentE && CONSONANT_AND_E.test(part) ? part.slice(0, -1) : part);
    return spelling?.sounds[0];
  });
  const isSure = (parts.length === 1 || vowelsIn(parts) === 1) && sounds.every(Boolean);
  return isSure ? sounds.join(' ') : undefined;
}

/** As the dictionary spells it: in small letters, with no accents, and with plain apostrophes and hyphens. */
export function plainLetters(word: string): string {
  const small = word.toLowerCase().normalize('NFD').replace(/\p{M}/gu, '');
  return small.replaceAll('’', "'").replace(/[‐‑–]/g, '-');
}
