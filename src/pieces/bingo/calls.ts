// What the caller says, and the squares that it marks.
import { memoizeWeak } from '../../base/memoize.js';
import type { Deck } from '../../deck/deck.js';
import type { Matching } from '../../settings/common-keys.js';
import type { Entry } from '../games/listing.js';
import { likenessIn, matchesIn, type Match, type Side } from '../games/matches.js';

/** Faces that one answer would mark, such as 3 + 4 and 15 − 8, are one call, which a board holds once. */
export interface Call {
  /** They take turns on the boards. */
  readonly squares: readonly Side[];
  /** Ways to call it, which take turns in the games. */
  readonly entries: readonly Entry[];
}

/** With a kind of match named, the boards show the matches, and the fronts are called. */
function areMatchesOnBoards({ match }: Matching): boolean {
  return match !== undefined && match !== 'same';
}

/** What is called, and what the caller has beside it. */
export function cardOf({ kind, front, match }: Match): { called: Side; answer?: Side } {
  return { called: front, answer: kind === 'same' ? undefined : match };
}

export const callsIn = memoizeWeak((deck: Deck & Matching): Call[] => {
  const likeness = likenessIn(deck);
  const squareOf = (one: Match) =>
    areMatchesOnBoards(deck) ? one.match : one.kind === 'case' ? one.front : one.whole;
  const distinct = (sides: readonly Side[]) => [
    ...new Map(sides.map((side) => [likeness(side), side])).values(),
  ];
  const entryOf = (some: readonly Match[]): Entry => ({
    first: distinct(some.map((one) => cardOf(one).called)),
    second: distinct(some.flatMap((one) => cardOf(one).answer ?? [])),
  });
  const groups = joined(matchesIn(deck), (one) => [
    `front ${likeness(one.front)}`,
    // Read aloud, A and a are one.
    ...(one.kind === 'case' ? [`front ${likeness(one.match)}`] : []),
    // A picture that stands by its word on the board is no call of its own.
    ...(one.kind === 'picture' && !areMatchesOnBoards(deck)
      ? []
      : [`match ${likeness(one.match)}`]),
  ]);
  return groups.map((some) => {
    const squares = distinct(some.map(squareOf));
    return {
      squares,
      entries: squares.length > 1 ? [entryOf(some)] : some.map((one) => entryOf([one])),
    };
  });
});

/** Puts together the items that share a key, or are linked by others that do. */
function joined<Item>(items: readonly Item[], keysOf: (item: Item) => string[]): Item[][] {
  const groups = new Map<string, Item[]>();
  for (const item of items) {
    const keys = keysOf(item);
    const [group = [], ...others] = new Set(
      keys.flatMap((key) => (groups.has(key) ? [groups.get(key) ?? []] : [])),
    );
    const moved = [...others.flat(), item];
    group.push(...moved);
    for (const key of moved.flatMap(keysOf)) groups.set(key, group);
  }
  return [...new Set(groups.values())];
}
