// A person's own list: what is typed in the box, how it is read, and the edits of its table.
import { computed } from '@preact/signals';
import { formatCount } from '../../base/format.js';
import { isCertain, kindOf, newId, titleOf, hasList, without } from '../model/deck.js';
import type { Cells, Column, Draft, Input, ListOptions, Role, Row } from '../model/deck.js';
import {
  forNewList,
  rowsOf,
  withColumnsMoved,
  withRole,
  withRows,
  withoutList,
} from '../model/list.js';
import { change, edit } from './changes.js';
import { addDeck } from './decks.js';
import { isUnread, job } from './job.js';
import { current, deck } from './library.js';
import { ownSetup, preview } from './preview.js';
import { toast } from './toast.js';

/** A browser takes too long to lay out a longer text in the box, so it is shown in the table alone. */
const MOST_IN_BOX = { lines: 300, characters: 20_000 };

export function fitsBox(text: string): boolean {
  const { lines, characters } = MOST_IN_BOX;
  return text.length <= characters && text.split('\n', lines + 1).length <= lines;
}

function textInBox(input: Input | undefined): string | undefined {
  return input && 'text' in input.from && fitsBox(input.from.text) ? input.from.text : undefined;
}

export const boxText = computed(() => textInBox(deck.value.input) ?? '');
/** Whether the list has rows that aren't in the box, which then only adds to them. */
export const isAdding = computed(() => {
  const { rows, input } = deck.value;
  return rows !== undefined || (input !== undefined && textInBox(input) === undefined);
});

let lastRead: Draft | undefined;
/** While its text is being read again, the deck as it last was, so that the table holds still. */
export const tabled = computed(() => {
  if (!isUnread(deck.value) || lastRead?.id !== deck.value.id) lastRead = deck.value;
  return lastRead;
});
export const read = computed(() => tabled.value.input?.read);
export const question = computed(() => read.value?.question);

/** The template's letters or the sample, until there are others. */
const givenRows = computed(() => {
  const { isSample, rows, settings } = job.value;
  const isFresh = ownSetup.value && ownSetup.value.alphabet === settings['alphabet'];
  return isSample ? rows : isFresh ? preview.value?.rows : undefined;
});

export const rows = computed(
  (): readonly Row[] =>
    rowsOf(tabled.value) ?? (givenRows.value ?? []).map((cells, at) => ({ ...cells, id: `${at}` })),
);

/** Another list is another deck, which looks like this one. With no `fill`, it is yet to be typed. */
export function startList(fill?: (fresh: Draft) => Draft): void {
  const fresh = forNewList(deck.value);
  const isKept = current.value.changedAt > 0;
  const text = isKept ? `This is a new deck. “${titleOf(deck.value)}” is in “Your decks”.` : '';
  addDeck(fill?.(fresh) ?? fresh, { isKept: fill !== undefined, text });
}

/** `isReplacing` says that all that was in the box was selected. The rows that it had are kept, here or in their own deck. */
export function typeList(text: string, isReplacing: boolean): void {
  const shown = deck.value;
  const withText = (some: Draft, more?: Partial<Input>) => ({
    ...some,
    input: text ? { from: { text }, options: {}, ...more } : undefined,
  });
  const earlier = textInBox(shown.input);
  if (!hasList(shown)) change(withText(withoutList(shown)));
  else if (isReplacing && !isAdding.value && rows.value.length > 1)
    startList(text ? withText : undefined);
  else if (earlier !== undefined && !(isReplacing && isAdding.value && isCertain(shown.input))) {
    // How one list is read says nothing of another.
    const isSame = earlier.split('\n', 1)[0] === text.split('\n', 1)[0];
    change(
      withText(shown, {
        photos: shown.input?.photos,
        options: (isSame && shown.input?.options) || {},
      }),
    );
  } else if (!isUnread(shown)) change(withText(withRows(shown, rows.value)));
}

/** An option that is empty is left to the reader. */
export function readAs(more: ListOptions): void {
  const { input } = deck.value;
  if (!input) return;
  // Another sheet or another way to split has other columns.
  const kept =
    (more.sheet ?? more.split) === undefined
      ? input.options
      : without(input.options, 'columns', 'header');
  const options = Object.entries({ ...kept, ...more }).filter(([, value]) => value);
  edit({ input: { ...input, options: Object.fromEntries(options), read: undefined } });
}

/** `text` says what was done, where something is taken away or filled in. */
export function editRows(
  make: (all: readonly Row[]) => readonly Row[],
  text?: string,
  some = deck.value,
): void {
  if (!isUnread(some)) change(withRows(some, make(rowsOf(some) ?? rows.value)), { text });
}

export function setCells(id: string, cells: Partial<Cells>, some?: Draft): void {
  editRows(
    (all) => all.map((row) => (row.id === id ? { ...row, ...cells } : row)),
    undefined,
    some,
  );
}

/** As in a spreadsheet: its lines run down from that row, and its cells along those columns. */
export function pasteCells(id: string, columns: readonly Column[], text: string): void {
  const lines = text.replace(/\r?\n$/, '').split(/\r?\n/);
  const pasted = lines.map((line) => line.split('\t'));
  const isWritten = (cells: string[]) => cells.slice(columns.length).some(Boolean);
  const cause =
    (/(^|[\t\n])"[^"\t]*\n[^"\t]*"(\t|\r?\n|$)/.test(text) && 'a cell of several lines') ||
    (pasted.some(isWritten) && 'more columns than there are from here on');
  if (cause) {
    toast.value = { text: `That has ${cause}. Paste it in “Letters or words”.`, errors: [] };
    return;
  }
  editRows(
    (all) => {
      const next = [...all];
      const first = all.findIndex((row) => row.id === id);
      for (const [down, cells] of pasted.entries()) {
        const texts = columns
          .slice(0, cells.length)
          .map((column, at) => [column, cells[at] || undefined] as const);
        const row = { id: newId(), ...next[first + down], ...Object.fromEntries(texts) };
        next[first + down] = { ...row, letter: row.letter ?? '' };
      }
      return next;
    },
    `Pasted into ${formatCount(lines.length, 'row')}.`,
  );
}

export function addRow(): void {
  editRows((all) => [...all, { id: newId(), letter: '' }]);
}

/** For a column of the text or file, by its place there. */
export function setRole(at: number, role: Role, isAdded: boolean): void {
  const roles = (read.value?.columns ?? []).map((column) => column.role);
  readAs({ columns: withRole(roles, at, role, isAdded).map(kindOf).join() });
}

/** For a column of the table itself. `order` is all that are shown. */
export function moveColumn(
  order: readonly Column[],
  from: Column,
  role: Role,
  isAdded: boolean,
): void {
  const shown = deck.value;
  if (isUnread(shown)) return;
  const filled = order.filter((column) => column === role || rows.value.some((row) => row[column]));
  const roles = withRole(filled, filled.indexOf(from), role, isAdded);
  const columns = order
    .map((column) => roles[filled.indexOf(column)] ?? column)
    .filter((one) => one !== 'skip');
  const moved = withRows(
    shown,
    rows.value.map((row) => withColumnsMoved(row, filled, roles)),
  );
  const text = role === 'skip' ? 'That column is taken out.' : undefined;
  change({ ...moved, columns: [...new Set(columns)] }, { text });
}

export function backToOwnLetters(): void {
  change(withoutList(deck.value), { text: 'Your list is put away.' });
}
