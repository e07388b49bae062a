// What is printed on the outside of the box, over the deck's colour.
import type { Spot } from '../../drawing/artwork.js';
import { backPattern } from '../../theme/back-pattern.js';
import { below, inColumns, topOf } from '../../drawing/boxes.js';
import { WHITE, group, type Rect, type Drawings } from '../../drawing/drawing.js';
import { rectOf, centreOf, inset, into, turnedSize } from '../../drawing/geometry.js';
import { inOrder } from '../../boxes/mirror.js';
import { drawPicture } from '../../theme/pictures.js';
import { rectangle } from '../../drawing/shapes.js';
import { symbol } from '../../drawing/symbols.js';
import { heading, label, paragraph } from '../../type/text.js';
import { deckHue, type Theme } from '../../theme/theme.js';
import { logoOf } from '../faces/backs.js';
import { miniatureDesign } from '../cards/design.js';
import { cardLots } from '../cards/keys.js';
import { SUIT_HUES } from '../cards/suits.js';
import { totalOf } from '../faces/lots.js';
import { BOX_WORDS, type BoxedDeck } from './keys.js';

/** Any smaller, and the values on a usual card would be too small to read. */
const FAN_SCALE = 0.48;

/** A band across an area. `top` and `height` are shares of its height. */
function across(area: Rect, top: number, height: number): Rect {
  return below(topOf(area, area.height * top), area.height * height);
}

function titleStyle(theme: Theme, size: number, colour: string) {
  return { type: theme.bold, size, colour, align: 'centre' } as const;
}

/** In the front's top right corner, beside the thumb notch. */
export function setMarkOn(panel: Rect): Spot {
  const radius = Math.min(2.4, panel.height * 0.08);
  return {
    x: panel.x + panel.width - radius * 1.7,
    y: panel.y + radius * 1.7,
    radius,
    isOnColour: true,
  };
}

/** A side, the lid or the bottom. */
export function sidePanel(
  panel: Rect,
  turn: number,
  words: string,
  deck: BoxedDeck,
  theme: Theme,
): Drawings {
  const { onBadge } = deckHue(deck, theme);
  const upright = rectOf(turn % 180 === 0 ? panel : turnedSize(panel));
  const frame = inset(upright, 2.4);
  const isFramed = frame.height > 10;
  const room = isFramed ? inset(frame, 2.5, 1.5) : inset(upright, 3, upright.height / 8);
  return group(
    into(panel, turn),
    isFramed && rectangle(frame, { stroke: onBadge, weight: theme.weights.edge }, 2),
    paragraph(words, room, titleStyle(theme, 7.2, onBadge)),
  );
}

/** It ends up inside, so it can say what to do. */
export function tuckPanel(panel: Rect, theme: Theme): Drawings {
  const style = { type: theme.regular, size: 2.6, colour: theme.soft, align: 'centre' } as const;
  return heading(theme.words.with(BOX_WORDS).say('boxSlits'), inset(panel, 2.5, 0.8), style);
}

/** The name, under the thumb notch, and a fan of the deck's first cards. */
export function frontPanel(panel: Rect, notch: number, deck: BoxedDeck, theme: Theme): Drawings {
  const { suits } = deck.cards;
  const { subtitle } = deck.box;
  const { onBadge } = deckHue(deck, theme);
  const design = miniatureDesign(deck, theme);
  const { size } = design;
  const share = deck.cards.size.width / size.width;
  // A mini card's fan is a little large for its box, rather than too small to read.
  const scale = FAN_SCALE * (share > 0.9 ? Math.max(1, share) : share);
  const shown = deck.faces.slice(0, 3);
  const spread = 13 * Math.min(1, size.width / size.height + 0.3, (size.height / size.width) ** 3);
  const fan = shown.map((face, at) => {
    const fromMiddle = at - (shown.length - 1) / 2;
    return group(
      {
        x: panel.x + panel.width * (0.5 + fromMiddle * 0.15),
        y: panel.y + panel.height * (0.7 + Math.abs(fromMiddle) * 0.012),
        turn: fromMiddle * spread,
        scale,
      },
      group(
        { x: -size.width / 2, y: -size.height / 2 },
        rectangle(rectOf(size), { fill: WHITE, stroke: theme.soft, weight: 0.15 / scale }, 3.5),
        design.draw(face, suits[(at + 1) % suits.length]),
      ),
    );
  });
  const words = below(topOf(inset(panel, 3, 0), notch), panel.height * 0.445 - notch);
  return [
    paragraph(
      deck.name,
      across(words, 0, subtitle ? 0.8 : 1),
      titleStyle(theme, panel.width * 0.18, onBadge),
    ),
    subtitle !== undefined &&
      heading(subtitle, across(words, 0.79, 0.19), {
        ...titleStyle(theme, panel.width * 0.07, onBadge),
        type: theme.regular,
      }),
    fan,
  ];
}

/** The back of a card, with a label that has the logo or the name, and says who it is for. */
export function backPanel(panel: Rect, deck: BoxedDeck, theme: Theme): Drawings {
  const { suits } = deck.cards;
  const { players, age } = deck.box;
  const hue = deckHue(deck, theme);
  const plate = inset(panel, Math.min(panel.width * 0.07, 6), panel.height * 0.16);
  const words = inset(plate, plate.width * 0.05, plate.height * 0.05);
  const pip = Math.min(words.width / 7, words.height * 0.13);
  const { x, y } = centreOf(across(words, 0.47, 0.16));
  const pips = suits.map((suit, at) =>
    symbol(suit, { x: x + (at - (suits.length - 1) / 2) * pip * 1.4, y }, pip, {
      fill: theme.hue(SUIT_HUES[suit]).strong,
    }),
  );
  const logo = logoOf(deck);
  const count = totalOf(cardLots(deck));
  const fixed = theme.words.with(BOX_WORDS);
  const facts = [
    { figure: players, word: fixed.say('boxPlayers') },
    { figure: age, word: fixed.say('boxYears') },
    { figure: fixed.number(count), word: fixed.say('boxCards', { count }) },
  ].flatMap(({ figure, word }) => (figure === undefined ? [] : { figure, word }));
  const size = Math.min(words.width / 7.6, words.height / 8);
  return [
    group({ x: panel.x, y: panel.y }, backPattern(panel, 0, hue, theme)),
    rectangle(plate, { fill: WHITE, stroke: hue.strong, weight: theme.weights.frame }, 3),
    logo
      ? drawPicture(logo, inset(across(words, 0.02, 0.62), words.width * 0.06, 0), hue, theme)
      : [
          paragraph(
            deck.name,
            across(words, 0, suits.length > 0 ? 0.44 : 0.64),
            titleStyle(theme, panel.width * 0.14, theme.ink),
          ),
          pips,
        ],
    inColumns(across(words, 0.7, 0.29), inOrder(facts, theme.words.isFromRight), { gap: 1 }).map(
      ({ item: { figure, word }, area }) => [
        rectangle(area, theme.chip, 1.6),
        heading(
          figure,
          inset(across(area, 0.06, 0.54), 0.5, 0),
          titleStyle(theme, size, hue.strong),
        ),
        label(word, inset(across(area, 0.58, 0.36), 0.4, 0), {
          ...titleStyle(theme, Math.max(2.2, size * 0.58), theme.ink),
          type: theme.regular,
        }),
      ],
    ),
  ];
}
