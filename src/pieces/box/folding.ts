// Pictures of each box being made up.
import type { Size } from '../../base/lengths.js';
import { arrow, inSteps } from '../../boxes/diagram.js';
import { column, render, shared } from '../../boxes/index.js';
import type { Figure } from '../../drawing/artwork.js';
import { WHITE, group, type Drawings, type Point } from '../../drawing/drawing.js';
import { range } from '../../drawing/geometry.js';
import { lines, path, polygon, svg, type Segment } from '../../drawing/shapes.js';
import type { Hue } from '../../theme/hue.js';
import type { Theme } from '../../theme/theme.js';
import { BOX_WORDS } from './keys.js';

/** Of one picture. */
const LARGEST = { width: 112 / 3, height: 39 };
const SMALLEST = { width: 28, height: 25 };
/** Of the tallest picture. */
const HEIGHT = 33.4;
/** Of the tuck box in the pictures. */
const WIDE = 13;
const TALL = 17;
const DEEP = 9;

/** Right, up and back from the top left corner of the front. */
type Corner = readonly [right: number, up: number, back: number];

function seen([right, up, back]: Corner): Point {
  return { x: right + back * 0.55, y: -up - back * 0.42 };
}

/** For a box whose walls are so `tall`. */
function sketchFor(tall: number, theme: Theme) {
  const edge = { stroke: theme.ink, weight: 0.22, round: true };
  const face = (fill: string | undefined, ...corners: Corner[]) =>
    polygon(corners.map(seen), { ...edge, fill: fill ?? WHITE });
  /** A wall between two points of the rim, going down or, as a flap, up. */
  const wall = (
    fill: string | undefined,
    [x1, z1]: readonly [number, number],
    [x2, z2]: readonly [number, number],
    up = -tall,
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
  return { edge, face, wall, hatching, turning };
}

interface Frame {
  /** How wide each picture is, and from its origin to its middle and to its foot. */
  readonly span: number;
  readonly middle: number;
  readonly low: number;
  readonly isColumn?: boolean;
}

function figureInSteps(
  pictures: readonly (readonly [caption: string, picture: Drawings])[],
  { span, middle, low, isColumn }: Frame,
  theme: Theme,
): Figure {
  const steps = pictures.map(([caption, picture]) => ({
    caption,
    draw({ width, height }: Size) {
      const scale = Math.min(height / HEIGHT, width / span);
      return group({ x: width / 2 - middle * scale, y: height - low * scale, scale }, picture);
    },
  }));
  const inRow = inSteps(steps, theme);
  const [across, down] = isColumn ? [1, steps.length] : [steps.length, 1];
  const box = isColumn ? column({ gap: 2 }, inRow.row) : inRow;
  return (room) => {
    if (room.width < SMALLEST.width * across || room.height < SMALLEST.height * down)
      return undefined;
    const size = {
      width: Math.min(room.width, LARGEST.width * across),
      height: Math.min(room.height, LARGEST.height * down),
    };
    return { size, drawing: render(shared(box, theme), size, theme).drawing };
  };
}

export function foldingFigure(hue: Hue, theme: Theme): Figure {
  const { edge, face, wall, hatching, turning } = sketchFor(TALL, theme);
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

  const words = theme.words.with(BOX_WORDS);
  const steps = [
    [words.say('boxSide'), side],
    [words.say('boxBottom'), bottom],
    [words.say('boxLid'), lid],
  ] as const;
  return figureInSteps(steps, { span: 24, middle: 9.5, low: TALL + 2.3 }, theme);
}

export function trayFigure(hue: Hue, theme: Theme): Figure {
  const [wide, deep, tall] = [19, 13, 7];
  const { face, wall, hatching, turning } = sketchFor(tall, theme);
  const up = 12;
  const open = [
    face(hue.pale, [0, 0, deep], [0, up, deep], [0, up - 2, deep - 5], [0, 2, deep - 5]),
    wall(WHITE, [0, deep], [wide, deep], up),
    face(
      hue.pale,
      [wide, 0, deep],
      [wide, up, deep],
      [wide, up - 2, deep - 5],
      [wide, 2, deep - 5],
    ),
    face(hue.pale, [0, up, deep], [wide, up, deep], [wide - 1, up, deep - 5], [1, up, deep - 5]),
    face(hue.mid, [7.5, up, deep], [11.5, up, deep], [11, up + 2.2, deep], [8, up + 2.2, deep]),
  ];
  const walls = [
    face(WHITE, [0, -tall, 0], [wide, -tall, 0], [wide, -tall, deep], [0, -tall, deep]),
    wall(WHITE, [0, deep], [wide, deep]),
    wall(WHITE, [0, 0], [0, deep]),
    wall(hue.mid, [wide, 0], [wide, deep]),
  ];
  const tab = (x: number) => [
    wall(WHITE, [x, 0], [x + 4, 0]),
    hatching(6, (share) => [
      [x + 4, -share * tall, 0],
      [x, -(share + 1 / 6) * tall, 0],
    ]),
  ];
  const corners = [
    open,
    walls,
    tab(0),
    tab(wide - 4),
    face(hue.mid, [0, -tall, 0], [wide, -tall, 0], [wide, -tall, -tall], [0, -tall, -tall]),
    turning([wide / 2, -tall, -4], [wide / 2, -2.5, -4], [wide / 2, -2.5, 0]),
  ];
  const lid = [
    open,
    walls,
    wall(hue.mid, [0, 0], [wide, 0]),
    turning([wide + 1.5, up, deep], [wide + 7, up - 3, deep / 2], [wide + 4, 1, deep / 2]),
  ];
  const words = theme.words.with(BOX_WORDS);
  const steps = [
    [words.say('boxCorners'), corners],
    [words.say('boxLid'), lid],
  ] as const;
  // A tray leaves its spare paper at the sides.
  return figureInSteps(steps, { span: 35, middle: 12.5, low: tall + 4, isColumn: true }, theme);
}
