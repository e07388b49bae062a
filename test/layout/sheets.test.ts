import fc from 'fast-check';
import { expect, test } from 'vitest';
import { bareEdges, pagesOf, pdfOf, picturesOf, refusal } from '../support/print.js';
import { clearanceIn, cutRound, gapBetween, piecesOn, readPdf } from '../support/read-pdf.js';

const numbered = (count) => ({
  name: 'Test',
  letters: Array.from({ length: count }, (_, at) => `n${at}`),
});

test.each([1, 5, 14, 16])(
  'with %i cards every edge has a cut line and no page is empty',
  async (count) => {
    const pages = await pagesOf(numbered(count), 'cards');
    expect(pages).toHaveLength(count > 14 ? 2 : 1);
    const cards = pages.map((page) => piecesOn(page, 47, 70));
    expect(cards.flat()).toHaveLength(count);
    for (const [at, page] of pages.entries()) {
      expect(cards[at].length).toBeGreaterThan(0);
      for (const card of cards[at]) {
        // Near two opposite corners, so that a line which stops short is noticed.
        for (const point of [card.at(1, 1), card.at(46, 69)])
          expect(clearanceIn(card.area, cutRound(page, point))).toBeCloseTo(0, 2);
      }
    }
  },
);

test('each piece is placed once, inside the margin, and clear of the others and of the note', async () => {
  const jobs = fc.record({
    count: fc.integer({ min: 1, max: 40 }),
    width: fc.integer({ min: 25, max: 100 }),
    height: fc.integer({ min: 25, max: 100 }),
    margin: fc.integer({ min: 0, max: 20 }),
    paper: fc.constantFrom('a4', 'letter', 'a5', '300x200mm'),
  });
  const property = fc.asyncProperty(jobs, async ({ count, width, height, margin, paper }) => {
    const deck = numbered(count);
    const pages = await pagesOf(deck, 'cards', {
      cards: { size: `${width}x${height}mm` },
      print: { paper, margin: `${margin}mm` },
    });
    const sheets = pages.map((page) => piecesOn(page, width, height));
    expect(sheets.flat().map(({ texts }) => texts[0].text)).toEqual(deck.letters);
    for (const [at, page] of pages.entries()) {
      const cards = sheets[at];
      const note = page.texts.filter(({ text }) => !/^n\d+$/.test(text));
      for (const [slot, { area }] of cards.entries()) {
        expect(clearanceIn({ x: 0, y: 0, ...page }, area)).toBeGreaterThan(margin - 0.001);
        expect(
          Math.min(
            ...[...cards.slice(0, slot).map((card) => card.area), ...note].map((other) =>
              gapBetween(area, other),
            ),
          ),
        ).toBeGreaterThan(-0.001);
        expect(area).toEqual(sheets[0][slot].area);
      }
    }
  });
  await fc.assert(property, { numRuns: 40 });
});

test('every sheet to be cut names itself and has a true ruler', async () => {
  const cards = await pagesOf('alphabet-runner', 'cards');
  expect(cards[1].text).toMatch(
    /Alphabet Runner\nA4 paper\nPrint at 100%.*\nEach ruler is 40 mm long.\nCards, sheet 2 of 4/,
  );
  expect(
    cards[1].lines.filter(
      ({ width, height }) => Math.abs(width + height - 40) < 0.001 && width * height < 0.001,
    ),
  ).toHaveLength(2);
  for (const piece of ['tiles', 'racks', 'strip', 'board', 'box']) {
    const [page] = await pagesOf('kidscrabble', piece, { print: { paper: 'letter' } });
    expect(page.text).toMatch(
      /Kidscrabble\n\w+, sheet 1 of \d · Letter · Print at 100%: the ruler is 50 mm/,
    );
    expect(page.lines.some(({ width, height }) => Math.abs(width + height - 50) < 0.001)).toBe(
      true,
    );
    expect(page.text.includes('cut\nfold\nglue')).toBe(piece !== 'tiles');
  }
});

test('folded cards keep their ruler on A4', async () => {
  const [page] = await pagesOf('alphabet-runner', 'cards', { print: { backs: 'fold' } });
  expect(page.text).toContain('Print at 100%');
});

test('the note goes rather than cost a sheet, and a line on the margin is clipped to it', async () => {
  const pdf = await pdfOf(numbered(4), 'tiles', {
    tiles: { size: '50mm' },
    print: { paper: '120x120mm', margin: '10mm' },
  });
  const pages = await readPdf(pdf);
  expect(pages.map(({ text }) => text)).toEqual(['n0\nn1\nn2\nn3']);
  const { sides, ends, pixel } = bareEdges((await picturesOf(pdf, 600))[0], 600);
  expect(Math.min(sides, ends)).toBeGreaterThanOrEqual(10 - pixel);
});

test('corner marks are short, and none means none', async () => {
  const cutsWith = async (marks) =>
    (await pagesOf(numbered(4), 'cards', { print: { marks } }))[0].lines.filter(
      ({ isLoose }) => isLoose,
    );
  expect(
    Math.max(...(await cutsWith('corners')).map(({ width, height }) => width + height)),
  ).toBeCloseTo(6, 3);
  expect(await cutsWith('none')).toEqual([]);
});

test.each([
  ['16 cards on A4', numbered(16), 'a4'],
  ['the 56 on Letter', 'alphabet-runner', 'letter'],
])('%s keep 17 mm clear at both ends, unless a margin is given', async (_, deck, paper) => {
  const picturesWith = async (margin) =>
    picturesOf(await pdfOf(deck, 'cards', { print: { paper, margin } }), 100);
  const [usual, tight] = [await picturesWith(undefined), await picturesWith('6.35mm')];
  for (const picture of usual) expect(bareEdges(picture, 100).ends).toBeGreaterThan(16.7);
  expect(tight).toHaveLength(usual.length - 1);
});

test('a piece that cannot fit is refused with both sizes', async () => {
  const error = await refusal(pdfOf(numbered(1), 'cards', { cards: { size: '200x290mm' } }));
  expect(error).toMatchObject({
    code: 'fit',
    message: expect.stringMatching(/200 × 290 mm can't fit A4 paper, which has 197.3 × 263 mm/),
  });
});

test('each set starts a fresh sheet, and every piece in it bears its number', async () => {
  const pages = await pagesOf({ name: 'Test', letters: 'A B C' }, 'tiles', { print: { sets: 8 } });
  expect(pages).toHaveLength(8);
  for (const [at, page] of pages.entries()) {
    const [letters, marks] = [/^[ABC]$/, /^\d$/].map((kind) =>
      page.texts.filter(({ text }) => kind.test(text)),
    );
    expect(marks.map(({ text }) => text)).toEqual(Array(3).fill(String(at + 1)));
    for (const [tile, mark] of marks.entries())
      expect(gapBetween(mark, letters[tile])).toBeLessThan(8);
  }
});
