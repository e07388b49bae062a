// Shares a length among rows or columns, and shares them among sheets.
import { sumOf } from '../base/arrays.js';
import { TOLERANCE } from '../drawing/geometry.js';

export interface Claim {
  readonly least: number;
  readonly share: number;
  readonly most?: number;
}

/** The length that a claim gets when a share of 1 is worth `level`. */
export function lengthAt({ least, share, most = Infinity }: Claim, level: number): number {
  return Math.max(least, Math.min(most, share * level));
}

/** The level at which the claims fill the room, as water fills a rough bed. */
export function levelFor(claims: readonly Claim[], room: number): number {
  const totalAt = (level: number) => sumOf(claims, (one) => lengthAt(one, level));
  const shares = sumOf(claims, ({ share }) => share);
  if (shares === 0) return 0;
  // Most often no claim meets a limit, and there is nothing to search for.
  const even = (room - sumOf(claims, (one) => (one.share ? 0 : one.least))) / shares;
  if (Math.abs(totalAt(even) - room) < TOLERANCE) return even;
  const smallest = Math.min(...claims.map(({ share }) => share || Infinity));
  return lastPassing(0, room / smallest, (level) => totalAt(level) <= room);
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
  sizeOf(item: Item, isFirst?: boolean): number;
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

/** Fills each run in turn. */
export function split<Item>(items: readonly Item[], room: number, rules: Splitting<Item>) {
  const runs: Item[][] = [];
  for (let start = 0; start < items.length;) {
    const repeated = rules.repeatedAt?.(start) ?? [];
    let left = room + TOLERANCE - sumOf(repeated, (item) => rules.sizeOf(item));
    let end = start;
    for (let at = start, item = items[at]; item && left >= 0; item = items[++at]) {
      left -= rules.sizeOf(item, at === start);
      if (left >= 0 && (at + 1 === items.length || (rules.canStartAt?.(at + 1) ?? true)))
        end = at + 1;
    }
    if (end === start) return undefined;
    runs.push([...repeated, ...items.slice(start, end)]);
    start = end;
  }
  return runs;
}
