import type { Artwork } from '../../drawing/artwork.js';
import type { Words } from '../../words/words.js';
import type { DrawContext } from '../piece.js';
import type { SCORE_WORDS, ScoredDeck } from './keys.js';

/** One kind of score sheet. A new one is a file, a line in `STYLES`, and its name in the key `style`. */
export interface Style {
  /** For the summary, such as "score slips". */
  readonly name: string;
  /** It is the same however many are playing. */
  readonly hasNoPlayers?: boolean;
  /** For the rules' list of the kit. */
  contents(deck: ScoredDeck, words: Words<typeof SCORE_WORDS>): string;
  draw(deck: ScoredDeck, context: DrawContext): Artwork;
}
