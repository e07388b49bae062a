// A class list: the names in any file that could be a deck, in order and with any repeats.
import { Findings, Refusal, refuse, type Finding } from '../base/findings.js';
import type { TableOptions } from '../import/options.js';
import { readerOf } from '../import/source.js';
import { DECK_KEYS, emptyDeck } from './read.js';
import { readOrAsk } from './readings.js';

export async function readNames(
  source: Uint8Array,
  file: string,
  table: TableOptions,
): Promise<{ names: string[]; notes: readonly Finding[] }> {
  const read = readerOf(source, file, DECK_KEYS);
  const { deck } = await readOrAsk(async (options) => {
    const findings = new Findings();
    const { rows = [] } = await read(options, findings);
    if (findings.faults.length > 0) throw new Refusal('deck', findings.faults);
    if (rows.length === 0) refuse({ source: file }, 'has no names', 'write one on each line');
    const faces = rows.map(({ letter, place }) => ({ choices: [letter], count: 1, place }));
    return { deck: { ...emptyDeck([]), faces, notes: findings.notes } };
  }, table);
  return { names: deck.faces.flatMap(({ choices }) => choices), notes: deck.notes };
}
