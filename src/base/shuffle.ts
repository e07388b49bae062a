import { shuffler } from 'd3-array';
import { randomLcg } from 'd3-random';

/** Gives the items in another order each time. */
export type Shuffle = <Item>(items: readonly Item[]) => Item[];

/** Seeds that are close would start alike, so they are spread by these. */
const SPREAD = { seed: 0.618_033_988_749_895, part: 0.414_213_562_373_095 };

/** The same seed always gives the same orders. Each `part` of one deal has orders of its own. */
export function seededShuffle(seed: number, part = 0): Shuffle {
  const inPlace = shuffler(randomLcg((seed * SPREAD.seed + part * SPREAD.part) % 1));
  return (items) => inPlace([...items]);
}

const TRIES = 200;

/** The first order that passes the test, if any of many does. */
export function shuffleUntil<Item>(
  shuffle: Shuffle,
  items: readonly Item[],
  isGood: (order: readonly Item[]) => boolean,
): Item[] | undefined {
  for (let tried = 0; tried < TRIES; tried++) {
    const order = shuffle(items);
    if (isGood(order)) return order;
  }
  return undefined;
}
