// The types that programs see. They import nothing, so that they can ship on their own.

export type PieceName =
  'cards' | 'tiles' | 'scores' | 'rules' | 'box' | 'racks' | 'strip' | 'board';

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
export interface DeckSettings {
  version?: 1;
  name?: string;
  language?: string;
  font?: string;
  case?: 'upper' | 'lower' | 'both';
  players?: number | readonly string[];
  vowels?: string | readonly string[];
  cards?: {
    size?: string;
    each?: number;
    suits?: readonly ('spades' | 'hearts' | 'clubs' | 'diamonds')[];
  };
  tiles?: { size?: string; each?: number; blanks?: number; values?: boolean };
  scores?: {
    style?: 'gates' | 'table';
    gates?: number;
    rounds?: number;
    columns?: readonly (
      string | { title: string; note?: string; kind?: 'number' | 'word' | 'tick' }
    )[];
    totals?: readonly (string | { title: string; note?: string })[];
  };
  rules?: readonly (
    | { heading: string }
    | { text: string }
    | { steps: readonly string[] }
    | { list: readonly string[] }
    | { word: string; caption?: string }
    | { grid: readonly string[]; caption?: string }
  )[];
  box?: { depth?: string };
  racks?: { holds?: number };
  strip?: Record<string, never>;
  board?: { columns?: number; rows?: number; lettered?: boolean };
  print?: {
    paper?: string;
    margin?: string;
    marks?: 'lines' | 'corners' | 'none';
    ink?: 'full' | 'low';
    backs?: 'none' | 'duplex' | 'fold';
    flip?: 'long' | 'short';
    backShift?: string;
    sets?: number;
  };
}

/** What a deck file holds. */
export interface DeckInput extends DeckSettings {
  letters:
    | string
    | readonly (string | { letter: string; value?: number; count?: number })[]
    | Readonly<Record<string, { value?: number; count?: number }>>;
}

export interface LoadOptions {
  /** What a table's columns hold, where its header doesn't say. */
  columns?: readonly ('letter' | 'count' | 'value' | 'skip')[];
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
  /** Is told each warning, such as that the pieces come close to the paper's edge. */
  onNotice?: (notice: string) => void;
}
