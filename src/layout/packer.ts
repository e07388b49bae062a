// Packs one artwork's pieces with their gaps and bleed, and puts a packing on the paper.
import type { Size } from '../base/lengths.js';
import { memoize } from '../base/memoize.js';
import type { Cutouts } from '../drawing/artwork.js';
import type { Point, Rect } from '../drawing/drawing.js';
import { inset, range, square } from '../drawing/geometry.js';
import { gapOf } from '../settings/cutters.js';
import type { Print } from '../settings/print-keys.js';
import type { Stock } from '../settings/stock.js';
import { capacity, grown, pack, type Filling, type Packing, type Slot } from './packing.js';
import { packInRows } from './rows.js';
import { printableArea } from './sheet.js';

/** The line through the middle of the sheet that it is turned over or folded about. */
export type Axis = 'upright' | 'level';

/** All is measured from the corner of the paper. */
export interface Positions {
  readonly sheets: number;
  /** A front past the last is a spare. Sheets that are alike share one list of slots. */
  readonly fillingOf: (sheet: number) => Filling;
  /** Those of a full sheet. */
  readonly slots: readonly Slot[];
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
  /** The top of the last sheet, where the rest of it is kept blank to be used again. */
  readonly strip?: Rect;
}

export function bleedOf(art: Cutouts, print: Print): number {
  return art.finishing ? print.bleed : 0;
}

/** Gives ways to pack the pieces into any room, which their bleed stays inside too. */
export function packerFor(art: Cutouts, print: Print) {
  const bleed = bleedOf(art, print);
  const spacing = art.finishing ? Math.max(gapOf(print), 2 * bleed) : (art.gap ?? 0);
  const rules = { spacing, canTurn: print.turn && !art.isUpright };
  const inside = (room: Size) => grown(room, -2 * bleed);
  return {
    bleed,
    packIn: (room: Size, safeHeight: number) =>
      art.outlines
        ? packInRows(art.outlines, inside(room), safeHeight, rules, art.spare && art.size)
        : pack(art.size, art.fronts.length, inside(room), safeHeight, rules),
    /** One sheet, as full as it can be of pieces that are all alike. */
    fill: (room: Size, mayTurn = true) => {
      const canTurn = mayTurn && rules.canTurn;
      const most = capacity(grown(art.size, spacing), grown(inside(room), spacing), canTurn);
      return pack(art.size, most, inside(room), Infinity, { spacing, canTurn });
    },
    /** So many of those, in the least height. */
    packLow: (room: Size, count: number) =>
      pack(art.size, count, inside(room), Infinity, { ...rules, isLow: true }),
    placed: (packing: Packing, corner: Point, fold?: Positions['fold']) => {
      const moved = <Area extends Rect>(area: Area) => ({
        ...area,
        x: area.x + corner.x,
        y: area.y + corner.y,
      });
      const { sheets, fillings } = packing;
      const slots = packing.slots.map(moved);
      const count = art.spare ? sheets * slots.length : art.fronts.length;
      // An even share puts one suit on each sheet, where filling up would spill them over.
      const alike = inTurn(slots, Math.ceil(count / sheets), count);
      return {
        sheets,
        slots,
        fillingOf: (sheet: number) => {
          const own = fillings?.[sheet];
          return own ? { ...own, slots: own.slots.map(moved) } : alike(sheet);
        },
        blocks: packing.blocks.map((block) => inset(moved(block), -bleed)),
        turned: slots.filter(({ isTurned }) => isTurned).length,
        gaps: square(spacing),
        area: printableArea(print),
        clearance: corner.y,
        fold,
      } satisfies Positions;
    },
  };
}

/** Deals `count` fronts out to sheets that all have the same slots, of which the first sheet has lost `skipped`. */
export function inTurn(
  slots: readonly Slot[],
  perSheet: number,
  count: number,
  skipped = 0,
): Positions['fillingOf'] {
  const slotsFrom = memoize((from: number) => memoize((to: number) => slots.slice(from, to)));
  return (sheet) => {
    const from = sheet === 0 ? skipped : 0;
    const first = sheet * perSheet - skipped + from;
    const length = Math.min(perSheet - from, count - first);
    return { slots: slotsFrom(from)(from + length), fronts: range(length).map((at) => first + at) };
  };
}
