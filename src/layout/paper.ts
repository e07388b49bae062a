// The parts of a sheet that may be printed on.
import { Refusal } from '../base/findings.js';
import { phrase, setting, type Setting } from '../base/phrase.js';
import { millimetres } from '../base/wording.js';
import type { Print } from '../deck/print-keys.js';
import type { Room } from '../drawing/artwork.js';
import type { Box, Size } from '../drawing/drawing.js';
import { boxOf, inset } from '../drawing/geometry.js';

/** Some home printers can't reach the last 16.8 mm of the top or the bottom. */
export const DEAD_ZONE = 17;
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
  return { page: pageArea(print), printable: printableArea(print) };
}

export function cannotFit(
  { size, sizedBy }: { size: Size; sizedBy?: Setting },
  room: Size,
  { paper }: Print,
  part = '',
): Refusal {
  const left = { width: Math.max(0, room.width), height: Math.max(0, room.height) };
  const smaller = sizedBy
    ? phrase`${sizedBy} or ${setting('print.margin')}`
    : setting('print.margin');
  return new Refusal('fit', [
    {
      message: `${millimetres(size)} can't fit ${part}${paper.name} paper, which has ${millimetres(left)} inside the margin`,
      hint: phrase`nothing is ever scaled to fit: use a smaller ${smaller}, or a larger ${setting('print.paper')}`,
    },
  ]);
}
