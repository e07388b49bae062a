// A deck as a worker is given it.
import { hanFormsNamedIn } from '../../base/languages.js';
import type { Job } from '../messages.js';
import { LISTS, hasRows, withIds, type Draft, type Printer, type StoredFile } from './deck.js';
import { columnsOf, readOf, rowsOf } from './list.js';
import { productOf } from './products.js';

/** What stands in for its words until it has some. */
export function sampleOf(deck: Draft) {
  const { words, opened, patch } = deck;
  const { sample, sampleCount: count } = productOf(deck);
  const hasOthers = hasRows(words) || (patch['alphabet'] ?? opened?.['alphabet']);
  if (!sample || hasOthers || (opened && !words)) return undefined;
  return withIds(sample.split(' ').map((letter) => ({ letter, ...(count && { count }) })));
}

/** Its own, and what the headings of its words say. */
export function patchOf({ patch, words }: Draft): Draft['patch'] {
  const used = columnsOf(words).filter(({ role }) => role !== 'skip');
  const han = hanFormsNamedIn(used.map(({ heading }) => heading));
  const listOf = words?.listOf ?? readOf(words)?.listOf;
  return { ...(han && { han }), ...(listOf && { listOf }), ...patch };
}

export function jobOf(
  deck: Draft,
  printer: Printer = {},
  files: ReadonlyMap<string, StoredFile> = new Map(),
): Job {
  const { id: deckId, product, opened, fileName } = deck;
  const sample = sampleOf(deck);
  const held = Object.entries(deck.files).flatMap(([name, id]) => {
    const file = files.get(id);
    const photo = file?.photo && { format: file.photo.format, size: file.photo.size };
    return file ? [[name, { id, photo }] as const] : [];
  });
  return {
    deckId,
    product,
    opened,
    fileName,
    patch: patchOf(deck),
    printer,
    rows: sample ?? rowsOf(deck),
    isSample: sample !== undefined,
    names: rowsOf(deck, 'names'),
    listErrors: LISTS.flatMap((name) => deck[name]?.input?.read?.errors ?? []),
    files: new Map(held),
  };
}
