// Excel workbooks: each sheet is a list to choose from. The limits count only those that are read.
import type { Place } from '../../../../base/diagnostics.js';
import { lazy } from '../../../../base/memoize.js';
import type { Archive } from '../../archive.js';
import type { Table } from '../../grid.js';
import { openBook } from './book.js';
import { gridOf } from './sheet.js';

/** A sheet that is larger than this, unpacked, is taken to have something in it. */
const SMALL_SHEET = 200_000;

export function parseWorkbook(archive: Archive, main: string, file: Place): Table[] {
  const book = openBook(archive, main);
  return book.sheets.map(({ name, isHidden, path, size }, at, { length }) => {
    const place = length > 1 ? { ...file, sheet: name } : file;
    const isEmpty = at < 100 && size < SMALL_SHEET && !/<(\w+:)?(v|is)\b/.test(archive.xmlAt(path));
    const grid = lazy(() => gridOf(path, book, place));
    return { name, isHidden: isHidden || isEmpty, grid: () => grid() };
  });
}
