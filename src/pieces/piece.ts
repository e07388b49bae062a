import { Refusal } from '../base/findings.js';
import { phrase, setting, type Phrase } from '../base/phrase.js';
import { millimetres } from '../base/wording.js';
import type { Deck } from '../deck/deck.js';
import type { Artwork, Room } from '../drawing/artwork.js';
import type { Size } from '../drawing/drawing.js';
import type { Theme } from '../drawing/theme.js';

/** All that a piece is drawn from. */
export interface Job {
  readonly deck: Deck;
  readonly theme: Theme;
  readonly room: Room;
  /** The cards or tiles to reprint, if not all of them. */
  readonly only?: readonly string[];
  readonly warn: (warning: Phrase) => void;
}

export interface Piece {
  /** For the command's help. */
  readonly about: string;
  /** The keys that change it, besides the paper, margin, ink, sets and font, which change all. */
  readonly keys: readonly string[];
  /** How many make one set. Cheap, so that limits are checked before anything is drawn. */
  count(deck: Deck, only?: readonly string[]): number;
  /** For the summary, such as "56 cards of 47 × 70 mm". */
  describe(count: number, deck: Deck): string;
  draw(job: Job): Artwork;
}

/** The keys that cards and tiles both follow. */
export const PLAYING_PIECE_KEYS = [
  'case',
  'language',
  'print.marks',
  'print.backs',
  'print.flip',
  'print.backShift',
];

/** Whole pages adapt to the paper, but only so far. */
export function needPage(least: Size, { page }: Room): void {
  if (page.width >= least.width && page.height >= least.height) return;
  const left = { width: Math.max(0, page.width), height: Math.max(0, page.height) };
  throw new Refusal('fit', [
    {
      message: `a page needs ${millimetres(least)}, and the paper has ${millimetres(left)} inside the margin`,
      hint: phrase`use a larger ${setting('print.paper')} or a smaller ${setting('print.margin')}`,
    },
  ]);
}
