// The flat shape of a tray with a hinged lid. It has no slit or notch, as a tile would find it.
import { least } from 'd3-array';
import type { Size } from '../../base/lengths.js';
import type { Paint, Rect } from '../../drawing/drawing.js';
import { after, below, inset, range, rect } from '../../drawing/geometry.js';
import { roundedPolygon, type Segment } from '../../drawing/shapes.js';

/** From side to side, from front to back, and from the base to the lid. */
export interface TraySize {
  readonly width: number;
  readonly depth: number;
  readonly height: number;
}

/** What it must hold. */
export interface Load {
  readonly volume: number;
  /** The largest tile. */
  readonly tile: Size;
}

/** Wide and low, so that a small hand goes in. */
const USUAL = { width: 80, depth: 60, height: 28 };
const SMALLEST = { width: 64, depth: 48, height: 22 };
/** Round a tile that lies flat, for a finger. */
const FINGER = 8;
/** The lid is this much smaller on each free side, so that its flaps slip inside the walls. */
const SLIP = 0.6;
/** How far each measure may stray from the usual shape, to fit the paper. */
const STRETCHES = range(21).map((at) => 0.6 + at / 20);

const flapOf = (height: number) => Math.min(20, height - 6);

function sizeOfNet({ width, depth, height }: TraySize): Size {
  return { width: width + 2 * height, height: 2 * (height + depth) - SLIP + flapOf(height) };
}

/** The nearest to the usual shape whose net `fits`; or if none does, that shape. */
export function traySize({ volume, tile }: Load, fits: (net: Size) => boolean): TraySize {
  const smallest = {
    width: Math.max(SMALLEST.width, tile.width + FINGER),
    depth: Math.max(SMALLEST.depth, tile.height + FINGER),
    height: SMALLEST.height,
  };
  const volumeOf = ({ width, depth, height }: TraySize) => width * depth * height;
  const scale = Math.max(1, Math.cbrt(volume / volumeOf(USUAL)));
  const along = (side: keyof TraySize, stretch = 1) =>
    Math.ceil(Math.max(smallest[side], USUAL[side] * scale * stretch));
  const usual = { width: along('width'), depth: along('depth'), height: along('height') };
  if (fits(sizeOfNet(usual))) return usual;
  const choices = (side: keyof TraySize) => [...new Set(STRETCHES.map((by) => along(side, by)))];
  const [depths, heights] = [choices('depth'), choices('height')];
  const able = choices('width')
    .flatMap((width) =>
      depths.flatMap((depth) => heights.map((height) => ({ width, depth, height }))),
    )
    .filter((one) => volumeOf(one) >= volume && fits(sizeOfNet(one)));
  const strayOf = ({ width, depth, height }: TraySize) =>
    (width - usual.width) ** 2 + (depth - usual.depth) ** 2 + (height - usual.height) ** 2;
  return least(able, strayOf) ?? usual;
}

const corner = (x: number, y: number, radius = 0) => ({ x, y, radius });

/** Down the middle are the front, the base, the back and the lid, which is then the right way up. */
export function trayNet(tray: TraySize, narrowestTile: number) {
  const { width, depth, height } = tray;
  const size = sizeOfNet(tray);
  const front = rect(height, 0, width, height);
  const base = below(front, depth);
  const back = below(base, height);
  const lid = inset(below(back, depth - SLIP), SLIP, 0);
  const left = rect(0, base.y, height, depth);
  const right = after(base, height);
  const flap = flapOf(height);
  const tab = Math.min(16, height - 4);
  const lip = lid.y + lid.height;
  // A tab to lift the lid by parts its front flap. No tile can pass through that gap.
  const handle = Math.min(22, narrowestTile * 0.75);
  const beside = (size.width - handle) / 2;

  const leftHalf = [
    corner(front.x, 0),
    corner(front.x, base.y),
    corner(front.x - 2, base.y - tab, 1.5),
    corner(5, base.y - tab, 1.5),
    corner(0, base.y),
    corner(0, back.y),
    corner(5, back.y + tab, 1.5),
    corner(back.x - 2, back.y + tab, 1.5),
    corner(back.x, back.y),
    corner(back.x, lid.y),
    corner(lid.x, lid.y),
    corner(lid.x - flap, lid.y + flap * 0.4, 4),
    // It swings down past the front wall.
    corner(lid.x - flap, lip - flap * 0.6, 8),
    corner(lid.x, lip),
    corner(lid.x + 3, size.height, 7),
    corner(beside - 4, size.height, 4),
    corner(beside, lip),
    corner(beside + 0.5, lip + 9, 7),
  ];
  const mirrored = leftHalf.map(({ x, y, radius }) => corner(size.width - x, y, radius));
  const corners = [...leftHalf, ...mirrored.toReversed()];
  const andMirrored = ([x1, y1, x2, y2]: Segment): Segment[] => [
    [x1, y1, x2, y2],
    [size.width - x1, y1, size.width - x2, y2],
  ];
  const folds: Segment[] = [
    [0, base.y, size.width, base.y],
    [0, back.y, size.width, back.y],
    [lid.x, lid.y, lid.x + lid.width, lid.y],
    ...andMirrored([base.x, base.y, base.x, back.y]),
    ...andMirrored([lid.x, lid.y, lid.x, lip]),
    ...andMirrored([lid.x, lip, beside, lip]),
  ];
  const tabs = [base.y - tab, back.y].flatMap((y): Rect[] =>
    [5.2, right.x + 2.2].map((x) => rect(x, y + 1.2, height - 7.4, tab - 2.4)),
  );
  return {
    size,
    panels: { front, base, back, left, right, lid },
    tabs,
    handle: rect(beside, lip, handle, 9),
    folds,
    outline: (paint: Paint) => roundedPolygon(corners, paint),
    // The rest of its rectangle is waste paper.
    covers: [
      rect(front.x, 0, width, size.height),
      rect(0, base.y - tab, size.width, depth + 2 * tab),
      inset(lid, -flap, 0),
    ],
  };
}
