// What comes from the store, and what is known to have gone there.
import { formatCount } from '../../base/format.js';
import type { StoredFile } from '../model/deck.js';
import type { DeckRecord, Summary } from '../model/record.js';
import { deletedNotice } from './decks.js';
import { hold, withMove } from './history.js';
import { withView, type State } from './state.js';

/** They are stored with the first deck that names them. */
export function holdFiles(state: State, { files }: { files: readonly StoredFile[] }): State {
  const more = files.map((file) => [file.id, file] as const);
  return more.length > 0 ? { ...state, files: new Map([...state.files, ...more]) } : state;
}

/** Takes it unless this tab has a later one. One from an older store `isUnstored`. */
export function adopt(state: State, asked: { record: DeckRecord; isUnstored?: boolean }): State {
  const { record, isUnstored } = asked;
  const { deck, changedAt, isDeleted } = record;
  if (changedAt < (state.records.get(deck.id)?.changedAt ?? 0)) return state;
  const changed = new Map(state.changed);
  if (isUnstored) changed.set(deck.id, 'unstored');
  else changed.delete(deck.id);
  const next = { ...hold(state, record), changed };
  if (!isDeleted || deck.id !== state.shown) return next;
  const notice = deletedNotice(deck, true, 'was deleted in another tab');
  return { ...withView(next, deck), notice };
}

export function adoptSummaries(state: State, { found }: { found: readonly Summary[] }): State {
  const newer = found
    .filter(({ id, changedAt }) => changedAt > (state.summaries.get(id)?.changedAt ?? 0))
    .map((one) => [one.id, one] as const);
  return newer.length > 0
    ? { ...state, summaries: new Map([...state.summaries, ...newer]) }
    : state;
}

export function setStored(state: State, { record }: { record: DeckRecord }): State {
  const { id } = record.deck;
  const isLatest = state.records.get(id) === record && state.changed.has(id);
  return isLatest ? { ...state, changed: new Map(state.changed).set(id, 'stored') } : state;
}

/** For decks that went straight into the store. So many others were there already. */
export function addStored(
  state: State,
  asked: { found: readonly Summary[]; others: number },
): State {
  const { found, others } = asked;
  const had = `${formatCount(others, 'deck')} ${others === 1 ? 'was' : 'were'} here already.`;
  if (found.length === 0) return { ...state, notice: { text: `Nothing was added: ${had}` } };
  const text = `Added ${formatCount(found.length, 'deck')} to “Your decks”.${others > 0 ? ` ${had}` : ''}`;
  const ids = found.map(({ id }) => id);
  const next = withMove(adoptSummaries(state, asked), { kind: 'add', ids });
  return { ...next, notice: { text, canUndo: true } };
}
