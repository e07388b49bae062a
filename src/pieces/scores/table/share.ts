// Shares a length among rows or columns, and shares them among sheets.
import { sumOf } from '../../../base/arrays.js';
import { TOLERANCE } from '../../../drawing/geometry.js';
import type { Sized } from './model.js';

export interface Claim {
  readonly least: number;
  readonly share: number;
  readonly most?: number;
}

/** Of some rows or columns together. */
export function lengthOf(sized: readonly Sized<unknown>[]): number {
  return sumOf(sized, ({ size }) => size);
}

/** The length that a claim gets when a share of 1 is worth `level`. */
export function lengthAt({ least, share, most = Infinity }: Claim, level: number): number {
  return Math.max(least, Math.min(most, share * level));
}

/** The level at which the claims fill the room, as water fills a rough bed. */
export function levelFor(claims: readonly Claim[], room: number): number {
  return lastPassing(0, room * 2, (level) => sumOf(claims, (one) => lengthAt(one, level)) <= room);
}

/** The value nearest to `failing` that passes the test. */
function lastPassing(passing: number, failing: number, passes: (value: number) => boolean): number {
  if (Math.abs(failing - passing) < TOLERANCE) return passing;
  const middle = (passing + failing) / 2;
  return passes(middle)
    ? lastPassing(middle, failing, passes)
    : lastPassing(passing, middle, passes);
}

export interface Splitting<Item> {
  sizeOf(item: Item): number;
  /** Whether a sheet may start here. */
  canStartAt?(at: number): boolean;
  /** What is said again on a sheet that starts here. */
  repeatedAt?(at: number): readonly Item[];
}

/** Into the fewest runs that fit the room, as even as they can be. Gives nothing if there is no way. */
export function splitEvenly<Item>(items: readonly Item[], room: number, rules: Splitting<Item>) {
  const fewest = split(items, room, rules);
  if (!fewest || fewest.length === 1) return fewest;
  const isEnough = (less: number) => split(items, less, rules)?.length === fewest.length;
  return split(items, lastPassing(room, 0, isEnough), rules);
}

function split<Item>(items: readonly Item[], room: number, rules: Splitting<Item>) {
  const runs: Item[][] = [];
  const sizes = items.map((item) => rules.sizeOf(item));
  for (let start = 0; start < items.length;) {
    const repeated = rules.repeatedAt?.(start) ?? [];
    let left = room + TOLERANCE - sumOf(repeated, (item) => rules.sizeOf(item));
    let end = start;
    for (let next = start + 1; next <= items.length; next++) {
      left -= sizes[next - 1] ?? 0;
      if (left < 0) break;
      if (next === items.length || (rules.canStartAt?.(next) ?? true)) end = next;
    }
    if (end === start) return undefined;
    runs.push([...repeated, ...items.slice(start, end)]);
    start = end;
  }
  return runs;
}
