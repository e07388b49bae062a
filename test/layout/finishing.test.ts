// Gaps, bleed, round corners and turning, measured from the PDF and from its pixels.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseDeck, renderSvg } from 'letterdeck';
import sharp from 'sharp';
import { folderWith } from '../support/cli.js';
import { numbered, some } from '../support/inputs.js';
import { pagesOf, pdfOf, picturesOf, refusal } from '../support/print.js';
import {
  clearanceIn,
  cutRound,
  gapBetween,
  pageCount,
  piecesOn,
  readPdf,
} from '../support/read-pdf.js';

const grown = ({ x, y, width, height }, by) => ({
  x: x - by,
  y: y - by,
  width: width + 2 * by,
  height: height + 2 * by,
});

test('pieces keep their gap, their bleed, their way up and their own cut lines', async () => {
  const jobs = fc.record({
    count: some(1, 30),
    width: some(30, 80),
    height: some(30, 80),
    gap: some(0, 8),
    bleed: some(0, 4),
    turn: fc.boolean(),
    backs: fc.constantFrom('none', 'fold'),
    sets: some(1, 2),
  });
  const property = fc.asyncProperty(
    jobs,
    async ({ count, width, height, gap, bleed, turn, backs, sets }) => {
      const deck = numbered(count);
      const print = { gap: `${gap}mm`, bleed: `${bleed}mm`, turn, backs };
      const settings = { cards: { size: `${width}x${height}mm` }, print };
      const pages = await pagesOf(deck, 'cards', settings);
      const sheets = pages.map((page) =>
        piecesOn(page, width, height).filter(({ texts }) => /^n\d/.test(texts[0]?.text)),
      );
      expect(sheets.flat().map(({ texts }) => texts[0].text)).toEqual(deck.letters);
      for (const [at, cards] of sheets.entries()) {
        const page = pages[at];
        const notes = page.texts.filter(({ text }) => !/^n\d+$/.test(text));
        for (const [slot, card] of cards.entries()) {
          const withBleed = grown(card.area, bleed);
          const apart = Math.min(
            ...cards.slice(0, slot).map(({ area }) => gapBetween(card.area, area)),
          );
          expect(apart).toBeGreaterThan(Math.max(gap, 2 * bleed) - 0.001);
          expect(clearanceIn({ x: 0, y: 0, ...page }, withBleed)).toBeGreaterThan(6.349);
          expect(Math.min(...notes.map((note) => gapBetween(withBleed, note)))).toBeGreaterThan(0);
          expect(cutRound(page, card.middle)).toEqual(
            Object.fromEntries(
              Object.entries(card.area).map(([key, value]) => [key, expect.closeTo(value, 2)]),
            ),
          );
          expect(turn || card.turn === 0).toBe(true);
        }
      }
      if (sets === 1 || backs === 'fold') return;
      const marks = (await pagesOf(deck, 'cards', { ...settings, print: { ...print, sets } }))[
        pages.length
      ].texts.filter(({ text }) => text === '2');
      expect(marks.map((mark, slot) => clearanceIn(sheets[0][slot].area, mark) > 3)).toEqual(
        sheets[0].map(() => true),
      );
    },
  );
  await fc.assert(property, { numRuns: 30 });
});

test("every back and its bleed is the same picture, so no neighbour's lies on it", async () => {
  const jobs = fc.record({
    width: some(30, 60),
    height: some(30, 60),
    gap: some(0, 7),
    bleed: some(0, 8),
  });
  const property = fc.asyncProperty(jobs, async ({ width, height, gap, bleed }) => {
    // On this paper each edge falls on a whole pixel.
    const print = {
      paper: '254x254mm',
      gap: `${gap}mm`,
      bleed: `${bleed}mm`,
      backs: 'duplex',
      turn: false,
    };
    const pdf = await pdfOf(numbered(6), 'cards', {
      cards: { size: `${width}x${height}mm` },
      print,
    });
    const cards = piecesOn((await readPdf(pdf))[0], width, height);
    const [, back] = await picturesOf(pdf, 101.6);
    const [first, ...others] = cards.map(({ area }) => {
      const { x, y, ...size } = grown({ ...area, x: 254 - area.x - width }, bleed - 0.5);
      const rows = Array.from({ length: Math.round(size.height * 4) }, (_, row) => {
        const start = ((Math.round(y * 4) + row) * back.width + Math.round(x * 4)) * 4;
        return back.data.subarray(start, start + Math.round(size.width * 4) * 4);
      });
      return Buffer.concat(rows);
    });
    for (const other of others)
      expect(
        first.reduce((most, byte, at) => Math.max(most, Math.abs(byte - other[at])), 0),
      ).toBeLessThan(24);
  });
  await fc.assert(property, { numRuns: 8 });
});

test('round corners are cut round, and a cutter gets one closed outline for each piece', async () => {
  const settings = { print: { radius: '4mm', gap: '5mm' } };
  const [page] = await pagesOf(numbered(3), 'cards', settings);
  const sides = page.lines
    .filter(({ isLoose, width, height }) => isLoose && width + height > 0.01)
    .map(({ width, height }) => Math.round(width + height));
  expect(sides).toEqual(Array.from({ length: 6 }, () => [39, 62]).flat());
  const deck = await parseDeck(numbered(3), {
    settings: { print: { ...settings.print, marks: 'none' } },
  });
  const [svg] = await renderSvg(deck, { pieces: ['cards'] });
  expect(svg.split('id="cut"')[1].match(/M[^MZ]*C[^MZ]*Z/g)).toHaveLength(3);
});

