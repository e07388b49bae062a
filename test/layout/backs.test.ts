import fc from 'fast-check';
import { expect, test } from 'vitest';
import { stamp } from '../../src/drawing/drawing.js';
import { loadFonts } from '../../src/type/fonts.js';
import { line } from '../../src/drawing/shapes.js';
import { themeOf } from '../../src/theme/theme.js';
import { emptyDeck } from '../../src/engine/check-deck.js';
import { toPdf } from '../../src/export/pdf.js';
import { toDocument } from '../../src/layout/document.js';
import { layOut } from '../../src/layout/printout.js';
import { diskWorld } from '../../src/node/disk-world.js';
import { wordsOf } from '../../src/words/words.js';
import { bareEdges, pdfOf, picturesOf } from '../support/print.js';
import { readPdf } from '../support/read-pdf.js';

const theme = themeOf(await loadFonts(diskWorld(), {}, () => {}), 'full', new Map(), wordsOf());
const FRONT = 1;
const BACK = 2;

/** Plain pieces, whose sides are told apart by how many lines they have. */
async function printed({ count, width, height, ...flags }) {
  const size = { width, height };
  const side = (lines) =>
    stamp(
      size,
      Array.from({ length: lines }, () => line(0, 0, 5, 5, { stroke: '#000000' })),
    );
  const art = {
    kind: 'cutouts',
    size,
    fronts: Array(count).fill(side(FRONT)),
    finishing: { back: () => side(BACK), safeRadius: 5, designs: [] },
    setMark: { x: 0, y: 0, radius: 1 },
  };
  const { print } = emptyDeck(
    Object.entries(flags).map(([key, value]) => ({ path: ['print', key], value, source: key })),
  );
  const pages = await readPdf(
    await toPdf(
      toDocument([
        layOut([art], { deckName: 'Test', piece: 'cards', title: 'cards' }, print, theme),
      ]),
    ),
  );
  const sidesOn = (page, kind) => page.forms.filter(({ lines }) => lines.length === kind);
  // Each back is drawn twice, first for its bleed.
  return pages.map((page) => ({
    ...page,
    fronts: sidesOn(page, FRONT),
    backs: sidesOn(page, BACK).slice(sidesOn(page, BACK).length / 2),
  }));
}

const jobs = fc
  .record({
    count: fc.integer({ min: 1, max: 45 }),
    width: fc.integer({ min: 30, max: 88 }),
    height: fc.integer({ min: 30, max: 88 }),
    paper: fc.constantFrom('a4', 'letter', '297x210mm'),
    gap: fc.constantFrom('0mm', '1mm', '5mm', '14mm'),
    bleed: fc.constantFrom('0mm', '0mm', '0.125in', '8mm'),
    turn: fc.boolean(),
  })
  .filter(({ bleed, width, height }) => bleed !== '8mm' || Math.max(width, height) < 80);
/** A stock that is off the middle of its paper, with cards that lie on it either way up. */
const onStock = fc
  .record({
    count: fc.integer({ min: 1, max: 20 }),
    isTurned: fc.boolean(),
    left: fc.integer({ min: 4, max: 30 }),
    top: fc.integer({ min: 4, max: 60 }),
  })
  .map(({ count, isTurned, left, top }) => ({
    count,
    width: isTurned ? 50 : 80,
    height: isTurned ? 80 : 50,
    stock: {
      paper: 'a4',
      size: '80x50mm',
      columns: 2,
      rows: 4,
      pitch: '87x52mm',
      corner: `${left}mm,${top}mm`,
    },
  }));
const withTurnedCards = { count: 55, width: 47, height: 70, paper: 'a4' };

/** Seen through the paper, the back's top right corner must lie on the front's top left. */
function expectBehind(fronts, backs, { width, height }, through) {
  expect(backs).toHaveLength(fronts.length);
  for (const [at, front] of fronts.entries()) {
    for (const [x, y] of [
      [0, 0],
      [width, height],
    ]) {
      const seen = through(backs[at].at(width - x, y));
      const wanted = front.at(x, y);
      expect(Math.hypot(seen.x - wanted.x, seen.y - wanted.y)).toBeLessThan(0.005);
    }
  }
}

const mirror =
  (page, isSideways) =>
  ({ x, y }) =>
    isSideways ? { x: page.width - x, y } : { x, y: page.height - y };

test.each(['long', 'short'])(
  'flipped on the %s edge, each back lands behind its own front',
  async (flip) => {
    const property = fc.asyncProperty(fc.oneof(jobs, jobs, onStock), async (job) => {
      const pages = await printed({ ...job, backs: 'duplex', flip });
      expect(pages.flatMap(({ fronts }) => fronts)).toHaveLength(job.count);
      for (let at = 0; at < pages.length; at += 2) {
        const isSideways = (flip === 'long') === pages[at].height > pages[at].width;
        expectBehind(pages[at].fronts, pages[at + 1].backs, job, mirror(pages[at], isSideways));
        expect([pages[at + 1].text, pages[at + 1].lines.some(({ isLoose }) => isLoose)]).toEqual([
          '',
          false,
        ]);
      }
    });
    await fc.assert(property, { numRuns: 40, examples: [[withTurnedCards]] });
  },
);

test('folded, each back lands behind its own front', async () => {
  const property = fc.asyncProperty(jobs, async (job) => {
    const pages = await printed({ ...job, backs: 'fold' });
    expect(pages.flatMap(({ fronts }) => fronts)).toHaveLength(job.count);
    for (const page of pages) {
      const [fold, ...others] = page.lines.filter(({ isDashed, isLoose }) => isDashed && isLoose);
      expect(others).toEqual([]);
      const isSideways = fold.width < 0.001;
      expect(isSideways ? fold.x / page.width : fold.y / page.height).toBeCloseTo(0.5, 5);
      expectBehind(page.fronts, page.backs, job, mirror(page, isSideways));
    }
  });
  await fc.assert(property, { numRuns: 40, examples: [[{ ...withTurnedCards, paper: 'letter' }]] });
});

test('a back shift moves the backs alone, by exactly that much', async () => {
  const property = fc.asyncProperty(jobs, fc.constantFrom('long', 'short'), async (job, flip) => {
    const plain = await printed({ ...job, backs: 'duplex', flip });
    const shifted = await printed({ ...job, backs: 'duplex', flip, backShift: '-1.5mm,2mm' });
    for (const [at, page] of plain.entries()) {
      const [right, down] = at % 2 === 0 ? [0, 0] : [-1.5, 2];
      for (const [which, path] of page.paths.entries()) {
        const moved = shifted[at].paths[which];
        expect(Math.hypot(moved.x - path.x - right, moved.y - path.y - down)).toBeLessThan(0.001);
      }
    }
  });
  await fc.assert(property, { numRuns: 15 });
});

test('no back gives its card away: all are one drawing, which runs past the cuts to the margin', async () => {
  const pdf = await pdfOf('alphabet-runner', 'cards', { print: { backs: 'duplex' } });
  const backs = (await picturesOf(pdf, 100)).filter((_, at) => at % 2 === 1);
  expect(backs.map(({ data }) => data.equals(backs[0].data))).toEqual([true, true, true, true]);
  const { sides, ends, pixel } = bareEdges(backs[0], 100);
  expect(Math.abs(sides - 6.35)).toBeLessThan(pixel * 1.01);
  expect(Math.abs(ends - 17)).toBeLessThan(pixel * 1.01);
  // The second page's resources name a single form.
  expect(Buffer.from(pdf).toString('latin1')).toMatch(
    /\/XObject <<\n\/S\d+ \d+ 0 R\n>>\n\/ColorSpace/,
  );
});
