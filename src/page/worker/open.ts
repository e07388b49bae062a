// Has the core read a file or a typed list, and gives what it found as rows to edit.
import { unzipSync } from 'fflate';
import { DiagnosticError, deckError, msg, setting } from '../../base/diagnostics.js';
import type { Diagnostic } from '../../base/diagnostics.js';
import { LIMITS, checkFileSize, overSizeLimit } from '../../base/limits.js';
import { splitOn } from '../../base/text.js';
import {
  checkTableOptions,
  loadFonts,
  readDeck,
  readNames,
  writtenFace,
  type Face,
  type ReadOptions,
  type Source,
  type TableOptions,
} from '../../engine/index.js';
import { SOURCES, type Job } from '../messages.js';
import type { DeckFile, Draft, ListOptions, Row } from '../work.js';
import { pageWorld } from './world.js';

export interface Opened extends DeckFile, Pick<Draft, 'pieces' | 'groups'> {
  readonly warnings: readonly Diagnostic[];
}

/** A saved deck with ten pictures of the largest size. */
const MOST_UNZIPPED = 10 * LIMITS.pictureBytes;

/** Its `pieces` and `groups` are kept apart from its settings, as they become ticks. */
export async function openDeck(source: Source, options?: ReadOptions): Promise<Opened> {
  const { written, allFaces, pieces, groups, warnings } = await readDeck(source, options);
  const { pieces: _pieces, groups: _groups, ...settings } = written;
  const rows = 'alphabet' in written ? [] : allFaces.map(rowOf);
  return { file: source.name, settings, rows, pieces, groups, warnings };
}

export function rowOf(face: Face): Row {
  const { count, value, ...texts } = writtenFace(face);
  return { ...texts, count: String(count), ...(value !== undefined && { value: String(value) }) };
}

/** One line is read as the command reads typed letters, so that it may hold ranges such as 1..20. */
export async function openTyped(text: string, options: ListOptions): Promise<Opened> {
  const source = SOURCES.typed;
  const table = tableOptionsOf(options);
  const line = text.trim();
  const isLine = !/[\n\t]|^[{[]./.test(line) && Object.keys(table).length === 0;
  if (isLine) return openDeck({ name: source, contents: {} }, { letters: { line, source } });
  const list = await openDeck({ name: source, contents: text }, { table });
  if (!hasSettings(list)) return list;
  const hint = msg`open it as a file, or use its letters alone with ${setting('sheet', 'letters')}`;
  const message = "this is a deck file's text, with settings that a list can't have";
  throw deckError('invalid', { source }, message, hint);
}

function hasSettings({ settings, pieces, groups }: Opened): boolean {
  return Object.keys(settings).length > 0 || (pieces ?? groups) !== undefined;
}

export async function openFile({ file, options }: { file: File; options: ListOptions }) {
  const opened = await openDeck(await sourceOf(file), { table: tableOptionsOf(options) });
  return { ...opened, isDeck: hasSettings(opened) };
}

export async function openNames({ file, options }: { file: File; options: ListOptions }) {
  return readNames(await sourceOf(file), tableOptionsOf(options));
}

export async function tryFont({ font, files }: { font: string; files: Job['files'] }) {
  await loadFonts(pageWorld(files, 'screen'), { font }, () => undefined);
}

/** The files of a deck that was saved with its photos. Each is named by its path. */
export async function unzip(archive: File): Promise<File[]> {
  const place = { source: archive.name };
  let total = 0;
  const checkSize = (bytes: number) => {
    if (bytes > MOST_UNZIPPED) {
      const hint = 'unpack it, and open what is in it';
      throw deckError('over-limit', place, overSizeLimit(bytes, MOST_UNZIPPED), hint);
    }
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

async function sourceOf(file: File): Promise<Source> {
  checkFileSize(file.size, { source: file.name });
  return { name: file.name, contents: new Uint8Array(await file.arrayBuffer()) };
}

function tableOptionsOf({ columns, ...rest }: ListOptions): TableOptions {
  const given = Object.entries(rest).filter(([, value]) => value);
  return checkTableOptions({
    ...Object.fromEntries(given),
    columns: columns ? splitOn(/[,\s]+/, columns) : undefined,
  });
}
