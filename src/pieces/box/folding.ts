// Three pictures of the box being made up.
import type { Size } from '../../base/lengths.js';
import { arrow, inSteps } from '../../boxes/diagram.js';
import { render, shared } from '../../boxes/index.js';
import type { Figure } from '../../drawing/artwork.js';
import { WHITE, group, type Drawings, type Point } from '../../drawing/drawing.js';
import { range } from '../../drawing/geometry.js';
import { lines, path, polygon, svg, type Segment } from '../../drawing/shapes.js';
import type { Hue } from '../../theme/hue.js';
import type { Theme } from '../../theme/theme.js';
import { BOX_WORDS } from './keys.js';

const LARGEST = { width: 112, height: 39 };
const SMALLEST = { width: 84, height: 25 };
/** Of the tallest picture. */
const HEIGHT = 33.4;
/** Of the box in the pictures. */
const WIDE = 13;
const TALL = 17;
const DEEP = 9;

/** Right, up and back from the top left corner of the front. */
type Corner = readonly [right: number, up: number, back: number];

function seen([right, up, back]: Corner): Point {
  return { x: right + back * 0.55, y: -up - back * 0.42 };
}

export function foldingFigure(hue: Hue, theme: Theme): Figure {
  const edge = { stroke: theme.ink, weight: 0.22, round: true };
  const face = (fill: string | undefined, ...corners: Corner[]) =>
    polygon(corners.map(seen), { ...edge, fill: fill ?? WHITE });
  /** A wall between two points of the rim, going down or, as a flap, up. */
  const wall = (
    fill: string | undefined,
    [x1, z1]: readonly [number, number],
    [x2, z2]: readonly [number, number],
    up = -TALL,
  ) => face(fill, [x1, 0, z1], [x2, 0, z2], [x2, up, z2], [x1, up, z1]);
  const hatching = (count: number, ends: (share: number) => readonly [Corner, Corner]) =>
    lines(
      range(count).map((at): Segment => {
        const [from, to] = ends(at / count);
        return [seen(from).x, seen(from).y, seen(to).x, seen(to).y];
      }),
      { stroke: theme.soft, weight: 0.15 },
    );
  const turning = (from: Corner, via: Corner, to: Corner) =>
    arrow(seen(from), seen(via), seen(to), theme);

  const inside = [wall(WHITE, [0, DEEP], [WIDE, DEEP]), wall(WHITE, [0, 0], [0, DEEP])];
  const right = wall(hue.mid, [WIDE, 0], [WIDE, DEEP]);
  const outside = [right, wall(hue.mid, [0, 0], [WIDE, 0])];
  const side = [
    inside,
    right,
    wall(WHITE, [WIDE - 4, 0], [WIDE, 0]),
    hatching(11, (share) => [
      [WIDE, -share * TALL, 0],
      [WIDE - 4, -(share + 1 / 11) * TALL, 0],
    ]),
    wall(hue.mid, [0, 0], [10, -5.5]),
    turning([4.5, -9, -3], [8, -11.5, -3], [12.2, -9.5, -3]),
  ];
  const bottom = [
    outside,
    face(WHITE, [0, 0, 0], [WIDE, 0, 0], [WIDE, 0, DEEP], [0, 0, DEEP]),
    hatching(9, (share) => [
      [share * WIDE, 0, DEEP],
      [(share + 1 / 9) * WIDE, 0, 0],
    ]),
    wall(WHITE, [0, DEEP], [WIDE, DEEP], 7),
    turning([WIDE + 1.5, 6.5, DEEP], [WIDE + 7, 5, DEEP / 2], [WIDE + 3.5, -0.5, DEEP / 2]),
  ];
  const lid = [
    inside,
    wall(WHITE, [0, DEEP], [WIDE, DEEP], 6.5),
    face(
      WHITE,
      [0, 6.5, DEEP],
      [WIDE, 6.5, DEEP],
      [WIDE - 1.5, 9.5, DEEP - 1],
      [1.5, 9.5, DEEP - 1],
    ),
    face(WHITE, [0, 0, 0], [0, 0, DEEP], [-2, 2.5, DEEP - 1], [-2, 2.5, 1]),
    face(hue.pale, [WIDE, 0, 0], [WIDE, 0, DEEP], [WIDE - 3, 2, DEEP - 1], [WIDE - 3, 2, 1]),
    outside,
    path(svg`M${WIDE / 2 - 2} 0A2 2 0 0 0 ${WIDE / 2 + 2} 0`, { ...edge, fill: WHITE }),
    turning([WIDE + 1.5, 8.5, DEEP], [WIDE + 8, 6, DEEP / 2], [WIDE + 3.5, -0.5, DEEP / 2]),
  ];

  const step = (caption: string, picture: Drawings) => ({
    caption,
    draw({ width, height }: Size) {
      const scale = height / HEIGHT;
      return group(
        { x: width / 2 - 9.5 * scale, y: height - (TALL + 2.3) * scale, scale },
        picture,
      );
    },
  });
  const words = theme.words.with(BOX_WORDS);
  const steps = [
    step(words.say('boxSide'), side),
    step(words.say('boxBottom'), bottom),
    step(words.say('boxLid'), lid),
  ];
  return (room) => {
    if (room.width < SMALLEST.width || room.height < SMALLEST.height) return undefined;
    const size = {
      width: Math.min(room.width, LARGEST.width),
      height: Math.min(room.height, LARGEST.height),
    };
    return { size, drawing: render(shared(inSteps(steps, theme), theme), size, theme).drawing };
  };
}
