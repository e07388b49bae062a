// Excel workbooks: picks the sheet to read. The limits count that sheet alone.
import { Findings, Refusal, misuse, refuse } from '../../../base/findings.js';
import { LIMITS } from '../../../base/limits.js';
import { phrase, setting } from '../../../base/phrase.js';
import type { Place } from '../../../base/place.js';
import { quote, series } from '../../../base/wording.js';
import { meaningOf } from '../../headings.js';
import type { TableOptions } from '../../options.js';
import { textsOf, type Grid, type Row } from '../grid.js';
import { SAVE_AS, openBook, type Book, type Sheet } from './book.js';
import { rowsOf } from './sheet.js';

const SHEETS_SEARCHED = 100;
const ROWS_SEARCHED = 30;

export function parseWorkbook(
  bytes: Uint8Array,
  file: Place,
  options: TableOptions,
  findings: Findings,
): Grid {
  try {
    const book = openBook(bytes, file);
    const { chosen, others } =
      options.sheet === undefined ? likeliestSheet(book) : sheetNamed(options.sheet, book);
    if (!chosen) return { place: file, rows: [] };
    if (others.length > 0 && options.sheet === undefined) {
      const skipped = `read sheet ${quote(chosen.name)} and skipped ${series(namesOf(others))}`;
      findings.note(file, phrase`${skipped}; ${setting('sheet', others[0]?.name)} picks another`);
    }
    const place = others.length > 0 ? { ...file, sheet: chosen.name } : file;
    return { place, rows: rowsOf(chosen.xml(), book, place, findings) };
  } catch (error) {
    if (error instanceof Refusal) throw error;
    return refuse(file, 'the workbook is damaged', SAVE_AS);
  }
}

function sheetNamed(name: string, { sheets }: Book) {
  const plain = (text: string) => text.trim().toLowerCase();
  const chosen =
    sheets.find((sheet) => sheet.name === name) ??
    sheets.find((sheet) => plain(sheet.name) === plain(name));
  if (chosen) return { chosen, others: sheets.filter((sheet) => sheet !== chosen) };
  const hint = `choose from ${series(namesOf(sheets))}`;
  throw misuse({ option: 'sheet' }, `there is no sheet ${quote(name)} with cells`, hint);
}

/** The first visible sheet that has a known header, or else the first that has anything. */
function likeliestSheet(book: Book): { chosen?: Sheet; others: Sheet[] } {
  if (book.sheets.length === 1) return { chosen: book.sheets[0], others: [] };
  let allowance: number = LIMITS.unpackedBytes;
  const seen = book.sheets.map((sheet, at) => {
    const isAffordable = sheet.bytes <= allowance && at < SHEETS_SEARCHED;
    if (isAffordable) allowance -= sheet.bytes;
    return { sheet, top: isAffordable ? topOf(sheet, book) : undefined };
  });
  const used = seen.filter(({ top }) => top?.length !== 0);
  const visible = used.filter(({ sheet }) => !sheet.isHidden);
  const chosen = (visible.find(({ top }) => top?.some(isKnownHeader)) ?? visible[0])?.sheet;
  return { chosen, others: used.map(({ sheet }) => sheet).filter((sheet) => sheet !== chosen) };
}

/** Gives nothing for a sheet that is over a limit, which matters only if it is chosen. */
function topOf(sheet: Sheet, book: Book): Row[] | undefined {
  try {
    return rowsOf(sheet.xml(), book, {}, new Findings(), ROWS_SEARCHED);
  } catch (error) {
    if (error instanceof Refusal) return undefined;
    throw error;
  }
}

function isKnownHeader({ cells }: Row, at: number): boolean {
  const texts = textsOf(cells).filter(({ length }) => length > 1);
  const meanings = texts.map(meaningOf).filter((one) => one && !/name|aside|index/.test(one));
  const isNearTop = at === 0 ? true : at < 5 && texts.length > 1;
  return meanings.length >= (isNearTop ? 1 : 2);
}

function namesOf(sheets: readonly Sheet[]): string[] {
  return sheets.map(({ name }) => quote(name));
}
