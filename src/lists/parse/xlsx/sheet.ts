// One worksheet's cells, as a person sees them.
import { format, isDateFormat } from 'numfmt';
import { warningAt, type Place } from '../../../base/diagnostics.js';
import { checkLimit } from '../../../base/limits.js';
import { cleanText } from '../../../base/text.js';
import { UNKNOWN_CELL } from '../../contents.js';
import { GridBuilder } from '../grid-builder.js';
import { rowsNamed, type Cell, type Grid } from '../grid.js';
import { RichText, isOn, type Book } from './book.js';
import { walkXml, type Attribute } from './xml.js';

/** The formats that a workbook names by number alone (ECMA-376, part 1, 18.8.30). */
// prettier-ignore
const BUILT_IN: Record<number, string> = {
  0: 'General', 1: '0', 2: '0.00', 3: '#,##0', 4: '#,##0.00', 9: '0%', 10: '0.00%', 11: '0.00E+00',
  12: '# ?/?', 13: '# ??/??', 15: 'd-mmm-yy', 16: 'd-mmm', 17: 'mmm-yy', 18: 'h:mm AM/PM',
  19: 'h:mm:ss AM/PM', 20: 'h:mm', 21: 'h:mm:ss', 37: '#,##0;(#,##0)', 38: '#,##0;(#,##0)',
  39: '#,##0.00;(#,##0.00)', 40: '#,##0.00;(#,##0.00)', 41: '#,##0;(#,##0);-', 45: 'mm:ss',
  43: '#,##0.00;(#,##0.00);-', 46: '[h]:mm:ss', 47: 'mm:ss.0', 48: '##0.0E+0', 49: '@',
};
/** Each computer shows these in its own currency, and the other numbers as its own form of date. */
const LOCAL_MONEY = new Set<unknown>([5, 6, 7, 8, 42, 44]);
const LOCAL_DATE = /^\[\$-(F800|F400|x-sys)/i;
const DAYS_TO_1904 = 1462;

/** A sheet ends at column XFD. */
const LAST_COLUMN = 16_384;

type SheetRow = { number: number; isHidden: boolean; cells: Map<number, string | Cell> };

export function gridOf(xml: string, book: Book, place: Place): Grid {
  const builder = new GridBuilder({ place }, () => xml.match(/<\/(\w+:)?row>/g)?.length ?? 0);
  const spreadMerged = merging(xml);
  const hidden: number[] = [];
  let lastColumn = 0;
  eachRow(xml, book, (row) => {
    spreadMerged(row);
    if (row.isHidden) hidden.push(row.number);
    else builder.add(row.number, row.cells);
    lastColumn = Math.max(lastColumn, ...row.cells.keys());
    checkLimit('workbookCells', row.number * lastColumn, place);
  });
  const grid = builder.finish();
  const warning = warningAt('left-out', place, `skipped the hidden ${rowsNamed(hidden)}`);
  return hidden.length > 0 ? { ...grid, warnings: [...(grid.warnings ?? []), warning] } : grid;
}

function isHidden(attribute: Attribute): boolean {
  return isOn(attribute('hidden')) || Number(attribute('width') ?? attribute('ht')) === 0;
}

/** Calls `take` with each row that shows anything. A hidden column is never read. */
function eachRow(xml: string, book: Book, take: (row: SheetRow) => void): void {
  const isShown = new Uint8Array(LAST_COLUMN + 1).fill(1);
  const rich = new RichText();
  let row: SheetRow = { number: 0, isHidden: false, cells: new Map() };
  let cell = { column: 0, type: '', style: 0, value: '', hasFormula: false };

  const contents = (): string | Cell => {
    const { type, style, value, hasFormula } = cell;
    if (type === 'inlineStr') return unescaped(rich.take() || value);
    if (type === 'str' || type === 'e') return unescaped(value);
    // Such a cell is empty until a spreadsheet has worked it out, and would pass for a blank.
    if (value === '') return hasFormula ? UNKNOWN_CELL.formula : '';
    if (type === 's') return unescaped(book.strings[Number(value)] ?? '#REF!');
    if (type === 'b') return isOn(value) ? 'TRUE' : 'FALSE';
    if (type === 'd') return UNKNOWN_CELL.date;
    if (!Number.isFinite(Number(value))) return value;
    return formatCell(Number(value), book.formats[style], book.isFrom1904);
  };

  walkXml(xml, {
    open(tag, attribute) {
      rich.open(tag, attribute);
      if (tag === 'col' && isHidden(attribute))
        isShown.fill(0, Number(attribute('min')), Number(attribute('max')) + 1);
      // A row or a cell with no address follows the one before it.
      if (tag === 'row') {
        const number = Number(attribute('r')) || row.number + 1;
        row = { number, isHidden: isHidden(attribute), cells: new Map() };
        cell.column = 0;
      } else if (tag === 'c') {
        const address = attribute('r') ?? '';
        const column = columnOf(address) || cell.column + 1;
        row.number = Number(address.replace(/^[A-Z]+/, '')) || row.number;
        const style = Number(attribute('s') ?? 0);
        cell = { column, type: attribute('t') ?? '', style, value: '', hasFormula: false };
      }
    },
    close(tag, text) {
      rich.close(tag, text);
      if (tag === 'v') cell.value = text;
      if (tag === 'f') cell.hasFormula = true;
      const shown = tag === 'c' ? contents() : '';
      if (shown !== '' && isShown[cell.column]) row.cells.set(cell.column, shown);
      if (tag === 'row' && row.cells.size > 0) take(row);
      return tag === 'sheetData';
    },
  });
}

/**
 * A merged cell holds for each row that it covers, if that row has anything of its own. A number
 * also holds for the next column, as a count and a value that are the same; a title doesn't.
 */
function merging(xml: string): (row: SheetRow) => void {
  // The merges come after the cells, and are wanted before them.
  const ranges = xml.matchAll(/<(?:\w+:)?mergeCell ref=["']([A-Z]+)(\d+):([A-Z]+)(\d+)["']/g);
  const merges = new Map<string, { lastRow: number; isWide: boolean }>();
  for (const [, from = '', top, to, bottom] of ranges)
    merges.set(`${top} ${columnOf(from)}`, { lastRow: Number(bottom), isWide: from !== to });
  const open = new Map<number, { lastRow: number; cell: string | Cell }>();
  const known = new Set<number>();

  return ({ number, cells }) => {
    if (merges.size === 0) return;
    for (const [column, cell] of cells) {
      known.add(column);
      const merge = merges.get(`${number} ${column}`);
      if (merge) open.set(column, { ...merge, cell });
      if (merge?.isWide && typeof cell !== 'string' && known.has(column + 1))
        open.set(column + 1, { ...merge, cell });
    }
    for (const [column, { lastRow, cell }] of open) {
      if (number > lastRow) open.delete(column);
      else cells.set(column, cell);
    }
  };
}

/** Counted from 1, or 0 where the address has none. */
function columnOf(address: string): number {
  let column = 0;
  for (let at = 0; at < address.length && address.charCodeAt(at) > 64; at++)
    column = column * 26 + address.charCodeAt(at) - 64;
  return column;
}

/** A workbook writes a control character as such as `_x000D_`. */
function unescaped(text: string): string {
  return text.replace(/_x([\dA-F]{4})_/gi, (_, hex: string) =>
    String.fromCharCode(parseInt(hex, 16)),
  );
}

/** A number as its cell shows it. */
function formatCell(number: number, style: string | number = 0, isFrom1904 = false): Cell {
  if (LOCAL_MONEY.has(style)) return { text: UNKNOWN_CELL.money, number };
  const code = typeof style === 'string' ? style : style > 163 ? 'General' : BUILT_IN[style];
  if (code === undefined || LOCAL_DATE.test(code)) return { text: UNKNOWN_CELL.date };
  const plain = String(Number(number.toPrecision(15)));
  if (/^(general|@|)$/i.test(code)) return { text: plain, number };
  const shown = (value: number) =>
    cleanText(format(code, value, { throws: false, invalid: plain })).replace(/ ?\/ ?/, '/');
  if (!isDateFormat(code)) return { text: shown(number), number };
  // Under 1, it is a time of day.
  return { text: shown(number + (number >= 1 && isFrom1904 ? DAYS_TO_1904 : 0)) };
}
