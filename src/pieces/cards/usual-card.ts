// The card that the design is drawn for. Any other size is scaled from it.

/** No ink comes within 3 mm of the edge, so that a wobbly cut doesn't show. */
export const CLEAR = 3.4;
/** A rounder corner cuts into what is printed. */
export const SAFE_RADIUS = 8;
export const USUAL = { width: 47, height: 70 };
/** The part of it that may have ink. */
export const USUAL_INNER = { width: USUAL.width - 2 * CLEAR, height: USUAL.height - 2 * CLEAR };
