// A class list: the names in any file that could be a deck, in order and with any repeats.
import { DiagnosticError, Diagnostics, refuse, type Diagnostic } from '../base/diagnostics.js';
import type { TableOptions } from '../lists/options.js';
import { readerOf } from '../lists/source.js';
import { DECK_KEYS, emptyDeck } from './load.js';
import { readOrAsk } from './readings.js';

export async function readNames(
  source: Uint8Array,
  file: string,
  table: TableOptions,
): Promise<{ names: string[]; notes: readonly Diagnostic[] }> {
  const read = readerOf(source, file, DECK_KEYS);
  const { deck } = await readOrAsk(async (options) => {
    const diagnostics = new Diagnostics();
    const { rows = [] } = await read(options, diagnostics);
    if (diagnostics.faults.length > 0) throw new DiagnosticError('deck', diagnostics.faults);
    if (rows.length === 0) refuse({ source: file }, 'has no names', 'write one on each line');
    const faces = rows.map(({ letter, place }) => ({ choices: [letter], count: 1, place }));
    return { deck: { ...emptyDeck([]), faces, notes: diagnostics.notes } };
  }, table);
  return { names: deck.faces.flatMap(({ choices }) => choices), notes: deck.notes };
}
