// What is inside a cell: several faces, or a number with its unit.
import { fractionOf, isMostly, sumOf } from '../../base/arrays.js';
import { checkLimit } from '../../base/limits.js';
import { onOneLine } from '../../base/text.js';
import type { LetterRow } from '../contents.js';
import { meaningOf } from '../headings.js';
import { Question, type TableOptions } from '../options.js';
import { isNumber, type Cell, type Grid } from '../parse/grid.js';
import { isSentence } from '../parse/separator.js';

/** The space in "E ×12" parts nothing. */
const SPLITS = { commas: / ?[,;、，،] ?/, spaces: /[,;]? (?![×x]\d)(?:• )?|[,;](?=\S)/ };
const WITH_COUNT = /^(\p{L}+|[_?*]) ?[×x](\d+)$/u;

export function splitFaces(rows: LetterRow[], grid: Grid, given: TableOptions): LetterRow[] {
  const isOneLine = grid.isTyped && grid.rows.length === 1;
  const way = given.split ?? (isOneLine && isListOfLetters(rows[0]?.letter ?? '') && 'spaces');
  if (way === 'commas' || way === 'spaces') {
    const parts = rows.map(({ letter }) => onOneLine(letter).split(SPLITS[way]).filter(Boolean));
    const count = sumOf(parts, ({ length }) => length);
    checkLimit('rows', count, grid.place);
    return rows.flatMap((row, at) =>
      (parts[at]?.length ? parts[at] : [row.letter]).map((part) => {
        const [, letter = part, times = row.count] = WITH_COUNT.exec(part) ?? [];
        return { ...row, letter, count: times };
      }),
    );
  }
  const fronts = rows.flatMap(({ letter, back }) => (back ? [] : letter));
  const isLine = isOneLine && !isSentence(fronts[0] ?? '');
  const isList = (text: string) =>
    isListOfLetters(text) ||
    isListOfWords(text) ||
    (isLine && /[ 、，،]/.test(text)) ||
    (grid.separator === 'label' && text.includes(','));
  if (given.split || fractionOf(fronts, isList) < 1 / 3) return rows;
  const sign = fronts.some((text) => /[,、，،]/.test(text)) ? 'commas' : 'spaces';
  const answers = [{ split: sign }, { split: 'none' }] as const;
  // As in "go, went, gone".
  const areForms =
    fronts.length > 1 && fronts.every((text) => /^(?=.{9})(.)[^,]*,[^,]+, *\1[^,]*$/.test(text));
  throw new Question(
    grid,
    'a row could hold one item or several',
    areForms ? answers.toReversed() : answers,
  );
}

/** Three or more, none of them longer than "ice cream". */
function isListOfWords(text: string): boolean {
  const parts = text.slice(0, 300).split(SPLITS.commas);
  return (
    parts.length > 2 && parts.every((one) => /^[\p{L}\p{M}'’-]*( [\p{L}\p{M}'’-]+)?$/u.test(one))
  );
}

/** Such as "s a t p" or "E ×12, A ×9", but not "A, a" or "it is a". */
export function isListOfLetters(text: string): boolean {
  const parts = text.slice(0, 300).split(SPLITS.spaces).filter(Boolean);
  const letters = parts.map((part) => part.replace(WITH_COUNT, '$1').toLowerCase());
  const areShort = letters.every((one) => /^(\p{L}{1,3}|blanks?|[_?*])$/u.test(one));
  const isSeveral = new Set(letters).size > 1 || WITH_COUNT.test(text);
  return areShort && isSeveral && isMostly(letters, ({ length }) => length === 1);
}

/** What a cell gives as a count or a value, whatever it shows: "2 points" and "×2" are 2. */
export function numberIn({ text, number }: Cell): string | number {
  const [, times, digits, unit = ''] = /^(×)?(\d{1,5}) ?(\p{L}{0,12})$/u.exec(text) ?? [];
  const hasUnit = times ?? (unit && /value|pieces/.test(meaningOf(unit) ?? ''));
  return number ?? (digits && hasUnit ? digits : text);
}

export function isAmount(cell: Cell): boolean {
  return isNumber(cell) || numberIn(cell) !== cell.text;
}
