// A deck as a worker is given it.
import { hanFormsNamedIn } from '../../base/languages.js';
import { isRecord } from '../../base/objects.js';
import type { Job } from '../messages.js';
import { FIELD, LISTS, hasRows, isField, kindOf, withIds } from './deck.js';
import type { Draft, Printer, StoredFile } from './deck.js';
import { keptDesignOf } from './design.js';
import { columnsOf, readOf, rowsOf } from './list.js';
import { productOf } from './products.js';

/** What stands in for its words until it has some. */
export function sampleOf(deck: Draft) {
  const { words, opened, patch } = deck;
  const { sample, sampleCount: count } = productOf(deck);
  const hasOthers = hasRows(words) || (patch['sums'] ?? patch['alphabet'] ?? opened?.['alphabet']);
  if (!sample || hasOthers || (opened && !words)) return undefined;
  return withIds(sample.split(' ').map((letter) => ({ letter, ...(count && { count }) })));
}

/** Its own, and what the headings of its words say. */
export function patchOf(deck: Draft): Draft['patch'] {
  const { words, opened, patch } = deck;
  const headings = keptDesignOf(deck)
    ? { ...(isRecord(opened?.['headings']) && opened['headings']), ...rolesByHeading(words) }
    : undefined;
  const used = columnsOf(words).filter(({ role }) => role !== 'skip');
  const han = hanFormsNamedIn(used.map(({ heading }) => heading));
  const listOf = words?.listOf ?? readOf(words)?.listOf;
  return {
    ...(han && { han }),
    ...(listOf && { listOf }),
    ...(headings && { headings }),
    ...patch,
  };
}

/** Columns that have been joined can no longer be told apart, and so are as good as left out. */
function rolesByHeading(words: Draft['words']) {
  const columns = columnsOf(words);
  const pairs = columns.flatMap(({ role, heading }) => {
    const isJoined = columns.filter((one) => one.role === role).length > 1;
    const name = isField(role) ? role.slice(FIELD.length) : heading;
    return name ? [[name, isJoined ? 'skip' : kindOf(role)] as const] : [];
  });
  return Object.fromEntries(pairs);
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
