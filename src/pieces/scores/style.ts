import type { Artwork } from '../../drawing/artwork.js';
import type { Words } from '../../words/words.js';
import type { DrawContext } from '../piece.js';
import type { SCORE_WORDS, ScoredDeck } from './keys.js';

/** One kind of score sheet. A new one is a file, a line in `STYLES`, and its name in the key `style`. */
export interface Style {
  /** Of those that it is for, if they aren't the players. */
  count?(deck: ScoredDeck): number;
  /** It has no use for a plain list but as the players' names, whatever that is headed. */
  readonly takesAnyList?: boolean;
  /** For the summary, which gives it such as "4 players". */
  describe(players: string): string;
  /** For the rules' list of the kit. */
  contents(deck: ScoredDeck, words: Words<typeof SCORE_WORDS>): string;
  draw(deck: ScoredDeck, context: DrawContext): Artwork;
}
