// CSV, TSV and plain text.
import { CsvError, parse } from 'csv-parse/browser/esm/sync';
import { refuse, type Findings } from '../base/findings.js';
import { LIMITS } from '../base/limits.js';
import { looksNumeric } from '../base/numbers.js';
import type { Place } from '../base/place.js';
import { characterCount, cleanText } from '../base/text.js';
import { meaningOf } from './column-names.js';
import { checkRowCount } from './contents.js';
import { knownHeader } from './header.js';
import type { Row } from './row.js';
import { SPARE_ROWS, checkColumnCount, isComment, noticeComments, type Table } from './table.js';

const SEPARATORS = ['\t', ';', ',', '|'];

/** Nothing but separators, or the rule under a Markdown table's header. */
const NO_CELLS = /^([\s,;]{2,}|\s*|\|[-:| ]{4,})$/;

export function readDelimited(text: string, file: Place, findings: Findings): Table {
  const lines = text.split('\n');
  const stated = /^"?sep=(.)"?[,;\t]*$/i.exec(lines[0] ?? '')?.[1];
  const comments: number[] = [];
  // Lines are emptied rather than removed, so that every row keeps its number.
  for (const [at, line] of lines.entries()) {
    const isNote =
      /^\s*(#|\/\/)(?!\s*[,;\t|\d])/.test(line) && isComment(line.trim().split(/[,;\t|]/));
    if (isNote) comments.push(at + 1);
    if (isNote || (at === 0 && stated) || NO_CELLS.test(line)) lines[at] = '';
  }
  const written = lines.filter(Boolean);
  if (written.length > LIMITS.rows + SPARE_ROWS) checkRowCount(file, written.length);
  noticeComments(comments, file, findings);

  const row = (number: number, cells: string[]): Row => ({
    number,
    place: { ...file, row: number },
    cells,
  });
  const separator = stated ?? likeliestSeparator(written);
  if (separator) checkWidth(written, separator, file);
  const records = splitRecords(lines, separator ?? '\0', file);
  if (separator)
    return { place: file, rows: records.map(({ number, cells }) => row(number, cells)) };

  const listed = records.map(({ number, cells }) =>
    row(number, cleanText(cells.join()).split(' ')),
  );
  return { place: file, rows: spacedRows(unbulleted(listed, file, findings), file, findings) };
}

/** csv-parse can detect one too, but not in a file of one column or under a title. */
function likeliestSeparator(lines: readonly string[]): string | undefined {
  const sample = lines
    .slice(0, 60)
    .map((line) =>
      line.slice(0, 2000).replace(/"[^"]*"/g, (quoted) => quoted.replace(/[,;\t|"]/g, '')),
    );
  const scored = SEPARATORS.map((separator) => {
    const rows = sample.map((line) => ({ cells: line.split(separator).map(cleanText) }));
    const split = rows.filter(({ cells }) => cells.length > 1 && cells.some(Boolean));
    const header = rows[knownHeader(rows)];
    const hasHeader = header !== undefined && header.cells.length > 1;
    const hasNumbers = split.some(({ cells }) => cells.some(looksNumeric));
    const isLikely = hasHeader || hasNumbers || split.length * 2 > rows.length;
    return { separator, score: isLikely ? split.length + (hasHeader ? rows.length : 0) : 0 };
  });
  const best = scored.reduce((a, b) => (b.score > a.score ? b : a));
  return best.score > 0 ? best.separator : undefined;
}

/** Parsing a line of millions of cells takes seconds, so they are counted first. */
function checkWidth(lines: readonly string[], separator: string, file: Place): void {
  for (const line of lines.filter(({ length }) => length > 100_000)) {
    checkColumnCount(file, line.split(separator).filter(Boolean).length);
  }
}

function splitRecords(lines: readonly string[], delimiter: string, file: Place) {
  const records: { number: number; cells: string[] }[] = [];
  try {
    parse(lines.join('\n'), {
      delimiter,
      record_delimiter: '\n',
      relax_column_count: true,
      relax_quotes: true,
      skip_empty_lines: true,
      on_record: (cells: string[], { lines: number }) => {
        // A space before the opening quote keeps csv-parse from seeing the quotes.
        records.push({
          number,
          cells: cells.map((cell) => cell.replace(/^\s*"([^"]*)"\s*$/, '$1')),
        });
        return null;
      },
    });
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    const row = lines.findIndex((line, at) => at >= (records.at(-1)?.number ?? 0) && line) + 1;
    refuse(
      { ...file, row },
      'a quotation mark is never closed',
      'close it, or write """" for the mark itself',
    );
  }
  return records;
}

function unbulleted(rows: readonly Row[], file: Place, findings: Findings): readonly Row[] {
  const hasBullet = ({ cells }: Row) => cells.length > 1 && /^[*•–-]$/.test(String(cells[0]));
  if (rows.filter(hasBullet).length * 2 <= rows.length) return rows;
  findings.note(file, 'skipped the bullet before each line');
  return rows.map((row) => (hasBullet(row) ? { ...row, cells: row.cells.slice(1) } : row));
}

/** With no separator, spaces may part columns (`A 9`), letters (`A B C`) or a phrase's words. */
function spacedRows(rows: readonly Row[], file: Place, findings: Findings): Row[] {
  const spaced = rows.filter(({ cells }) => cells.length > 1);
  for (const { cells } of spaced) checkRowCount(file, cells.length);
  const asColumns = rows.map((row) => ({
    ...row,
    cells: row.cells.join(' ').split(/ ?[:=] ?(?=-?\d)| /),
  }));
  const numbered = asColumns.filter(({ cells }) => cells.length > 1 && cells.some(looksNumeric));
  const isHeading = ({ cells }: Row) => meaningOf(cells.join(' ')) !== undefined;
  const isLetters = ({ cells }: Row) =>
    cells.length > 2 &&
    cells.filter((cell) => characterCount(String(cell)) < 3).length > cells.length * 0.8;

  const isOneLine = rows.length === 1 && spaced.length === 1 && !spaced.some(isHeading);
  if (numbered.length * 2 >= rows.length && !spaced.some(({ cells }) => cells.length > 6))
    return asColumns;
  const lists = new Set(isOneLine ? spaced : spaced.filter(isLetters));
  if (lists.size > 0) findings.note(file, 'took spaces to stand between the letters');
  if (spaced.some((row) => !lists.has(row) && row !== rows[0])) {
    findings.note(file, 'took each line as one face, though some hold several words');
  }
  return rows.flatMap((row) =>
    (lists.has(row) ? row.cells : [row.cells.join(' ')]).map((cell) => ({ ...row, cells: [cell] })),
  );
}
