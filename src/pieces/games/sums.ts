// Where several sums share an answer, which of them a game uses first.
import { groups, least } from 'd3-array';
import { seededShuffle } from '../../base/shuffle.js';
import type { Match } from './matches.js';

/** A sum with 0 or 1 in it is no work, so it counts as if its numbers had been used this often. */
const TOO_EASY = 3;

/**
 * The matches with each answer, in the order of the list. The first ones of all the answers have
 * as many different numbers and signs as they can. It gives nothing unless these are sums and their answers.
 */
export function sumsByAnswer(matches: readonly Match[], seed = 1): Match[][] | undefined {
  if (!matches.every(({ kind, whole }) => kind === 'back' && whole.sum)) return undefined;
  const shuffle = seededShuffle(seed, 3);
  const all = groups(matches, ({ whole }) => whole.sum?.answer).map(([, some]) => shuffle(some));
  const uses = new Map<string, number>();
  const usesOf = (part: string) => uses.get(part) ?? 0;
  // Those that have little choice go first, and the others make up for them.
  for (const some of all.toSorted((a, b) => a.length - b.length)) {
    const best = least(some, (one) =>
      partsOf(one).reduce((sum, part) => sum + usesOf(part), easeOf(one)),
    );
    if (!best) continue;
    some.unshift(...some.splice(some.indexOf(best), 1));
    for (const part of partsOf(best)) uses.set(part, usesOf(part) + 1);
  }
  return all;
}

/** Any other matches are all kept. */
export function oneSumEach(matches: Match[], seed?: number): Match[] {
  return sumsByAnswer(matches, seed)?.flatMap((some) => some.slice(0, 1)) ?? matches;
}

function partsOf({ whole: { sum } }: Match): string[] {
  if (!sum) return [];
  const { first, sign, second } = sum;
  return [`${first}`, sign, first === second ? 'a double' : `${second}`];
}

function easeOf({ whole: { sum } }: Match): number {
  return sum && Math.min(sum.first, sum.second) < 2 ? TOO_EASY : 0;
}
