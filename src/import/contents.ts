// What every reader is told, and what it hands on to be checked.
import { refuse } from '../base/findings.js';
import { LIMITS, overLimit } from '../base/limits.js';
import type { Locate, Place } from '../base/place.js';
import type { Role } from './column-names.js';

export interface Expected {
  /** What a table's columns hold, if the user has said. */
  readonly columns?: readonly Role[];
  /** The top-level keys of a deck, which tell a deck from a bare map of letters. */
  readonly deckKeys: readonly string[];
}

export interface Contents {
  readonly settings: Record<string, unknown>;
  readonly rows: readonly LetterRow[];
  readonly locate: Locate;
}

/** A letter as a reader found it. An empty cell is `''`; a column that isn't there is absent. */
export interface LetterRow {
  readonly place: Place;
  readonly letter: string;
  readonly count?: string | number;
  readonly value?: string | number;
}

export const SPREADSHEET_ERROR = /^#(N\/A|[A-Z/0 ]+[!?])$/;

export function checkRowCount(place: Place, rows: number): void {
  if (rows > LIMITS.rows) {
    refuse(place, overLimit(rows, 'rows', LIMITS.rows), 'split the letters into several decks');
  }
}
