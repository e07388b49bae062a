// Finds where a table's letters start, below any title and header.
import { quote } from '../../wording.js';
import { refuse } from '../findings.js';
import { looksNumeric } from '../numbers.js';
import { characters } from '../text.js';
import { meaningOf, type Role } from './column-names.js';
import { filled, type Cell, type Row } from './row.js';

const ROWS_SEARCHED = 30;

export interface Parts {
  readonly titles: readonly Row[];
  readonly header?: Row;
  readonly body: readonly Row[];
}

export function splitAtHeader(rows: readonly Row[], roles: readonly Role[] | undefined): Parts {
  if (rows.every(({ cells }) => cells.length === 1)) return splitList(rows, roles !== undefined);
  const known = knownHeader(rows);
  const start = known >= 0 ? known : rows.findIndex((row) => !isTitle(row));
  const [first, ...rest] = rows.slice(Math.max(start, 0));
  const titles = rows.slice(0, Math.max(start, 0));
  if (first && (known >= 0 || isUnknownHeader(first, rest)))
    return { titles, header: first, body: rest };
  return { titles, body: rows.slice(titles.length) };
}

/** The row with the most known headings, or -1. It can't lie below a row of letters and numbers. */
export function knownHeader(rows: readonly Pick<Row, 'cells'>[]): number {
  let best = { at: -1, headings: 0 };
  for (const [at, { cells }] of rows.slice(0, ROWS_SEARCHED).entries()) {
    const meanings = cells.map(meaningOf);
    const headings = meanings.filter(Boolean).length;
    if (cells.some(looksNumeric) && headings < 2) {
      if (cells.some((cell) => isShort(cell) && !looksNumeric(cell))) break;
      continue;
    }
    const isSure = headings > 1 || (at < 5 && filled(cells).length > 1 && !cells.some(isShort));
    const score =
      isSure || (at === 0 && meanings.includes('letter'))
        ? headings + filled(cells).length / 1000
        : 0;
    if (headings > 0 && score > best.headings) best = { at, headings: score };
  }
  return best.at;
}

/** Words above columns of numbers are headings, in whatever language. */
function isUnknownHeader({ cells }: Row, below: readonly Row[]): boolean {
  const isAboveNumbers = (cell: Cell, at: number) =>
    cell !== '' && below.length > 0 && looksNumeric(below[0]?.cells[at] ?? '');
  return !cells.some(looksNumeric) && !cells.some(isShort) && cells.some(isAboveNumbers);
}

function isTitle({ cells }: Row): boolean {
  return filled(cells).length === 1 && !cells.some(isShort);
}

/** In a single column only the first rows can be headings: "word" further down is a word. */
function splitList(rows: readonly Row[], isStated: boolean): Parts {
  const isPhrase = (row: Row | undefined) => String(row?.cells[0] ?? '').includes(' ');
  const isHeading = (row: Row | undefined) =>
    /letter|pieces/.test(meaningOf(row?.cells[0] ?? '') ?? '');
  // A lone column of counts must not be printed as if it were letters.
  const isAboveNumbers =
    rows.length > 1 && rows.every(({ cells: [cell = ''] }, at) => looksNumeric(cell) === at > 0);
  const [first, second, ...rest] = rows;
  if (first && !second && !isStated && /^(abc|aąb|абв|αβγ)\S{3}/i.test(String(first.cells[0]))) {
    refuse(
      first.place,
      'this could be one word or several letters',
      'put spaces between the letters, or add --columns letter to print it whole',
    );
  }
  if (!first || !second)
    return isHeading(first) ? { titles: [], header: first, body: [] } : { titles: [], body: rows };
  const below = [second, ...rest];
  const standsApart = second.number > first.number + 1 && rest[0]?.number === second.number + 1;
  if (isHeading(second) && (isPhrase(first) || standsApart))
    return { titles: [first], header: second, body: rest };
  if (isHeading(first) || isAboveNumbers) return { titles: [], header: first, body: below };
  if (isStated) return { titles: [], body: rows };
  if (isPhrase(first) && standsApart && !below.some(isPhrase))
    return { titles: [first], body: below };

  const lengthOf = ({ cells }: Row) => characters(String(cells[0])).length;
  const isAboveLetters =
    lengthOf(first) > 4 &&
    below.length > 2 &&
    below.filter((row) => lengthOf(row) === 1).length >= below.length * 0.6;
  if (isAboveLetters || (isPhrase(first) && below.length > 2 && !below.some(isPhrase))) {
    refuse(
      first.place,
      `${quote(String(first.cells[0]))} could be a title or a word to print`,
      'put # before it to skip it, or add --columns letter to print it',
    );
  }
  return { titles: [], body: rows };
}

function isShort(cell: Cell): boolean {
  return cell !== '' && cell !== '#' && characters(String(cell)).length === 1;
}
