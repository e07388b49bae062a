// Rows from any kind of file in, checked faces out.
import { areDistinct, isMostly, sumOf } from '../base/arrays.js';
import type { Code, Diagnostics, Place } from '../base/diagnostics.js';
import { formatList, formatNumber, quote, rounded } from '../base/format.js';
import { ParseError } from '../base/lengths.js';
import { LIMITS, checkLimit, overLimit } from '../base/limits.js';
import { memoize } from '../base/memoize.js';
import { parseNumber } from '../base/numbers.js';
import { traitsOf } from '../base/traits.js';
import type { LetterRow } from '../lists/contents.js';
import type { Role } from '../lists/options.js';
import { cellError, checkTraits, textProblem, type Problem } from './check-traits.js';
import { BLANK, choicesIn, isSpaced, spellingOf, type Face } from './face.js';

/** A face that has passed the checks on its own row, and is still as written. */
type CheckedRow = Omit<Face, 'choices'> & { readonly letter: string };

const NO_INK = /^[\p{Default_Ignorable_Code_Point}\s\u2800]+$/u;

const NUMBER_CHECKS = {
  count: {
    hint: 'write how many to print in plain digits, or 0 for none',
    objection: (count: number) =>
      (count < 0 && 'is negative') || (!Number.isInteger(count) && 'is not a whole number'),
  },
  value: {
    hint: 'write its points in plain digits, from -9999 to 9999 with two decimals at most',
    objection: (value: number) =>
      (Math.abs(value) > 9999 && 'is too large') || (rounded(value) !== value && 'is too fine'),
  },
};

/** Gives nothing for a row that has an error. */
function checkRow(written: LetterRow, diagnostics: Diagnostics): CheckedRow[] {
  const { place, letter, count = 1, value = '', columns } = written;
  const errorsBefore = diagnostics.errors.length;
  const report = (key: Role, ...problem: Problem) =>
    diagnostics.errors.push(cellError(written, key, ...problem));
  const numberIn = (key: keyof typeof NUMBER_CHECKS, cell: string | number) => {
    const { objection, hint } = NUMBER_CHECKS[key];
    const number = parseNumber(cell);
    const reason = number instanceof ParseError ? number.reason : objection(number);
    if (cell === '') report(key, 'empty', 'is empty', hint);
    else if (reason) report(key, 'invalid', `${quote(String(cell))} ${reason}`, hint);
    return Number(number);
  };
  const damage = textProblem(letter);
  if (damage) report('letter', ...damage);
  if (!letter && columns && !written.picture && !written.count)
    report('letter', 'empty', 'is empty', 'fill it in, or write _ for a blank');
  const row = {
    place,
    letter,
    count: numberIn('count', count),
    value: value === '' ? undefined : numberIn('value', value),
    columns,
    ...checkTraits(written, diagnostics),
  };
  return diagnostics.errors.length > errorsBefore ? [] : [row];
}

export function checkFaces(
  rows: readonly LetterRow[],
  place: Place,
  diagnostics: Diagnostics,
): Face[] {
  checkLimit('rows', rows.length, place);
  const errorsBefore = diagnostics.errors.length;
  const checked = rows.flatMap((row) => checkRow(row, diagnostics));
  const wanted = checked.filter(({ count }) => count > 0);
  const letters = mergeRepeats(normalizeSpelling(wanted), place, diagnostics);

  const warn = (code: Code, what: string, some: readonly CheckedRow[]) => {
    const names = formatList(some.map(({ letter }) => quote(letter)));
    if (names) diagnostics.warn(code, place, `${what} ${names}`);
  };
  const unwanted = checked.filter(({ count }) => count === 0);
  warn('left-out', 'a count of 0 leaves out', unwanted);
  const unseen = letters.filter(({ letter }) => NO_INK.test(letter));
  warn('no-ink', 'nothing will be seen of', unseen);
  const bare = letters.filter(({ letter, value }) => value === undefined && letter !== BLANK);
  if (letters.some(({ value }) => value !== undefined))
    warn('no-value', 'there is no value for', bare);

  const lost = checked.filter(({ letter, value }) => letter === '?' && value !== 0);
  for (const { place: lostAt } of lost.length > 1 ? lost : []) {
    const hint =
      'type the letter again and save as "CSV UTF-8" or .xlsx; for question marks, use one row';
    const message = '"?" stands in several rows, as it does when saving loses letters';
    diagnostics.error('encoding', lostAt, message, hint);
  }
  const total = sumOf(letters, ({ count }) => count);
  if (total > LIMITS.pieces) {
    const hint = 'a count is how many to print, not how common the letter is';
    diagnostics.error('over-limit', place, overLimit(total, 'pieces', LIMITS.pieces), hint);
  }
  if (total === 0 && errorsBefore === 0 && diagnostics.errors.length === 0) {
    diagnostics.error(
      'no-letters',
      place,
      'there are no letters to print',
      'list some, such as A B C, with counts above 0',
    );
  }
  return letters.map(({ letter, ...rest }) => ({
    choices: choicesIn(letter),
    isSpaced: isSpaced(letter),
    ...rest,
  }));
}

