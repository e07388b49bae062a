// Excel workbooks: each sheet is a list to choose from. The limits count only those that are read.
import type { Place } from '../../../../base/diagnostics.js';
import type { Archive } from '../../archive.js';
import { namedTable, type Table } from '../../grid.js';
import { openBook } from './book.js';
import { gridOf } from './sheet.js';

/** A sheet that is larger than this, unpacked, is taken to have something in it. */
const SMALL_SHEET = 200_000;

export function parseTables(archive: Archive, file: Place, main: string): Table[] {
  const book = openBook(archive, main);
  return book.sheets.map(({ name, isHidden, path, size }, at, { length }) => {
    const isEmpty = at < 100 && size < SMALL_SHEET && !/<(\w+:)?(v|is)\b/.test(archive.xmlAt(path));
    const table = namedTable(name, length, file, (place) => gridOf(path, book, place));
    return { ...table, isHidden: isHidden || isEmpty };
  });
}
