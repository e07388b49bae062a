// One card: an index in two corners for a fanned hand, and the letters large on a panel.
import { once } from '../../base/once.js';
import { characterCount } from '../../base/text.js';
import { choicesOf, type Letter } from '../../deck/check-faces.js';
import { hasValues } from '../../deck/deck.js';
import type { Suit } from '../../deck/schema.js';
import type { Spot } from '../../drawing/artwork.js';
import {
  group,
  stamp,
  type Box,
  type Drawing,
  type Size,
  type Stamp,
} from '../../drawing/drawing.js';
import { box, boxOf, inset, into } from '../../drawing/geometry.js';
import { letteringFor } from '../../drawing/lettering.js';
import { line, path, rectangle, svg } from '../../drawing/shapes.js';
import { symbol } from '../../drawing/symbols.js';
import { label, widthOf } from '../../drawing/text.js';
import { WHITE, type Hue, type HueName, type Theme } from '../../drawing/theme.js';
import {
  choiceFace,
  largeLetter,
  letterHue,
  valueText,
  warnOfTinyFaces,
  wholeFace,
} from '../face-text.js';
import type { Job } from '../piece.js';

export const SUIT_HUES: Record<Suit, HueName> = {
  spades: 'ink',
  hearts: 'red',
  clubs: 'green',
  diamonds: 'blue',
};

/** No ink comes within 3 mm of the edge, so that a wobbly cut doesn't show. */
const CLEAR = 3.4;

export interface CardDesign {
  readonly setMark: Spot;
  draw(letter: Letter, suit: Suit | undefined): Drawing;
}

export function cardDesign(job: Job): CardDesign {
  const { deck, theme } = job;
  const { size, suits } = deck.cards;
  const inner = inset(boxOf(size), CLEAR);
  // One unit is a millimetre on a card of 47 × 70 mm.
  const unit = Math.min(inner.width / (47 - 2 * CLEAR), inner.height / (70 - 2 * CLEAR));
  const radius = 2.1 * unit;
  const indexRoom = { width: inner.width - 3 * radius, height: 6.2 * unit };
  const valueRow = box(inner.x, inner.y + indexRoom.height + 0.7 * unit, inner.width, 4.6 * unit);
  const hasValueRow = suits.length > 0 || hasValues(deck);
  const panel = inset(inner, 0.2, (hasValueRow ? 13 : 7.8) * unit);

  const faces = deck.letters.map((letter) => wholeFace(letter, deck));
  const index = letteringFor(theme.face, faces, indexRoom, 4.6 * unit);
  const centre = centreDesign(panel, unit, job);
  const pip = valueRow.height * 0.92;
  // Cards that share a stamp have it stored once in the file.
  const pipOf = once((suit: Suit) =>
    stamp(
      { width: pip, height: pip },
      symbol(suit, { x: pip / 2, y: pip / 2 }, pip, { fill: theme.hue(SUIT_HUES[suit]).strong }),
    ),
  );
  return {
    setMark: { x: inner.x + inner.width - radius, y: inner.y + radius, radius },
    draw(letter, suit) {
      const hue = suit ? theme.hue(SUIT_HUES[suit]) : letterHue(letter.letter, job);
      const corner = [
        index.draw(wholeFace(letter, deck).text, inner, hue.strong, 'left'),
        valueAndSuit(letter.value, suit && pipOf(suit), valueRow, theme),
      ];
      return stamp(size, centre(letter, hue), corner, group(into(boxOf(size), 180), corner));
    },
  };
}

/** A choice of two is set on either side of a diagonal, so that it can't be read as a word. */
function centreDesign(panel: Box, unit: number, job: Job): (letter: Letter, hue: Hue) => Drawing {
  const { deck, theme } = job;
  const pairOf = (letter: Letter) => {
    const choices = choicesOf(letter);
    const isPair = choices.length === 2 && choices.every((choice) => characterCount(choice) <= 3);
    return isPair ? choices.map((choice) => choiceFace(choice, deck)) : undefined;
  };
  const halves = deck.letters.flatMap((letter) => pairOf(letter) ?? []);
  const wholes = deck.letters
    .filter((letter) => !pairOf(letter))
    .map((letter) => wholeFace(letter, deck));

  const half: Size = { width: panel.width * 0.45, height: panel.height * 0.4 };
  const edgeX = panel.width * 0.045;
  const edgeY = panel.height * 0.065;
  const corners = [
    { x: panel.x + edgeX, y: panel.y + edgeY },
    {
      x: panel.x + panel.width - edgeX - half.width,
      y: panel.y + panel.height - edgeY - half.height,
    },
  ];
  const largest = Math.min(panel.width, panel.height) * 0.56;
  const paired = letteringFor(theme.face, halves, half, largest);
  const room = inset(panel, 2.5 * unit);
  const shared = halves.length > 0 ? paired.size * theme.face.capHeight : largest;
  const alone = letteringFor(theme.face, wholes, room, shared);
  warnOfTinyFaces(wholes, alone, job);

  const radius = 3.5 * unit;
  const whole = (hue: Hue) => rectangle(panel, { fill: hue.pale }, radius);
  const split = once((hue: Hue) =>
    stamp(inset(panel, -radius), whole(hue), diagonal(panel, radius, hue, theme)),
  );
  return (letter, hue) => {
    const pair = pairOf(letter);
    const letters = pair
      ? pair.map(({ text }, at) => paired.draw(text, corners[at] ?? panel, hue.strong))
      : [alone.draw(wholeFace(letter, deck).text, room, hue.strong)];
    return group(
      {},
      pair ? split(hue) : whole(hue),
      letters.map((text) => largeLetter(text, theme)),
    );
  };
}

function diagonal({ x, y, width, height }: Box, radius: number, hue: Hue, theme: Theme): Drawing {
  const right = x + width;
  const bottom = y + height;
  if (theme.isLowInk) {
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
