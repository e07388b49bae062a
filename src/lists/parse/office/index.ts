// Tells which kind of office file a zip is, and reads its tables.
import { fractionOf } from '../../../base/arrays.js';
import { deckError, type Place } from '../../../base/diagnostics.js';
import { lazy } from '../../../base/memoize.js';
import type { PackedFile } from '../../../base/world.js';
import type { TableOptions } from '../../options.js';
import { ifWhole, type Archive } from '../archive.js';
import { SAVE_AS, checkFileType } from '../decode.js';
import { parseDelimited } from '../delimited.js';
import { ROWS_SAMPLED, gridIfSound, pictureName, textsOf, type Grid, type Table } from '../grid.js';
import { separatorOf } from '../separator.js';
import { linksOf } from './links.js';

const SIGNS = /^(\[content_types\]\.xml|mimetype|(xl|word)\/\w+\.xml|index\/document\.iwa)$/i;

export function isOfficeFile({ names }: Archive): boolean {
  return names.some((name) => SIGNS.test(name));
}

export async function parseOfficeFile(archive: Archive, file: Place) {
  const tables = (await tablesIn(archive, file)).map((table): Table => ({
    ...table,
    grid: (options) =>
      partedIfTyped(
        ifWhole(file, () => table.grid(options)),
        options,
      ),
  }));
  return { parsed: tables, files: lazy(() => picturesIn(tables, archive)) };
}

/** Those of every table, since the page keeps them before one is chosen. */
function picturesIn(tables: readonly Table[], archive: Archive): Map<string, PackedFile> {
  if (!archive.names.some((name) => /(media|Pictures)\/./.test(name))) return new Map();
  const pictures = tables.flatMap((table) =>
    (gridIfSound(table)?.rows ?? []).flatMap(({ cells }) =>
      cells.flatMap(({ picture }) => picture ?? []),
    ),
  );
  const files = archive.parts(new Set(pictures.map(({ path }) => path)));
  return new Map(
    pictures.flatMap((picture) => {
      const bytes = files.get(picture.path);
      return bytes ? [[pictureName(picture), { bytes, framing: picture.framing }]] : [];
    }),
  );
}

/** People also type a pair into each cell, as in "chat - cat". Those are read as the lines of a text. */
function partedIfTyped(grid: Grid, options: TableOptions): Grid {
  const { rows, place, isTyped, skipped } = grid;
  const sample = rows.slice(0, ROWS_SAMPLED).flatMap(({ cells }) => textsOf(cells));
  const { kind, split } = (!isTyped && separatorOf(sample, {})) || {};
  if (kind !== 'label' || fractionOf(sample, (text) => split?.(text)[1]) < 0.8) return grid;
  // Columns of "Q: …" and "A: …" are a table already.
  const labels = new Set(sample.map((text) => split?.(text)[0]));
  if (rows[0]?.cells[1] && labels.size <= rows[0].cells.length + 1) return grid;
  if (rows.some(({ cells }) => cells.some(({ text, picture }) => picture ?? text.includes('\n'))))
    return grid;
  const lines: string[] = [];
  for (const { number, cells } of rows) {
    lines.length = Math.max(lines.length, number - 1);
    lines.push(...textsOf(cells));
  }
  return { ...parseDelimited(lines.join('\n'), place, 'typed').grid(options), skipped };
}

async function tablesIn(archive: Archive, file: Place): Promise<Table[]> {
  const usual = ['xl/workbook.xml', 'word/document.xml'].find(archive.entryAt);
  const main = ifWhole(file, () => linksOf(archive).pathOf('officeDocument')) ?? usual ?? '';
  const type = archive.xmlAt('mimetype');
  const reader = /^xl\/.*xml$/i.test(main)
    ? await import('./xlsx/index.js')
    : /^word\//i.test(main)
      ? await import('./docx/index.js')
      : type.includes('opendocument.spreadsheet') && (await import('./ods/index.js'));
  if (reader) return ifWhole(file, () => reader.parseTables(archive, file, main));
  checkFileType(`PK ${archive.names.join()} ${type}`, file);
  throw deckError('file-type', file, 'this is not an .xlsx, .ods or .docx file', SAVE_AS);
}
