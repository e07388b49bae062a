// Pieces of several sizes.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { packInRows } from '../../src/layout/rows.js';
import { some } from '../support/inputs.js';
import { clearanceIn, gapBetween } from '../support/read-pdf.js';

/** Whether one straight cut from edge to edge parts them, and so on down to single pieces. */
function comesApart(boxes) {
  if (boxes.length < 2) return true;
  for (const [start, length] of [
    ['y', 'height'],
    ['x', 'width'],
  ])
    for (const { [start]: cut } of boxes) {
      const before = boxes.filter((one) => one[start] + one[length] < cut + 1e-6);
      const after = boxes.filter((one) => one[start] > cut - 1e-6);
      if (before.length > 0 && before.length + after.length === boxes.length)
        return comesApart(before) && comesApart(after);
    }
  return false;
}

const ROOM = { width: 197.3, height: 284.3 };
const tiles = (spans) => spans.map((span) => ({ width: 24 * span, height: 24 }));

test('each piece is placed once, at its size, inside the room, and comes out with straight cuts', () => {
  const size = fc.record({ width: some(10, 190), height: fc.constantFrom(24, 24, 65, 90) });
  const sizes = fc.oneof(
    fc.array(size, { minLength: 1, maxLength: 40 }),
    fc.array(some(1, 3), { minLength: 1, maxLength: 120, size: 'max' }).map(tiles),
  );
  const property = fc.property(
    sizes,
    fc.constantFrom(0, 5),
    fc.boolean(),
    (all, spacing, canTurn) => {
      const packing = packInRows(all, ROOM, 263, { spacing, canTurn });
      expect(packing.fillings.flatMap(({ fronts }) => fronts).toSorted((a, b) => a - b)).toEqual(
        all.map((_, at) => at),
      );
      expect([packing.width <= ROOM.width + 1e-6, packing.height <= ROOM.height + 1e-6]).toEqual([
        true,
        true,
      ]);
      for (const { slots, fronts } of packing.fillings) {
        expect(comesApart(slots)).toBe(true);
        for (const [at, slot] of slots.entries()) {
          const { width, height } = all[fronts[at]];
          expect([slot.width, slot.height]).toEqual(
            slot.isTurned && canTurn ? [height, width] : [width, height],
          );
          expect(clearanceIn(packing.blocks[0], slot)).toBeGreaterThan(-1e-6);
          expect(
            Math.min(...slots.slice(0, at).map((other) => gapBetween(slot, other))),
          ).toBeGreaterThan(spacing - 1e-6);
        }
      }
    },
  );
  fc.assert(property, { numRuns: 100 });
});

test('the order is kept, unless another saves a sheet', () => {
  const frontsOf = (spans) =>
    packInRows(tiles(spans), ROOM, 263, { canTurn: false }).fillings.map(({ fronts }) => fronts);
  expect(frontsOf([1, 3, 3, 2, 1])).toEqual([[0, 1, 2, 3, 4]]);
  // In order, the threes would leave two squares of each row empty.
  expect(frontsOf([...Array(22).fill(3), ...Array(11).fill(2)])).toHaveLength(1);
});
