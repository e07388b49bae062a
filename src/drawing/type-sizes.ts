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
  // The middle size is the one that takes least from them all. Squares weigh a great loss more.
  const logs = rest.map(Math.log);
  const total = sumOf(logs, (log) => log);
  let below = 0;
  let best = { size: least, gain: 0 };
  for (const [at, log] of logs.entries()) {
    const rise = log - Math.log(least);
    const count = logs.length - at;
    const gain = rise * (2 * (total - below - count * Math.log(least)) - count * rise);
    const size = rest[at] ?? least;
    if (size * STEP >= least && gain > best.gain) best = { size, gain };
    below += log;
  }
  return [...new Set([largest, best.size, least])];
}
