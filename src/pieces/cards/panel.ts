// The shape of a card's panel: all that the corners leave, whole or parted by a slash.
import type { Size } from '../../base/lengths.js';
import type { Point, Rect } from '../../drawing/drawing.js';
import { centreOf, inset, rect } from '../../drawing/geometry.js';
import type { Corner } from './corner.js';

type Polygon = (Point & { radius: number })[];

export interface Panel {
  readonly outline: Polygon;
  /** The part past the slash, which runs from its last corner to its first. */
  readonly secondHalf: Polygon;
  /** For one face. */
  readonly whole: Rect;
  /** For each of two choices. */
  readonly halves: readonly [Rect, Rect];
  /** The parts between the corners, where it has notches for them. */
  readonly lobes: readonly Rect[];
  /** Its top right corner. */
  readonly topEnd: Point;
}

/** For a face with so many `choices`. */
export function panelOf(inner: Rect, corner: Corner, choices: number, corners: 2 | 4): Panel {
  const taken = corner.sizeFor(choices);
  const frame = inset(inner, 0.2);
  const none = { width: 0, height: 0 };
  const hasWaist = inner.height - 2 * corner.sizeFor(2).height > inner.width * 0.3;
  if (corner.isStacked && hasWaist) return notched(frame, taken, corners);
  const plain = corner.isStacked ? inset(frame, taken.width, 0) : inset(frame, 0, taken.height);
  return plain.width > plain.height * 1.15
    ? transposed(notched(across(plain), none, 2))
    : notched(plain, none, 2);
}

function notched(frame: Rect, notch: Size, corners: 2 | 4): Panel {
  const { x: left, y: top, width, height } = frame;
  const right = left + width;
  const middle = centreOf(frame);
  const radius = Math.min(width, height) * 0.07;
  const hasNotches = notch.width > 0;
  const waist = inset(frame, 0, notch.height);
  const rise = Math.min(width * 0.14, waist.height / 2 - radius);

  const cornerAt = (x: number, inward: number, isNotched: boolean): Polygon => {
    const within = x + inward * notch.width;
    const points = isNotched
      ? [
          { x, y: waist.y },
          { x: within, y: waist.y },
          { x: within, y: top },
        ]
      : [{ x, y: top }];
    return points.map((point) => ({ ...point, radius }));
  };
  const upper = [
    ...cornerAt(left, 1, hasNotches),
    ...cornerAt(right, -1, hasNotches && corners === 4).toReversed(),
  ];
  const lower = upper.map(({ x, y }) => ({ x: 2 * middle.x - x, y: 2 * middle.y - y, radius }));

  const lobeWidth = width - notch.width * (corners / 2);
  const first = rect(left + notch.width, top, lobeWidth, height);
  /** The top of that, and the same turned about the middle. */
  const ends = (depth: number, air = 0): [Rect, Rect] => [
    inset({ ...first, height: depth }, air),
    inset(rect(right - notch.width - lobeWidth, top + height - depth, lobeWidth, depth), air),
  ];
  const half = height / 2 - rise * 0.55;
  const air = Math.min(lobeWidth, half) * 0.08;
  return {
    outline: [...upper, ...lower],
    secondHalf: [
      { x: right, y: middle.y - rise, radius: 0 },
      ...lower,
      { x: left, y: middle.y + rise, radius: 0 },
    ],
    whole: hasNotches ? inset(waist, width * 0.1, radius * 0.4) : inset(waist, radius),
    halves: ends(half, air),
    lobes: hasNotches ? ends(notch.height) : [],
    topEnd: { x: first.x + first.width, y: top },
  };
}

function across({ x, y, width, height }: Rect): Rect {
  return rect(y, x, height, width);
}

/** A wide panel is a tall one with x and y exchanged, which puts the choices side by side. */
function transposed({ outline, secondHalf, whole, halves }: Panel): Panel {
  const exchanged = (points: Polygon) => points.map(({ x, y, radius }) => ({ x: y, y: x, radius }));
  const turned = exchanged(outline);
  return {
    outline: turned,
    secondHalf: exchanged(secondHalf),
    whole: across(whole),
    halves: [across(halves[0]), across(halves[1])],
    lobes: [],
    topEnd: { x: Math.max(...turned.map(({ x }) => x)), y: Math.min(...turned.map(({ y }) => y)) },
  };
}
