// Opens a file that was chosen or dropped: a list, a deck file, a class list or a font.
import { DiagnosticError, deckError } from '../../base/diagnostics.js';
import {
  loadFonts,
  piecesOf,
  readDeck,
  readNames,
  writtenFace,
  type CheckedDeck,
  type Face,
} from '../../engine/index.js';
import type { Job, NamedBytes } from '../messages.js';
import { cellsOfTraits, without, type Cells, type ListOptions } from '../model/deck.js';
import { readFile, tableOptionsOf, toRead } from './lists.js';
import { pageWorld } from './world.js';

interface Request extends NamedBytes {
  readonly options: ListOptions;
}

/** A list's cells can be mended in the table. A deck file is checked here, where its lines can be named. */
export async function openFile({ name, bytes, options }: Request) {
  const source = { name, contents: bytes };
  const list = await readFile(source, options);
  const read = toRead(list, options);
  if (list.hasSettings)
    return { read, deck: templateFrom(await readDeck(source, { table: list.options })) };
  if (list.errors.length > 0) throw new DiagnosticError('deck', list.errors);
  if (list.rows.length > 0) return { read, pictures: [...(list.files?.() ?? [])] };
  throw deckError('empty', { source: name }, 'has nothing to print', 'choose another file');
}

/** Its `pieces` and `groups` are kept apart from its settings, as they become ticks. */
export function templateFrom(deck: CheckedDeck) {
  const { written, allFaces, groups } = deck;
  return {
    settings: without(written, 'pieces', 'groups'),
    rows: 'alphabet' in written ? [] : allFaces.map(cellsOf),
    pieces: piecesOf(deck).map(({ name }) => name),
    groups,
  };
}

export function cellsOf(face: Face): Cells {
  const { letter, count, value } = writtenFace(face);
  return {
    letter,
    ...cellsOfTraits(face),
    count: String(count),
    ...(value !== undefined && { value: String(value) }),
  };
}

export function openNames({ name, bytes, options }: Request) {
  return readNames({ name, contents: bytes }, tableOptionsOf(options));
}

export async function tryFont({ font, files }: { font: string; files: Job['files'] }) {
  await loadFonts(pageWorld(files, 'screen'), { font }, () => undefined);
}
