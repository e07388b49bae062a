// The sizes of type that a set shares: one for its short texts, and at most two for the rest.
import { sumOf } from '../base/arrays.js';

export const MOST_SIZES = 3;
/** Two of the lesser sizes are at least this far apart, or else they are one. */
const STEP = 0.72;

/** From the largest down. Each of `limits` is the most that some text allows, and one size is within it. */
export function sizesFor(largest: number, limits: readonly number[]): number[] {
  const rest = limits.filter((limit) => limit < largest).toSorted((a, b) => a - b);
  const [least] = rest;
  if (least === undefined) return [largest];
  // The middle size is the one that takes least from them all. A loss is reckoned as the square of
  // how much more closely a reader must look, so it is small type that counts most.
  let above = sumOf(rest, (size) => 1 / size);
  let best = { size: least, gain: 0 };
  for (const [at, size] of rest.entries()) {
    const count = rest.length - at;
    const relief = 1 / least - 1 / size;
    const gain = relief * (2 * (count / least - above) - count * relief);
    if (size * STEP >= least && gain > best.gain) best = { size, gain };
    above -= 1 / size;
  }
  return [...new Set([largest, best.size, least])];
}
