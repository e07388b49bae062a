// Draws a picture of any kind as large as its room allows, and never stretched.
import type { Size } from '../base/lengths.js';
import { EMOJI_SIDE, type Dots, type Picture } from '../base/picture.js';
import { WHITE, group, type Drawing, type Rect } from '../drawing/drawing.js';
import { stampOf } from '../drawing/emoji.js';
import { centreOf, centredOn, chunks, range, square } from '../drawing/geometry.js';
import { circle, lines, rectangle, type Segment } from '../drawing/shapes.js';
import type { Hue } from './hue.js';
import type { Theme } from './theme.js';

const DOTS_ACROSS = 5;
/** Between two dice, as a share of the side of one. */
const DICE_GAP = 0.14;
/** For each number from 1, its places in a square of nine, counted along the rows. */
// prettier-ignore
const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

/** Its proportions, in any unit. */
function shapeOf(picture: Picture): Size {
  if (picture.kind === 'photo') return picture.size;
  if (picture.kind === 'emoji') return square(EMOJI_SIDE);
  return { width: DOTS_ACROSS, height: 2 * Math.max(1, Math.ceil(picture.count / 10)) };
}

/** The room in which a picture would be just large enough to cover `area`. Dots are never cropped. */
export function roomToCover(picture: Picture, area: Rect, shareAbove: number): Rect {
  if (picture.kind === 'dots') return area;
  const { width, height } = shapeOf(picture);
  const scale = Math.max(area.width / width, area.height / height);
  const room = centredOn(centreOf(area), { width: width * scale, height: height * scale });
  return { ...room, y: area.y - (room.height - area.height) * shareAbove };
}

export function drawPicture(picture: Picture, room: Rect, hue: Hue, theme: Theme): Drawing {
  if (picture.kind === 'dots' && picture.dice) return diceIn(room, picture.dice, hue);
  const { width, height } = shapeOf(picture);
  // Up to twenty, the dots of a set are all of one size. A frame needs a little air round it.
  const tallest = picture.kind === 'dots' ? Math.max(height, 4) + 0.4 : height;
  const scale = Math.min(room.width / width, room.height / tallest);
  const area = centredOn(centreOf(room), { width: width * scale, height: height * scale });
  if (picture.kind === 'photo') return { kind: 'image', photo: picture, box: area };
  if (picture.kind === 'dots') return dotsIn(area, picture, hue, theme);
  return group({ x: area.x, y: area.y, scale }, stampOf(theme.emoji(picture)));
}

/** In one line, or in two where that makes them larger. Their dots are solid even in low ink, as rings so small couldn't be counted. */
function diceIn(room: Rect, dice: readonly number[], { strong }: Hue): Drawing {
  const lengthOf = (count: number) => count * (1 + DICE_GAP) - DICE_GAP;
  const sideIn = (count: number) =>
    Math.min(room.width / lengthOf(Math.ceil(dice.length / count)), room.height / lengthOf(count));
  const rows = chunks(dice, Math.ceil(dice.length / (sideIn(2) > sideIn(1) ? 2 : 1)));
  const side = sideIn(rows.length);
  const centre = centreOf(room);
  const offset = (at: number, count: number) => (at - (count - 1) / 2) * side * (1 + DICE_GAP);
  const weight = Math.min(side * 0.055, 0.3 + side * 0.015);
  const drawn = rows.map((row, down) =>
    row.map((dots, at) => {
      const middle = {
        x: centre.x + offset(at, row.length),
        y: centre.y + offset(down, rows.length),
      };
      const pips = PIPS[dots - 1]?.map((place) => ({
        x: middle.x + ((place % 3) - 1) * side * 0.245,
        y: middle.y + (Math.floor(place / 3) - 1) * side * 0.245,
      }));
      return [
        rectangle(
          centredOn(middle, square(side - weight)),
          { fill: WHITE, stroke: strong, weight },
          side * 0.18,
        ),
        pips?.map((pip) => circle(pip, side * 0.093, { fill: strong })),
      ];
    }),
  );
  return group({}, drawn);
}

/** In frames of ten, which show at a glance how far a number is from five and from ten. */
function dotsIn(area: Rect, dots: Dots, hue: Hue, theme: Theme): Drawing {
  const rows = shapeOf(dots).height;
  const cell = area.width / DOTS_ACROSS;
  const { x, y, width, height } = area;
  const weight = Math.max(0.12, cell * 0.025);
  const across = (row: number): Segment => [x, y + row * cell, x + width, y + row * cell];
  const frame = { stroke: theme.soft, weight: weight * 1.8 };
  return group(
    {},
    lines(
      [
        ...range(DOTS_ACROSS - 1).map((at): Segment => [
          x + (at + 1) * cell,
          y,
          x + (at + 1) * cell,
          y + height,
        ]),
        ...range(rows / 2).map((ten) => across(2 * ten + 1)),
      ],
      { stroke: theme.rule, weight },
    ),
    lines(
      range(rows / 2 - 1).map((ten) => across(2 * ten + 2)),
      frame,
    ),
    rectangle(area, frame, cell * 0.14),
    range(dots.count).map((at) => {
      const [column, row] = [at % DOTS_ACROSS, Math.floor(at / DOTS_ACROSS)];
      const centre = { x: x + (column + 0.5) * cell, y: y + (row + 0.5) * cell };
      return circle(centre, cell * 0.34, theme.solid(hue, weight * 1.6));
    }),
  );
}
