// Settles where cut-outs stand on the paper: centred, against a fold, or on a stock's places.
import type { Size } from '../base/lengths.js';
import { memoize } from '../base/memoize.js';
import type { Cutouts } from '../drawing/artwork.js';
import type { Point, Rect } from '../drawing/drawing.js';
import {
  TOLERANCE,
  centreOf,
  inset,
  range,
  rectOf,
  square,
  turnedSize,
} from '../drawing/geometry.js';
import { FOLD_GUTTER, type Print } from '../settings/print-keys.js';
import { blockOf, edgesOf, gapsOf, isSameSize, type Stock } from '../settings/stock.js';
import { cheaperOf, pack, type Filling, type Packing, type Slot } from './packing.js';
import { packInRows } from './rows.js';
import { DEAD_ZONE, printableArea, safeArea } from './sheet.js';

/** Where the sheet has room to spare, the fold gets this much on each side. A ruler fits there too. */
const WIDE_GUTTER = 4.6;

/** The line through the middle of the sheet that it is turned over or folded about. */
export type Axis = 'upright' | 'level';

/** All is measured from the corner of the paper. */
export interface Positions {
  readonly sheets: number;
  /** A front past the last is a spare. Sheets that are alike share one list of slots. */
  readonly fillingOf: (sheet: number) => Filling;
  /** Round the slots and their bleed. */
  readonly blocks: readonly Rect[];
  /** How many of a sheet's slots are turned. */
  readonly turned: number;
  /** Between neighbours, across and down. */
  readonly gaps: Size;
  /** Where there may be ink. */
  readonly area: Rect;
  /** From the pieces to the top or the bottom of the paper. */
  readonly clearance: number;
  /** `gutter` is from the fold to the pieces. */
  readonly fold?: { readonly axis: Axis; readonly gutter: number };
  readonly stock?: Stock;
}

/** Gives `undefined` where not even one piece fits. */
export function positionsOf(art: Cutouts, print: Print): Positions | undefined {
  const { stock } = print;
  if (stock && art.finishing) return onStock(art, stock, print);
  return isFolded(art, print) ? againstFold(art, print) : centred(art, print);
}

export function isFolded(art: Cutouts, print: Print): boolean {
  return art.finishing !== undefined && print.backs === 'fold';
}

export function bleedOf(art: Cutouts, print: Print): number {
  return art.finishing ? print.bleed : 0;
}

/** Gives a way to pack the pieces into any room, which their bleed stays inside too. */
function packerFor(art: Cutouts, print: Print) {
  const bleed = bleedOf(art, print);
  const spacing = art.finishing ? Math.max(print.gap, 2 * bleed) : (art.gap ?? 0);
  const rules = { spacing, canTurn: print.turn && !art.isUpright };
  return {
    bleed,
    packIn: ({ width, height }: Size, safeHeight: number) => {
      const room = { width: width - 2 * bleed, height: height - 2 * bleed };
      return art.outlines
        ? packInRows(art.outlines, room, safeHeight, rules, art.spare && art.size)
        : pack(art.size, art.fronts.length, room, safeHeight, rules);
    },
    placed: (packing: Packing, corner: Point, fold?: Positions['fold']): Positions => {
      const moved = <Area extends Rect>(area: Area) => ({
        ...area,
        x: area.x + corner.x,
        y: area.y + corner.y,
      });
      const { sheets, slots, fillings } = packing;
      const count = art.spare ? sheets * slots.length : art.fronts.length;
      // An even share puts one suit on each sheet, where filling up would spill them over.
      const alike = inTurn(slots.map(moved), Math.ceil(count / sheets), count);
      return {
        sheets,
        fillingOf(sheet) {
          const own = fillings?.[sheet];
          return own ? { ...own, slots: own.slots.map(moved) } : alike(sheet);
        },
        blocks: packing.blocks.map((block) => inset(moved(block), -bleed)),
        turned: slots.filter(({ isTurned }) => isTurned).length,
        gaps: square(spacing),
        area: printableArea(print),
        clearance: corner.y,
        fold,
      };
    },
  };
}

/** Deals `count` fronts out to sheets that all have the same slots. */
function inTurn(slots: readonly Slot[], perSheet: number, count: number): Positions['fillingOf'] {
  const firstSlots = memoize((length: number) => slots.slice(0, length));
  return (sheet) => {
    const first = sheet * perSheet;
    const length = Math.min(perSheet, count - first);
    return { slots: firstSlots(length), fronts: range(length).map((at) => first + at) };
  };
}

function centred(art: Cutouts, print: Print): Positions | undefined {
  const { packIn, placed } = packerFor(art, print);
  const area = printableArea(print);
  const packing = packIn(area, safeArea(print).height);
  const { x, y } = centreOf(area);
  return packing && placed(packing, { x: x - packing.width / 2, y: y - packing.height / 2 });
}

/** Fronts go left of an upright fold or above a level one, whichever takes fewer sheets. */
function againstFold(art: Cutouts, print: Print): Positions | undefined {
  const { bleed, packIn, placed } = packerFor(art, print);
  const area = printableArea(print);
  const safe = safeArea(print);
  const { x, y } = centreOf(area);
  const least = FOLD_GUTTER + bleed;
  const gutterIn = (spare: number) => Math.max(least, Math.min(WIDE_GUTTER + bleed, spare));

  const beside = (packing: Packing) => {
    const gutter = gutterIn(area.width / 2 - bleed - packing.width);
    const corner = { x: x - gutter - packing.width, y: y - packing.height / 2 };
    return placed(packing, corner, { axis: 'upright', gutter });
  };
  const above = (packing: Packing) => {
    const gutter = gutterIn(Math.min(safe.height / 2, area.height / 2 - bleed) - packing.height);
    const corner = { x: x - packing.width / 2, y: y - gutter - packing.height };
    return placed(packing, corner, { axis: 'level', gutter });
  };
  const left = packIn({ ...area, width: area.width / 2 - FOLD_GUTTER }, safe.height);
  const top = packIn(upperHalf(area), safe.height / 2 - least);
  const cost = ({ sheets, clearance, turned }: Positions) => [
    sheets,
    Number(clearance < DEAD_ZONE - TOLERANCE),
    turned,
  ];
  return cheaperOf(left && beside(left), top && above(top), cost);
}

export function upperHalf({ width, height }: Size): Size {
  return { width, height: height / 2 - FOLD_GUTTER };
}

/** Each sheet is filled before the next, so that what is left of the last can be used again. */
function onStock(art: Cutouts, stock: Stock, { margin, turn }: Print): Positions | undefined {
  const { size, columns, rows, pitch, corner, paper } = stock;
  if (art.outlines) return undefined;
  const isTurned = !isSameSize(art.size, size);
  if (isTurned && !(turn && isSameSize(turnedSize(art.size), size))) return undefined;
  const slots = range(columns * rows).map((at) => ({
    x: corner.x + (at % columns) * pitch.width,
    y: corner.y + Math.floor(at / columns) * pitch.height,
    ...size,
    isTurned,
  }));
  const { ends, sides } = edgesOf(stock);
  return {
    sheets: Math.ceil(art.fronts.length / slots.length),
    fillingOf: inTurn(slots, slots.length, art.fronts.length),
    turned: isTurned ? slots.length : 0,
    blocks: [{ ...corner, ...blockOf(stock) }],
    gaps: gapsOf(stock),
    area: inset(rectOf(paper), Math.min(sides, margin.sides), Math.min(ends, margin.ends)),
    clearance: ends,
    stock,
  };
}
