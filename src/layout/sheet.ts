// A sheet, and the parts of it that may be printed on.
import { deckError, msg, setting, type Diagnostic } from '../base/diagnostics.js';
import { LIMITS, overLimit } from '../base/limits.js';
import type { Figure, Room, Spot } from '../drawing/artwork.js';
import type { Rect, Drawing, Placement } from '../drawing/drawing.js';
import {
  LEAST_MARGIN,
  MARGIN,
  inLandscape,
  insideMargin,
  type Print,
} from '../settings/print-keys.js';
import { keysSetBy } from '../settings/remedies.js';

/** One piece as a machine cuts it out, measured from the top left corner of the paper. */
export interface Cut extends Rect {
  readonly radius: number;
}

/** One sheet of one set, before it has its note and its set marks. */
export interface Sheet {
  readonly front: Drawing;
  readonly back?: Drawing;
  readonly isOnStock?: boolean;
  /** Where a machine cuts it. Sheets that are alike share one list. */
  readonly cuts?: readonly Cut[];
  /** Sheets that share one list have its marks stored once for each set. */
  readonly setMarks: readonly { spot: Spot; placement: Placement }[];
}

/** The sheets of one set, and what their notes need to know. */
export interface Sheets {
  readonly sheets: readonly Sheet[];
  /** Where pieces may lie, on any of the sheets. Whole pages have no note, and leave this out. */
  readonly taken?: readonly Rect[];
  readonly instructions?: string;
  readonly howToPlay?: string;
  readonly legend?: string;
  /** Where pieces lie on one sheet, which may leave more room than all of them do. */
  readonly takenOn?: (sheet: number) => readonly Rect[];
  /** The top of the last sheet, where the rest of it is to stay blank. */
  readonly strip?: Rect;
  readonly firstPiece?: Rect;
  readonly figures?: readonly Figure[];
  /** What to mind when printing them. */
  readonly advice?: readonly Diagnostic[];
}

/** `sheets` is the number in one set. */
export function checkSheets(sheets: number, { sets }: Print): void {
  if (sheets * sets <= LIMITS.sheets) return;
  const orSets = sheets <= LIMITS.sheets ? msg`fewer ${setting('print.sets')}, or ` : '';
  const hint = msg`print ${orSets}fewer or smaller pieces`;
  throw deckError('over-limit', undefined, overLimit(sheets * sets, 'sheets', LIMITS.sheets), hint);
}

/** What some printers can't reach. With a smaller margin, it is still used only to save a sheet. */
export const DEAD_ZONE = MARGIN.ends;
const PAGE_SIDES = 12;

export function printableArea(print: Print): Rect {
  return insideMargin(print, print.margin);
}

/** The printable area, less the dead zone. */
export function safeArea(print: Print): Rect {
  const { ends, sides } = print.margin;
  return insideMargin(print, { sides, ends: Math.max(ends, DEAD_ZONE) });
}

export function pageArea(print: Print): Rect {
  const { ends, sides } = print.margin;
  return insideMargin(print, {
    sides: Math.max(sides, PAGE_SIDES),
    ends: Math.max(ends, DEAD_ZONE),
  });
}

export function roomOn(print: Print): Room {
  const { paper, landscape, turn } = print;
  const mayTurn = paper.width < paper.height && landscape === undefined && turn;
  return {
    page: pageArea(print),
    widestPage: insideMargin(print, { sides: PAGE_SIDES, ends: DEAD_ZONE }),
    printable: printableArea(print),
    widestPrintable: insideMargin(print, { sides: LEAST_MARGIN, ends: LEAST_MARGIN }),
    setByStock: keysSetBy(print.stock),
    turned: mayTurn ? roomOn(inLandscape(print)) : undefined,
  };
}
