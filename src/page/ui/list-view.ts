// A list of the deck in view, as its box and its table show it.
import { computed } from '@preact/signals';
import { act, chosenPieces, deck, isStale, preview, setup } from '../browser/live.js';
import { withIds, type ListName, type ListOptions } from '../model/deck.js';
import { sampleOf } from '../model/job.js';
import { readOf, rowsOf } from '../model/list.js';
import type { InTable } from '../state/table.js';
import { valueOf } from './values.js';

const givenRows = computed(() => {
  const isFresh = !isStale.value && setup.value?.alphabet === deck.value.patch['alphabet'];
  return withIds((isFresh && preview.value?.rows) || []);
});

/** Where cards and tiles differ in it, the table shows the counts as they are written. */
const each = computed((): InTable['each'] => {
  const fields = (setup.value?.fields ?? []).filter(
    ({ name, multipliesCounts }) =>
      multipliesCounts && chosenPieces.value.some((piece) => name.startsWith(`${piece}.`)),
  );
  const [times = 1, other] = new Set(fields.map((field) => Number(valueOf(field)) || 1));
  return { keys: fields.map(({ name }) => name), times: other || isStale.value ? 1 : times };
});

const viewOf = (name: ListName) =>
  computed(() => {
    const { id, [name]: list } = deck.value;
    const isWords = name === 'words';
    const own = rowsOf(deck.value, name);
    const given = isWords && !own ? (sampleOf(deck.value) ?? givenRows.value) : [];
    const at: InTable = { id, list: name, given, each: isWords ? each.value : undefined };
    const read = readOf(list);
    const readAs = (options: ListOptions) => act({ type: 'readAs', id, list: name, options });
    return { name, isWords, at, list, rows: own ?? given, read, question: read?.question, readAs };
  });

export const LIST_VIEWS = { words: viewOf('words'), names: viewOf('names') };
export type ListView = (typeof LIST_VIEWS)[ListName]['value'];
