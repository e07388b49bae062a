// Finds where a table's letters start, below any title and header.
import { looksNumeric } from '../base/numbers.js';
import { characterCount } from '../base/text.js';
import { meaningOf } from './column-names.js';
import { filled, type Cell, type Parts, type Row } from './row.js';

const ROWS_SEARCHED = 30;

export function splitAtHeader(rows: readonly Row[]): Parts {
  const known = knownHeader(rows);
  const start = Math.max(0, known >= 0 ? known : rows.findIndex((row) => !isTitle(row)));
  const titles = rows.slice(0, start);
  const [first, ...rest] = rows.slice(start);
  const hasHeader = first && (known >= 0 || isUnknownHeader(first, rest));
  return hasHeader ? { titles, header: first, body: rest } : { titles, body: rows.slice(start) };
}

/** The row with the most known headings, or -1. It can't lie below a row of letters and numbers. */
export function knownHeader(rows: readonly Pick<Row, 'cells'>[]): number {
  const candidates: { at: number; headings: number; width: number }[] = [];
  for (const [at, { cells }] of rows.slice(0, ROWS_SEARCHED).entries()) {
    const meanings = cells.map(meaningOf).filter(Boolean);
    const width = filled(cells).length;
    const hasNumbers = cells.some(looksNumeric);
    const hasLetters = cells.some((cell) => isShort(cell) && !looksNumeric(cell));
    if (meanings.length < 2 && hasNumbers && hasLetters) break;
    // One known heading may be chance, so it counts only near the top and among other words.
    const isWordsAtTop = at < 5 && width > 1 && !cells.some(isShort);
    const isOneEnough = !hasNumbers && (isWordsAtTop || (at === 0 && meanings.includes('letter')));
    if (meanings.length >= (isOneEnough ? 1 : 2))
      candidates.push({ at, headings: meanings.length, width });
  }
  return candidates.toSorted((a, b) => b.headings - a.headings || b.width - a.width)[0]?.at ?? -1;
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

function isShort(cell: Cell): boolean {
  return cell !== '#' && characterCount(String(cell)) === 1;
}
