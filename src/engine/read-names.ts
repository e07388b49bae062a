// A class list: the names in any file that could be a deck, in order and with any repeats.
import { DiagnosticError, Diagnostics, deckError, type Diagnostic } from '../base/diagnostics.js';
import type { TableOptions } from '../lists/options.js';
import { readerOf } from '../lists/source.js';
import { DECK_KEYS, emptyDeck } from './load.js';
import { readOrAsk } from './readings.js';

export async function readNames(
  source: Uint8Array,
  file: string,
  table: TableOptions,
): Promise<{ names: string[]; warnings: readonly Diagnostic[] }> {
  const read = readerOf(source, file, DECK_KEYS);
  const { deck } = await readOrAsk(async (options) => {
    const diagnostics = new Diagnostics();
    const { rows = [] } = await read(options, diagnostics);
    if (diagnostics.errors.length > 0) throw new DiagnosticError('deck', diagnostics.errors);
    if (rows.length === 0)
      throw deckError('no-letters', { source: file }, 'has no names', 'write one on each line');
    const faces = rows.map(({ letter, place }) => ({ choices: [letter], count: 1, place }));
    return { deck: { ...emptyDeck([]), faces, warnings: diagnostics.warnings } };
  }, table);
  return { names: deck.faces.flatMap(({ choices }) => choices), warnings: deck.warnings };
}