test.each([
  ['tiles', { letters: { W: { value: 10 } }, tiles: { size: '19mm' } }, [19, 19]],
  ['cards', { letters: 'W', cards: { size: '47x70mm', corners: 4, suits: 'hearts' } }, [47, 70]],
  ['pairs', { letters: 'W M' }, [58, 58]],
])('the print of %s keeps inside the roundest corners', async (piece, deck, [width, height]) => {
  const radius = Math.min(width, height) / 2;
  const print = { radius: `${radius}mm`, marks: 'none', sets: 2 };
  const folder = folderWith({ 'a.json': JSON.stringify({ ...deck, print }) });
  folder.run(`${piece} a.json --singles --format png --dpi 254 -o out`);
  const { data, info: picture } = await sharp(folder.read(folder.files()[1]))
    .flatten({ background: 'white' })
    .ensureAlpha()
    .raw()
    .toBuffer({ resolveWithObject: true });
  const beyond = (pixel, pixels, side) =>
    Math.max(0, Math.abs(pixel + 0.5 - pixels / 2) / 10 - (side / 2 - radius));
  let farthest = 0;
  for (let at = 0; at < data.length / 4; at++)
    if (data[at * 4] + data[at * 4 + 1] + data[at * 4 + 2] < 740) {
      const [x, y] = [at % picture.width, Math.floor(at / picture.width)];
      const out = Math.hypot(beyond(x, picture.width, width), beyond(y, picture.height, height));
      farthest = Math.max(farthest, out);
    }
  expect([farthest > radius / 2, farthest < radius - 0.2]).toEqual([true, true]);
});

test('impossible corners are refused', async () => {
  expect((await refusal(pdfOf(numbered(1), 'tiles', { print: { radius: '13mm' } }))).code).toBe(
    'fit',
  );
});

test.each([
  ['racks', { tiles: { size: '30mm' } }],
  ['box', { pieces: 'cards', cards: { size: 'poker' }, box: { depth: '30mm' } }],
])(
  '%s that fit only when turned are refused with no turning, and the hint says so',
  async (piece, settings) => {
    expect((await pagesOf('kidscrabble', piece, settings))[0].forms[0].turn).toBe(90);
    const error = await refusal(
      pdfOf('kidscrabble', piece, { ...settings, print: { turn: false } }),
    );
    expect(error.faults[0].hint).toContain('it would fit with print.turn');
  },
);

test('a board is not turned either', async () => {
  const turnOf = async (turn) =>
    (await pagesOf('kidscrabble', 'board', { board: { columns: 10, rows: 7 }, print: { turn } }))[0]
      .forms[0].turn;
  expect([await turnOf(true), await turnOf(false)]).toEqual([90, 0]);
});

test.each(['a4', 'letter'])(
  'on %s the fold of folded backs runs down a bare lane',
  async (paper) => {
    const [{ width, height, data }] = await picturesOf(
      await pdfOf('kidscrabble', 'tiles', { print: { paper, backs: 'fold' } }),
      254,
    );
    const column = (right) =>
      Array.from(
        { length: height - 400 },
        (_, row) => data[((row + 200) * width + Math.round(width / 2 + right * 10)) * 4],
      );
    expect(column(0).filter((red) => red < 100).length / height).toBeGreaterThan(0.4);
    expect(Math.min(...column(0.5), ...column(0.9))).toBe(255);
  },
);

test('a smaller margin is offered just where it saves sheets, and saves as many as it says', async () => {
  const jobs = fc.record({
    count: some(1, 30),
    width: some(40, 190),
    height: some(60, 140),
    depth: some(5, 90),
    paper: fc.constantFrom('a4', 'letter'),
    backs: fc.constantFrom('none', 'none', 'fold'),
    pieces: fc.constantFrom(['cards'], ['cards', 'box']),
  });
  const seen = new Set();
  const property = fc.asyncProperty(
    jobs,
    async ({ count, width, height, depth, paper, backs, pieces }) => {
      const run = async (margin) => {
        const notes = [];
        const settings = {
          cards: { size: `${width}x${height}mm` },
          box: { depth: `${depth}mm` },
          print: { paper, backs, margin },
        };
        const pdf = await pdfOf(numbered(count), undefined, settings, {
          pieces,
          onNotice: (note) => notes.push(note),
        });
        const offers = notes.flatMap((note) => /"6.35mm" saves (\d+)/.exec(note)?.[1] ?? []);
        return { sheets: await pageCount(pdf), offers };
      };
      const usual = await run().catch((error) =>
        error.code === 'fit' ? undefined : Promise.reject(error),
      );
      if (!usual) return;
      const small = await run('6.35mm');
      const saved = usual.sheets - small.sheets;
      seen.add(saved > 0);
      expect([usual.offers, small.offers]).toEqual([saved > 0 ? [String(saved)] : [], []]);
    },
  );
  await fc.assert(property, { numRuns: 60 });
  expect(seen).toEqual(new Set([true, false]));
});

test.each([
  ['cards', { cards: { size: '200x290mm' } }, true],
  ['cards', { cards: { size: '208x290mm' } }, false],
  ['scores', { print: { margin: '60mm' } }, true],
  ['scores', { print: { paper: '120x120mm' } }, false],
])('%s with %j names the margin as a cure: %s', async (piece, settings, isNamed) => {
  const { faults } = await refusal(pdfOf(numbered(1), piece, settings));
  expect(faults[0].hint.includes('print.margin')).toBe(isNamed);
});
