// What is printed on the outside of the box.
import { counted } from '../../base/wording.js';
import type { Spot } from '../../drawing/artwork.js';
import { below, topOf } from '../../drawing/boxes.js';
import { WHITE, group, type Box, type Drawing } from '../../drawing/drawing.js';
import { boxOf, inset, into, turnedSize } from '../../drawing/geometry.js';
import { rectangle } from '../../drawing/shapes.js';
import { symbol } from '../../drawing/symbols.js';
import { heading, paragraph } from '../../drawing/text.js';
import type { Theme } from '../../drawing/theme.js';
import { cardDesign } from '../cards/design.js';
import { cardLots, type DesignedDeck, type WithCards } from '../cards/keys.js';
import { SUIT_HUES } from '../cards/suits.js';
import { totalOf } from '../lots.js';

export type BoxedDeck = DesignedDeck & WithCards<'each'>;

function ground(panel: Box, theme: Theme): Drawing {
  const { mid } = theme.hue('blue');
  return rectangle(
    inset(panel, Math.min(2, panel.width / 8, panel.height / 8)),
    { fill: mid },
    2.5,
  );
}

/** Room for words across a panel. `top` and `height` are shares of its height. */
function across(panel: Box, top: number, height: number): Box {
  return below(topOf(inset(panel, 4, 0), panel.height * top), panel.height * height);
}

/** Above the name on the back. */
export function setMarkOn(panel: Box): Spot {
  const radius = Math.min(2.4, panel.height * 0.08);
  const down = Math.min(6, panel.height * 0.11);
  return { x: panel.x + panel.width - 6, y: panel.y + down, radius };
}

function titlePen(theme: Theme, size: number) {
  return { type: theme.bold, size, colour: theme.ink, align: 'centre' } as const;
}

export function sidePanel(panel: Box, turn: number, name: string, theme: Theme): Drawing {
  const upright = boxOf(turn % 180 === 0 ? panel : turnedSize(panel));
  const words = inset(upright, Math.min(5, upright.width / 8), Math.min(4, upright.height / 6));
  return group(
    {},
    ground(panel, theme),
    group(into(panel, turn), paragraph(name, words, titlePen(theme, 7.5))),
  );
}

/** The name, under the thumb notch, and a fan of the deck's first cards. */
export function frontPanel(panel: Box, deck: BoxedDeck, theme: Theme): Drawing {
  const { size, suits } = deck.cards;
  const design = cardDesign(deck, theme);
  const shown = deck.faces.slice(0, 3);
  // Any smaller, and the values on a usual card would be too small to read.
  const scale = 0.43;
  const fan = shown.map((face, at) => {
    const fromMiddle = at - (shown.length - 1) / 2;
    return group(
      {
        x: panel.x + panel.width * (0.5 + fromMiddle * 0.155),
        y: panel.y + panel.height * (0.69 + Math.abs(fromMiddle) * 0.015),
        turn:
          fromMiddle * 12 * Math.min(1, size.width / size.height + 0.3, size.height / size.width),
        scale,
      },
      group(
        { x: -size.width / 2, y: -size.height / 2 },
        rectangle(boxOf(size), { fill: WHITE, stroke: theme.rule, weight: 0.2 / scale }, 3.5),
        design.draw(face, suits[(at + 1) % suits.length]),
      ),
    );
  });
  return group(
    {},
    ground(panel, theme),
    paragraph(deck.name, across(panel, 0.15, 0.29), titlePen(theme, panel.width * 0.17)),
    fan,
  );
}

export function backPanel(panel: Box, deck: BoxedDeck, theme: Theme): Drawing {
  const { suits } = deck.cards;
  const pip = Math.min(panel.width, panel.height) / 8;
  const pips = suits.map((suit, at) => {
    const centre = {
      x: panel.x + panel.width / 2 + (at - (suits.length - 1) / 2) * pip * 1.35,
      y: panel.y + panel.height * 0.6,
    };
    return symbol(suit, centre, pip, { fill: theme.hue(SUIT_HUES[suit]).strong });
  });
  return group(
    {},
    ground(panel, theme),
    paragraph(deck.name, across(panel, 0.2, 0.3), titlePen(theme, panel.width * 0.14)),
    pips,
    heading(counted(totalOf(cardLots(deck)), 'card'), across(panel, 0.69, 0.1), {
      ...titlePen(theme, 4.2),
      type: theme.regular,
    }),
  );
}
