import type * as z from 'zod';
import {
  fitError,
  setting,
  type Code,
  type Hint,
  type Message,
  type Setting,
} from '../base/diagnostics.js';
import { formatLength } from '../base/format.js';
import type { Size } from '../base/lengths.js';
import type { Deck } from '../deck/deck.js';
import type { Artwork, Room } from '../drawing/artwork.js';
import type { Theme } from '../theme/theme.js';
import type { Keys, Values, When } from '../settings/keys.js';
import type { Print } from '../settings/print-keys.js';
import type { Stock } from '../settings/stock.js';
import { remedyHint, type Remedies } from '../settings/remedies.js';
import type { EnglishWords, Words } from '../words/words.js';

/** What a piece is drawn with. */
export interface DrawContext {
  readonly theme: Theme;
  readonly room: Room;
  /** The cards or tiles to reprint, if not all of them. */
  readonly only?: readonly string[];
  /** The names of the pieces of the deck's kit. */
  readonly kit: readonly string[];
  /** A line for each of those that has one. */
  readonly contents: () => string[];
  readonly warn: (code: Code, message: Message, hint?: Message) => void;
}

/** What a piece settles its keys by. */
export interface SettleContext {
  readonly print: Print;
  readonly written: Deck['written'];
  /** Where a key was given, if it was. */
  readonly originOf: (key: string) => { isOverride: boolean } | undefined;
  /** Says that the stock decides a key. A file's value that is at odds with it becomes `kept`, or none. */
  readonly decide: (key: string, isInKeeping: boolean, fact: string, kept?: string) => void;
}

/** Gives a piece's own section, with each text changed. `inFile` is the deck without its overrides. */
export type Texts<Reads> = (deck: Reads, change: (text: string) => string, inFile: Reads) => object;

/** Something to print. `Reads` is the part of a deck's settings that it may read. */
export interface Piece<Reads, Own extends EnglishWords = EnglishWords, Changes = object> {
  /** Its command, its section in a deck, its file, and the fixed word for it. */
  readonly name: string;
  /** What the page calls it. */
  readonly label: string;
  /** For its help, and the comment on its section. */
  readonly about: string;
  /** Command lines for its help. */
  readonly examples: readonly string[];
  /** The fixed words that it alone prints, in English. */
  readonly words?: Own;
  /** Keys outside its own section that change it, besides those that change every piece. */
  readonly uses: Keys;
  /** For any of its keys that count only sometimes: by name, or by the name of their section. */
  readonly when?: Readonly<Record<string, When<Deck & Reads> | undefined>>;
  /** Whether it is nothing without the deck's letters. */
  readonly needsLetters?: boolean;
  /** It suits any list, so the page offers it as a picture made of the deck's own words. */
  readonly isForLists?: boolean;
  /** Its words are called, so the deck is given a dictionary to tell which sound alike. */
  readonly isPlayedByEar?: boolean;
  /** It tells of the rest of its kit in the deck's own words, so only a deck that has them can print it. */
  readonly isAboutKit?: boolean;
  /** An emoji in its own section is drawn as its picture. */
  readonly drawsEmoji?: boolean;
  /** The pictures that its own section names, and where in the deck. */
  readonly pictures?: (deck: Reads) => { written: string; path: (string | number)[] }[];
  /** The stocks that are known by name are made for it. */
  readonly isForStock?: boolean;
  /** The setting that makes its cut-outs differ in size. */
  readonly unevenBy?: Setting;
  /** Whether `only` can pick some of it. */
  readonly canReprint?: boolean;
  /** What to do when its type is too small, if not simply to make it larger. */
  readonly smallTypeHint?: Remedies;
  /** The text of its own section, to translate. */
  readonly texts?: Texts<Reads>;
  /** Whether a deck that has no sections prints it. */
  readonly isUsual?: (stock?: Stock) => boolean;
  /** Whether its section, as it is written, asks for it. Any does, unless this says otherwise. */
  readonly isAskedFor?: (section: unknown, hasLetters: boolean) => boolean;
  /** That section, once an alphabet has replaced the deck's own letters. */
  readonly withAlphabet?: (
    section: unknown,
    warn: (message: string, ...hints: Hint[]) => void,
  ) => unknown;
  /** Whether the deck's words are parted into sounds, which they then are for every piece. */
  readonly partsWords?: (deck: Reads) => boolean;
  /** Changes to every deck as it is checked, for keys that depend on others. */
  readonly settle?: (settings: Reads, context: SettleContext) => Changes;
  /** Changes to every deck before any of it is counted or drawn. `wanted` may not have this piece. */
  readonly prepare?: (
    deck: Deck & Reads,
    wanted: readonly { name: string; needsLetters?: boolean }[],
  ) => Changes;
  /** The design that ships, and that a deck with none of its own is to be given. */
  readonly lookOf?: (deck: Deck & Reads) => string | undefined;
  /** As `prepare`, for what depends on that design and on the size of type. */
  readonly measure?: (deck: Deck & Reads, theme: Theme, print: Print) => Changes;
  /** Changes to a deck of a few words, so that it can be pictured. */
  readonly thumbnail?: (deck: Deck & Reads) => Changes;
  /** How many make one set. Cheap, so that limits are checked before anything is drawn. */
  readonly count: (deck: Deck & Reads, only?: readonly string[]) => number;
  /** For the summary, such as "56 cards of 47 × 70 mm". */
  readonly describe: (count: number, deck: Deck & Reads) => string;
  /** For the rules' list of what one set of the kit holds. The rules declare the keys that it reads. */
  contents?(deck: Deck & Reads, words: Words<NoInfer<Own>>): string;
  /** Several are printed in order, each on fresh sheets. */
  readonly draw: (deck: Deck & Reads, context: DrawContext) => Artwork | Artwork[];
}

export interface PieceOfKit<
  Name extends string,
  Section extends z.ZodType,
  Uses extends Keys,
  Own extends EnglishWords,
  Reads = NoInfer<Values<Uses> & Values<Record<Name, Section>>>,
> extends Piece<Reads, Own, Partial<Deck & Reads>> {
  readonly name: Name;
  /** Its section of a deck file. */
  readonly keys: Section;
  /** That section in one line of YAML, for `init` to offer. */
  readonly sample: string;
  readonly uses: Uses;
}

/** Types the piece's `deck` from `keys` and `uses`, so that it can't read a key undeclared. */
export function definePiece<
  const Name extends string,
  Section extends z.ZodType,
  Uses extends Keys,
  const Own extends EnglishWords = {},
>(piece: PieceOfKit<Name, Section, Uses, Own>): PieceOfKit<Name, Section, Uses, Own> {
  return piece;
}

/** Whole pages adapt to the paper, but only so far. */
export function requirePageSize(least: Size, { page, widestPage, setByStock }: Room): void {
  const fitsIn = ({ width, height }: Size) => width >= least.width && height >= least.height;
  if (fitsIn(page)) return;
  const smaller = fitsIn(widestPage) ? [setting('print.margin')] : [];
  const left = { width: Math.max(0, page.width), height: Math.max(0, page.height) };
  throw fitError(
    `a page needs ${formatLength(least)}, and the paper has ${formatLength(left)} inside the margin`,
    remedyHint({ smaller, larger: [setting('print.paper')] }, setByStock),
  );
}
