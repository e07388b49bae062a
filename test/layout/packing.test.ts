import fc from 'fast-check';
import { expect, test } from 'vitest';
import { cutMarks } from '../../src/layout/cut-marks.js';
import { capacity, pack } from '../../src/layout/packing.js';
import { clearanceIn, gapBetween } from '../support/read-pdf.js';

const PAPERS = [
  [210, 297],
  [215.9, 279.4],
  [215.9, 355.6],
  [297, 420],
  [148, 210],
];
const size = ([width, height]) => ({ width, height });

test.each([
  [
    [47, 70],
    [16, 14, 18, 34, 6],
  ],
  [
    [58, 88],
    [9, 9, 11, 21, 4],
  ],
  [
    [63, 88],
    [9, 9, 11, 19, 4],
  ],
  [
    [19.05, 19.05],
    [140, 140, 180, 294, 70],
  ],
  [
    [24, 24],
    [88, 88, 112, 176, 40],
  ],
  [
    [25.4, 25.4],
    [77, 80, 104, 176, 35],
  ],
])('pieces of %j mm fill A4, Letter, Legal, A3 and A5 with %j', (piece, most) => {
  const rooms = PAPERS.map((paper) => size(paper.map((side) => side - 12.7)));
  expect(rooms.map((room) => capacity(size(piece), room))).toEqual(most);
  expect(rooms.map((room, at) => pack(size(piece), most[at], room, 0).slots.length)).toEqual(most);
  expect(rooms.map((room, at) => pack(size(piece), most[at] + 1, room, 0).sheets)).toEqual([
    2, 2, 2, 2, 2,
  ]);
});

test('a turned block is used to keep clear of the dead zone, and not otherwise', () => {
  const card = size([47, 70]);
  const a4 = size([197.3, 284.3]);
  expect(pack(card, 56, a4, 263)).toMatchObject({ sheets: 4, width: 188, height: 257 });
  expect(pack(card, 56, a4, 284.3)).toMatchObject({ sheets: 4, width: 188, height: 280 });
  expect(pack(card, 12, a4, 263).slots.some(({ isTurned }) => isTurned)).toBe(false);
});

const length = (min, max) =>
  fc.integer({ min: min * 10, max: max * 10 }).map((tenths) => tenths / 10);
const packings = fc
  .record({
    piece: fc.tuple(length(20, 130), length(20, 130)).map(size),
    room: fc.tuple(length(130, 300), length(130, 420)).map(size),
    count: fc.integer({ min: 1, max: 200 }),
    spacing: fc.oneof(fc.constant(0), length(0, 12)),
    canTurn: fc.boolean(),
  })
  .map((job) => ({ ...job, ...pack(job.piece, job.count, job.room, job.room.height - 21, job) }));

/** Whether straight cuts from edge to edge can free every piece. */
function canBeCutApart(slots) {
  if (slots.length < 2) return true;
  for (const [start, extent] of [
    ['x', 'width'],
    ['y', 'height'],
  ]) {
    for (const cut of new Set(slots.map((slot) => slot[start]))) {
      const before = slots.filter((slot) => slot[start] + slot[extent] <= cut + 1e-6);
      const after = slots.filter((slot) => slot[start] >= cut - 1e-6);
      if (before.length > 0 && before.length + after.length === slots.length)
        return canBeCutApart(before) && canBeCutApart(after);
    }
  }
  return false;
}

test('slots keep their size, stay in the room, keep their spacing, and can be cut apart', () => {
  fc.assert(
    fc.property(packings, ({ piece, room, count, slots, sheets, spacing, canTurn }) => {
      const spaced = ({ width, height }) => size([width + spacing, height + spacing]);
      expect(sheets).toBe(Math.ceil(count / capacity(spaced(piece), spaced(room), canTurn)));
      expect(canTurn || !slots.some(({ isTurned }) => isTurned)).toBe(true);
      expect(slots.length * sheets).toBeGreaterThanOrEqual(count);
      for (const [at, slot] of slots.entries()) {
        expect(
          slot.isTurned ? size([slot.height, slot.width]) : size([slot.width, slot.height]),
        ).toEqual(size([expect.closeTo(piece.width, 9), expect.closeTo(piece.height, 9)]));
        expect(clearanceIn({ x: 0, y: 0, ...room }, slot)).toBeGreaterThan(-1e-4);
        expect(
          Math.min(...slots.slice(0, at).map((other) => gapBetween(slot, other))),
        ).toBeGreaterThan(spacing - 1e-6);
      }
      expect(canBeCutApart(slots)).toBe(true);
    }),
    { numRuns: 200 },
  );
});

test('cut marks never cross a piece, and a shared line is drawn once', () => {
  fc.assert(
    fc.property(packings, fc.constantFrom('lines', 'corners'), ({ slots }, marks) => {
      const lines = cutMarks(slots, marks).map(([x, y, x2, y2]) => ({
        x,
        y,
        width: x2 - x,
        height: y2 - y,
      }));
      expect(
        Math.min(...lines.map((line) => Math.min(...slots.map((slot) => gapBetween(line, slot))))),
      ).toBeGreaterThan(-1e-6);
      const level = lines.filter(({ height }) => height === 0);
      expect(
        level.some((line, at) =>
          level.slice(0, at).some((other) => gapBetween(line, other) < 1e-6),
        ),
      ).toBe(false);
    }),
    { numRuns: 40 },
  );
});
