import { deckError, msg, setting, type Diagnostic } from '../base/diagnostics.js';
import { LIMITS, overLimit } from '../base/limits.js';
import type { Figure, Spot } from '../drawing/artwork.js';
import type { Box, Drawing, Placement } from '../drawing/drawing.js';
import type { Print } from '../settings/print-keys.js';

/** One sheet of one set, before it has its note and its set marks. */
export interface Sheet {
  readonly front: Drawing;
  readonly back?: Drawing;
  /** Sheets that share one list have its marks stored once for each set. */
  readonly setMarks: readonly { spot: Spot; placement: Placement }[];
}

/** The sheets of one set, and what their notes need to know. */
export interface Sheets {
  readonly sheets: readonly Sheet[];
  /** Where pieces may lie, on any of the sheets. Whole pages have no note, and leave this out. */
  readonly taken?: readonly Box[];
  readonly instructions?: string;
  readonly figures?: readonly Figure[];
  /** What to mind when printing them. */
  readonly advice?: readonly Diagnostic[];
}

/** `sheets` is the number in one set. */
export function checkSheets(sheets: number, { sets }: Print): void {
  if (sheets * sets <= LIMITS.sheets) return;
  const hint = msg`print fewer ${setting('print.sets')}, or fewer or smaller pieces`;
  throw deckError('over-limit', undefined, overLimit(sheets * sets, 'sheets', LIMITS.sheets), hint);
}
