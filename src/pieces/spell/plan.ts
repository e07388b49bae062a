// Chooses for a whole set: the way up of the paper, the size of the tiles, and the one width of the mats.
import { greatest, max } from 'd3-array';
import { sumOf } from '../../base/arrays.js';
import type { Size } from '../../base/lengths.js';
import type { Room } from '../../drawing/artwork.js';
import { TOLERANCE, range, timesIn } from '../../drawing/geometry.js';
import { OVER, shapeOf, tilesUnder, widthOfMat, type Entry, type Shape } from './block.js';
import { lengthOf, runsOf } from './rows.js';
import { TILE, type Cell } from './word.js';

/** The least tiles: to save paper, to keep a set's names whole, and for one name that is longer still. */
const LEAST = { forPaper: 20, forSet: 19, forName: 14 };

/** The paper that a sheet must have to spare, across or down, to carry its ruler. */
const FOR_RULER = 10;

export interface Wishes {
  readonly tile: number;
  /** Nobody chose that size. */
  readonly mayShrink: boolean;
  readonly gap: number;
}

export interface Plan {
  readonly isTurned: boolean;
  readonly tile: number;
  readonly width: number;
  shapeOf(entry: Entry): Shape;
}

interface Lot {
  readonly entry: Entry;
  copies: number;
}

export function planFor(all: readonly Readonly<Lot>[], wishes: Wishes, room: Room): Plan {
  const lots = alikeAsOne(all);
  const rooms = room.turned ? [room, room.turned] : [room];
  const overs = [
    undefined,
    ...(lots.some(({ entry }) => entry.hasClue) ? Object.values(OVER) : []),
  ];
  const plansAt = (tile: number) =>
    overs.flatMap((over) =>
      rooms.map((one) => ({
        ...tried(lots, { ...wishes, tile }, one.printable, over),
        isTurned: one !== room,
      })),
    );
  const plans = plansAt(wishes.tile);
  if (wishes.mayShrink && !plans.some(({ isEasy, isTurned }) => isEasy && !isTurned))
    for (const step of range(wishes.tile - LEAST.forSet))
      plans.push(...plansAt(wishes.tile - step - 1));
  // Of those that cost the same, the first has the largest tiles.
  return plans.reduce((best, plan) => {
    const differences = plan.cost.map((value, at) => value - (best.cost[at] ?? 0));
    return (differences.find(Boolean) ?? 0) < 0 ? plan : best;
  });
}

/** Most words differ only in their letters, so a long list has few shapes to try. */
function alikeAsOne(lots: readonly Readonly<Lot>[]): Lot[] {
  const alike = new Map<string, Lot>();
  for (const { entry, copies } of lots) {
    const widths = runsOf(entry).map((run) => run.map(({ width }) => width));
    const key = [entry.kind, entry.hasClue, widths.join('/')].join();
    const known = alike.get(key);
    if (known) known.copies += copies;
    else alike.set(key, { entry, copies });
  }
  return [...alike.values()];
}

function tried(lots: readonly Lot[], wishes: Wishes, paper: Size, over: number | undefined) {
  const { tile, gap } = wishes;
  const own = (entry: Entry) =>
    shapeOf(entry, tileFor(entry, wishes, paper.width), paper.width, over);
  const mats = lots.map(({ entry, copies }) => ({ entry, copies, ...own(entry) }));
  const widthOf = ({ entry, size, unit }: (typeof mats)[number]) => {
    const tiles = entry.cells.filter(({ text }) => text !== '');
    const strip = lengthOf(tiles, gap / unit) * unit;
    return Math.max(size.width, strip <= paper.width ? strip : 0);
  };
  const width = max(mats, widthOf) ?? 0;
  const total = sumOf(lots, ({ copies }) => copies);
  const abreast = timesIn(paper.width + gap, width + gap);
  const blocks = mats.map((mat) => {
    const { height } = tilesUnder({ ...mat.size, width }, mat.entry, mat.unit, gap);
    const down = timesIn(paper.height + gap, height + gap);
    const spare = Math.max(
      paper.width + gap - Math.min(abreast, total) * (width + gap),
      paper.height + gap - Math.min(down, total) * (height + gap),
    );
    return { ...mat, spare, perSheet: abreast * down };
  });
  const count = (test: (block: (typeof blocks)[number]) => boolean) =>
    sumOf(blocks, (block) => (test(block) ? block.copies : 0));
  const faults = [
    count(({ perSheet }) => perSheet === 0),
    count(({ entry, rows }) => entry.kind !== 'words' && rows.length > 1),
    count(({ unit }) => unit < tile / TILE),
  ];
  const brokenSentences = count(({ entry, rows }) => entry.kind === 'words' && rows.length > 1);
  const sheets = sumOf(blocks, ({ copies, perSheet }) => copies / Math.max(1, perSheet));
  return {
    tile,
    width,
    shapeOf: own,
    isEasy: faults.every((one) => one === 0) && brokenSentences === 0,
    cost: [
      ...faults,
      Math.max(0, LEAST.forPaper - tile),
      brokenSentences,
      Math.ceil(sheets - TOLERANCE),
      count(({ spare }) => spare < FOR_RULER),
    ],
  };
}

/** The largest tiles with which a name keeps to one row, unless they would be too small to handle. */
export function tileToHold(row: readonly Cell[], widest: number): number | undefined {
  const size = timesIn(widest * TILE, widthOfMat(row));
  return size >= LEAST.forName ? size : undefined;
}

/** A name that is too long for its set's tiles has smaller ones, if that keeps it or its parts whole. */
function tileFor({ kind, squares }: Entry, { tile, mayShrink }: Wishes, widest: number): number {
  if (!mayShrink || kind === 'words') return tile;
  const longestRun = greatest(runsOf({ kind, cells: squares }), widthOfMat) ?? [];
  return Math.min(tile, tileToHold(squares, widest) ?? tileToHold(longestRun, widest) ?? tile);
}
