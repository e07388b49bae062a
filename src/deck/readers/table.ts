// A grid of cells in, letter rows out. CSV, plain text and workbooks all come through here.
import { LIMITS, overLimit } from '../../limits.js';
import { figure, quote, series } from '../../wording.js';
import { refuse, type Findings } from '../findings.js';
import type { LetterRow } from '../letters.js';
import { looksNumeric, parseNumber } from '../numbers.js';
import { characters, cleanText } from '../text.js';
import { isTotalLabel, meaningOf, type Role } from './column-names.js';
import { columnsHint, nameOf, rolesFromHeadings, type Cell, type Column } from './columns.js';
import { filled, splitAtHeader } from './header.js';

export interface Row {
  readonly number: number;
  readonly place: string;
  readonly cells: readonly Cell[];
}

export interface Table {
  readonly place: string;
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
    findings.notice(first.place, 'read as a row of letters, one of each');
    return first.cells.map((cell) => ({ place: first.place, letter: String(cell) }));
  }

  const { titles, header, body } = splitAtHeader(rows, stated);
  for (const title of titles) findings.notice(title.place, `skipped the title ${quoteRow(title)}`);
  if (body.length === 0) return [];
  const columns = (first?.cells ?? []).map((_, at): Column => ({
    heading: header?.cells[at] ?? '',
    cells: filled(body.map(({ cells }) => cells[at] ?? '')),
  }));
  if (header && (stated || columns.length === 1)) {
    findings.notice(header.place, `took ${quoteRow(header)} for the header`);
  }
  const roles = stated ?? rolesOf(columns, header, table.place, findings);
  const missing = roles.findLastIndex((role) => role !== 'skip') >= columns.length;
  if (missing) {
    refuse(
      table.place,
      `--columns names more columns than the ${columns.length} found`,
      columnsHint(columns),
    );
  }
  const ignored = columns.filter(
    ({ cells }, at) => (roles[at] ?? 'skip') === 'skip' && cells.length > 0,
  );
  if (ignored.length > 0) {
    findings.notice(
      table.place,
      `ignored column ${series(ignored.map((one) => nameOf(one, columns)))}`,
    );
  }
  return letterRows(body, header, roles, findings);
}

function rolesOf(
  columns: Column[],
  header: Row | undefined,
  place: string,
  findings: Findings,
): Role[] {
  if (columns.length === 1) return ['letter'];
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
  if (used.size > LIMITS.columns) {
    refuse(
      place,
      overLimit(used.size, 'columns', LIMITS.columns),
      'give each letter a row of its own',
    );
  }
  const order = [...used].toSorted((a, b) => a - b);
  return kept.map((row) => ({ ...row, cells: order.map((at) => row.cells[at] ?? '') }));
}

/** `# note` is a comment; `#` beside a count is a letter, and `#REF!` is a fault to report. */
export function isComment(cells: readonly Cell[]): boolean {
  const start = String(cells[0]);
  if (
    /^#(N\/A|[A-Z/0 ]+[!?])$/.test(start) ||
    (cells.length > 1 && /^# ?(of )?(tiles|cards)$/i.test(start))
  )
    return false;
  return start === '#' ? cells.length === 1 : /^(#|\/\/)/.test(start);
}

export function noticeComments(
  rowNumbers: readonly number[],
  place: string,
  findings: Findings,
): void {
  if (rowNumbers.length > 0)
    findings.notice(place, `skipped the comment in row ${series(rowNumbers.map(String))}`);
}

function isRowOfLetters({ cells }: Row): boolean {
  return cells.length > 1 && !cells.some(looksNumeric) && !cells.every((cell) => meaningOf(cell));
}

function letterRows(
  body: readonly Row[],
  header: Row | undefined,
  roles: readonly Role[],
  findings: Findings,
): LetterRow[] {
  const rows: LetterRow[] = [];
  const hasNumbers = roles.includes('count') || roles.includes('value');
  const lastFull = body.findLastIndex(({ cells }) => filled(cells).length > 1);
  const facesAreShort =
    body.filter(({ cells }) => characters(String(cells[roles.indexOf('letter')])).length < 4)
      .length *
      2 >=
    body.length;
  let sum = 0;
  for (const [at, source] of body.entries()) {
    const cell = (role: Role) => source.cells[roles.indexOf(role)];
    const { place } = source;
    const row = {
      place,
      letter: String(cell('letter') ?? ''),
      count: cell('count'),
      value: cell('value'),
    };
    const count = parseNumber(row.count ?? '');
    const isSum = count === sum && rows.length > 1;
    const isLabelled = source.cells.some(
      (text, column) => isTotalLabel(String(text)) && (roles[column] === 'letter' || !row.letter),
    );

    if (
      header &&
      hasNumbers &&
      source.cells.every((text, column) => text === header.cells[column])
    ) {
      findings.notice(place, 'skipped a repeat of the header');
    } else if (
      isLabelled &&
      rows.length > 0 &&
      (isSum ||
        !row.letter ||
        (facesAreShort && /^(?!all$|sum$)/.test(row.letter) && at >= lastFull && hasNumbers))
    ) {
      const differs = typeof count === 'number' && count !== sum;
      findings.notice(
        place,
        `skipped the total row${differs ? `, though the counts add up to ${figure(sum)}` : ''}`,
      );
    } else if (
      hasNumbers &&
      lastFull >= 0 &&
      at > lastFull &&
      /\S \S/.test(String(filled(source.cells)[0])) &&
      facesAreShort
    ) {
      findings.notice(place, `skipped the note ${quoteRow(source)}`);
    } else if (!row.letter && (row.count ?? '') === '' && (row.value ?? '') === '') {
      findings.notice(place, 'skipped a row with no letter');
    } else if (!row.letter && isSum && at === lastFull && Number(row.value || NaN) !== 0) {
      findings.fault(
        place,
        'a row with no letter could be blanks or a total',
        'write "blank" or "total" in it',
      );
    } else {
      if (!row.letter) findings.notice(place, 'took the empty letter for a blank');
      if (typeof count === 'number') sum += count;
      rows.push(row);
    }
  }
  return rows;
}

function quoteRow({ cells }: Row): string {
  return quote(filled(cells).join(', '));
}
