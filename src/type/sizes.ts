// The sizes of type that a set shares: one for its short texts, and at most two for the rest.
import { sumOf } from '../base/arrays.js';

export const MOST_SIZES = 3;
/** How far one wide letter, or one longer word, may pull the usual ones down. */
export const LEAST_SHARE = 0.7;
/** As that, for the shortest words. */
const LEAST_WORD_SHARE = 0.6;
/** As that, among numbers and sums, which look wrong in several sizes. */
const LEAST_NUMBER_SHARE = 0.35;
/** Two of the lesser sizes are at least this far apart, or else they are one. */
const STEP = 0.72;

interface Sized {
  readonly text: string;
  readonly isSingle: boolean;
}

/** No long word has a say in it, so none can make the short ones much smaller. */
export function largestSize(
  texts: readonly Sized[],
  limitOf: (text: string) => number,
  oneLine: (text: string) => number,
  isEven: boolean,
): number | undefined {
  const limits = texts.map(({ text }) => limitOf(text)).toSorted((a, b) => a - b);
  const [typical, most] = [limits[Math.floor(limits.length / 2)], limits.at(-1)];
  if (typical === undefined || most === undefined) return undefined;
  const limitsOf = (some: readonly Sized[]) => some.map(({ text }) => limitOf(text));
  const singles = limitsOf(texts.filter(({ isSingle }) => isSingle));
  if (!isEven) return Math.max(Math.min(typical, ...singles), typical * LEAST_SHARE);
  const leastFor = ({ text, isSingle }: Sized) =>
    isSingle || !/\p{L}{2}|\p{Lo}/u.test(text)
      ? most * LEAST_NUMBER_SHARE
      : Math.max(typical * LEAST_SHARE, most * LEAST_WORD_SHARE);
  const near = (sizeOf: (text: string) => number) =>
    texts.flatMap((one) => (sizeOf(one.text) >= leastFor(one) ? sizeOf(one.text) : []));
  // What could stay on one line does. Beside that, sentences keep to a size of their own.
  const unwrapped = near((text) => Math.min(oneLine(text), limitOf(text)));
  return Math.min(...(unwrapped.length > 0 ? unwrapped : near(limitOf)));
}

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
