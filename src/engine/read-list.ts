// A file's rows as they were written, before any check: to edit in a table, or to take names from.
import { DiagnosticError, Diagnostics, deckError, type Diagnostic } from '../base/diagnostics.js';
import { traitsOf } from '../base/traits.js';
import type { PackedFiles } from '../base/world.js';
import type { LetterRow } from '../lists/contents.js';
import { Question, type Purpose, type TableOptions } from '../lists/options.js';
import { readerOf } from '../lists/source.js';
import { emptyDeck } from './check-deck.js';
import { DECK_KEYS, type Source } from './load.js';
import { readOrAsk } from './readings.js';

export interface UncheckedList {
  readonly rows: readonly LetterRow[];
  /** It is a deck file, and no bare list. */
  readonly hasSettings: boolean;
  /** Those that were given, and any that were assumed. */
  readonly options: TableOptions;
  /** The first thing that had to be assumed. */
  readonly question?: Pick<Question, 'reason' | 'answers'>;
  readonly errors: readonly Diagnostic[];
  readonly warnings: readonly Diagnostic[];
  readonly files?: PackedFiles;
}

/** Where the file could mean several things, it gives the likeliest, with the question. */
export async function readList(
  source: Source,
  given: TableOptions,
  purpose?: Purpose,
): Promise<UncheckedList> {
  const read = uncheckedReader(source, purpose);
  let first: UncheckedList | undefined;
  let question: Question | undefined;
  const attempt = async (options: TableOptions) => {
    try {
      const deck = await read(options);
      first ??= deck.list;
      return deck;
    } catch (error) {
      if (error instanceof Question) question ??= error;
      throw error;
    }
  };
  try {
    return (await readOrAsk(attempt, given)).list;
  } catch (error) {
    if (first && error instanceof DiagnosticError) return { ...first, question };
    throw error;
  }
}

/** Its reader is loaded only when there is a zip. */
export async function openZip(bytes: Uint8Array, source: string) {
  return (await import('../lists/parse/archive.js')).openArchive(bytes, { source });
}

/** A class list: the names in any file that could be a deck, in order and with any repeats. */
export async function readNames(source: Source, given: TableOptions) {
  const read = uncheckedReader(source);
  const { list } = await readOrAsk(async (options) => {
    const { list: found, ...deck } = await read(options);
    if (found.errors.length > 0) throw new DiagnosticError('deck', found.errors);
    if (found.rows.length === 0)
      throw deckError('empty', { source: source.name }, 'has no names', 'write one on each line');
    const faces = deck.faces.map(({ choices, place }) => ({ choices, place, count: 1 }));
    return { ...deck, faces, list: found };
  }, given);
  return { names: list.rows.map(({ letter }) => letter), warnings: list.warnings };
}

/** Readings are told apart as decks, so each is given as one. */
function uncheckedReader({ name, contents }: Source, purpose?: Purpose) {
  const read = readerOf(contents, name, DECK_KEYS, purpose);
  return async (options: TableOptions) => {
    const diagnostics = new Diagnostics();
    const { rows = [], settings, files } = await read(options, diagnostics);
    const { errors, warnings } = diagnostics;
    const hasSettings = Object.keys(settings).length > 0;
    const list: UncheckedList = { rows, hasSettings, options, errors, warnings, files };
    const faces = rows.map((row) => ({
      choices: [row.letter],
      count: Number(row.count ?? 1),
      value: row.value ? Number(row.value) : undefined,
      place: row.place,
      ...traitsOf(row),
    }));
    return { ...emptyDeck([]), faces, list };
  };
}
