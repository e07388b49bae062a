import fc from 'fast-check';
import { expect, test } from 'vitest';
import { load } from '../../src/engine/index.js';
import { positionsOf } from '../../src/layout/positions.js';
import { diskWorld } from '../../src/node/disk-world.js';
import { clearanceIn, gapBetween } from '../support/read-pdf.js';

const between = (min, max) => fc.integer({ min, max });
const mm = (min, max) => between(min, max).map((length) => `${length}mm`);
const world = diskWorld();

const artworks = fc
  .record({
    width: between(15, 150),
    height: between(15, 150),
    count: between(1, 60),
    isUneven: fc.boolean(),
  })
  .map(({ width, height, count, isUneven }) => ({
    kind: 'cutouts',
    size: { width, height },
    outlines: isUneven
      ? Array.from({ length: count }, (_, at) => ({ width: width + (at % 3) * 7, height }))
      : undefined,
    fronts: { length: count },
    finishing: { designs: [] },
  }));
const paper = { paper: fc.constantFrom('a4', 'letter'), turn: fc.boolean(), gap: mm(0, 5) };

/** Gives each sheet's slots, once every front is known to have a place of its own. */
async function sheetsOf(art, settings, isReprint) {
  const deck = await load({ name: 'a', contents: { letters: 'a b', print: settings } }, world, {});
  const positions = positionsOf(art, deck.print, isReprint);
  fc.pre(positions !== undefined);
  const fillings = Array.from({ length: positions.sheets }, (_, at) => positions.fillingOf(at));
  const fronts = fillings.flatMap((filling) => filling.fronts).toSorted((a, b) => a - b);
  expect(fronts).toEqual(Array.from({ length: art.fronts.length }, (_, at) => at));
  const least = Math.max(deck.print.gap || (settings.cutter ? 2 : 0), 2 * deck.print.bleed);
  for (const { slots } of fillings) {
    const gaps = slots.flatMap((slot, at) =>
      slots.slice(0, at).map((other) => gapBetween(slot, other)),
    );
    expect(Math.min(...gaps)).toBeGreaterThan(least - 1e-6);
  }
  return { ...deck.print, positions, sheets: fillings.map(({ slots }) => slots) };
}

test("a Silhouette's pieces and their bleed lie inside its marks, and out of all four corners", async () => {
  const settings = fc.record({
    ...paper,
    bleed: mm(0, 3),
    landscape: fc.boolean(),
    margin: fc.constantFrom('17mm,6.35mm', '5mm'),
  });
  await fc.assert(
    fc.asyncProperty(artworks, settings, async (art, own) => {
      const { sheets, bleed, paper: size } = await sheetsOf(art, { ...own, cutter: 'silhouette' });
      const corners = [15.9, size.width - 35.9].flatMap((x) =>
        [15.9, size.height - 35.9].map((y) => ({ x, y, width: 20, height: 20 })),
      );
      for (const slot of sheets.flat()) {
        expect(clearanceIn({ x: 0, y: 0, ...size }, slot)).toBeGreaterThan(15.9 + bleed - 1e-6);
        expect(Math.min(...corners.map((corner) => gapBetween(corner, slot)))).toBeGreaterThan(
          bleed,
        );
      }
    }),
  );
});

test("a Cricut's pieces span no more than the area that is whole", async () => {
  await fc.assert(
    fc.asyncProperty(artworks, fc.record(paper), async (art, own) => {
      const { sheets } = await sheetsOf(art, { ...own, cutter: 'cricut' });
      const [across, down] = own.paper === 'a4' ? [6.52, 9.94] : [6.76, 9.26];
      for (const slots of sheets) {
        const span = (start, length) =>
          Math.max(...slots.map((slot) => slot[start] + slot[length])) -
          Math.min(...slots.map((slot) => slot[start]));
        expect(span('x', 'width')).toBeLessThan(across * 25.4 + 1e-6);
        expect(span('y', 'height')).toBeLessThan(down * 25.4 + 1e-6);
      }
    }),
  );
});

test('a reprint starts at the top, inside the margin, and takes no more sheets than a first print', async () => {
  const settings = fc.record({
    ...paper,
    bleed: mm(0, 3),
    backs: fc.constantFrom('none', 'duplex'),
  });
  await fc.assert(
    fc.asyncProperty(artworks, settings, async (art, own) => {
      const { sheets, positions, bleed } = await sheetsOf(art, own, true);
      expect(sheets).toHaveLength((await sheetsOf(art, own, false)).sheets.length);
      expect(Math.min(...sheets.at(-1).map(({ y }) => y))).toBeLessThan(17 + 6 + 1e-6);
      for (const slot of sheets.flat())
        expect(clearanceIn(positions.area, slot)).toBeGreaterThan(bleed - 1e-6);
    }),
  );
});
