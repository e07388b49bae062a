// The types that programs see. They are worked out from the source's own, and written out in full
// when this file is compiled, so that they ship with no import.
import type * as z from 'zod';
import type { Fault as TextFault } from '../base/render-diagnostics.js';
import type { ListedFace } from '../base/traits.js';
import type { KIT_PIECES, TableOptions as ListOptions, settingsSchema } from '../engine/index.js';

/** Makes the compiler spell a type out, where an alias would keep its name. It is never run. */
declare function spelledOut<Type>(nothing?: Type): Type;

/** Plain data with read-only lists. Its keys can be set. */
type Plain<Type> = Type extends readonly (infer Item)[]
  ? readonly Plain<Item>[]
  : Type extends object
    ? { -readonly [Key in keyof Type]: Plain<Type[Key]> }
    : Type;

const pieceName = spelledOut<(typeof KIT_PIECES)[number]['name']>();
const settings = spelledOut<Plain<Omit<z.input<typeof settingsSchema>, '$schema'>>>();
type Settings = typeof settings;

const letter = spelledOut<Plain<ListedFace>>();
const tableOptions = spelledOut<Plain<ListOptions>>();
const fault = spelledOut<Plain<TextFault>>();

/** One thing that is wrong: where, why, and what to do about it. */
export type Fault = Readonly<typeof fault>;

export type PieceName = typeof pieceName;

/** `color` is another spelling of `colour`. */
type FaceInput = Partial<Omit<typeof letter, 'letter' | 'sounds'>> & {
  color?: string;
  sounds?: string | readonly string[];
};

/** A checked deck, from `loadDeck` or `parseDeck`. */
export interface Deck {
  readonly name: string;
  /** In alphabet order. A blank is `_`, and a choice of letters is `B/C`. */
  readonly letters: readonly Readonly<typeof letter>[];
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

/** What a deck file holds. One with `sums` or an `alphabet` has no letters, and is `DeckSettings`. */
export interface DeckInput extends DeckSettings {
  letters:
    | string
    | readonly (string | (FaceInput & { letter: string }))[]
    | Readonly<Record<string, FaceInput>>;
}

/** How to read a list, where the file doesn't say. */
type TableOptions = typeof tableOptions;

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
  /** Without it, the deck's own `pieces`, or else every piece that it has a section for. */
  pieces?: readonly PieceName[];
  /** Prints these cards or tiles alone, such as `['N:hearts', 'Z']`. */
  only?: readonly string[];
  /** Is told each warning, such as of tiny type, and of a margin that would save paper. */
  onNotice?: (notice: string) => void;
}

export interface CutterFiles {
  /** A PDF of whatever goes straight to the printer, and a Silhouette's DXFs or a Cricut's PNGs. */
  readonly files: readonly { readonly name: string; readonly bytes: Uint8Array }[];
  /** Plain text, with the place of each DXF or the width to type for each PNG. */
  readonly instructions: string;
}
