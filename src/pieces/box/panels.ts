// What is printed on the outside of the box, over the deck's colour.
import type { Size } from '../../base/lengths.js';
import { column, row, stack, type Box } from '../../boxes/index.js';
import type { Spot } from '../../drawing/artwork.js';
import { WHITE, group, type Drawings, type Rect } from '../../drawing/drawing.js';
import { rectOf } from '../../drawing/geometry.js';
import { lines, rectangle, type Segment } from '../../drawing/shapes.js';
import { backPattern } from '../../theme/back-pattern.js';
import { foldPaint } from '../../theme/craft-lines.js';
import type { Hue } from '../../theme/hue.js';
import { deckHue, type Theme } from '../../theme/theme.js';
import { miniatureDesign } from '../cards/design.js';
import { suitSign, type Suit } from '../cards/suits.js';
import { BOX_WORDS, type BoxedDeck } from './keys.js';

/** Any smaller, and the values on a usual card would be too small to read. */
const FAN_SCALE = 0.48;

/** A band across a stack. `top` and `height` are shares of its height. */
function across(top: number, height: number, box: Box): Box {
  return column({}, { grow: top }, { ...box, grow: height }, { grow: 1 - top - height });
}

export function title(text: string, size: number, colour?: string): Box {
  return { text, style: 'title', size, colour, wrap: 'first' };
}

/** Over white, as the dashes would be lost on a dark colour. */
export function foldLines(folds: readonly Segment[], theme: Theme): Drawings {
  return [lines(folds, { stroke: WHITE, weight: 0.5 }), lines(folds, foldPaint(theme))];
}

/** A side, the lid or the bottom. */
export function sidePanel(panel: Size, turn: number, words: string, hue: Hue, theme: Theme): Box {
  const depth = turn % 180 === 0 ? panel.height : panel.width;
  const paint = { stroke: hue.onBadge, weight: theme.weights.edge };
  const frame =
    depth > 14.8
      ? { margin: 2.4, padding: [1.5, 2.5], paint, radius: 2 }
      : { padding: [depth / 8, 3] };
  return { ...title(words, 7.2, hue.onBadge), ...frame, turn };
}

/** The name, under the thumb notch. */
export function frontPanel(
  panel: Size,
  notch: number,
  name: string,
  deck: BoxedDeck,
  theme: Theme,
): Box {
  const { subtitle } = deck.box;
  const { onBadge } = deckHue(deck, theme);
  return stack(
    { padding: [notch, 3, panel.height * 0.555] },
    across(0, subtitle ? 0.8 : 1, title(name, panel.width * 0.18, onBadge)),
    across(0.79, 0.19, { text: subtitle, size: panel.width * 0.07, colour: onBadge }),
  );
}

/** The games that are in the box, for the lower half of the front. */
export function listOn(panel: Size, games: readonly string[], deck: BoxedDeck, theme: Theme): Box {
  const hue = deckHue(deck, theme);
  const height = Math.min(12, panel.height * 0.12);
  const paint = { fill: WHITE, stroke: hue.strong, weight: theme.weights.edge };
  const tag = { paint, height, radius: height / 2, padding: [height / 8, height / 3] };
  return column(
    { padding: [panel.height * 0.47, panel.width * 0.1, panel.height * 0.06], gap: height / 4 },
    games.map((game) => ({ ...title(game, height * 0.55, hue.strong), ...tag })),
  );
}

/** In the top right corner, where it is clear of a thumb notch. */
export function setMarkOn({ x, y, width, height }: Rect): Spot {
  const radius = Math.min(2.4, height * 0.08);
  return { x: x + width - radius * 1.7, y: y + radius * 1.7, radius, isOnColour: true };
}

/** The deck's first cards, for the lower half of the front. */
export function fanOn(panel: Size, deck: BoxedDeck, theme: Theme): Drawings {
  const { suits } = deck.cards;
  const design = miniatureDesign(deck, theme);
  const { size } = design;
  const share = deck.cards.size.width / size.width;
  // A mini card's fan is a little large for its box, rather than too small to read.
  const scale = FAN_SCALE * (share > 0.9 ? Math.max(1, share) : share);
  const shown = deck.faces.slice(0, 3);
  const spread = 13 * Math.min(1, size.width / size.height + 0.3, (size.height / size.width) ** 3);
  return shown.map((face, at) => {
    const fromMiddle = at - (shown.length - 1) / 2;
    return group(
      {
        x: panel.width * (0.5 + fromMiddle * 0.15),
        y: panel.height * (0.7 + Math.abs(fromMiddle) * 0.012),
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
}

interface Label {
  readonly name: string;
  readonly suits?: readonly Suit[];
  readonly counted?: { readonly count: number; readonly unit: string };
}

/** The back of a card, with a label that has the logo or the name, and says who it is for. */
export function backPanel(
  panel: Size,
  { name, suits = [], counted }: Label,
  deck: BoxedDeck,
  theme: Theme,
): Box {
  const { players, age } = deck.box;
  const hue = deckHue(deck, theme);
  const plate = {
    width: panel.width - 2 * Math.min(panel.width * 0.07, 6),
    height: panel.height * 0.68,
  };
  const [width, height] = [plate.width * 0.9, plate.height * 0.9];
  const pip = Math.min(width / 7, height * 0.13);
  const pips = suits.map((suit) => suitSign(suit, theme, { width: pip }));
  const logo = deck.logoPicture;
  const words = theme.words.with(BOX_WORDS);
  const size = Math.min(width / 7.6, height / 8);
  const fact = (figure: string | undefined, text: string) =>
    figure !== undefined &&
    stack(
      { paint: theme.chip, radius: 1.6 },
      across(0.06, 0.54, {
        text: figure,
        style: 'title',
        size,
        colour: hue.strong,
        padding: [0, 0.5],
      }),
      across(0.58, 0.36, {
        text,
        size: Math.max(2.2, size * 0.58),
        wrap: 'never',
        padding: [0, 0.4],
      }),
    );
  const facts = row(
    { gap: 1, isFromRight: words.isFromRight },
    fact(players, words.say('boxPlayers')),
    fact(age, words.say('boxYears')),
    counted && fact(words.number(counted.count), counted.unit),
  );
  const paint = { fill: WHITE, stroke: hue.strong, weight: theme.weights.frame };
  const label = stack(
    { ...plate, padding: [plate.height * 0.05, plate.width * 0.05], paint, radius: 3 },
    logo
      ? across(0.02, 0.62, { picture: logo, hue, padding: [0, width * 0.06] })
      : [
          across(
            0,
            suits.length > 0 ? 0.44 : facts.row?.length ? 0.64 : 1,
            title(name, panel.width * 0.14),
          ),
          across(0.47, 0.16, row({ gap: pip * 0.4 }, pips)),
        ],
    across(0.7, 0.29, facts),
  );
  return stack({}, { draw: () => backPattern(panel, 0, hue, theme) }, label);
}
