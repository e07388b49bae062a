// What a cutting machine needs of a sheet: where its pieces can be, and the marks that it finds them by.
import { info, type Diagnostic } from '../base/diagnostics.js';
import { formatLength } from '../base/format.js';
import type { Size } from '../base/lengths.js';
import type { Cutouts } from '../drawing/artwork.js';
import { BLACK, group, type Drawing, type Rect } from '../drawing/drawing.js';
import { centreOf, centredOn, inset, into, isWithin, rectOf, square } from '../drawing/geometry.js';
import { path, rectangle, svg } from '../drawing/shapes.js';
import { MARKS, cutterRooms } from '../settings/cutters.js';
import type { Print } from '../settings/print-keys.js';
import { cheaperOf, type Packing } from './packing.js';
import { inTurn, packerFor, type Positions } from './packer.js';

/** Nets, strips and whole pages are left to scissors. */
export function cutterOf(art: Cutouts, print: Print): Print['cutter'] {
  return art.finishing || art.isForCutter ? print.cutter : undefined;
}

/** Each sheet is filled before the next, so that all but the last are cut alike. */
export function forCutter(drawn: Cutouts, print: Print): Positions | undefined {
  const art = { ...drawn, spare: undefined };
  const { bleed, packIn, fill, placed } = packerFor(art, print);
  const { whole, frame } = cutterRooms(print);
  const centredIn = (room: Rect, packing: Packing) => {
    const laid = placed(packing, centredOn(centreOf(room), packing));
    // A Cricut's picture is placed by its own program, whatever the margin is here.
    return frame ? laid : { ...laid, area: rectOf(print.paper) };
  };
  const inRows = (room: Rect): Positions | undefined => {
    const packing = packIn(room, room.height);
    return packing && centredIn(room, packing);
  };
  const isClear = (slot: Rect) => whole.some((room) => isWithin(inset(slot, -bleed), room));
  const inGrid = (room: Rect, canTurn: boolean): Positions | undefined => {
    const packing = fill(room, canTurn);
    const laid = packing && centredIn(room, packing);
    const slots = laid?.slots.filter(isClear) ?? [];
    if (!laid || slots.length === 0) return undefined;
    const { length } = art.fronts;
    return {
      ...laid,
      slots,
      sheets: Math.ceil(length / slots.length),
      fillingOf: inTurn(slots, slots.length, length),
      turned: slots.filter(({ isTurned }) => isTurned).length,
    };
  };
  const ways = art.outlines
    ? whole.map(inRows)
    : [...whole, frame ?? []].flat().flatMap((room) => [inGrid(room, false), inGrid(room, true)]);
  return ways.reduce((a, b) => cheaperOf(a, b, ({ sheets, turned }) => [sheets, turned]));
}

/** The corners of the marks' frame, clockwise from the top left. */
function cornersOf(paper: Size): Rect[] {
  const { x, y, width, height } = inset(rectOf(paper), MARKS.inset);
  const [right, bottom] = [x + width - MARKS.arm, y + height - MARKS.arm];
  return [
    { x, y },
    { x: right, y },
    { x: right, y: bottom },
    { x, y: bottom },
  ].map((corner) => ({ ...corner, ...square(MARKS.arm) }));
}

/** A square at the top left, and an L at the top right and at the bottom left. */
export function registrationMarks(paper: Size): Drawing {
  const { arm, thickness, square: side } = MARKS;
  const paint = { fill: BLACK };
  const bracket = path(svg`M0 0H${arm}V${thickness}H${thickness}V${arm}H0Z`, paint);
  const marks = [rectangle(rectOf(square(side)), paint), bracket, undefined, bracket];
  return group(
    {},
    cornersOf(paper).map((corner, at) => group(into(corner, 90 * at), marks[at])),
  );
}

/** The sensor looks for a mark from the paper's own corner, so no note may lie on its way. */
export function nearMarks(paper: Size): Rect[] {
  return cornersOf(paper).map((corner) => inset(corner, -MARKS.inset));
}

export function cutterAdvice(cutter: NonNullable<Print['cutter']>): Diagnostic {
  const { inset: from, arm, thickness } = MARKS;
  const marks = `in Silhouette Studio, turn on registration marks at their defaults: ${formatLength(from)} from each edge, ${formatLength(arm)} long and ${formatLength(thickness)} thick; `;
  const untried =
    'these files were never tried on a machine, so cut one sheet of plain paper first';
  return info('test-print', cutter === 'silhouette' ? marks + untried : untried);
}
