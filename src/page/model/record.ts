// A deck with its history, and what is stored and listed of it.
import { languageName } from '../../base/languages.js';
import { memoizeWeak } from '../../base/memoize.js';
import { isBlank, isCertain, titleOf, type Draft, type Input } from './deck.js';
import { rowsOf, withRows } from './list.js';
import { productOf } from './products.js';

/** How things stood before a change, or after one that was undone. */
export interface Step {
  readonly deck: Draft;
  /** The printer's key that the change set, and the value to put back. */
  readonly printer?: { readonly name: string; readonly value?: string };
  /** When it was put on its stack. */
  readonly at: number;
}

export interface DeckRecord {
  readonly deck: Draft;
  readonly past: readonly Step[];
  readonly future: readonly Step[];
  /** 0 for a deck that is only being looked at. */
  readonly changedAt: number;
  /** A deleted deck is kept for a while, for Undo. */
  readonly isDeleted?: boolean;
}

/** All that "Your decks" needs, so that no deck is read until it is opened. */
export interface Summary {
  readonly id: string;
  readonly product: string;
  readonly title: string;
  /** The start of its list, to tell it from others of that title. */
  readonly words: string;
  readonly changedAt: number;
  readonly isListed: boolean;
  /** Those of its history too. */
  readonly fileIds: readonly string[];
}

const STEPS = { least: 20, most: 200 };
/** A record is written whole at each change, so a long list keeps fewer steps. */
const MOST_ROWS_KEPT = 60_000;
const WORDS_SHOWN = 8;

export function recordOf(deck: Draft): DeckRecord {
  return { deck, past: [], future: [], changedAt: 0 };
}

export function withStep(steps: readonly Step[], step: Step): Step[] {
  let rows = 0;
  const isKept = ({ deck }: Step, age: number) =>
    (rows += rowsOf(deck)?.length ?? 0) <= MOST_ROWS_KEPT || age < STEPS.least;
  return [...steps, step].slice(-STEPS.most).toReversed().filter(isKept).toReversed();
}

/** Whether it may say more than is printed, as a class list does. */
function mayBePrivate(input: Input | undefined): boolean {
  if (!input) return false;
  if ('fileId' in input.from) return true;
  const { read } = input;
  if (!read || read.errors.length > 0) return /[\t,;|].*\n/.test(input.from.text);
  return read.columns.some(({ role, heading }) => role === 'skip' && heading !== undefined);
}

/** Whatever may be private is let go as soon as it is understood. */
const storedDeck = memoizeWeak((deck: Draft): Draft => {
  const { input } = deck;
  if (!input?.read) return deck;
  const { read, ...unread } = input;
  if (!isCertain(input)) return { ...deck, input: unread };
  if (mayBePrivate(input)) return withRows(deck, rowsOf(deck) ?? []);
  return { ...deck, input: { ...unread, read: { ...read, warnings: [] } } };
});

/** A text is much smaller than its rows, and is read again if the step is ever returned to. */
const storedStep = memoizeWeak((step: Step): Step => {
  const deck = storedDeck(step.deck);
  return { ...step, deck: { ...deck, input: deck.input && { ...deck.input, read: undefined } } };
});

function holdsPrivate({ deck }: { readonly deck: Draft }): boolean {
  return mayBePrivate(deck.input) && !isCertain(deck.input);
}

/** Once its question is answered, the steps that led there go too, as they hold the whole list. */
export function toStored(record: DeckRecord): DeckRecord {
  const stored = (steps: readonly Step[]) =>
    steps.filter((step) => holdsPrivate(record) || !holdsPrivate(step)).map(storedStep);
  return {
    ...record,
    deck: storedDeck(record.deck),
    past: stored(record.past),
    future: stored(record.future),
  };
}

export function fileIdsOf({ files, input }: Draft): string[] {
  return [...Object.values(files), ...(input && 'fileId' in input.from ? [input.from.fileId] : [])];
}

export function summaryOf(record: DeckRecord): Summary {
  const { deck, changedAt, isDeleted } = record;
  const stored = toStored(record);
  const states = [stored, ...stored.past, ...stored.future];
  return {
    id: deck.id,
    product: deck.product,
    title: titleOf(deck),
    words: wordsOf(deck),
    changedAt,
    isListed: !isDeleted && !isBlank(deck) && !productOf(deck).needsNoDeck,
    fileIds: [...new Set(states.flatMap((one) => fileIdsOf(one.deck)))],
  };
}

function wordsOf(deck: Draft): string {
  const { input, settings } = deck;
  const unread =
    input && !input.read && 'text' in input.from && !mayBePrivate(input) ? input.from.text : '';
  const words = [
    ...(rowsOf(deck) ?? []).slice(0, WORDS_SHOWN).map(({ letter }) => letter),
    ...unread.split('\n', WORDS_SHOWN),
  ].filter(Boolean);
  const language = settings['alphabet'] || settings['language'] || '';
  if (words.length === 0 && /^[a-z]{2,3}(-|$)/.test(language)) return languageName(language);
  return words.join(', ').slice(0, 120);
}
