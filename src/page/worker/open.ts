// Has the core read a file or a typed list, and gives what it found as rows to edit.
import { unzipSync } from 'fflate';
import {
  DiagnosticError,
  deckError,
  msg,
  setting,
  type Diagnostic,
} from '../../base/diagnostics.js';
import { LIMITS, overSizeLimit } from '../../base/limits.js';
import { splitOn } from '../../base/text.js';
import { traitsOf } from '../../base/traits.js';
import { spellingOf, type Face } from '../../deck/face.js';
import { loadFonts } from '../../drawing/fonts.js';
import { readDeck, type ReadOptions } from '../../engine/load.js';
import { readNames } from '../../engine/read-names.js';
import { checkFileSize } from '../../lists/limits.js';
import { checkTableOptions, type TableOptions } from '../../lists/options.js';
import { SOURCES, type Job } from '../messages.js';
import type { DeckFile, ListOptions, Row } from '../work.js';
import { pageWorld } from './world.js';

export interface Opened extends DeckFile {
  readonly warnings: readonly Diagnostic[];
}

/** A saved deck with ten pictures of the largest size. */
const MOST_UNZIPPED = 10 * LIMITS.pictureBytes;

export async function readDeckFile(
  source: unknown,
  file: string,
  reading?: ReadOptions,
): Promise<Opened> {
  const { deck, written } = await readDeck(source, file, reading);
  const rows = 'alphabet' in written ? [] : deck.faces.map(rowOf);
  return { file, settings: written, rows, warnings: deck.warnings };
}

export function rowOf(face: Face): Row {
  return {
    letter: spellingOf(face.choices, face.isSpaced),
    count: String(face.count),
    ...(face.value !== undefined && { value: String(face.value) }),
    ...traitsOf(face),
  };
}

/** One line is read as the command reads typed letters, so that it may hold ranges such as 1..20. */
export async function openTyped(text: string, way: ListOptions): Promise<Opened> {
  const source = SOURCES.typed;
  const table = tableOptionsOf(way);
  const line = text.trim();
  const isLine = !/[\n\t]|^[{[]./.test(line) && Object.keys(table).length === 0;
  if (isLine) return readDeckFile({}, source, { letters: { line, source } });
  const list = await readDeckFile(text, source, { table });
  if (Object.keys(list.settings).length === 0) return list;
  const hint = msg`open it as a file, or use its letters alone with ${setting('sheet', 'letters')}`;
  throw deckError(
    'invalid',
    { source },
    "this is a deck file's text, with settings that a list can't have",
    hint,
  );
}

export async function openFile({ file, way }: { file: File; way: ListOptions }): Promise<Opened> {
  return readDeckFile(await bytesOf(file), file.name, { table: tableOptionsOf(way) });
}

export async function openNames({ file, way }: { file: File; way: ListOptions }) {
  return readNames(await bytesOf(file), file.name, tableOptionsOf(way));
}

export async function tryFont({ font, files }: { font: string; files: Job['files'] }) {
  await loadFonts(pageWorld(files, 'screen'), { font }, () => undefined);
}

/** The files of a deck that was saved with its photos. Each is named by its path. */
export async function unzip(archive: File): Promise<File[]> {
  const place = { source: archive.name };
  let total = 0;
  const checkSize = (bytes: number) => {
    if (bytes > MOST_UNZIPPED)
      throw deckError(
        'over-limit',
        place,
        overSizeLimit(bytes, MOST_UNZIPPED),
        'unpack it, and open what is in it',
      );
  };
  checkSize(archive.size);
  try {
    const entries = unzipSync(new Uint8Array(await archive.arrayBuffer()), {
      filter({ name, originalSize }) {
        checkSize((total += originalSize));
        return !/\/$|(^|\/)(\.|__MACOSX)/.test(name);
      },
    });
    return Object.entries(entries).map(([name, bytes]) => new File([bytes], name));
  } catch (error) {
    if (error instanceof DiagnosticError) throw error;
    throw deckError('bad-file', place, 'is damaged or cut short', 'save or copy it again');
  }
}

async function bytesOf(file: File): Promise<Uint8Array> {
  checkFileSize(file.size, { source: file.name });
  return new Uint8Array(await file.arrayBuffer());
}

function tableOptionsOf({ columns, ...rest }: ListOptions): TableOptions {
  const given = Object.entries(rest).filter(([, value]) => value);
  return checkTableOptions({
    ...Object.fromEntries(given),
    columns: columns ? splitOn(/[,\s]+/, columns) : undefined,
  });
}
