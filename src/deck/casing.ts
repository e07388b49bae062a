import { characterCount, characters } from '../base/text.js';
import type { Casing, Language } from '../settings/common-keys.js';
import { alphabetFor } from '../words/alphabets.js';

/** A word with one of these keeps Turkish's two i's in any list, as Çiğdem does in an English class. */
const TURKISH = /[ıİğĞ]/;
const localeOf = (text: string, language: string) => (TURKISH.test(text) ? 'tr' : language);

export function upper(text: string, language = 'en'): string {
  // ß would become the two letters SS, which is right in a word and wrong on a tile.
  if (text === 'ß') return 'ẞ';
  // A Greek word in capitals has no accent, whatever the deck's language.
  const plain = text.replace(/\p{sc=Greek}{2,}/gu, (word) => word.toLocaleUpperCase('el'));
  return plain.toLocaleUpperCase(localeOf(text, language)).normalize('NFC');
}

export function lower(text: string, language = 'en'): string {
  return text.toLocaleLowerCase(localeOf(text, language)).normalize('NFC');
}

/** Only the first letter is large, as in Welsh Dd. */
export function capital(text: string, language?: string): string {
  const [first = '', ...rest] = characters(text);
  return upper(first, language) + lower(rest.join(''), language);
}

/** Whose rules of case a deck's letters follow: Turkish letters keep theirs beside English words. */
export function casingOf({ alphabet, language }: Language): string | undefined {
  return alphabet ?? language;
}

/** One letter or word as it is printed. */
export function inCase(text: string, casing: Casing): string {
  const { case: wanted, alphabet } = casing;
  if (!wanted) return text;
  const language = casingOf(casing);
  const big = upper(text, language);
  const small = lower(text, language);
  if (wanted === 'lower' || big === small) return small;
  if (wanted === 'upper') return big;
  // Without a space, both cases of D would spell the letter Dd.
  if (alphabet && alphabetFor(alphabet)?.letters.some(({ length }) => length > 1))
    return `${capital(text, language)} ${small}`;
  return characterCount(text) === 1 ? big + small : `${big} ${small}`;
}

/** For a word that is built from its parts, which can't each have both. */
export function inOneCase({ case: wanted, alphabet, language }: Casing): Casing {
  return { case: wanted === 'both' ? undefined : wanted, alphabet, language };
}
