// A tuck box for a stack of cards, with the game's name on every side.
import { max } from 'd3-array';
import { sumOf } from '../../base/arrays.js';
import { setting } from '../../base/diagnostics.js';
import { capitalised } from '../../base/format.js';
import type { Size } from '../../base/lengths.js';
import { drawIn, type Box } from '../../boxes/index.js';
import { titleOr } from '../../deck/title.js';
import type { Cutouts } from '../../drawing/artwork.js';
import { group, stamp, type Rect } from '../../drawing/drawing.js';
import { inset, rectOf, square } from '../../drawing/geometry.js';
import { path } from '../../drawing/shapes.js';
import { CARD_SIDES } from '../../settings/card-sizes.js';
import { CUT_WEIGHT, cutPaint, glueArea } from '../../theme/craft-lines.js';
import { deckHue, type Theme } from '../../theme/theme.js';
import { CARD_SIZE, cardLots } from '../cards/keys.js';
import { totalOf } from '../faces/lots.js';
import type { DrawContext } from '../piece.js';
import { foldingFigure } from './folding.js';
import type { Held, Pack } from './held.js';
import { BOX_WORDS, type BoxedDeck } from './keys.js';
import { boxNet } from './net.js';
import { backPanel, fanOn, foldLines, frontPanel, listOn, setMarkOn, sidePanel } from './panels.js';

/** Paper glued to an old playing card. */
const CARD_THICKNESS = 0.55;

export function stackOf(held: Held, deck: BoxedDeck): number {
  const count =
    held.kind === 'packs' ? sumOf(held.packs, (pack) => pack.count(deck)) : totalOf(cardLots(deck));
  return deck.box.depth ?? count * CARD_THICKNESS;
}

/** Upright, and large enough for a card of any of them. */
function largestIn(packs: readonly Pack[], deck: BoxedDeck): Size {
  const sizes = packs.map((pack) => pack.sizeOf(deck));
  return {
    width: max(sizes, ({ width, height }) => Math.min(width, height)) ?? 0,
    height: max(sizes, ({ width, height }) => Math.max(width, height)) ?? 0,
  };
}

/** It counts and pictures the deck's cards only if they are what it holds. */
function labelsOf(held: Held, deck: BoxedDeck, theme: Theme) {
  const words = theme.words.with(BOX_WORDS);
  if (held.kind === 'cards') {
    const count = totalOf(cardLots(deck));
    return {
      name: titleOr('cards', deck, words),
      bottom: words.say('boxCount', { count }),
      suits: deck.cards.suits,
      counted: { count, unit: words.say('boxCards', { count }) },
      show: (front: Size): Box => ({ draw: () => fanOn(front, deck, theme) }),
    };
  }
  const games = held.kind === 'packs' ? held.packs.map(({ name }) => name) : [];
  const names = games.map((key) => capitalised(words.with<Record<string, string>>({}).say(key)));
  const name = titleOr(held.kind === 'packs' ? 'cards' : 'box', deck, words);
  return {
    name,
    bottom: names.join(' · ') || name,
    show: (front: Size) => listOn(front, names, deck, theme),
  };
}

export function tuckBox(held: Held, deck: BoxedDeck, context: DrawContext): Cutouts {
  const { theme } = context;
  const words = theme.words.with(BOX_WORDS);
  const card = held.kind === 'packs' ? largestIn(held.packs, deck) : deck.cards.size;
  const stack = stackOf(held, deck);
  const net = boxNet(card, stack);
  const { size, panels } = net;
  const labels = labelsOf(held, deck, theme);
  const hue = deckHue(deck, theme);
  // A deep box leaves little of the sheet, but much beside its own lid.
  const figure = foldingFigure(hue, theme);
  const beside = figure(net.offcut);
  const side = (panel: Rect, turn: number, text = labels.name) =>
    drawIn(panel, sidePanel(panel, turn, text, hue, theme), theme);
  // The tuck ends up inside, so it can say what to do.
  const slits: Box = { text: words.say('boxSlits'), style: 'note', size: 2.6, padding: [0.8, 2.5] };
  const drawing = stamp(
    inset(rectOf(size), -CUT_WEIGHT),
    beside && group({ x: net.offcut.x }, beside.drawing),
    path(net.outside, { fill: hue.badge }),
    drawIn(panels.front, frontPanel(panels.front, net.notch, labels.name, deck, theme), theme),
    drawIn(panels.front, labels.show(panels.front), theme),
    drawIn(panels.back, backPanel(panels.back, labels, deck, theme), theme),
    side(panels.left, -90),
    side(panels.right, 90),
    side(panels.lid, 180),
    side(panels.bottom, 0, labels.bottom),
    glueArea(inset(panels.seam, 1.2, 4), theme, words.say('boxTab', { tab: 1 })),
    glueArea(inset(panels.underBottom, 2, 1.4), theme, words.say('boxTab', { tab: 2 })),
    foldLines(net.folds, theme),
    drawIn(panels.tuck, slits, theme),
    path(net.slits, cutPaint(theme)),
    path(net.outline, cutPaint(theme)),
  );
  return {
    kind: 'cutouts',
    size,
    sizedBy: [
      { ...CARD_SIZE, least: boxNet(square(CARD_SIDES.least), stack).size },
      { ...setting('box.depth'), least: boxNet(card, 0).size },
    ],
    growsWithPaper: deck.cards.size.isPage,
    fronts: [drawing],
    isShaped: true,
    setMark: setMarkOn(panels.front),
    instructions: words.say('boxHelp'),
    figure: beside ? undefined : figure,
  };
}
