// A deck with its history, and what is stored and listed of it.
import { languageName } from '../../base/languages.js';
import { memoizeWeak } from '../../base/memoize.js';
import { isSameData } from '../../base/objects.js';
import { LISTS, isBlank, titleOf, type Draft, type Input, type ListName } from './deck.js';
import { isCertain, rowsOf, withInput, withRows } from './list.js';
import { productOf } from './products.js';
import { sumsOf } from './sums.js';

/** How things stood before a change, or after one that was undone. */
export interface Step<Deck = Draft> {
  readonly deck: Deck;
  /** The printer's key that the change set, and the value to put back. */
  readonly printer?: { readonly name: string; readonly value?: string };
  /** When it was put on its stack. */
  readonly at: number;
}

export interface DeckRecord<Deck = Draft> {
  readonly deck: Deck;
  readonly past: readonly Step<Deck>[];
  readonly future: readonly Step<Deck>[];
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

export const COPY = ' (copy)';
const STEPS = { least: 20, most: 200 };
/** A record is written whole at each change, so a long list keeps fewer steps. */
const MOST_ROWS_KEPT = 60_000;
const WORDS_SHOWN = 8;
const LONGEST_WORDS = 120;

export function recordOf<Deck>(deck: Deck, changedAt = 0): DeckRecord<Deck> {
  return { deck, past: [], future: [], changedAt };
}

export function withStep(steps: readonly Step[], step: Step): Step[] {
  let rows = 0;
  const isKept = ({ deck }: Step, age: number) =>
    (rows += rowsOf(deck)?.length ?? 0) <= MOST_ROWS_KEPT || age < STEPS.least;
  return [...steps, step].slice(-STEPS.most).toReversed().filter(isKept).toReversed();
}

/** Whether it may say more than is printed, as a class list does. */
function mayBePrivate({ from, read }: Input): boolean {
  if ('fileId' in from) return true;
  if (!read || read.errors.length > 0) return /[\t,;|].*\n/.test(from.text);
  return read.columns.some(({ role, heading }) => role === 'skip' && heading !== undefined);
}

const inputsOf = (deck: Draft) => LISTS.flatMap((name) => deck[name]?.input ?? []);

function withEachInput(deck: Draft, change: (some: Draft, name: ListName, input: Input) => Draft) {
  return LISTS.reduce((some, name) => {
    const input = some[name]?.input;
    return input ? change(some, name, input) : some;
  }, deck);
}

const withoutReads = (deck: Draft) =>
  withEachInput(deck, (some, name, { from, options, photos }) =>
    withInput(some, name, { from, options, photos }),
  );

/** Whether the person has given them the same. */
export const isSameDeck = (a: Draft, b: Draft) => isSameData(withoutReads(a), withoutReads(b));

/** Whatever may be private is let go as soon as it is understood. */
const storedDeck = memoizeWeak((deck: Draft) =>
  withEachInput(deck, (some, name, input) => {
    const read = input.read && isCertain(input) ? { ...input.read, warnings: [] } : undefined;
    if (read && mayBePrivate(input)) return withRows(some, name);
    return withInput(some, name, { ...input, read, earlier: undefined });
  }),
);

/** A text is much smaller than its rows, and is read again if it is ever wanted. */
export const packedDeck = memoizeWeak((deck: Draft) => withoutReads(storedDeck(deck)));

function holdsPrivate({ deck }: Pick<Step, 'deck'>, name: ListName): boolean {
  const input = deck[name]?.input;
  return input !== undefined && mayBePrivate(input) && !isCertain(input);
}

/** Once a list's question is answered, the steps that led there go too, as they hold the whole list. */
export const toStored = memoizeWeak((record: DeckRecord): DeckRecord => {
  const settled = LISTS.filter((name) => !holdsPrivate(record, name));
  const stored = (steps: readonly Step[]) =>
    steps
      .filter((step) => !settled.some((name) => holdsPrivate(step, name)))
      .map((step) => ({ ...step, deck: packedDeck(step.deck) }));
  const { deck, past, future } = record;
  return { ...record, deck: storedDeck(deck), past: stored(past), future: stored(future) };
});

export function fileIdsOf(deck: Draft): string[] {
  const lists = inputsOf(deck).flatMap(({ from }) => ('fileId' in from ? from.fileId : []));
  return [...Object.values(deck.files), ...lists];
}

/** As it stands, and at each step of its history. */
export const draftsOf = (record: DeckRecord) =>
  [record, ...record.past, ...record.future].map(({ deck }) => deck);

/** A copy prints the title of the first. */
export const listedTitle = (deck: Draft) => titleOf(deck) + (deck.isCopy ? COPY : '');

export const summaryOf = memoizeWeak((record: DeckRecord): Summary => {
  const { deck, changedAt, isDeleted } = record;
  return {
    id: deck.id,
    product: deck.product,
    title: listedTitle(deck),
    words: wordsOf(deck),
    changedAt,
    isListed: !isDeleted && !isBlank(deck) && !productOf(deck).needsNoDeck,
    fileIds: [...new Set(draftsOf(toStored(record)).flatMap(fileIdsOf))],
  };
});

function wordsOf(deck: Draft): string {
  const sums = sumsOf(deck);
  if (sums !== undefined) return sums.slice(0, LONGEST_WORDS);
  const { input } = deck.words ?? {};
  const language = [deck.patch['alphabet'], deck.patch['language']].find(Boolean);
  const isUnseen = input && !(input.read ?? input.earlier) && !mayBePrivate(input);
  const words = [
    ...(rowsOf(deck) ?? (language ? [] : rowsOf(deck, 'names')) ?? [])
      .slice(0, WORDS_SHOWN)
      .map(({ letter }) => letter),
    ...(isUnseen && 'text' in input.from ? input.from.text.split('\n', WORDS_SHOWN) : []),
  ].filter(Boolean);
  const isNamed = typeof language === 'string' && /^[a-z]{2,3}(-|$)/.test(language);
  return words.length === 0 && isNamed
    ? languageName(language)
    : words.join(', ').slice(0, LONGEST_WORDS);
}
