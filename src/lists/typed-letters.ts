// Letters that are typed on one line, in place of a file.
import { usageError, type Place } from '../base/diagnostics.js';
import { quote } from '../base/format.js';
import { LIMITS, overLimit } from '../base/limits.js';
import { splitOn } from '../base/text.js';
import type { LetterRow } from './contents.js';

const NUMBERS = /^(-?\d{1,9})\.\.(-?\d{1,9})$/;
const LETTERS = /^(\p{L})\.\.(\p{L})$/u;
/** Only in these do the codes run as the alphabet does. */
const RUN = /^([a-z]+|[A-Z]+)$/;

/** It has a capital, a small word and one full stop, so it is no list such as "Mr. Mrs." */
const SENTENCE = /^(?=.* \p{Ll})[¿¡]?\p{Lu}[^.!?]*\p{L}\p{L} ?[.!?]$/u;

/** Commas part the faces, or else spaces do, except in a sentence. A comma that stands alone is a face. */
export function typedRows(line: string, place: Place): LetterRow[] {
  const keepsSpaces = /\S[,、，،]/.test(line) || SENTENCE.test(line.trim());
  const items = splitOn(keepsSpaces ? /[,、，،]/ : /\s/, line);
  if (items.length === 0)
    throw usageError('empty', place, 'is empty', 'write such as "s a t p" or 1..20');
  return items.flatMap((item) => rangeIn(item, place) ?? item).map((letter) => ({ place, letter }));
}

function rangeIn(item: string, place: Place): string[] | undefined {
  const [, first, last] = NUMBERS.exec(item) ?? LETTERS.exec(item) ?? [];
  if (first === undefined || last === undefined) return undefined;
  if (NUMBERS.test(item)) {
    const digits = Math.max(...[first, last].map((end) => (end.startsWith('0') ? end.length : 0)));
    const padded = (number: number) =>
      String(number).replace(/\d+/, (all) => all.padStart(digits, '0'));
    return numbersFrom(Number(first), Number(last), place).map(padded);
  }
  const hint = 'write such as a..z, A..M or 1..20, or list the letters';
  if (!RUN.test(first + last))
    throw usageError('usage', place, `${quote(item)} is not a range`, hint);
  const codes = numbersFrom(first.charCodeAt(0), last.charCodeAt(0), place);
  return codes.map((code) => String.fromCharCode(code));
}

function numbersFrom(first: number, last: number, place: Place): number[] {
  const length = Math.abs(last - first) + 1;
  if (length > LIMITS.rows) {
    const hint = 'use a shorter range';
    throw usageError('over-limit', place, overLimit(length, 'faces', LIMITS.rows), hint);
  }
  return Array.from({ length }, (_, at) => first + at * Math.sign(last - first));
}
