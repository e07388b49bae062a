// Excel workbooks. The archive is measured before anything in it is parsed.
import { strFromU8, strToU8, unzipSync, zipSync, type Unzipped } from 'fflate';
import readExcelFile from 'read-excel-file/universal';
import { Refusal, refuse, type Findings } from '../base/findings.js';
import { LIMITS, overLimit, overSizeLimit } from '../base/limits.js';
import type { Place } from '../base/place.js';
import { cleanText } from '../base/text.js';
import { quote, series } from '../base/wording.js';
import { checkRowCount } from './contents.js';
import { knownHeader } from './header.js';
import { filled, type Cell } from './row.js';
import { SPARE_ROWS, type Table } from './table.js';

const SAVE_AS = 'open it in your spreadsheet, and save it again as .xlsx or "CSV UTF-8"';

export async function readWorkbook(
  bytes: Uint8Array,
  file: Place,
  findings: Findings,
): Promise<Table> {
  const sheets = (await readSheets(bytes, file)).filter(({ rows }) => rows.length > 0);
  const visible = sheets.filter(({ isHidden }) => !isHidden);
  const chosen = visible.find(({ rows }) => knownHeader(rows) >= 0) ?? visible[0];
  if (!chosen) return { place: file, rows: [] };
  const others = sheets.filter((other) => other !== chosen).map(({ name }) => quote(name));
  if (others.length > 0) {
    findings.note(file, `read sheet ${quote(chosen.name)} and skipped ${series(others)}`);
  }
  const sheet = others.length > 0 ? chosen.name : undefined;
  return {
    place: file,
    rows: chosen.rows.map((row) => ({ ...row, place: { ...file, sheet, row: row.number } })),
  };
}

async function readSheets(bytes: Uint8Array, file: Place) {
  try {
    const parts = unpack(bytes, file);
    const book = parts['xl/workbook.xml'];
    if (!book) refuse(file, 'this is not an .xlsx workbook', SAVE_AS);
    const hidden = (strFromU8(book).match(/<(\w+:)?sheet\s[^<>]*>/g) ?? []).map((tag) =>
      /state="\w*hidden"/i.test(tag),
    );
    for (const [name, part] of Object.entries(parts)) {
      if (!/worksheets\/[^/]*\.xml$/.test(name)) continue;
      const xml = strFromU8(part);
      checkExtent(xml, file);
      parts[name] = strToU8(withErrorsAsText(xml));
    }
    const sheets = await readExcelFile(new Blob([zipSync(parts, { level: 0 })]));
    return sheets.map(({ sheet, data }, position) => ({
      name: sheet,
      isHidden: hidden[position] ?? false,
      rows: data
        .map((cells, at) => ({ number: at + 1, cells: cells.map(toCell) }))
        .filter(({ cells }) => filled(cells).length > 0),
    }));
  } catch (error) {
    if (error instanceof Refusal) throw error;
    return refuse(file, 'the workbook is damaged', SAVE_AS);
  }
}

function unpack(bytes: Uint8Array, file: Place): Unzipped {
  let unpacked = 0;
  unzipSync(bytes, {
    filter: ({ originalSize }) => {
      unpacked += originalSize;
      return false;
    },
  });
  if (unpacked > LIMITS.unpackedBytes) {
    const message = `unpacked, ${overSizeLimit(unpacked, LIMITS.unpackedBytes)}`;
    refuse(file, message, 'copy the letters alone into a new workbook');
  }
  return unzipSync(bytes, { filter: ({ name }) => /\.(xml|rels)$/.test(name) });
}

/** The library fills in every cell up to the last one used, however far out that lies. */
function checkExtent(xml: string, file: Place): void {
  let rows = 0;
  let lastRow = 0;
  let lastColumn = 0;
  for (const [, letters = '', digits] of xml.matchAll(
    /<(?:\w+:)?c\s[^<>]*?\br=["']([A-Z]+)(\d+)["'][^<>]*(?<!\/)>(?!<\/)/g,
  )) {
    if (Number(digits) !== lastRow) rows++;
    lastRow = Math.max(lastRow, Number(digits));
    const column = letters
      .split('')
      .reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0);
    lastColumn = Math.max(lastColumn, column);
  }
  if (rows > LIMITS.rows + SPARE_ROWS) checkRowCount(file, rows);
  if (lastRow * lastColumn > LIMITS.workbookCells) {
    const message = overLimit(lastRow * lastColumn, 'cells', LIMITS.workbookCells);
    refuse(file, message, 'clear any stray cells far below or to the right of the letters');
  }
}

/** The library reads #REF! and a formula with no saved result as empty, which would pass for a blank. */
function withErrorsAsText(xml: string): string {
  return xml
    .replace(/(<c\s[^<>]*)\bt="e"/g, '$1t="str"')
    .replace(
      /<c\s(?![^<>]*t="str")[^<>]*?\b(r="\w+")[^<>]*><f\b[^<>]*>(?:[^<]*<\/f>)?(?:<v ?\/>|<v><\/v>)?<\/c>/g,
      '<c $1 t="str"><v>#NO RESULT!</v></c>',
    );
}

function toCell(value: unknown): Cell {
  if (typeof value === 'number') return value;
  if (typeof value === 'string') return cleanText(value);
  // A spreadsheet turns the words true and false into these, and 1/2 into a date.
  if (typeof value === 'boolean') return String(value).toUpperCase();
  return value instanceof Date ? '#DATE!' : '';
}
