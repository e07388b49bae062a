// A tuck box for the cards, with the game's name on every side.
import { setting } from '../../base/diagnostics.js';
import { formatCount, formatLength } from '../../base/format.js';
import { drawIn, type Box } from '../../boxes/index.js';
import { titleOr } from '../../deck/title.js';
import { WHITE, group, stamp, type Rect } from '../../drawing/drawing.js';
import { inset, rectOf, square } from '../../drawing/geometry.js';
import { lines, path } from '../../drawing/shapes.js';
import { COLOUR, FACES, LOGO } from '../../settings/common-keys.js';
import { section } from '../../settings/keys.js';
import { SHAPED } from '../../settings/print-keys.js';
import { CUT_WEIGHT, cutPaint, foldPaint, glueArea } from '../../theme/craft-lines.js';
import { deckHue } from '../../theme/theme.js';
import { CARD_SIDES } from '../../settings/card-sizes.js';
import { CARD_KEYS, CARD_SIZE, WHEN_DESIGNED, cardLots } from '../cards/keys.js';
import { totalOf } from '../faces/lots.js';
import { definePiece } from '../piece.js';
import { foldingFigure } from './folding.js';
import { BOX_KEYS, BOX_WORDS, type BoxedDeck } from './keys.js';
import { boxNet } from './net.js';
import { backPanel, frontPanel, setMarkOn, sidePanel } from './panels.js';

/** Paper glued to an old playing card. */
const CARD_THICKNESS = 0.55;

function stackOf(deck: BoxedDeck): number {
  return deck.box.depth ?? totalOf(cardLots(deck)) * CARD_THICKNESS;
}

export const box = definePiece({
  name: 'box',
  label: 'Box',
  about: 'A tuck box for the cards',
  examples: ['box --depth 28mm', 'box --card-size 58x88mm'],
  keys: section(BOX_KEYS),
  sample: '{ depth: 30mm, subtitle: A word game, players: 2–4, age: 6+ }',
  words: BOX_WORDS,
  uses: { ...FACES, ...COLOUR, ...LOGO, ...SHAPED, cards: CARD_KEYS },
  when: { ...WHEN_DESIGNED, logo: () => true },
  needsLetters: true,
  count: () => 1,
  describe: (count, deck) =>
    `${formatCount(count, 'box', 'boxes')} for a stack of ${formatLength(stackOf(deck))}`,
  contents: (_, words) => words.say('kitBox'),
  draw(deck, { theme }) {
    const words = theme.words.with(BOX_WORDS);
    const net = boxNet(deck.cards.size, stackOf(deck));
    const { size, panels } = net;
    const hue = deckHue(deck, theme);
    // A deep box leaves little of the sheet, but much beside its own lid.
    const figure = foldingFigure(hue, theme);
    const beside = figure(net.offcut);
    const side = (panel: Rect, turn: number, text = titleOr('cards', deck, words)) =>
      drawIn(panel, sidePanel(panel, turn, text, hue, theme), theme);
    // The tuck ends up inside, so it can say what to do.
    const slits: Box = {
      text: words.say('boxSlits'),
      style: 'note',
      size: 2.6,
      padding: [0.8, 2.5],
    };
    const drawing = stamp(
      inset(rectOf(size), -CUT_WEIGHT),
      beside && group({ x: net.offcut.x }, beside.drawing),
      path(net.outside, { fill: hue.badge }),
      drawIn(panels.front, frontPanel(panels.front, net.notch, deck, theme), theme),
      drawIn(panels.back, backPanel(panels.back, deck, theme), theme),
      side(panels.left, -90),
      side(panels.right, 90),
      side(panels.lid, 180),
      side(panels.bottom, 0, words.say('boxCount', { count: totalOf(cardLots(deck)) })),
      glueArea(inset(panels.seam, 1.2, 4), theme, words.say('boxTab', { tab: 1 })),
      glueArea(inset(panels.underBottom, 2, 1.4), theme, words.say('boxTab', { tab: 2 })),
      // The dashes would be lost on a dark colour.
      lines(net.folds, { stroke: WHITE, weight: 0.5 }),
      lines(net.folds, foldPaint(theme)),
      drawIn(panels.tuck, slits, theme),
      path(net.slits, cutPaint(theme)),
      path(net.outline, cutPaint(theme)),
    );
    return {
      kind: 'cutouts',
      size,
      sizedBy: [
        { ...CARD_SIZE, least: boxNet(square(CARD_SIDES.least), stackOf(deck)).size },
        { ...setting('box.depth'), least: boxNet(deck.cards.size, 0).size },
      ],
      growsWithPaper: deck.cards.size.isPage,
      fronts: [drawing],
      isShaped: true,
      setMark: setMarkOn(panels.front),
      instructions: words.say('boxHelp'),
      figure: beside ? undefined : figure,
    };
  },
});
