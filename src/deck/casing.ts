import { characterCount } from '../base/text.js';
import type { Casing } from './common-keys.js';

export function upper(text: string, language = 'en'): string {
  // ß would become the two letters SS, which is right in a word and wrong on a tile.
  if (text === 'ß') return 'ẞ';
  // A Greek word in capitals has no accent, whatever the deck's language.
  const plain = text.replace(/\p{sc=Greek}{2,}/gu, (word) => word.toLocaleUpperCase('el'));
  return plain.toLocaleUpperCase(language).normalize('NFC');
}

export function lower(text: string, language = 'en'): string {
  return text.toLocaleLowerCase(language).normalize('NFC');
}

/** One letter or word as it is printed. */
export function inCase(text: string, { case: wanted, language }: Casing): string {
  if (!wanted) return text;
  const big = upper(text, language);
  const small = lower(text, language);
  if (wanted === 'lower' || big === small) return small;
  if (wanted === 'upper') return big;
  return characterCount(text) === 1 ? big + small : `${big} ${small}`;
}