/** Gives each face its one spelling. "blank" is a blank among letters, and a word among words. */
function normalizeSpelling(rows: readonly CheckedRow[]): CheckedRow[] {
  const isBlank = ({ letter, value }: CheckedRow) =>
    (/^[([]?(blanks?|blank (tile|card)s?|_+|)[)\]]?$/i.test(letter) && !/^[()[\]]$/.test(letter)) ||
    (/^[?*]$/.test(letter) && value === 0);
  const spelt = (row: CheckedRow) => spellingOf(choicesIn(row.letter), isSpaced(row.letter));
  const others = [...new Set(rows.filter((row) => !isBlank(row)).map(spelt))];
  const areWords = isMostly(others, (text) => /^\p{L}{3}/u.test(text));
  return rows.map((row) => {
    const isWord = areWords && /^blanks?$/i.test(row.letter) && row.value !== 0;
    const letter = isBlank(row) && !isWord ? BLANK : spelt(row);
    return letter === row.letter ? row : { ...row, letter, written: row.letter };
  });
}

/** A bag that is typed one tile a line gets one note, however many repeats it has. */
function mergeRepeats(letters: CheckedRow[], place: Place, diagnostics: Diagnostics): CheckedRow[] {
  if (areDistinct(letters.map(({ letter }) => letter))) return letters;
  const byFace = new Map<string, CheckedRow>();
  const seen = new Set<string>();
  const added: CheckedRow[] = [];
  const kept: CheckedRow[] = [];
  let copies = 0;
  const turnsOf = memoize<string, number[]>(() => []);
  for (const [at, entry] of letters.entries()) {
    // The same letter with another picture, or in another group, is plainly meant.
    const likeness = JSON.stringify([entry.letter, traitsOf(entry)]);
    const key = `${entry.value} ${likeness}`;
    const earlier = byFace.get(key);
    if (seen.has(likeness)) (earlier ? added : kept).push(entry);
    seen.add(likeness);
    byFace.set(key, earlier ? { ...earlier, count: earlier.count + entry.count } : entry);
    // More copies than that are refused.
    for (let copy = 0; copy < entry.count && ++copies <= LIMITS.pieces; copy++)
      turnsOf(key).push(at);
  }
  const warn = ([first, ...rest]: readonly CheckedRow[], outcome: string) => {
    if (!first) return;
    const names = [...new Set([first, ...rest].map(({ letter }) => quote(letter)))];
    const again = `${formatList(names)} ${names.length > 1 ? 'are' : 'is'} listed again`;
    const times = rest.length > 0 ? `, with ${formatNumber(rest.length + 1)} repeats` : '';
    diagnostics.warn('merged', times ? place : first.place, `${again}${times}; ${outcome}`);
  };
  warn(added, 'the counts are added up');
  warn(kept, 'both are kept, as their values differ');
  return [...byFace].map(([key, face]) => ({ ...face, listedAt: turnsOf(key) }));
}
