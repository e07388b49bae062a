// A tuck box for the cards, with the game's name on every side.
import * as field from '../../deck/fields.js';
import { setting } from '../../base/phrase.js';
import { counted, millimetres } from '../../base/wording.js';
import { CASING, COLOUR } from '../../deck/common-keys.js';
import { SHAPED } from '../../deck/print-keys.js';
import { flag, section } from '../../deck/keys.js';
import { CUT_WEIGHT, cutPaint, foldPaint, glueArea } from '../../drawing/craft-lines.js';
import { stamp } from '../../drawing/drawing.js';
import { boxOf, inset } from '../../drawing/geometry.js';
import { lines, path } from '../../drawing/shapes.js';
import { CARD_KEYS, CARD_SIZE, cardLots } from '../cards/keys.js';
import { totalOf } from '../lots.js';
import { definePiece } from '../piece.js';
import { boxNet } from './net.js';
import { backPanel, frontPanel, setMarkOn, sidePanel, type BoxedDeck } from './panels.js';

/** Paper glued to an old playing card. */
const CARD_THICKNESS = 0.55;

function stackOf(deck: BoxedDeck & { readonly box: { readonly depth?: number } }): number {
  return deck.box.depth ?? totalOf(cardLots(deck)) * CARD_THICKNESS;
}

export const box = definePiece({
  name: 'box',
  about: 'A tuck box for the cards',
  examples: ['box --depth 28mm', 'box --card-size 58x88mm'],
  keys: section({
    depth: flag(field.length(0.1, 300).optional(), 'Measured height of the stack of cards'),
  }),
  sample: '{ depth: 30mm }',
  uses: { ...CASING, ...COLOUR, ...SHAPED, cards: CARD_KEYS },
  needsLetters: true,
  count: () => 1,
  describe: (count, deck) =>
    `${counted(count, 'box', 'boxes')} for a stack of ${millimetres(stackOf(deck))}`,
  draw(deck, { theme }) {
    const { size, panels, outline, folds } = boxNet(deck.cards.size, stackOf(deck));
    const drawing = stamp(
      inset(boxOf(size), -CUT_WEIGHT),
      frontPanel(panels.front, deck, theme),
      backPanel(panels.back, deck, theme),
      sidePanel(panels.left, -90, deck.name, theme),
      sidePanel(panels.right, 90, deck.name, theme),
      sidePanel(panels.lid, 180, deck.name, theme),
      glueArea(inset(panels.seam, 1, 4), theme, 'glue 1'),
      glueArea(inset(panels.underBottom, 2, 1), theme, 'glue 2'),
      lines(folds, foldPaint(theme)),
      path(outline, cutPaint(theme)),
    );
    return {
      kind: 'cutouts',
      size,
      sizedBy: [CARD_SIZE, setting('box.depth')],
      fronts: [drawing],
      isShaped: true,
      setMark: setMarkOn(panels.back),
      instructions:
        'Print on thin card. Cut round the outline, and fold every dashed line away from you. Glue 1 inside the far side. ' +
        'At the bottom, fold in the two small flaps, then 2, and glue the last flap over it. The lid tucks in.',
    };
  },
});
