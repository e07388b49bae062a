// Packs rectangles of several sizes in rows, which come apart with straight cuts: first the rows,
// and then each row.
import { groups } from 'd3-array';
import { sumOf } from '../base/arrays.js';
import type { Size } from '../base/lengths.js';
import { split } from '../boxes/share.js';
import { TOLERANCE, range, rect, timesIn, turnedSize } from '../drawing/geometry.js';
import { cheaperOf, grown, type Filling, type Packing, type PackingRules } from './packing.js';

/** Its size includes the spacing to its right and below it. */
interface Item extends Size {
  readonly front: number;
}

type Row = readonly Item[];

const widthOf = (row: Row) => sumOf(row, ({ width }) => width);
const heightOf = (row: Row) => Math.max(...row.map(({ height }) => height));

/**
 * Takes the fewest sheets; then stays within `safeHeight`; then stays upright; then keeps the order.
 * Pieces of the size `spare` fill the ends of the rows, and are numbered after the last front.
 */
export function packInRows(
  sizes: readonly Size[],
  room: Size,
  safeHeight: number,
  { spacing = 0, canTurn = true }: PackingRules,
  spare?: Size,
): Packing | undefined {
  const itemOf = ({ width, height }: Size, front: number) =>
    grown({ width, height, front }, spacing);
  const items = sizes.map(itemOf);
  const filler = spare && itemOf(spare, sizes.length);
  const rooms = [{ ...room, height: Math.min(room.height, safeHeight) }, room].map((one) =>
    grown(one, spacing),
  );
  const packings = rooms.flatMap((area) =>
    (canTurn ? [false, true] : [false]).flatMap((isTurned) => {
      const own = isTurned ? turnedSize(area) : area;
      const fits = (item: Size) =>
        item.width <= own.width + TOLERANCE && item.height <= own.height + TOLERANCE;
      if (!items.every(fits)) return [];
      const rows = split(items, own.width, { sizeOf: ({ width }) => width }) ?? [];
      const ways = [split(rows, own.height, { sizeOf: heightOf }) ?? [], tightly(items, own)];
      return ways.map((sheets) => ({ sheets, isTurned }));
    }),
  );
  const best = packings.reduce<(typeof packings)[number] | undefined>(
    (first, second) => cheaperOf(first, second, ({ sheets }) => [sheets.length]),
    undefined,
  );
  return best && placed(best.sheets, best.isTurned, spacing, filler);
}

/** Each row starts with the largest piece that is left, and is then filled as full as it can be. */
function tightly(items: readonly Item[], room: Size): Row[][] {
  const sizeOf = ({ width, height }: Item) => `${width.toFixed(4)} ${height.toFixed(4)}`;
  let kinds = groups(items.toReversed(), sizeOf)
    .flatMap(([, left]) => (left[0] ? { width: left[0].width, height: left[0].height, left } : []))
    .toSorted((a, b) => b.height - a.height || b.width - a.width);

  const sheets: { rows: Row[]; spare: number }[] = [];
  while (kinds.length > 0) {
    const counts = fullestRow(kinds, room.width);
    while (kinds.every(({ left }, at) => left.length >= (counts[at] ?? 0))) {
      const row = kinds.flatMap(({ left }, at) => left.splice(left.length - (counts[at] ?? 0)));
      const height = heightOf(row);
      let sheet = sheets.find(({ spare }) => spare >= height - TOLERANCE);
      if (!sheet) sheets.push((sheet = { rows: [], spare: room.height }));
      sheet.rows.push(row.toSorted((a, b) => a.front - b.front));
      sheet.spare -= height;
    }
    kinds = kinds.filter(({ left }) => left.length > 0);
  }
  const firstOf = (row: Row) => row[0]?.front ?? 0;
  return sheets.map(({ rows }) => rows.toSorted((a, b) => firstOf(a) - firstOf(b)));
}

/** How many of each kind, with at least one of the first. Of equally full rows, the one of larger pieces. */
function fullestRow(kinds: readonly { width: number; left: Row }[], room: number): number[] {
  let ways = new Map([[0, { used: 0, counts: [] as number[] }]]);
  for (const [at, { width, left }] of kinds.entries()) {
    const next: typeof ways = new Map();
    for (const { used, counts } of ways.values()) {
      const most = Math.min(left.length, timesIn(room - used, width));
      for (let count = most; count >= Number(at === 0); count--) {
        const total = used + count * width;
        const key = Math.round(total * 10);
        if (!next.has(key)) next.set(key, { used: total, counts: [...counts, count] });
      }
    }
    ways = next;
  }
  return ways.get(Math.max(...ways.keys()))?.counts ?? [];
}

function placed(
  sheets: readonly Row[][],
  isTurned: boolean,
  spacing: number,
  filler: Item | undefined,
): Packing {
  const longest = (lengths: readonly number[]) => lengths.reduce((a, b) => Math.max(a, b));
  const across = longest(sheets.flat().map(widthOf));
  const down = longest(sheets.map((rows) => sumOf(rows, heightOf)));
  const fillings = sheets.map((rows): Filling => {
    let y = 0;
    const all = rows.flatMap((row) => {
      const spares = filler
        ? range(timesIn(across - widthOf(row), filler.width)).map(() => filler)
        : [];
      const top = y;
      let x = 0;
      y += heightOf(row);
      return [...row, ...spares].map(({ width, height, front }) => {
        const area = isTurned
          ? rect(down - top - height, x, height - spacing, width - spacing)
          : rect(x, top, width - spacing, height - spacing);
        x += width;
        return { slot: { ...area, isTurned }, front };
      });
    });
    return { slots: all.map(({ slot }) => slot), fronts: all.map(({ front }) => front) };
  });
  const upright = { width: across - spacing, height: down - spacing };
  const size = isTurned ? turnedSize(upright) : upright;
  return {
    ...size,
    sheets: sheets.length,
    slots: fillings[0]?.slots ?? [],
    blocks: [{ x: 0, y: 0, ...size }],
    fillings,
  };
}
