// What is typed in a list's box, and how that is read.
import { without } from '../../base/objects.js';
import { blankDeck } from '../model/deck.js';
import type { Draft, Input, ListName, ListOptions, Read } from '../model/deck.js';
import { boxText, isAdding, isCertain, isUnread, readOf } from '../model/list.js';
import { takesWords, withInput, withRows } from '../model/list.js';
import { withUsedFiles } from '../model/own-files.js';
import { FOR_A_LIST, productOf } from '../model/products.js';
import type { DeckRecord } from '../model/record.js';
import { sumsOf } from '../model/sums.js';
import { addDeck, startList, type Named } from './decks.js';
import { change, hold, keep } from './history.js';
import { deckAt, recordAt, type State } from './state.js';

export interface InList extends Named {
  readonly list: ListName;
}

/** Long enough to hold Backspace down over a whole box. */
const RUBBING_MS = 60_000;

const isSeveral = (text: string) => /[\s,]|\.\./.test(text.trim());

/** `isReplacing` says that all that was in the box was selected. */
export function type(state: State, asked: InList & { text: string; isReplacing?: boolean }): State {
  const { id, list: name, text, isReplacing } = asked;
  const deck = deckAt(state, id);
  const list = deck[name];
  const earlier = boxText(list);
  const withText = (some: Draft, more?: Partial<Input>) =>
    withInput(some, name, text ? { from: { text }, options: {}, ...more } : undefined);

  if (name === 'words' && !takesWords(deck))
    return text.trim() ? asFlashcards(state, deck, withText) : state;
  if (name === 'words' && !isAdding(list) && (isReplacing || !text)) {
    // Last week's words are kept in their own deck.
    const record = recordAt(state, id);
    const whole = isReplacing ? record : beforeRubbingOut(record, state.stamp.at);
    if (isSeveral(boxText(whole.deck.words)))
      return startList(whole === record ? state : keep(state, whole), asked, withText);
  }
  if (!list?.input || (earlier && !(isReplacing && isAdding(list) && isCertain(list.input)))) {
    // How one list is read says nothing of another.
    const isSame = earlier.split('\n', 1)[0] === text.split('\n', 1)[0];
    const { photos, options = {} } = list?.input ?? {};
    const kept = { photos, options: isSame ? options : {}, earlier: readOf(list) };
    return change(state, withText(deck, kept));
  }
  // The rows that it had are the table's now.
  return isUnread(list) ? state : change(state, withText(withRows(deck, name)));
}

/** As it stood before the steps that have `just` been shortening its text. */
function beforeRubbingOut(record: DeckRecord, just: number): DeckRecord {
  const step = record.past.at(-1);
  const isLonger = step && boxText(step.deck.words).length > boxText(record.deck.words).length;
  if (!isLonger || just - step.at > RUBBING_MS) return record;
  return beforeRubbingOut({ ...record, deck: step.deck, past: record.past.slice(0, -1) }, step.at);
}

/** For words that come to a deck which doesn't take them. */
export function asFlashcards(state: State, from: Draft, fill: (fresh: Draft) => Draft): State {
  const deck = fill(blankDeck(FOR_A_LIST, state.stamp.id));
  const does = { type: 'copyAs', id: deck.id, list: 'words', product: from.product } as const;
  const buttons =
    takesWords(from) || sumsOf(from) !== undefined
      ? []
      : [{ label: `Use them for ${productOf(from).title}`, does }];
  return addDeck(state, deck, from.id, { text: 'Your words are flashcards.', buttons });
}

/** An option that is empty is left to the reader. */
export function readAs(
  state: State,
  { id, list, options: more }: InList & { options: ListOptions },
): State {
  const deck = deckAt(state, id);
  const input = deck[list]?.input;
  if (!input) return state;
  // Another sheet or another way to split has other columns.
  const isAfresh = (more.sheet ?? more.split) !== undefined;
  const kept = isAfresh ? without(input.options, 'columns', 'header') : input.options;
  const options = Object.fromEntries(Object.entries({ ...kept, ...more }).filter(([, one]) => one));
  const earlier = readOf(deck[list]);
  return change(state, withInput(deck, list, { ...input, options, read: undefined, earlier }));
}

/** Gives a list the rows of its text or its file, which is no change of the person's. */
export function setRead(state: State, asked: InList & { input?: Input; read: Read }): State {
  const { id, list, input, read } = asked;
  const record = recordAt(state, id);
  if (!input || record.deck[list]?.input !== input) return state;
  const deck = withInput(record.deck, list, { ...input, read, earlier: undefined });
  // To store another tab's would write over what it has typed since.
  const changed = new Map(state.changed);
  if (changed.has(id)) changed.set(id, 'unstored');
  return { ...hold(state, { ...record, deck }), changed };
}

export function askForLetters(state: State, { id }: Named): State {
  const deck = deckAt(state, id);
  return change(state, { ...deck, words: deck.words ?? {} });
}

export function clearList(state: State, { id, list }: InList): State {
  const deck = deckAt(state, id);
  const fileName = list === 'names' || deck.opened ? deck.fileName : undefined;
  const text = `Your ${list === 'names' ? 'names are' : 'list is'} put away.`;
  return change(state, withUsedFiles({ ...deck, [list]: undefined, fileName }), text);
}
