// All that the page knows of a person's work, as one value, and what can be read off it.
import type { Diagnostic } from '../../base/diagnostics.js';
import { memoizeWeak } from '../../base/memoize.js';
import { blankDeck, type Draft, type Printer, type StoredFile } from '../model/deck.js';
import { productOf } from '../model/products.js';
import { recordOf, type DeckRecord, type Summary } from '../model/record.js';
import { startOf, type Start } from '../model/start.js';
import type { Action } from './reduce.js';

/** A deck to show; or if there is none with that id, a product to look at. */
export interface View {
  readonly id: string;
  readonly product: string;
}

export type Stack = 'past' | 'future';

/** What this tab has done that is not in the history of the deck in view. */
export interface Move {
  /** A `step` is in the history of another. */
  readonly kind: 'add' | 'delete' | 'step';
  readonly ids: readonly string[];
  /** What to show when it is undone, and when it is done again. */
  readonly before?: View;
  readonly after?: View;
  /** When it was put on its stack. */
  readonly at: number;
}

/** What the page has to say of something that was done, as against what is on the sheets. */
export interface Notice {
  readonly text: string;
  /** It is about the latest change, and goes when there is a later one. */
  readonly canUndo?: boolean;
  /** With a list of these, even an empty one, it stays until it is dismissed. */
  readonly errors?: readonly Diagnostic[];
  readonly buttons?: readonly { readonly label: string; readonly does: Action | (() => void) }[];
  /** Shown in a box, to copy. */
  readonly link?: string;
}

/** What an action takes from outside, so that it can be a plain function. */
export interface Stamp {
  readonly at: number;
  /** For whatever it makes. */
  readonly id: string;
  /** If it was typed, the same for all that is typed in one box at a go. */
  readonly run?: number;
}

export interface State {
  readonly shown: string;
  /** Those that this tab has met. Where the store is full or blocked, they are all that there is. */
  readonly records: ReadonlyMap<string, DeckRecord>;
  readonly summaries: ReadonlyMap<string, Summary>;
  /** The decks that this tab was the last to change, and whether each is stored yet. */
  readonly changed: ReadonlyMap<string, 'unstored' | 'stored'>;
  readonly files: ReadonlyMap<string, StoredFile>;
  readonly printer: Printer;
  readonly moves: Readonly<Record<Stack, readonly Move[]>>;
  /** Of the latest action. */
  readonly stamp: Stamp;
  /** The latest change, if it was typed. */
  readonly typing?: Stamp;
  readonly lastKey?: string;
  readonly notice?: Notice;
  /** The lost cards or tiles to print. It is for one download, and is no part of the deck. */
  readonly reprint: string;
  /** The first free places that were chosen for the deck in view. The last of the past holds. */
  readonly starts: Readonly<Record<Stack, readonly Start[]>>;
  /** Those that wait for the store to give a deck. */
  readonly awaited: readonly Action[];
  /** The slow work that is under way, and how far it has got if it can tell. */
  readonly task?: { readonly doing: string; readonly share?: number };
  /** By what could not be stored, the name of the error. */
  readonly troubles: Readonly<Record<string, string | undefined>>;
  readonly backedUpAt?: number;
}

/** It lasts only while one deck is in view. */
const FRESH_PAPER = { reprint: '', starts: { past: [], future: [] } };

export function firstState(deck: Draft, printer: Printer): State {
  return {
    shown: deck.id,
    records: new Map([[deck.id, recordOf(deck)]]),
    summaries: new Map(),
    changed: new Map(),
    files: new Map(),
    printer,
    moves: { past: [], future: [] },
    stamp: { at: 0, id: deck.id },
    ...FRESH_PAPER,
    awaited: [],
    troubles: {},
  };
}

export function recordAt({ records, shown }: State, id = shown): DeckRecord {
  const record = records.get(id);
  if (!record) throw new Error('that deck has not been read');
  return record;
}

export const deckAt = (state: State, id?: string) => recordAt(state, id).deck;
export const startIn = (state: State, id = state.shown) =>
  startOf(deckAt(state, id), id === state.shown ? state.starts.past.at(-1) : undefined);
export const viewOf = ({ id, product }: View): View => ({ id, product });

/** The latest first. */
export const listedIn = memoizeWeak((summaries: State['summaries']) =>
  [...summaries.values()]
    .filter(({ isListed }) => isListed)
    .toSorted((a, b) => b.changedAt - a.changedAt),
);

export function latestOf({ summaries }: State, product: string): View {
  return listedIn(summaries).find((one) => one.product === product) ?? { id: '', product };
}

/** Whether it is in memory as it was last changed, here or in another tab. */
export function isHeld({ records, summaries }: State, id: string): boolean {
  return (records.get(id)?.changedAt ?? -1) >= (summaries.get(id)?.changedAt ?? 0);
}

export function withView(state: State, view: View): State {
  const record = state.records.get(view.id);
  if (record && !record.isDeleted)
    return view.id === state.shown ? state : { ...state, shown: view.id, ...FRESH_PAPER };
  const { id } = state.stamp;
  const records = new Map(state.records).set(id, recordOf(blankDeck(productOf(view), id)));
  return { ...state, records, shown: id, ...FRESH_PAPER };
}
