// One card: an index in two corners for a fanned hand, and the letters large on a panel.
import { once } from '../../base/once.js';
import { characterCount } from '../../base/text.js';
import type { Casing } from '../../deck/common-keys.js';
import { hasValues, type Deck } from '../../deck/deck.js';
import type { Face } from '../../deck/face.js';
import type { Spot } from '../../drawing/artwork.js';
import { below, bottomOf, endOf, square, topOf } from '../../drawing/boxes.js';
import {
  WHITE,
  group,
  stamp,
  type Box,
  type Drawing,
  type Size,
  type Stamp,
} from '../../drawing/drawing.js';
import { boxOf, inset, into } from '../../drawing/geometry.js';
import { letteringFor } from '../../drawing/lettering.js';
import { widthOf } from '../../drawing/line-breaks.js';
import { line, path, rectangle, svg } from '../../drawing/shapes.js';
import { symbol } from '../../drawing/symbols.js';
import { label } from '../../drawing/text.js';
import type { Hue } from '../../drawing/hue.js';
import type { Theme } from '../../drawing/theme.js';
import { choiceLegend, faceLegend, letterHue, valueText } from '../face-text.js';
import type { WithCards } from './keys.js';
import { SUIT_HUES, type Suit } from './suits.js';

/** No ink comes within 3 mm of the edge, so that a wobbly cut doesn't show. */
const CLEAR = 3.4;

export const SAFE_RADIUS = 8;

export interface CardDesign {
  readonly setMark: Spot;
  draw(face: Face, suit: Suit | undefined): Drawing;
}

export function cardDesign(deck: WithCards<'size' | 'suits'> & Casing, theme: Theme): CardDesign {
  const { size, suits } = deck.cards;
  const inner = inset(boxOf(size), CLEAR);
  // One unit is a millimetre on a card of 47 × 70 mm.
  const unit = Math.min(inner.width / (47 - 2 * CLEAR), inner.height / (70 - 2 * CLEAR));
  const radius = 2.1 * unit;
  const indexRoom = { width: inner.width - 3 * radius, height: 6.2 * unit };
  const valueRow = below(topOf(inner, indexRoom.height), 4.6 * unit, 0.7 * unit);
  const hasValueRow = suits.length > 0 || hasValues(deck);
  const panel = inset(inner, 0.2, (hasValueRow ? 13 : 7.8) * unit);

  const legends = deck.faces.map((face) => faceLegend(face, deck));
  const index = letteringFor(theme.face, legends, indexRoom, 4.6 * unit);
  const centre = centreDesign(panel, unit, deck, theme);
  const pip = valueRow.height * 0.92;
  // Cards that share a stamp have it stored once in the file.
  const pipOf = once((suit: Suit) =>
    stamp(
      square(pip),
      symbol(suit, { x: pip / 2, y: pip / 2 }, pip, { fill: theme.hue(SUIT_HUES[suit]).strong }),
    ),
  );
  return {
    setMark: { x: inner.x + inner.width - radius, y: inner.y + radius, radius },
    draw(face, suit) {
      const hue = suit ? theme.hue(SUIT_HUES[suit]) : letterHue(face.choices, deck, theme);
      const corner = [
        index.draw(faceLegend(face, deck).text, inner, hue.strong, 'left'),
        valueAndSuit(face.value, suit && pipOf(suit), valueRow, theme),
      ];
      return stamp(size, centre(face, hue), corner, group(into(boxOf(size), 180), corner));
    },
  };
}

/** A choice of two is set on either side of a diagonal, so that it can't be read as a word. */
function centreDesign(
  panel: Box,
  unit: number,
  deck: Deck & Casing,
  theme: Theme,
): (face: Face, hue: Hue) => Drawing {
  const pairOf = ({ choices }: Face) => {
    const isPair = choices.length === 2 && choices.every((choice) => characterCount(choice) <= 3);
    return isPair ? choices.map((choice) => choiceLegend(choice, deck)) : undefined;
  };
  const halves = deck.faces.flatMap((face) => pairOf(face) ?? []);
  const wholes = deck.faces.filter((face) => !pairOf(face)).map((face) => faceLegend(face, deck));

  const half: Size = { width: panel.width * 0.45, height: panel.height * 0.4 };
  const within = inset(panel, panel.width * 0.045, panel.height * 0.065);
  const corners = [within, endOf(bottomOf(within, half.height), half.width)];
  const largest = Math.min(panel.width, panel.height) * 0.56;
  const paired = letteringFor(theme.face, halves, half, largest);
  const room = inset(panel, 2.5 * unit);
  const shared = halves.length > 0 ? paired.size * theme.face.capHeight : largest;
  const alone = letteringFor(theme.face, wholes, room, shared);

  const radius = 3.5 * unit;
  const whole = (hue: Hue) => rectangle(panel, { fill: hue.pale }, radius);
  const split = once((hue: Hue) =>
    stamp(inset(panel, -radius), whole(hue), diagonal(panel, radius, hue)),
  );
  return (face, hue) => {
    const pair = pairOf(face);
    const letters = pair
      ? pair.map(({ text }, at) => paired.draw(text, corners[at] ?? panel, hue.strong))
      : [alone.draw(faceLegend(face, deck).text, room, hue.strong)];
    return group(
      {},
      pair ? split(hue) : whole(hue),
      letters.map((text) => theme.largeLetters(text)),
    );
  };
}

function diagonal({ x, y, width, height }: Box, radius: number, hue: Hue): Drawing {
  const right = x + width;
  const bottom = y + height;
  if (!hue.mid) {
    const inX = width * 0.16;
    const inY = height * 0.16;
    return line(x + inX, bottom - inY, right - inX, y + inY, {
      stroke: hue.strong,
      weight: 0.3,
      round: true,
    });
  }
  // Each end stops halfway round the panel's corner.
  const corner = radius * (1 - Math.SQRT1_2);
  const arc = svg`A${radius} ${radius} 0 0 1 `;
  const lower =
    svg`M${right - corner} ${y + corner}` +
    arc +
    svg`${right} ${y + radius}V${bottom - radius}` +
    arc +
    svg`${right - radius} ${bottom}H${x + radius}` +
    arc +
    svg`${x + corner} ${bottom - corner}Z`;
  return group(
    {},
    path(lower, { fill: hue.mid }),
    line(x + corner, bottom - corner, right - corner, y + corner, {
      stroke: WHITE,
      weight: radius / 4,
      round: true,
    }),
  );
}

function valueAndSuit(
  value: number | undefined,
  pip: Stamp | undefined,
  row: Box,
  theme: Theme,
): Drawing {
  const pen = { type: theme.bold, size: row.height * 1.08, colour: theme.ink };
  const digits = value === undefined ? '' : valueText(value);
  const width = widthOf(digits, pen);
  const number = label(digits, row, pen);
  const pipAt = {
    x: row.x + width + (digits ? row.height * 0.18 : 0),
    y: row.y + row.height * 0.04,
  };
  const underline = number.y + row.height * 0.15;
  return group(
    {},
    number,
    readsAsAnother(digits) &&
      line(row.x + width * 0.1, underline, row.x + width * 0.9, underline, {
        stroke: theme.ink,
        weight: row.height * 0.08,
      }),
    pip && group(pipAt, pip),
  );
}

/** Upside down, 6 is 9 and 68 is 89. */
function readsAsAnother(digits: string): boolean {
  const turned = digits.replace(/[69]/g, (digit) => (digit === '6' ? '9' : '6'));
  return /^[689]+$/.test(digits) && turned.split('').toReversed().join('') !== digits;
}
