// Settles where cut-outs stand on the paper: centred, at its top, against a fold, or on a stock's places.
import type { Size } from '../base/lengths.js';
import type { Cutouts } from '../drawing/artwork.js';
import type { Rect } from '../drawing/drawing.js';
import {
  TOLERANCE,
  centreOf,
  centredOn,
  inset,
  range,
  rectOf,
  turnedSize,
} from '../drawing/geometry.js';
import { FOLD_GUTTER, type Print } from '../settings/print-keys.js';
import { blockOf, edgesOf, gapsOf, isSameSize, type Stock } from '../settings/stock.js';
import { hasBacks, overrun } from './backs.js';
import { cutterOf, forCutter } from './cutter.js';
import { inTurn, packerFor, type Positions } from './packer.js';
import { cheaperOf, type Packing } from './packing.js';
import { DEAD_ZONE, printableArea, safeArea } from './sheet.js';

/** Under a reprint, for its ruler, or with a fold for the instructions too. */
const FOOT = { plain: 5, folded: 14 };

/** Where the sheet has room to spare, the fold gets this much on each side. A ruler fits there too. */
const WIDE_GUTTER = 4.6;

/** Gives `undefined` where not even one piece fits. */
export function positionsOf(art: Cutouts, print: Print, isReprint = false): Positions | undefined {
  const { stock } = print;
  if (stock && art.finishing) return onStock(art, stock, print);
  if (cutterOf(art, print)) return forCutter(art, print);
  if (isFolded(art, print)) return againstFold(art, print, isReprint);
  return isReprint ? atTop(art, print) : centred(art, print);
}

export function isFolded(art: Cutouts, print: Print): boolean {
  return art.finishing !== undefined && print.backs === 'fold';
}

function centred(art: Cutouts, print: Print): Positions | undefined {
  const { packIn, placed } = packerFor(art, print);
  const area = printableArea(print);
  const packing = packIn(area, safeArea(print).height);
  return packing && placed(packing, centredOn(centreOf(area), packing));
}

/** Each sheet is filled before the next, and what is left over takes as little of the last as it can. */
function atTop(art: Cutouts, print: Print): Positions | undefined {
  const { packIn, fill, packLow, placed } = packerFor(art, print);
  const area = printableArea(print);
  const hung = (packing: Packing) =>
    placed(packing, { x: centreOf(area).x - packing.width / 2, y: topFor(packing, art, print) });
  const whole = art.outlines ? packIn(area, Infinity) : fill(area);
  if (!whole) return undefined;
  const full = hung(whole);
  if (art.outlines) return withStrip(full, art, print);
  const perSheet = full.slots.length;
  const sheets = Math.ceil(art.fronts.length / perSheet);
  const before = (sheets - 1) * perSheet;
  const rest = art.fronts.length - before;
  const last = hung(packLow(area, rest) ?? whole);
  const [onFull, slots] = [inTurn(full.slots, perSheet, before), last.slots.slice(0, rest)];
  const fillingOf = (sheet: number) =>
    sheet < sheets - 1 ? onFull(sheet) : { slots, fronts: range(rest).map((at) => before + at) };
  return withStrip({ ...(sheets > 1 ? full : last), sheets, fillingOf }, art, print);
}

/** How far a piece's ink reaches past its cut, on either side of the paper. */
function reachOf(art: Cutouts, print: Print): number {
  if (!art.finishing) return 0;
  return hasBacks(art.finishing, print) ? overrun(print) : print.bleed;
}

/** A back keeps its overrun if it can, or a second side that prints off true would mark the new card. */
function topFor(packing: Packing, art: Cutouts, print: Print): number {
  const { y, height } = printableArea(print);
  return y + Math.min(reachOf(art, print), (height - packing.height) / 2);
}

function withStrip(positions: Positions, art: Cutouts, print: Print): Positions {
  const { sheets, fillingOf, area, fold } = positions;
  const bottom = Math.max(...fillingOf(sheets - 1).slots.map(({ y, height }) => y + height));
  const foot = fold ? reachOf(art, print) + FOOT.folded : Math.max(reachOf(art, print), FOOT.plain);
  const strip: Rect = { ...area, height: Math.min(area.height, bottom + foot - area.y) };
  return { ...positions, strip };
}

/** Fronts go left of an upright fold or above a level one, whichever takes fewer sheets. */
function againstFold(art: Cutouts, print: Print, isReprint: boolean): Positions | undefined {
  const { bleed, packIn, packLow, placed } = packerFor(art, print);
  const area = printableArea(print);
  const safe = safeArea(print);
  const { x, y } = centreOf(area);
  const least = FOLD_GUTTER + bleed;
  const gutterIn = (spare: number) => Math.max(least, Math.min(WIDE_GUTTER + bleed, spare));

  const beside = (packing: Packing, top = y - packing.height / 2) => {
    const gutter = gutterIn(area.width / 2 - bleed - packing.width);
    const corner = { x: x - gutter - packing.width, y: top };
    return placed(packing, corner, { axis: 'upright', gutter });
  };
  const above = (packing: Packing) => {
    const gutter = gutterIn(Math.min(safe.height / 2, area.height / 2 - bleed) - packing.height);
    const corner = { x: x - packing.width / 2, y: y - gutter - packing.height };
    return placed(packing, corner, { axis: 'level', gutter });
  };
  const half = { ...area, width: area.width / 2 - FOLD_GUTTER };
  const left = packIn(half, safe.height);
  if (isReprint && left?.sheets === 1) {
    const low = (!art.outlines && packLow(half, art.fronts.length)) || left;
    return withStrip(beside(low, topFor(low, art, print)), art, print);
  }
  const top = packIn(upperHalf(area), safe.height / 2 - least);
  const cost = ({ sheets, clearance, turned }: Positions) => [
    sheets,
    Number(clearance < DEAD_ZONE - TOLERANCE),
    turned,
  ];
  return cheaperOf<Positions>(left && beside(left), top && above(top), cost);
}

export function upperHalf({ width, height }: Size): Size {
  return { width, height: height / 2 - FOLD_GUTTER };
}

/** Each sheet is filled before the next, so that what is left of the last can be used again. */
function onStock(
  art: Cutouts,
  stock: Stock,
  { margin, turn, start }: Print,
): Positions | undefined {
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
    sheets: Math.ceil((start - 1 + art.fronts.length) / slots.length),
    slots,
    fillingOf: inTurn(slots, slots.length, art.fronts.length, start - 1),
    turned: isTurned ? slots.length : 0,
    blocks: [{ ...corner, ...blockOf(stock) }],
    gaps: gapsOf(stock),
    area: inset(rectOf(paper), Math.min(sides, margin.sides), Math.min(ends, margin.ends)),
    clearance: ends,
    stock,
  };
}
