import fc from 'fast-check';
import { expect, test } from 'vitest';
import { deskLayout } from '../../src/page/ui/desk-layout.js';

const between = (min, max) => fc.integer({ min, max });
const share = fc.double({ min: 0, max: 1, noNaN: true });

test('wherever the desk is scrolled to, just the sheets in view are mounted, and the last can be reached', () => {
  fc.assert(
    fc.property(
      fc.record({ width: between(50, 420), height: between(50, 420) }),
      between(1, 300),
      fc.record({ width: between(320, 2000), height: between(300, 1200), isRow: fc.boolean() }),
      fc.constantFrom(0.3, 1, 4),
      share,
      share,
      (paper, count, desk, zoom, across, down) => {
        const seenFrom = (left, top) => deskLayout(paper, count, { ...desk, left, top }, zoom);
        const { whole, sheet } = seenFrom(0, 0);
        const farthest = [whole.width - desk.width, whole.height - desk.height].map((end) =>
          Math.max(0, end),
        );
        const left = across * farthest[0];
        const top = down * farthest[1];
        const { inView } = seenFrom(left, top);
        const columns = Math.floor(whole.width / (sheet.width + 20));
        const overlaps = (start, length, from, room) =>
          start < from + room && start + length > from;
        const visible = Array.from({ length: count }, (_, at) => at).filter(
          (at) =>
            overlaps(20 + (at % columns) * (sheet.width + 20), sheet.width, left, desk.width) &&
            overlaps(
              20 + Math.floor(at / columns) * (sheet.height + 40),
              sheet.height,
              top,
              desk.height,
            ),
        );
        expect(inView.map(({ at }) => at)).toEqual(expect.arrayContaining(visible));
        expect(inView.length).toBeLessThanOrEqual(2 * visible.length + columns + 2);
        expect(seenFrom(...farthest).inView.at(-1).at).toBe(count - 1);
      },
    ),
  );
});
