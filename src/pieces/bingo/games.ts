// Finds orders of calling in which one board wins alone.
import { memoize } from '../../base/memoize.js';
import type { Shuffle } from '../../base/shuffle.js';
import { range } from '../../drawing/geometry.js';
import type { Board } from './deal.js';

export interface Game {
  readonly winner: number;
  /** The last is the winning call. */
  readonly calls: readonly number[];
}

/** About ten minutes' play. */
const MOST_CALLS = 30;

type Line = Board['lines'][number];

/** Every board wins once before any wins again. More games leave the first as they were. */
export function findGames(boards: readonly Board[], count: number, shuffle: Shuffle): Game[] {
  const linesWith = memoize<number, Line[]>(() => []);
  const lines = boards.flatMap((board) => board.lines);
  for (const line of lines) for (const call of line) linesWith(call).push(line);
  const onBoards = [...new Set(lines.flat())];
  const winners = shuffle(range(boards.length));
  return range(count).map((at) => {
    const winner = winners[at % winners.length] ?? 0;
    const orders: number[][] = [];
    for (const line of shuffle(boards[winner]?.lines ?? [])) {
      const order = orderFor(line, onBoards, linesWith, shuffle);
      if (order) orders.push(order);
      if (order?.length === MOST_CALLS) break;
    }
    // Each board has a line of its own, so there is always one. The longest game is played.
    return { winner, calls: orders.reduce((best, one) => (one.length > best.length ? one : best)) };
  });
}

/**
 * Takes the line's calls, and as many others as complete no line but that one. They may then come in
 * any order, if one of the line's is last. Gives nothing if the line's own calls complete another.
 */
function orderFor(
  winning: Line,
  calls: readonly number[],
  linesWith: (call: number) => readonly Line[],
  shuffle: Shuffle,
): number[] | undefined {
  const isCalled: boolean[] = [];
  for (const call of winning) isCalled[call] = true;
  const completesAnother = (call: number) =>
    linesWith(call).some(
      (line) => line !== winning && line.every((one) => one === call || isCalled[one]),
    );
  if (winning.some(completesAnother)) return undefined;
  const called = [...winning];
  for (const call of shuffle(calls))
    if (called.length < MOST_CALLS && !isCalled[call] && !completesAnother(call)) {
      isCalled[call] = true;
      called.push(call);
    }
  const last = shuffle(winning).slice(0, 1);
  return [...shuffle(called.filter((call) => !last.includes(call))), ...last];
}
