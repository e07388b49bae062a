// What can be done among the decks: to open one, start one, copy, rename or delete one.
import { blankDeck, isBlank, titleOf, withKey, type Draft, type ListName } from '../model/deck.js';
import { forNewList } from '../model/list.js';
import { withUsedFiles } from '../model/own-files.js';
import { FOR_A_LIST, OPENED, isGame, productOf } from '../model/products.js';
import { listedTitle, recordOf, summaryOf } from '../model/record.js';
import { change, hold, keep, withMove } from './history.js';
import { deckAt, latestOf, recordAt, viewOf, withView } from './state.js';
import type { Notice, State, View } from './state.js';

export interface Named {
  /** Of the deck that it is done to. */
  readonly id: string;
}

/** It changes no deck. From here Undo no longer leads back to others, though it still restores a deleted one. */
export function show(state: State, view: View): State {
  const deletions = state.moves.past.filter(({ kind }) => kind === 'delete');
  const past = deletions.map(({ kind, ids, at }) => ({ kind, ids, at }));
  const moves = { past, future: [] };
  return { ...withView(state, view), moves, typing: undefined, notice: undefined };
}

/** The latest deck of that kind, or a fresh one. */
export function choose(state: State, { product }: { product: string }): State {
  return show(state, latestOf(state, product));
}

/** It takes the place of the deck that it came `from`, if that is still in view. A blank one is only being looked at. */
export function addDeck(state: State, deck: Draft, from: string, notice?: Notice): State {
  const { id } = deck;
  const { stamp } = state;
  const added = (isBlank(deck) ? hold : keep)(state, recordOf(deck));
  if (from !== state.shown) {
    const text = `“${listedTitle(deck)}” is now in “Your decks”.`;
    const buttons = [{ label: 'Show it', does: { type: 'show', ...viewOf(deck) } as const }];
    return { ...withMove(added, { kind: 'add', ids: [id] }), notice: { text, buttons } };
  }
  const views = { before: viewOf(deckAt(state)), after: viewOf(deck) };
  const moved = withMove(withView(added, deck), { kind: 'add', ids: [id], ...views });
  // Whatever is typed on at once is part of the same change.
  return { ...moved, notice, typing: stamp.run === undefined ? undefined : { ...stamp, id } };
}

export function startDeck(state: State, { id }: Named): State {
  const deck = deckAt(state, id);
  const product = productOf(deck);
  const isNoKind = product === OPENED || product.needsNoDeck;
  const notice = { text: 'This is a new deck. It joins “Your decks” with your first change.' };
  if (!isNoKind && recordAt(state, id).changedAt === 0) return { ...state, notice };
  return addDeck(state, blankDeck(isNoKind ? FOR_A_LIST : product, state.stamp.id), id, notice);
}

/** Other words are another deck, which looks like this one. With no `fill`, they are yet to be typed. */
export function startList(state: State, { id }: Named, fill = (fresh: Draft) => fresh): State {
  const deck = deckAt(state, id);
  const text = `This is a new deck. “${listedTitle(deck)}” is in “Your decks”.`;
  return addDeck(state, fill(forNewList(deck, state.stamp.id)), id, { text });
}

const OF_THE_WORDS = ['font', 'findPictures', 'listOf', 'han'];

/** A deck of another kind, with this one's names, and its words if that is the `list`. */
export function copyAs(state: State, asked: Named & { list: ListName; product: string }): State {
  const deck = deckAt(state, asked.id);
  const { words, names, files, patch, opened } = deck;
  const product = productOf(asked);
  let copy: Draft = { ...blankDeck(product, state.stamp.id), names };
  const keys = [
    ...OF_THE_WORDS,
    ...(isGame(product) ? [] : ['language']),
    ...(titleOf(deck) === productOf(deck).title ? [] : ['name']),
  ];
  if (asked.list === 'words')
    copy = keys.reduce<Draft>((some, key) => withKey(some, key, patch[key] ?? opened?.[key]), {
      ...copy,
      words,
      files,
    });
  const text = `This is a copy, as ${product.title}. The first is in “Your decks”.`;
  return addDeck(state, withUsedFiles(copy), asked.id, { text });
}

export function copyDeck(state: State, { id }: Named): State {
  const copy = { ...deckAt(state, id), id: state.stamp.id, isCopy: true };
  return withMove(keep(state, recordOf(copy)), { kind: 'add', ids: [copy.id] });
}

export function rename(state: State, { id, title }: Named & { title: string }): State {
  const record = recordAt(state, id);
  if (title === summaryOf(record).title) return state;
  return change(state, { ...withKey(record.deck, 'name', title), isCopy: undefined });
}

/** What is said of a deck that has gone. */
export function deletedNotice(deck: Draft, isShown: boolean, how = 'is deleted'): Notice {
  const does = { type: 'restore', id: deck.id, isShown } as const;
  return { text: `“${listedTitle(deck)}” ${how}.`, buttons: [{ label: 'Bring it back', does }] };
}

export function deleteDeck(state: State, { id }: Named): State {
  const record = recordAt(state, id);
  if (record.isDeleted) return state;
  const isShown = id === state.shown;
  const gone = keep(state, { ...record, isDeleted: true });
  const next = isShown ? withView(gone, record.deck) : gone;
  const views = isShown && { before: viewOf(record.deck), after: viewOf(deckAt(next)) };
  const moved = withMove(next, { kind: 'delete', ids: [id], ...views });
  return { ...moved, notice: deletedNotice(record.deck, isShown) };
}

export function restore(state: State, { id, isShown }: Named & { isShown: boolean }): State {
  const record = recordAt(state, id);
  if (!record.isDeleted) return { ...state, notice: undefined };
  const past = state.moves.past.filter(({ kind, ids }) => kind !== 'delete' || !ids.includes(id));
  const back = keep({ ...state, moves: { past, future: [] } }, { ...record, isDeleted: false });
  const views = isShown && { before: viewOf(deckAt(state)), after: viewOf(record.deck) };
  const next = isShown ? withView(back, record.deck) : back;
  const notice = { text: `“${listedTitle(record.deck)}” is back.` };
  return { ...withMove(next, { kind: 'add', ids: [id], ...views }), notice };
}
