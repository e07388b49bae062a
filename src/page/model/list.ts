// A deck's lists, of words and of names: their rows, their columns, and what is in their boxes.
import { memoize, memoizeWeak } from '../../base/memoize.js';
import { withValueAt, without, type Data } from '../../base/objects.js';
import { COLUMNS, PRINTER_KEYS, fieldsIn, hasRows } from './deck.js';
import type { Columns, Draft, Input, List, ListName, Row } from './deck.js';
import { listReadFor } from './design.js';
import { withPhotosPlaced, withUsedFiles } from './own-files.js';
import { isGame, productOf } from './products.js';
import { sumsOf } from './sums.js';
import { withoutStart } from './start.js';

export const readOf = (list?: List) => list?.input?.read ?? list?.input?.earlier;
export const isUnread = (list?: List) => list?.input !== undefined && !list.input.read;

/** Whether it has been read, with no question and no fault. */
export function isCertain(input: Input | undefined): boolean {
  return input?.read !== undefined && !input.read.question && input.read.errors.length === 0;
}

const rowsIn = memoizeWeak((deck: Draft) =>
  memoize((name: ListName) => {
    const { rows, input } = deck[name] ?? {};
    if (!input) return rows;
    const all = [...(rows ?? []), ...(readOf(deck[name])?.rows ?? [])];
    return input.photos ? withPhotosPlaced(all, input.photos, deck) : all;
  }),
);

/** Gives nothing for a deck that has no such list of its own. */
export function rowsOf(deck: Draft, name: ListName = 'words'): readonly Row[] | undefined {
  return rowsIn(deck)(name);
}

/** Those that have a place already, from left to right. */
export function columnsOf(list: List = {}): Columns {
  const { columns = [] } = list;
  const isNew = ({ role }: Columns[number]) =>
    columns.length === 0 || (role !== 'skip' && columns.every((one) => one.role !== role));
  return [...columns, ...(readOf(list)?.columns.filter(isNew) ?? [])];
}

/** What a worker needs to read a list's input. Whatever is added takes the table's columns. */
export function toRead(deck: Draft, name: ListName) {
  const { input, rows, columns = [] } = deck[name] ?? {};
  if (!input || input.read) return undefined;
  const filled = [...COLUMNS, ...new Set(rows?.flatMap(fieldsIn))]
    .filter((role) => !/picture|count|sounds/i.test(role) && rows?.some((row) => row[role]))
    .flatMap((role) => (columns.some((one) => one.role === role) ? [] : { role }));
  const table: Columns | undefined = rows && [...columns, ...filled];
  return {
    from: input.from,
    options: input.options,
    list: name,
    table,
    cards: name === 'words' ? listReadFor(deck) : undefined,
  };
}

/** A browser takes too long to lay out a longer text in the box, so it is shown in the table alone. */
const MOST_IN_BOX = { lines: 300, characters: 20_000 };

export function fitsBox(text: string): boolean {
  const { lines, characters } = MOST_IN_BOX;
  return text.length <= characters && text.split('\n', lines + 1).length <= lines;
}

export function boxText({ input }: List = {}): string {
  return input && 'text' in input.from && fitsBox(input.from.text) ? input.from.text : '';
}

/** Whether it has rows that aren't in its box, which then only adds to them. */
export function isAdding(list: List = {}): boolean {
  return list.rows !== undefined || (list.input !== undefined && !boxText(list));
}

/** A game takes other letters only when it has been asked to, and sums never do. */
export function takesWords(deck: Draft): boolean {
  return sumsOf(deck) === undefined && (deck.words !== undefined || !isGame(productOf(deck)));
}

export function withInput(deck: Draft, name: ListName, input: Input | undefined): Draft {
  const list = { ...deck[name], input };
  const staysAsked = name === 'words' && (deck.opened ?? isGame(productOf(deck)));
  return { ...deck, [name]: hasRows(list) ? list : staysAsked ? {} : undefined };
}

/** From here on the rows are the list, and whatever they were read from is let go. */
export function withRows(deck: Draft, name: ListName, rows = rowsOf(deck, name) ?? []): Draft {
  const list = deck[name];
  const settled: List = {
    rows: list?.input
      ? rows.map((row) => (row.skipped ? { ...row, skipped: undefined } : row))
      : rows,
    columns: columnsOf(list),
    listOf: list?.listOf ?? readOf(list)?.listOf,
  };
  return withUsedFiles({ ...deck, [name]: settled });
}

/** Another deck that looks like this one, for other words. It is made here, so it follows this printer. */
export function forNewList(deck: Draft, id: string): Draft {
  const { product, opened, patch, names, files } = deck;
  const look = (settings: Data) =>
    PRINTER_KEYS.reduce(
      (left, key) => withValueAt(left, key.split('.'), undefined),
      without(settings, 'name', 'madeFrom', 'han', 'listOf', 'headings', 'groups'),
    );
  const fresh = {
    id,
    product,
    opened: opened && look(withoutStart(opened)),
    patch: look(patch),
    names,
    files,
  };
  return withUsedFiles(withInput(fresh, 'words', undefined));
}
