// A grid of cells in, letter rows out. CSV, plain text and workbooks all come through here.
import { refuse, type Findings } from '../base/findings.js';
import { LIMITS, overLimit } from '../base/limits.js';
import { looksNumeric } from '../base/numbers.js';
import { phrase, setting } from '../base/phrase.js';
import type { Place } from '../base/place.js';
import { cleanText } from '../base/text.js';
import { series } from '../base/wording.js';
import { meaningOf, type Role } from './column-names.js';
import { columnsHint, nameOf, rolesFromHeadings, type Column } from './columns.js';
import { SPREADSHEET_ERROR, type LetterRow } from './contents.js';
import { splitAtHeader } from './header.js';
import { filled, quoteRow, type Cell, type Row } from './row.js';
import { splitSingleColumn } from './single-column.js';
import { letterRows } from './table-body.js';

export interface Table {
  readonly place: Place;
  readonly rows: readonly Row[];
}

/** Titles, a header and totals may come on top of the limit on rows of letters. */
export const SPARE_ROWS = 50;

export function readTable(
  table: Table,
  stated: readonly Role[] | undefined,
  findings: Findings,
): LetterRow[] {
  const rows = tidied(table, findings);
  const [first] = rows;
  if (first && rows.length === 1 && !stated && isRowOfLetters(first)) {
    findings.note(first.place, 'read as a row of letters, one of each');
    return first.cells.map((cell) => ({ place: first.place, letter: String(cell) }));
  }

  const { titles, header, body } =
    first?.cells.length === 1 ? splitSingleColumn(rows, stated !== undefined) : splitAtHeader(rows);
  for (const title of titles) findings.note(title.place, `skipped the title ${quoteRow(title)}`);
  if (body.length === 0) return [];
  const columns = (first?.cells ?? []).map((_, at): Column => ({
    heading: header?.cells[at] ?? '',
    cells: filled(body.map(({ cells }) => cells[at] ?? '')),
  }));
  if (header && (stated || columns.length === 1)) {
    findings.note(header.place, `took ${quoteRow(header)} for the header`);
  }
  const roles = stated ?? rolesOf(columns, header, table.place, findings);
  const missing = roles.findLastIndex((role) => role !== 'skip') >= columns.length;
  if (missing) {
    refuse(
      table.place,
      phrase`${setting('columns')} names more columns than the ${columns.length} found`,
      columnsHint(columns),
    );
  }
  const ignored = columns.filter(
    ({ cells }, at) => (roles[at] ?? 'skip') === 'skip' && cells.length > 0,
  );
  if (ignored.length > 0) {
    findings.note(
      table.place,
      `ignored column ${series(ignored.map((one) => nameOf(one, columns)))}`,
    );
  }
  return letterRows(body, header, roles, findings);
}

function rolesOf(
  columns: Column[],
  header: Row | undefined,
  place: Place,
  findings: Findings,
): Role[] {
  const [only] = columns;
  const isLetterless = only && /count|value/.test(meaningOf(only.heading) ?? '');
  if (columns.length === 1 && !isLetterless) return ['letter'];
  if (header) return rolesFromHeadings(columns, header.place, findings);
  return refuse(place, 'there is no header to say what the columns hold', columnsHint(columns));
}

/** Cleans every cell, and drops comments, empty rows and empty columns. */
function tidied({ rows, place }: Table, findings: Findings): Row[] {
  const cleaned = rows.map((row) => ({
    ...row,
    cells: row.cells.map((cell) => (typeof cell === 'string' && cell ? cleanText(cell) : cell)),
  }));
  const comments = new Set(cleaned.filter(({ cells }) => isComment(filled(cells))));
  noticeComments(
    [...comments].map(({ number }) => number),
    place,
    findings,
  );
  const kept = cleaned.filter((row) => !comments.has(row) && filled(row.cells).length > 0);
  const used = new Set(
    kept.flatMap(({ cells }) => cells.flatMap((cell, at) => (cell === '' ? [] : at))),
  );
  checkColumnCount(place, used.size);
  const order = [...used].toSorted((a, b) => a - b);
  return kept.map((row) => ({ ...row, cells: order.map((at) => row.cells[at] ?? '') }));
}

export function checkColumnCount(place: Place, columns: number): void {
  if (columns > LIMITS.columns) {
    refuse(
      place,
      overLimit(columns, 'columns', LIMITS.columns),
      'give each letter a row of its own',
    );
  }
}

/** `# note` is a comment; `#` beside a count is a letter, and `#REF!` is a fault to report. */
export function isComment(cells: readonly Cell[]): boolean {
  const start = String(cells[0]);
  if (
    SPREADSHEET_ERROR.test(start) ||
    (cells.length > 1 && /^# ?(of )?(tiles|cards)$/i.test(start))
  )
    return false;
  return start === '#' ? cells.length === 1 : /^(#|\/\/)/.test(start);
}

export function noticeComments(
  rowNumbers: readonly number[],
  place: Place,
  findings: Findings,
): void {
  if (rowNumbers.length > 0)
    findings.note(place, `skipped the comment in row ${series(rowNumbers.map(String))}`);
}

function isRowOfLetters({ cells }: Row): boolean {
  return cells.length > 1 && !cells.some(looksNumeric) && !cells.every((cell) => meaningOf(cell));
}
