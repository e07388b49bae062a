// Sorts the rows under a header into letters, and the totals and notes that people add to them.
import type { Findings } from '../../base/findings.js';
import { parseNumber } from '../../base/numbers.js';
import { most } from '../../base/shares.js';
import { characterCount } from '../../base/text.js';
import { traitsFrom } from '../../base/traits.js';
import { figure } from '../../base/wording.js';
import type { LetterRow } from '../contents.js';
import { isTotalLabel, meaningOf } from '../headings.js';
import type { Role } from '../options.js';
import { isNumber, loneText, noteSkipped, textsOf, type Cell, type Row } from '../parse/grid.js';
import type { Parts } from './header.js';

export function letterRows(
  { header, body }: Parts,
  roles: readonly Role[],
  isLenient: boolean,
  findings: Findings,
): LetterRow[] {
  const columns = new Map(roles.map((role, at) => [role, at]));
  const cellIn = ({ cells }: Row, role: Role) => {
    const at = columns.get(role);
    return at === undefined ? undefined : cells[at];
  };
  const letterIn = (row: Row) => cellIn(row, 'letter')?.text ?? '';
  const hasNumbers = roles.includes('count') || roles.includes('value');
  const lastFull = body.findLastIndex((row) => loneText(row) === undefined);
  // Among letters a long text stands out; among sight words, "total" may be one more of them.
  const shortFaces = body.filter((row) => characterCount(letterIn(row)) < 4);
  const isOfLetters = hasNumbers && shortFaces.length * 2 >= body.length;

  const areShort = most(body, (row) => letterIn(row).length < 3);
  const standsOut = (label: string) => areShort || label !== label.toLowerCase();

  const rows: LetterRow[] = [];
  const notes: Row[] = [];
  const headers: Row[] = [];
  let sum = 0;
  for (const [at, source] of body.entries()) {
    const { place, cells } = source;
    const letter = letterIn(source);
    const figures = [cellIn(source, 'count'), cellIn(source, 'value')];
    const [count, value] = figures.map((cell) => cell && figureOf(cell));
    const copies = parseNumber(count ?? '');
    const isSum = copies === sum && rows.length > 1;
    const isLast = at >= lastFull;
    const isTotal = letter
      ? (standsOut(letter)
          ? isSum || (isOfLetters && isLast && letter.length > 3)
          : isSum && isLast) && isTotalLabel(letter)
      : cells.some(({ text }) => isTotalLabel(text));
    const isFootnote =
      isOfLetters && lastFull >= 0 && at > lastFull && textsOf(cells).join().includes(' ');
    const hasNoFigures = !figures.some((cell) => cell && isNumber(cell));

    if (
      cells.length > 1 &&
      cells.every(({ text }, column) => text === header?.cells[column]?.text)
    ) {
      headers.push(source);
    } else if (isTotal && rows.length > 0) {
      const differs = typeof copies === 'number' && copies !== sum;
      findings.note(
        place,
        `skipped the total row${differs ? `, though the counts add up to ${figure(sum)}` : ''}`,
      );
    } else if (isFootnote || (hasNoFigures && (!letter || (at === 0 && isUnitsRow(source))))) {
      notes.push(source);
    } else if (!letter && isSum && isLast && parseNumber(value ?? '') !== 0) {
      findings.fault(
        place,
        'a row with no letter could be blanks or a total',
        'write "blank" or "total" in it',
      );
    } else {
      if (!letter) findings.note(place, 'took the empty letter for a blank');
      if (typeof copies === 'number') sum += copies;
      rows.push({
        place,
        letter,
        count,
        value,
        isLenient,
        ...traitsFrom((trait) => cellIn(source, trait)?.text),
      });
    }
  }
  noteSkipped(headers, 'repeated header', findings);
  noteSkipped(notes, 'note', findings);
  return rows;
}

/** Such as "(each), (pts)" under the header. */
function isUnitsRow({ cells }: Row): boolean {
  const texts = textsOf(cells);
  return texts.length > 1 && texts.every((text) => /^[([].*[)\]]$/.test(text));
}

/** What a cell gives as a count or a value, whatever it shows. */
export function figureOf({ text, number }: Cell): string | number {
  return number ?? unitOf(text)?.figure ?? text;
}

/** Reads a number that says what it is: "2 points", "9 tiles" or "×9". */
export function unitOf(text: string): { figure: string; meaning: 'count' | 'value' } | undefined {
  const [, times, digits, word = ''] =
    /^\(?([×x] ?)?(\d{1,5}) ?(\p{L}{0,12})\.?\)?$/u.exec(text) ?? [];
  if (!digits || Boolean(times) === Boolean(word)) return undefined;
  const meaning = times ? 'count' : meaningOf(word.replace(/^(Punkt|punto|ponto)$/i, 'point'));
  if (meaning === 'value') return { figure: digits, meaning };
  return meaning === 'count' || meaning === 'pieces'
    ? { figure: digits, meaning: 'count' }
    : undefined;
}

export function isBlankWord(text = ''): boolean {
  return /^(blanks?|[_?*]?)$/i.test(text);
}
