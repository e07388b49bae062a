// Tells which kind of office file a zip is, and reads its tables.
import { fractionOf } from '../../../base/arrays.js';
import { deckError, type Place } from '../../../base/diagnostics.js';
import { PICTURE_FILE } from '../../../base/file-names.js';
import { lazy } from '../../../base/memoize.js';
import type { TableOptions } from '../../options.js';
import { ifWhole, type Archive } from '../archive.js';
import { SAVE_AS, checkFileType } from '../decode.js';
import { parseDelimited } from '../delimited.js';
import { ROWS_SAMPLED, textsOf, type Grid, type Table } from '../grid.js';
import { separatorOf } from '../separator.js';
import { linksOf } from './links.js';

const SIGNS = /^(\[content_types\]\.xml|mimetype|xl\/|word\/|index\/document\.iwa|content\.xml)/i;
/** The picture of its first page, which a file may keep for a folder's window, is no part of it. */
const OWN_PICTURE = new RegExp(`^(?!docProps|Thumbnails).*${PICTURE_FILE.source}`, 'i');

export function isOfficeFile({ names }: Archive): boolean {
  return names.some((name) => SIGNS.test(name));
}

export async function parseOfficeFile(archive: Archive, file: Place) {
  const parse = await parserFor(archive, file);
  const tables = ifWhole(file, parse).map((table): Table => ({
    ...table,
    grid: (options) =>
      partedIfTyped(
        ifWhole(file, () => table.grid(options)),
        options,
      ),
  }));
  return { parsed: tables, files: lazy(() => archive.parts(OWN_PICTURE)) };
}

/** People also type a pair into each cell, as in "chat - cat". Those are read as the lines of a text. */
function partedIfTyped(grid: Grid, options: TableOptions): Grid {
  const { rows, place, isTyped, warnings } = grid;
  const sample = rows.slice(0, ROWS_SAMPLED).flatMap(({ cells }) => textsOf(cells));
  const { kind, split } = (!isTyped && separatorOf(sample, {})) || {};
  if (kind !== 'label' || fractionOf(sample, (text) => split?.(text)[1]) < 0.8) return grid;
  if (rows.some(({ cells }) => cells.some(({ text, picture }) => picture ?? text.includes('\n'))))
    return grid;
  const lines: string[] = [];
  for (const { number, cells } of rows) {
    lines.length = Math.max(lines.length, number - 1);
    lines.push(...textsOf(cells));
  }
  return { ...parseDelimited(lines.join('\n'), place, 'typed').grid(options), warnings };
}

async function parserFor(archive: Archive, file: Place): Promise<() => Table[]> {
  const usual = ['xl/workbook.xml', 'word/document.xml'].find(archive.entryAt);
  const main = ifWhole(file, () => linksOf(archive).pathOf('officeDocument')) ?? usual ?? '';
  if (/^xl\/.*xml$/i.test(main)) {
    const { parseWorkbook } = await import('./xlsx/index.js');
    return () => parseWorkbook(archive, main, file);
  }
  if (/^word\//i.test(main)) {
    const { parseDocument } = await import('./docx/index.js');
    return () => parseDocument(archive, main, file);
  }
  const type = archive.xmlAt('mimetype');
  if (type.includes('opendocument.spreadsheet')) {
    const { parseSpreadsheet } = await import('./ods/index.js');
    return () => parseSpreadsheet(archive, file);
  }
  checkFileType(`PK ${archive.names.join()} ${type}`, file);
  throw deckError('file-type', file, 'this is not an .xlsx, .ods or .docx file', SAVE_AS);
}
