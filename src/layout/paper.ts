// The parts of a sheet that may be printed on.
import type { Room } from '../drawing/artwork.js';
import type { Box } from '../drawing/drawing.js';
import { boxOf, inset } from '../drawing/geometry.js';
import { MARGIN, type Print } from '../settings/print-keys.js';

/** What some printers can't reach. With a smaller margin, it is still used only to save a sheet. */
export const DEAD_ZONE = MARGIN.ends;
const PAGE_SIDES = 12;

export function printableArea({ paper, margin }: Print): Box {
  return inset(boxOf(paper), margin.sides, margin.ends);
}

/** The printable area, less the dead zone. */
export function safeArea({ paper, margin }: Print): Box {
  return inset(boxOf(paper), margin.sides, Math.max(margin.ends, DEAD_ZONE));
}

export function pageArea({ paper, margin }: Print): Box {
  return inset(boxOf(paper), Math.max(margin.sides, PAGE_SIDES), Math.max(margin.ends, DEAD_ZONE));
}

export function roomOn(print: Print): Room {
  const widest = inset(boxOf(print.paper), PAGE_SIDES, DEAD_ZONE);
  return { page: pageArea(print), widestPage: widest, printable: printableArea(print) };
}
