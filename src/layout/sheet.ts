import type { Spot } from '../drawing/artwork.js';
import type { Box, Drawing, Placement } from '../drawing/drawing.js';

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
  /** From pieces that are cut out to the top or the bottom of the paper. */
  readonly clearance?: number;
  readonly instructions?: string;
}
