// Excel workbooks: each sheet is a list to choose from. The limits count only those that are read.
import { DiagnosticError, deckError, type Place } from '../../../base/diagnostics.js';
import { lazy } from '../../../base/memoize.js';
import { SAVE_AS } from '../decode.js';
import type { Grid, Table } from '../grid.js';
import { openBook } from './book.js';
import { gridOf } from './sheet.js';

/** A sheet that is larger than this, unpacked, is taken to have something in it. */
const SMALL_SHEET = 200_000;

export function parseWorkbook(bytes: Uint8Array, file: Place): Table[] {
  const ifWhole = <Result>(read: () => Result): Result => {
    try {
      return read();
    } catch (error) {
      if (error instanceof DiagnosticError) throw error;
      throw deckError('file-type', file, 'the workbook is damaged', SAVE_AS);
    }
  };
  const book = ifWhole(() => openBook(bytes, file));
  return book.sheets.map(({ name, isHidden, bytes: size, xml }, at, { length }) => {
    const place = length > 1 ? { ...file, sheet: name } : file;
    const isEmpty = at < 100 && size < SMALL_SHEET && !/<(\w+:)?(v|is)\b/.test(ifWhole(xml));
    const grid = lazy<Grid>(() => ifWhole(() => gridOf(xml(), book, place)));
    return { name, isHidden: isHidden || isEmpty, grid: () => grid() };
  });
}
