// One worksheet's cells, as a person sees them.
import type { Place } from '../../../../base/diagnostics.js';
import { UNKNOWN_CELL } from '../../../contents.js';
import type { Cell, Grid } from '../../grid.js';
import { SheetBuilder } from '../sheet-builder.js';
import { isOn, walkXml, type Attribute } from '../xml.js';
import { RichText, type Book } from './book.js';
import { shownNumber, shownText } from './numbers.js';
import { addFloatingPictures } from './pictures.js';

/** A column's width is given in digits of the usual font. */
const POINTS_PER_DIGIT = 5.25;
const MERGE = /<(?:\w+:)?mergeCell ref=["']([A-Z]+)(\d+):([A-Z]+)(\d+)["']/g;

export function gridOf(path: string, book: Book, place: Place): Grid {
  const xml = book.archive.xmlAt(path);
  const sheet = new SheetBuilder(place, xml);
  // The merges come after the cells, and are wanted before them.
  for (const [, from = '', top, to, bottom] of xml.matchAll(MERGE))
    sheet.merge(Number(top), columnOf(from), Number(bottom), from !== to);
  addRows(xml, book, sheet);
  addFloatingPictures(book.archive, path, sheet);
  return sheet.finish();
}

function sizeIn(attribute: Attribute, name: string): number {
  return isOn(attribute('hidden')) ? 0 : Number(attribute(name) ?? -1);
}

function addRows(xml: string, book: Book, sheet: SheetBuilder): void {
  const rich = new RichText();
  let [row, height] = [0, 0];
  let cell = { column: 0, type: '', style: 0, value: '', hasFormula: false, vm: 0 };

  const contents = (): string | Cell => {
    const { type, style, value, hasFormula, vm } = cell;
    const { format } = book.styles[style] ?? {};
    const shown = (text: string) => shownText(unescaped(text), format);
    const path = vm > 0 && book.pictureFinder()(vm);
    if (path) return { text: '', picture: { path } };
    if (type === 'inlineStr') return shown(rich.take() || value);
    if (type === 'str') return shown(value);
    if (type === 'e') return value;
    // Such a cell is empty until a spreadsheet has worked it out, and would pass for a blank.
    if (value === '') return hasFormula ? UNKNOWN_CELL.formula : '';
    if (type === 's') return shown(book.strings[Number(value)] ?? '#REF!');
    if (type === 'b') return shown(isOn(value) ? 'TRUE' : 'FALSE');
    if (type === 'd') return { text: value.slice(0, 10), standIn: UNKNOWN_CELL.date };
    if (!Number.isFinite(Number(value))) return value;
    return shownNumber(Number(value), format, book.isFrom1904);
  };

  walkXml(xml, {
    open(tag, attribute) {
      if (tag === 'sheetFormatPr') sheet.rows.usual = Number(attribute('defaultRowHeight')) || 15;
      if (tag === 'col') {
        const width = sizeIn(attribute, 'width') * POINTS_PER_DIGIT;
        sheet.columns.set(Number(attribute('min')), Number(attribute('max')), width);
      }
      // A row or a cell with no address follows the one before it.
      if (tag === 'row') {
        row = Number(attribute('r')) || row + 1;
        height = sizeIn(attribute, 'ht');
        cell.column = 0;
      } else if (tag === 'c') {
        const address = attribute('r') ?? '';
        const column = columnOf(address) || cell.column + 1;
        row = Number(address.replace(/^[A-Z]+/, '')) || row;
        const [type, style] = [attribute('t') ?? '', Number(attribute('s') ?? 0)];
        const vm = type === 'e' ? Number(attribute('vm')) : 0;
        cell = { column, type, style, value: '', hasFormula: false, vm };
      }
      return rich.open(tag, attribute);
    },
    close(tag, text) {
      rich.close(tag, text);
      if (tag === 'v') cell.value = text;
      if (tag === 'f') cell.hasFormula = true;
      if (tag === 'c') sheet.addCell(cell.column, contents(), book.styles[cell.style]?.isBold);
      if (tag === 'row') sheet.endRow(row, height);
      return tag === 'sheetData';
    },
  });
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
