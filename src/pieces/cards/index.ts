import { counted, millimetres } from '../../base/wording.js';
import { backPattern } from '../../drawing/back-pattern.js';
import { PLAYING_PIECE_KEYS, type Piece } from '../piece.js';
import { cardStock, copiesOf, sizeOfStock } from '../stock.js';
import { cardDesign } from './design.js';

export const cards: Piece = {
  about: 'Letter cards',
  keys: ['cards.size', 'cards.each', 'cards.suits', ...PLAYING_PIECE_KEYS],
  count: (deck, only) => sizeOfStock(cardStock(deck, only)),
  describe: (count, deck) => `${counted(count, 'card')} of ${millimetres(deck.cards.size)}`,
  draw(job) {
    const { deck, theme, only } = job;
    const { size } = deck.cards;
    const design = cardDesign(job);
    return {
      kind: 'cutouts',
      size,
      fronts: copiesOf(cardStock(deck, only), ({ letter, suit }) => design.draw(letter, suit)),
      back: backPattern(size, theme),
      setMark: design.setMark,
    };
  },
};
