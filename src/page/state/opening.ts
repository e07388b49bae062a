// Where things land once they have been opened. Each names the deck that was in view when it was asked for.
import { formatCount, formatList } from '../../base/format.js';
import { blankDeck, hasRows, ticksOf, withKey } from '../model/deck.js';
import type { Column, Draft, Input, Row } from '../model/deck.js';
import { withDesign } from '../model/design.js';
import { forNewList, isCertain, rowsOf, takesWords, withInput, withRows } from '../model/list.js';
import {
  withFiles,
  withFilesReplaced,
  withOwnFiles,
  withPhotosPlaced,
  withUsedFiles,
} from '../model/own-files.js';
import type { NamedFile } from '../model/own-files.js';
import { FOR_A_LIST, isForAList, isGame, productOf } from '../model/products.js';
import { addDeck, type Named } from './decks.js';
import { change } from './history.js';
import { asFlashcards } from './lists.js';
import { deckAt, type State } from './state.js';
import { withTable } from './table.js';

/** A list's file, with the pictures that were inside it and the files that came beside it. */
export interface OpenedList {
  readonly fileName: string;
  readonly input: Input;
  readonly packed: readonly NamedFile[];
  readonly own: readonly NamedFile[];
  readonly design?: unknown;
}

export function withList(deck: Draft, { fileName, input, packed, own, design }: OpenedList): Draft {
  const [next, photos] = withOwnFiles(
    withFiles(design ? withCardsDesigned(deck, design) : deck, packed)[0],
    own,
  );
  const waiting = { ...input, photos: photos.length > 0 ? photos : undefined };
  return withInput({ ...next, fileName }, 'words', waiting);
}

/** A design is for cards, so they are ticked. */
export function withCardsDesigned(deck: Draft, design: unknown): Draft {
  const pieces = ticksOf(deck, 'pieces') ?? productOf(deck).pieces;
  const ticked =
    pieces && !pieces.includes('cards') ? withKey(deck, 'pieces', ['cards', ...pieces]) : deck;
  return withDesign(ticked, design);
}

interface OpenedDesign extends Named {
  readonly design: unknown;
  readonly fileName: string;
  /** The pictures that came with it. */
  readonly own: readonly NamedFile[];
  /** It is for the deck that is named, where it might otherwise start one for its own list. */
  readonly isForThis: boolean;
}

export function openDesign(
  state: State,
  { id, design, fileName, own, isForThis }: OpenedDesign,
): State {
  const deck = deckAt(state, id);
  const designed = (some: Draft) => withCardsDesigned(withFilesReplaced(some, own), design);
  const text = `The cards have the design of ${fileName}.`;
  if (isForThis || deck.opened || isForAList(productOf(deck)))
    return change(state, designed(deck), text);
  return addDeck(state, designed(blankDeck(FOR_A_LIST, state.stamp.id)), id, {
    text: `${text} Now open their list.`,
  });
}

export function openDeck(state: State, asked: Named & { deck: Draft; text?: string }): State {
  const { id, deck, text } = asked;
  const isTaken = state.summaries.has(deck.id) || state.records.has(deck.id);
  const own = isTaken ? { ...deck, id: state.stamp.id } : deck;
  return addDeck(state, own, id, text ? { text } : undefined);
}

/** With `isForThis`, it is for the deck that is named, where it might otherwise become flashcards. */
export function openWords(
  state: State,
  asked: Named & OpenedList & { isForThis?: boolean },
): State {
  const deck = deckAt(state, asked.id);
  const product = productOf(deck);
  const text = `Opened ${asked.fileName}.`;
  // A title that was typed before there was a list is meant for this one.
  const isEmpty = isGame(product) ? deck.words : isForAList(product) && !deck.patch['alphabet'];
  if (isEmpty && !hasRows(deck.words)) return change(state, withList(deck, asked), text);
  const { id } = state.stamp;
  const isLikeThis = isForAList(product) || (asked.isForThis && takesWords(deck));
  const fresh = isLikeThis ? forNewList(deck, id) : blankDeck(FOR_A_LIST, id);
  return addDeck(state, withList(fresh, asked), deck.id, { text });
}

export function openNames(state: State, { id, input }: Named & { input: Input }): State {
  const text = `Read ${formatCount(input.read?.rows.length ?? 0, 'name')}.`;
  return change(state, { ...deckAt(state, id), names: { input } }, text);
}

/** Where one photo is for. */
export type Target = { readonly row: string; readonly column: Column } | { readonly key: string };

interface AddedFiles extends Named {
  readonly own: readonly NamedFile[];
  /** The template's letters. With none, not even an empty list, the deck has no place for a photo. */
  readonly given?: readonly Row[];
  readonly to?: Target;
}

export function addFiles(state: State, { id, own, given, to }: AddedFiles): State {
  const deck = deckAt(state, id);
  const [next, photos] = withOwnFiles(deck, own);
  const [photo] = photos;
  const text = `Added ${formatList(own.map(({ name }) => name))}.`;
  if (!photo) return change(state, withUsedFiles(next), text);
  const aside = id === state.shown ? undefined : text;
  if (to && 'key' in to) return change(state, withUsedFiles(withKey(next, to.key, photo)), aside);
  const inRow = withTable(next, { id, list: 'words', given }, (rows) => {
    const at = rows.findIndex((row) => row.id === to?.row);
    return to && rows[at] && rows.with(at, { ...rows[at], [to.column]: photo });
  });
  if (inRow !== next) return change(state, inRow, aside);

  if (!given || !takesWords(deck))
    return asFlashcards(state, deck, (fresh) => placed(...withOwnFiles(fresh, own), []));
  const filled = placed(next, photos, given);
  const added = (rowsOf(filled)?.length ?? 0) - (rowsOf(deck) ?? given).length;
  const more = ` That made ${formatCount(added, 'new row')}; + in a row gives a word its photo.`;
  return change(state, filled, added > 0 ? text + more : text);
}

function placed(deck: Draft, photos: readonly string[], given: readonly Row[]): Draft {
  const input = deck.words?.input;
  return input && !isCertain(input)
    ? withInput(deck, 'words', { ...input, photos: [...(input.photos ?? []), ...photos] })
    : withRows(deck, 'words', withPhotosPlaced(rowsOf(deck) ?? given, photos, deck));
}
