// In a single column only the first two rows can be headings: "word" further down is a word.
import { refuse } from '../base/findings.js';
import { looksNumeric } from '../base/numbers.js';
import { phrase, setting } from '../base/phrase.js';
import { characterCount } from '../base/text.js';
import { meaningOf } from './column-names.js';
import { quoteRow, type Parts, type Row } from './row.js';

const RUN_TOGETHER_ALPHABET = /^(abc|aąb|абв|αβγ)\S{3}/i;
const ALL_LETTERS = setting('columns', ['letter']);

const textOf = ({ cells }: Row) => String(cells[0]);
const lengthOf = (row: Row) => characterCount(textOf(row));
const isPhrase = (row: Row) => textOf(row).includes(' ');
const isNumber = (row: Row) => looksNumeric(textOf(row));
const isHeading = (row: Row) => ['letter', 'pieces'].includes(meaningOf(textOf(row)) ?? '');

/** `isStated` is true when the user has said that the column holds letters. */
export function splitSingleColumn(rows: readonly Row[], isStated: boolean): Parts {
  const [first, ...below] = rows;
  const [second, ...rest] = below;
  if (!first) return { titles: [], body: [] };
  const standsApart =
    second && second.number > first.number + 1 && rest[0]?.number === second.number + 1;
  if (second && isHeading(second) && (isPhrase(first) || standsApart)) {
    return { titles: [first], header: second, body: rest };
  }
  const isAboveNumbers = second && !isNumber(first) && below.every(isNumber);
  if (isHeading(first) || isAboveNumbers) return { titles: [], header: first, body: below };
  if (isStated) return { titles: [], body: rows };

  const isOnlyPhrase = isPhrase(first) && !below.some(isPhrase);
  if (isOnlyPhrase && standsApart) return { titles: [first], body: below };
  const letters = below.filter((row) => lengthOf(row) === 1);
  const isWordAboveLetters = lengthOf(first) > 4 && letters.length >= below.length * 0.6;
  if (below.length > 2 && (isOnlyPhrase || isWordAboveLetters)) {
    const hint = phrase`put # before it to skip it, or add ${ALL_LETTERS} to print it`;
    refuse(first.place, `${quoteRow(first)} could be a title or a word to print`, hint);
  }
  if (!second && RUN_TOGETHER_ALPHABET.test(textOf(first))) {
    const hint = phrase`put spaces between the letters, or add ${ALL_LETTERS} to print it whole`;
    refuse(first.place, 'this could be one word or several letters', hint);
  }
  return { titles: [], body: rows };
}
