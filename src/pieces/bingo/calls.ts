// What the caller says, and the squares that it marks.
import { memoizeWeak } from '../../base/memoize.js';
import type { Deck } from '../../deck/deck.js';
import type { Matching } from '../../settings/common-keys.js';
import { likenessIn } from '../games/alike.js';
import { linkedMatches } from '../games/clashes.js';
import type { Entry } from '../games/listing.js';
import { matchesIn, type Match, type Side } from '../games/matches.js';
import { sumsByAnswer } from '../games/sums.js';

/** Faces that one call would mark, such as 3 + 4 and 15 − 8, or "to" and "two". A board holds one of them. */
export interface Call {
  /** They take turns on the boards. */
  readonly squares: readonly Side[];
  /** Ways to call it, which take turns in the games. */
  readonly entries: readonly Entry[];
}

/** What is called, and what the caller has beside it. */
export function cardOf({ kind, front, match }: Match): { called: Side; answer?: Side } {
  return { called: front, answer: kind === 'same' ? undefined : match };
}

export const callsIn = memoizeWeak((deck: Deck & Matching): Call[] => {
  const [seen, heard] = [likenessIn(deck), likenessIn(deck, { isCalled: true })];
  // With a kind of match named, the boards show the matches, and the fronts are called.
  const squareOf = (one: Match) =>
    deck.match && deck.match !== 'same' ? one.match : one.kind === 'case' ? one.front : one.whole;
  const distinct = (sides: readonly Side[]) => [
    ...new Map(sides.map((side) => [seen(side).join(), side])).values(),
  ];
  const entryOf = (some: readonly Match[]): Entry => ({
    first: distinct(some.map((one) => cardOf(one).called)),
    second: distinct(some.flatMap((one) => cardOf(one).answer ?? [])),
  });
  // The caller may read out either side.
  const groups = sumsByAnswer(matchesIn(deck)) ?? linkedMatches(matchesIn(deck), heard);
  return groups.map((some) => {
    const squares = distinct(some.map(squareOf));
    return {
      squares,
      entries: squares.length > 1 ? [entryOf(some)] : some.map((one) => entryOf([one])),
    };
  });
});
