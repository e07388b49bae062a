// Setting a deck's keys.
import { valueAt } from '../../base/objects.js';
import { PRINTER_KEYS, hasRows, patchedAt, withKey, type Draft } from '../model/deck.js';
import { DESIGN, LOOK, withWordsUnread } from '../model/design.js';
import { withUsedFiles } from '../model/own-files.js';
import { START, STOCK } from '../model/start.js';
import { startList, type Named } from './decks.js';
import { change } from './history.js';
import { deckAt, startIn, type State } from './state.js';

/** With no value, the template's own comes back. */
export function setKey(before: State, asked: Named & { key: string; value?: unknown }): State {
  const { key, value } = asked;
  const state = { ...before, lastKey: key };
  const deck = deckAt(state, asked.id);
  if (key === START) return asked.id === state.shown ? setStart(state, Number(value ?? 1)) : state;
  if (PRINTER_KEYS.includes(key)) {
    // An opened file keeps its own until one is chosen here.
    const isWritten = valueAt(deck.opened, key.split('.')) !== undefined;
    const printer = { name: key, value: typeof value === 'string' ? value : undefined };
    return change(state, withKey(deck, key, isWritten ? '' : undefined), undefined, printer);
  }
  const set = (some: Draft) => withUsedFiles(withKey(some, key, value));
  if (key === 'alphabet' && value && hasRows(deck.words)) return startList(state, asked, set);
  if (key === LOOK || key === DESIGN) return change(state, withWordsUnread(set(deck)));
  if (key !== 'name') return change(state, set(deck));
  const title = value === '' && !deck.opened ? undefined : value;
  return change(state, { ...withKey(deck, key, title), isCopy: undefined });
}

/** It can be undone like any change, but changes no deck. */
function setStart(state: State, place: number): State {
  if (place === startIn(state)) return state;
  const chosen = { place, stock: patchedAt(deckAt(state), STOCK), at: state.stamp.at };
  const starts = { past: [...state.starts.past, chosen], future: [] };
  return { ...state, starts, typing: undefined, notice: undefined };
}
