// One worksheet's cells, as a person sees them.
import type { Place } from '../../../base/place.js';
import { checkLimit } from '../../bounds.js';
import { UNSHOWN } from '../../contents.js';
import { Gatherer } from '../gather.js';
import { rowsNamed, type Cell, type Grid } from '../grid.js';
import { RichText, isOn, type Book } from './book.js';
import { shownNumber } from './shown.js';
import { walkXml, type Attribute } from './xml.js';

/** A sheet ends at column XFD. */
const LAST_COLUMN = 16_384;

type SheetRow = { number: number; isHidden: boolean; cells: Map<number, string | Cell> };

export function gridOf(xml: string, book: Book, place: Place): Grid {
  const gatherer = new Gatherer({ place }, () => xml.match(/<\/(\w+:)?row>/g)?.length ?? 0);
  const spreadMerged = merging(xml);
  const hidden: number[] = [];
  let lastColumn = 0;
  eachRow(xml, book, (row) => {
    spreadMerged(row);
    if (row.isHidden) hidden.push(row.number);
    else gatherer.add(row.number, row.cells);
    lastColumn = Math.max(lastColumn, ...row.cells.keys());
    checkLimit('workbookCells', row.number * lastColumn, place);
  });
  const grid = gatherer.finish();
  const note = { place, message: `skipped the hidden ${rowsNamed(hidden)}` };
  return hidden.length > 0 ? { ...grid, notes: [...(grid.notes ?? []), note] } : grid;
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
    if (value === '') return hasFormula ? UNSHOWN.formula : '';
    if (type === 's') return unescaped(book.strings[Number(value)] ?? '#REF!');
    if (type === 'b') return isOn(value) ? 'TRUE' : 'FALSE';
    if (type === 'd') return UNSHOWN.date;
    if (!Number.isFinite(Number(value))) return value;
    return shownNumber(Number(value), book.formats[style], book.isFrom1904);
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
