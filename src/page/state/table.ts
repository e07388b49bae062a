// The edits of a list's table.
import { formatCount } from '../../base/format.js';
import { isSameData } from '../../base/objects.js';
import { partsSpelling } from '../../base/parting.js';
import { cleanText } from '../../base/text.js';
import {
  withKey,
  type Cells,
  type Column,
  type Draft,
  type Role,
  type Row,
} from '../model/deck.js';
import { sampleOf } from '../model/job.js';
import { columnsOf, isUnread, rowsOf, withRows } from '../model/list.js';
import { productOf } from '../model/products.js';
import { withCellsPasted, withColumnsMoved, withRole } from '../model/table.js';
import { change } from './history.js';
import type { InList } from './lists.js';
import { deckAt, type State } from './state.js';

export interface InTable extends InList {
  /** The template's letters, which become the deck's own with the first edit. */
  readonly given?: readonly Row[];
  /** The keys that multiply every count, which the table shows as it is printed. */
  readonly each?: { readonly keys: readonly string[]; readonly times: number };
}

type InRow = InTable & { readonly row: string };

/** `make` gives nothing if there is nothing to do. */
export function withTable(
  deck: Draft,
  { list, given = [] }: InTable,
  make: (rows: readonly Row[]) => readonly Row[] | undefined,
): Draft {
  const sample = list === 'words' ? sampleOf(deck) : undefined;
  const rows = !isUnread(deck[list]) && make(rowsOf(deck, list) ?? sample ?? given);
  if (!rows) return deck;
  const next = withRows(deck, list, rows);
  const findsPictures = sample && productOf(deck).isSamplePictured;
  return findsPictures ? { ...next, patch: { findPictures: true, ...next.patch } } : next;
}

type RowEdit = (rows: readonly Row[], at: number, row: Row) => readonly Row[] | undefined;

function editRow(state: State, asked: InRow, make: RowEdit, text?: string, isCount = false): State {
  const { keys = [], times = 1 } = (isCount && asked.each) || {};
  const deck = deckAt(state, asked.id);
  const next = withTable(deck, asked, (own) => {
    const rows = times > 1 ? own.map((row) => ({ ...row, count: timesOver(row, times) })) : own;
    const at = rows.findIndex(({ id }) => id === asked.row);
    return rows[at] && make(rows, at, rows[at]);
  });
  // Once one count is typed, each is what it says.
  const isFolded = times > 1 && next !== deck;
  return change(
    state,
    isFolded ? keys.reduce((some, key) => withKey(some, key, '1'), next) : next,
    text,
  );
}

export function timesOver({ count = '1' }: Cells, times: number): string {
  return /^\d+$/.test(count) ? String(Number(count) * times) : count;
}

export function setCells(state: State, asked: InRow & { cells: Partial<Cells> }): State {
  const { cells } = asked;
  const set: RowEdit = (rows, at, row) => {
    if (isSameData(row, { ...row, ...cells })) return undefined;
    const { letter, sounds } = { ...row, ...cells };
    // They were the sounds of another word.
    const isStale = 'letter' in cells && sounds && !partsSpelling(cleanText(letter), sounds);
    return rows.with(at, { ...row, ...cells, ...(isStale && { sounds: undefined }) });
  };
  return editRow(state, asked, set, undefined, 'count' in cells);
}

/** At the end, if there is no row `before` it. */
export function addRow(state: State, asked: InTable & { before?: string }): State {
  const next = withTable(deckAt(state, asked.id), asked, (rows) => {
    const at = rows.findIndex(({ id }) => id === asked.before);
    return rows.toSpliced(at < 0 ? rows.length : at, 0, { id: state.stamp.id, letter: '' });
  });
  return change(state, next);
}

export function removeRow(state: State, asked: InRow): State {
  return editRow(state, asked, (rows, at) => rows.toSpliced(at, 1), 'That row is taken out.');
}

export function moveRow(state: State, asked: InRow & { by: number }): State {
  return editRow(state, asked, (rows, at, row) =>
    rows[at + asked.by] ? rows.toSpliced(at, 1).toSpliced(at + asked.by, 0, row) : undefined,
  );
}

/** `roles` are those of the columns in view, from the one that it is pasted in. */
export function pasteCells(
  state: State,
  asked: InRow & { roles: readonly Role[]; text: string },
): State {
  const { text, roles: shown } = asked;
  const lines = text
    .replace(/\r?\n$/, '')
    .split(/\r?\n/)
    .map((line) => line.split('\t'));
  // Rows of the sheet that the list came from still have the columns that the table has let go.
  const deck = deckAt(state, asked.id);
  const own = columnsOf(deck[asked.list]).map(({ role }) => role);
  const source = own.slice(own.findIndex((role) => role === shown[0]));
  const isWhole = source[0] === shown[0] && source.length === lines[0]?.length;
  const roles = isWhole ? source : rolesFor(lines, shown, rowsOf(deck, asked.list));
  const cause =
    (/(^|[\t\n])"[^"\t]*\n[^"\t]*"(\t|\r?\n|$)/.test(text) && 'a cell of several lines') ||
    (lines.some((cells) => cells.slice(roles.length).some(Boolean)) &&
      'more columns than there are from here on');
  if (cause)
    return {
      ...state,
      notice: { text: `That has ${cause}. Paste it in the box above the table.`, errors: [] },
    };
  const paste: RowEdit = (rows, at) => withCellsPasted(rows, at, roles, lines, state.stamp.id);
  const said = `Pasted into ${formatCount(lines.length, 'row')}.`;
  return editRow(state, asked, paste, said, roles.slice(0, lines[0]?.length).includes('count'));
}

/** Copies stands beside the words even when it is empty. Words that would fall there are backs, if there are none yet. */
function rolesFor(lines: readonly string[][], shown: readonly Role[], rows: readonly Row[] = []) {
  const at = shown.indexOf('count');
  if (at < 1 || !lines.some((cells) => /\p{L}/u.test(cells[at] ?? ''))) return shown;
  const before = shown.slice(0, at);
  const hasBacks = before.includes('back') || rows.some(({ back }) => back);
  return hasBacks ? before : [...before, 'back' as const];
}

interface ColumnMove extends InTable {
  /** All that are shown. */
  readonly order: readonly Column[];
  readonly from: Column;
  readonly role: Role;
  readonly isAdded: boolean;
}

export function moveColumn(state: State, asked: ColumnMove): State {
  const { list, order, from, role, isAdded } = asked;
  const deck = deckAt(state, asked.id);
  const rows = rowsOf(deck, list) ?? [];
  if (isUnread(deck[list])) return state;
  const filled = order.filter((column) => column === role || rows.some((row) => row[column]));
  const roles = withRole(filled, filled.indexOf(from), role, isAdded);
  const roleOf = (old: Role) => roles[filled.findIndex((one) => one === old)] ?? old;
  const own = columnsOf(deck[list]);
  const others = filled.filter(
    (one) =>
      roleOf(one) !== one &&
      rows.some((row) => row[one]) &&
      own.every((known) => known.role !== one),
  );
  const columns = [...own, ...others.map((one) => ({ role: one }))].map((one) => ({
    ...one,
    role: roleOf(one.role),
  }));
  const moved = withRows(
    deck,
    list,
    rows.map((row) => withColumnsMoved(row, filled, roles)),
  );
  const text = role === 'skip' ? 'That column is taken out.' : undefined;
  return change(state, { ...moved, [list]: { ...moved[list], columns } }, text);
}
