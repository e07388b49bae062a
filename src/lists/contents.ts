// What every reader hands on to be checked.
import type { Locate, Place } from '../base/diagnostics.js';
import type { ListKind, Traits } from '../base/traits.js';
import type { PackedFiles } from '../base/world.js';
import type { Role, TableOptions } from './options.js';
import type { Cell } from './parse/grid.js';

export interface Contents {
  readonly settings: Record<string, unknown>;
  /** Left out by a deck file that has no `letters`. */
  readonly rows?: readonly LetterRow[];
  /** They came from outside the file, whose settings were meant for other letters. */
  readonly areRowsReplaced?: boolean;
  readonly locate: Locate;
  /** Another way to read the file, to offer if this one is refused. */
  readonly otherwise?: TableOptions;
  /** The pictures and fonts that came inside it, by the names that it calls them. */
  readonly files?: PackedFiles;
}

/** A letter as a reader found it. An empty cell is `''`; a column that isn't there is absent. */
export interface LetterRow extends Traits {
  readonly place: Place;
  readonly letter: string;
  readonly count?: string | number;
  readonly value?: string | number;
  /** Those of its table, so that a hint can say how to skip one. */
  readonly columns?: readonly Role[];
  /** Its whole row and its table, for an editor to show beside it. */
  readonly cells?: readonly Cell[];
  readonly table?: TableLayout;
}

interface TableLayout {
  /** Of each column. It is left out for one that has nothing in it. */
  readonly headings: readonly (string | undefined)[];
  /** The row that is the header or could be, unless the file itself says. */
  readonly firstRow?: { readonly number: number; readonly isHeader: boolean };
  /** All the file's lists, if they have names. */
  readonly sheets: readonly string[];
  /** As its headings say. */
  readonly listOf?: ListKind;
}

export const SPREADSHEET_ERROR = /^#(N\/A|[A-Z/0 ]+[!?])$/;

/** What stands in for a workbook's cell where the file doesn't say what it shows. */
export const UNKNOWN_CELL = { date: '#DATE!', money: '#MONEY!', formula: '#NO RESULT!' };
