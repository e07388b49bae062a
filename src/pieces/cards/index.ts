import { counted, millimetres } from '../../base/wording.js';
import { CASING } from '../../deck/common-keys.js';
import { CUT_OUT_WITH_BACK } from '../../deck/print-keys.js';
import { section } from '../../deck/keys.js';
import { backPattern } from '../../drawing/back-pattern.js';
import { chosen, copiesOf, totalOf } from '../lots.js';
import { definePiece } from '../piece.js';
import { cardDesign } from './design.js';
import { CARD_KEYS, CARD_SIZE, cardLots } from './keys.js';

export const cards = definePiece({
  name: 'cards',
  about: 'Letter cards',
  examples: ['cards --paper letter', 'cards --card-size 58x88mm', 'cards --only "N:hearts,Z"'],
  keys: section(CARD_KEYS),
  sample: '{ size: 47x70mm, each: 1, suits: [spades, hearts, clubs, diamonds] }',
  uses: { ...CASING, ...CUT_OUT_WITH_BACK },
  needsLetters: true,
  canReprint: true,
  count: (deck, only) => totalOf(chosen(deck, only, cardLots)),
  describe: (count, deck) => `${counted(count, 'card')} of ${millimetres(deck.cards.size)}`,
  draw(deck, { theme, only }) {
    const { size } = deck.cards;
    const design = cardDesign(deck, theme);
    const lots = chosen(deck, only, cardLots);
    return {
      kind: 'cutouts',
      size,
      sizedBy: CARD_SIZE,
      fronts: copiesOf(lots, ({ face, suit }) => design.draw(face, suit)),
      back: () => backPattern(size, theme),
      setMark: design.setMark,
    };
  },
});
