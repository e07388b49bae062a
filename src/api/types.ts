// The types that programs see. Those of the keys are worked out from the schema, and written out
// in full when this file is compiled, so that they ship with no import.
import type * as z from 'zod';
import type { Fault as TextFault } from '../base/render-diagnostics.js';
import type { settingsSchema } from '../engine/schema.js';
import type { PIECES } from '../pieces/index.js';

/** Makes the compiler spell a type out, where an alias would keep its name. It is never run. */
declare function spelledOut<Type>(nothing?: Type): Type;

/** Plain data with read-only lists. */
type Plain<Type> = Type extends readonly (infer Item)[]
  ? readonly Plain<Item>[]
  : Type extends object
    ? { [Key in keyof Type]: Plain<Type[Key]> }
    : Type;

const pieceName = spelledOut<(typeof PIECES)[number]['name']>();
const settings = spelledOut<Plain<Omit<z.input<typeof settingsSchema>, '$schema'>>>();
type Settings = typeof settings;

const fault = spelledOut<Plain<TextFault>>();

/** One thing that is wrong: where, why, and what to do about it. */
export type Fault = typeof fault;

export type PieceName = typeof pieceName;

/** What a face may have besides its letters and its numbers. */
interface Traits {
  /** Faces of one group share a colour and a symbol. */
  group?: string;
  /** A CSS name or a code. A checked deck gives `#rrggbb`. */
  colour?: string;
  /** An emoji or its name, dots as in `7 dots`, or a file in or below the deck's folder. */
  picture?: string;
  caption?: string;
  back?: string;
}

interface FaceInput extends Traits {
  value?: number;
  count?: number;
  /** Another spelling of `colour`. */
  color?: string;
}

/** A checked deck, from `loadDeck` or `parseDeck`. */
export interface Deck {
  readonly name: string;
  /** In alphabet order. A blank is `_`, and a choice of letters is `B/C`. */
  readonly letters: readonly (Readonly<Traits> & {
    readonly letter: string;
    readonly value?: number;
    readonly count: number;
  })[];
  /** One line for each thing that was skipped or assumed in reading it. */
  readonly notices: readonly string[];
}

/** Every key of a deck file but `letters`. Lengths have a unit, such as `24mm` or `3/4in`. */
export interface DeckSettings extends Settings {
  /** Another spelling of `colour`. */
  color?: string;
  /** Another spelling of `colours`. */
  colors?: Settings['colours'];
}

/** What a deck file holds. */
export interface DeckInput extends DeckSettings {
  letters:
    | string
    | readonly (string | (FaceInput & { letter: string }))[]
    | Readonly<Record<string, FaceInput>>;
}

/** How to read a list, where the file doesn't say. */
export interface TableOptions {
  /** What each column holds. */
  columns?: readonly ('letter' | 'count' | 'value' | keyof Traits | 'skip')[];
  /** The number of the row that holds the headings. */
  header?: number | 'none';
  /** What parts one face from the next. */
  split?: 'none' | 'commas' | 'spaces' | 'cells' | 'lines';
  /** What becomes of titles, notes, totals and markup; `blank` also makes a lone # a blank. */
  strays?: 'skip' | 'print' | 'blank';
  /** A workbook's sheet, a Markdown table or a key of another program's JSON or YAML; or `all`. */
  sheet?: string;
  /** Such as `windows-1250` or `mac-roman`. */
  encoding?: string;
}

/** One way to read a file that could be meant in several. */
export interface Reading {
  /** Load the file again with these to choose it. */
  readonly options: TableOptions;
  /** What the counts add up to. */
  readonly total: number;
  readonly letters: Deck['letters'];
}

export interface LoadOptions extends TableOptions {
  /** These beat the deck's own, key by key, as flags do. */
  settings?: DeckSettings;
}

export interface ParseOptions extends LoadOptions {
  /** Names the deck in errors. Its extension tells the format, and `font` and pictures are relative to it. */
  fileName?: string;
}

export interface RenderOptions {
  /** Without it, every piece that the deck has a section for. */
  pieces?: readonly PieceName[];
  /** Prints these cards or tiles alone, such as `['N:hearts', 'Z']`. */
  only?: readonly string[];
  /** Is told each warning, such as of tiny type, and of a margin that would save paper. */
  onNotice?: (notice: string) => void;
}
