import type { Deck } from '../../deck/deck.js';
import { CLASS, COLOUR, GROUPING } from '../../settings/common-keys.js';
import { BOARD_KEYS } from '../board/keys.js';
import { CARD_KEYS } from '../cards/keys.js';
import { RACK_KEYS } from '../racks/keys.js';
import { SCORE_KEYS } from '../scores/keys.js';
import { TILE_KEYS } from '../tiles/keys.js';
import { pick, type Values } from '../../settings/keys.js';

/** Examples are drawn with the deck's real cards or tiles, and the contents list its real kit. */
export const RULES_USE = {
  ...COLOUR,
  ...GROUPING,
  ...CLASS,
  cards: CARD_KEYS,
  tiles: pick(TILE_KEYS, 'size', 'each', 'blanks', 'values', 'line'),
  scores: pick(SCORE_KEYS, 'style', 'gates', 'rounds', 'categories', 'playerColumns', 'cells'),
  racks: RACK_KEYS,
  board: pick(BOARD_KEYS, 'columns', 'rows', 'squares', 'legend', 'lettered'),
};

export type RuledDeck = Deck & Values<typeof RULES_USE>;

/** The sheet's text and the deck's letters need not run the same way. */
export interface Directions {
  readonly isTextFromRight: boolean;
  readonly areRunsFromRight: boolean;
}
