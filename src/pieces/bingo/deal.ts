// Deals the boards. Calls are known here by their numbers alone.
import { seededShuffle } from '../../base/shuffle.js';
import { range } from '../../drawing/geometry.js';

export interface Grid {
  readonly side: number;
  /** The middle square is marked from the start. */
  readonly isFree: boolean;
}

export interface Board {
  /** The call in each square, row by row. A free one has none. */
  readonly squares: readonly (number | undefined)[];
  /** The calls of each row, column and diagonal. */
  readonly lines: readonly (readonly number[])[];
}

/** Ways to fill one board, before it is taken that there is none. */
const TRIES = 400;
/** For so many, a board must not even have the same words as another. */
const FUSSY_TRIES = 12;

export function squareCount({ side, isFree }: Grid): number {
  return side * side - Number(isFree);
}

function linesOf({ side }: Grid): number[][] {
  const along = range(side);
  return [
    ...along.map((row) => along.map((at) => row * side + at)),
    ...along.map((column) => along.map((at) => at * side + column)),
    along.map((at) => at * (side + 1)),
    along.map((at) => (at + 1) * (side - 1)),
  ];
}

const keyOf = (calls: readonly number[]) => calls.toSorted((a, b) => a - b).join();

/**
 * Each board has a line of its own, whose calls complete no line of any other: so no two are alike,
 * and each can win alone. Each takes the calls that have been used least. No board depends on a later
 * one, so more players leave the first boards as they were. Gives fewer than `count` if it finds no more.
 */
export function dealBoards(calls: number, grid: Grid, count: number, seed: number): Board[] {
  const shuffle = seededShuffle(seed);
  const needed = squareCount(grid);
  const places = linesOf(grid);
  /** The lines that these calls complete: through a free square, one is a call shorter. */
  const completedBy = (line: readonly number[]) => [
    keyOf(line),
    ...(grid.isFree ? line.map((left) => keyOf(line.filter((call) => call !== left))) : []),
  ];
  const dealt = { lines: new Set<string>(), own: new Set<string>(), words: new Set<string>() };
  // Those that have been used once less than the rest.
  let waiting: number[] = [];

  const tryBoard = (isFussy: boolean): Board | undefined => {
    const first = shuffle(waiting);
    const isWaiting = new Set(first);
    const fresh = first.length < needed ? shuffle(range(calls)) : [];
    const chosen = [...first, ...fresh.filter((call) => !isWaiting.has(call))].slice(0, needed);
    if (isFussy && dealt.words.has(keyOf(chosen))) return undefined;
    const order = shuffle(chosen);
    const squares = grid.isFree
      ? [...order.slice(0, needed / 2), undefined, ...order.slice(needed / 2)]
      : order;
    const lines = places.map((line) => line.flatMap((at) => squares[at] ?? []));
    if (lines.some((line) => dealt.own.has(keyOf(line)))) return undefined;
    const own = lines.find((line) => !completedBy(line).some((key) => dealt.lines.has(key)));
    if (!own) return undefined;

    for (const key of completedBy(own)) dealt.own.add(key);
    for (const line of lines) dealt.lines.add(keyOf(line));
    dealt.words.add(keyOf(chosen));
    const usedAgain = new Set(chosen.slice(first.length));
    waiting =
      first.length < needed ? fresh.filter((call) => !usedAgain.has(call)) : first.slice(needed);
    return { squares, lines };
  };

  const boards: Board[] = [];
  for (let tried = 0; boards.length < count && tried < TRIES; tried++) {
    const board = tryBoard(tried < FUSSY_TRIES);
    if (!board) continue;
    boards.push(board);
    tried = -1;
  }
  return boards;
}
