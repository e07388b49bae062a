// The types that programs see. Those of the keys are worked out from the schema, and written out
// in full when this file is compiled, so that they ship with no import.
import type * as z from 'zod';
import type { TableOptions } from './errors.js';
import type { settingsSchema } from './format/schema.js';
import type { PIECES } from './pieces/index.js';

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

export type PieceName = typeof pieceName;

/** A checked deck, from `loadDeck` or `parseDeck`. */
export interface Deck {
  readonly name: string;
  /** In alphabet order. A blank is `_`, and a choice of letters is `B/C`. */
  readonly letters: readonly {
    readonly letter: string;
    readonly value?: number;
    readonly count: number;
  }[];
  /** One line for each thing that was skipped or assumed in reading it. */
  readonly notices: readonly string[];
}

/** Every key of a deck file but `letters`. Lengths have a unit, such as `24mm` or `3/4in`. */
export interface DeckSettings extends Settings {}

/** What a deck file holds. */
export interface DeckInput extends DeckSettings {
  letters:
    | string
    | readonly (string | { letter: string; value?: number; count?: number })[]
    | Readonly<Record<string, { value?: number; count?: number }>>;
}

export interface LoadOptions extends TableOptions {
  /** These beat the deck's own, key by key, as flags do. */
  settings?: DeckSettings;
}

export interface ParseOptions extends LoadOptions {
  /** Names the deck in errors. Its extension tells the format, and `font` is relative to it. */
  fileName?: string;
}

export interface RenderOptions {
  /** Without it, every piece that the deck has a section for. */
  pieces?: readonly PieceName[];
  /** Prints these cards or tiles alone, such as `['N:hearts', 'Z']`. */
  only?: readonly string[];
  /** Is told each warning, such as of tiny type, or of pieces close to the paper's edge. */
  onNotice?: (notice: string) => void;
}
