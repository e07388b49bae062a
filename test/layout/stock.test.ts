import fc from 'fast-check';
import { expect, test } from 'vitest';
import { loadDeck, parseDeck } from 'letterdeck';
import { STOCKS } from '../../src/settings/stock.js';
import { numbered, some } from '../support/inputs.js';
import { pagesOf, pdfOf, refusal } from '../support/print.js';
import { gapBetween, piecesOn } from '../support/read-pdf.js';

/** A playing card's panel shows the size that it was drawn at. */
const playing = (count) => ({ ...numbered(count), cards: { look: 'playing' } });
const inches = (...lengths) => lengths.map((length) => length * 25.4);
const LETTER = inches(8.5, 11);
const A4 = [210, 297];

/** Paper, piece, places across and down, and pitch. */
const TABLE = {
  'avery-5371': [LETTER, inches(3.5, 2), [2, 5], inches(3.5, 2)],
  'avery-5388': [LETTER, inches(5, 3), [1, 3], inches(5, 3)],
  'avery-5160': [LETTER, inches(2.625, 1), [3, 10], inches(2.75, 1)],
  'avery-5163': [LETTER, inches(4, 2), [2, 5], inches(4.1875, 2)],
  'avery-c32011': [A4, [85, 54], [2, 5], [95, 54]],
  'avery-l7160': [A4, [63.5, 38.1], [3, 7], [66.04, 38.1]],
  'avery-l7165': [A4, [99.1, 67.7], [2, 4], [101.6, 67.7]],
};

/** Holds every card to its place, and the notes off all the places, used or not. */
function expectPlaces(
  pages,
  count,
  [[width, height], [across, down], pitch, corner],
  isTurned = false,
) {
  const places = Array.from({ length: across * down }, (_, at) => ({
    x: corner[0] + (at % across) * pitch[0],
    y: corner[1] + Math.floor(at / across) * pitch[1],
    width,
    height,
  }));
  expect(pages).toHaveLength(Math.ceil(count / places.length));
  const cards = pages.flatMap((page) =>
    (isTurned ? piecesOn(page, height, width) : piecesOn(page, width, height)).filter(({ texts }) =>
      /^n\d/.test(texts[0].text),
    ),
  );
  expect(cards).toHaveLength(count);
  for (const [at, { area, texts, paths }] of cards.entries()) {
    const place = places[at % places.length];
    for (const side of ['x', 'y', 'width', 'height'])
      expect(Math.abs(area[side] - place[side])).toBeLessThan(0.05);
    // The panel lies in the middle, which shows that the card was drawn at this size.
    const [panel] = paths;
    expect(Math.abs(panel.x + panel.width / 2 - place.x - width / 2)).toBeLessThan(0.05);
    expect(Math.abs(panel.y + panel.height / 2 - place.y - height / 2)).toBeLessThan(0.05);
    expect(texts.filter(({ isClipped }) => isClipped)).toEqual([]);
  }
  for (const { texts, lines } of pages) {
    expect(lines.filter(({ isLoose, width: a, height: b }) => isLoose && a + b > 21)).toEqual([]);
    for (const note of texts.filter(({ text }) => !/^n\d+$/.test(text)))
      expect(Math.min(...places.map((place) => gapBetween(place, note)))).toBeGreaterThan(0);
  }
}

test('the table here has every stock', () => {
  expect(Object.keys(TABLE)).toEqual(Object.keys(STOCKS));
});

test.each(Object.entries(TABLE))(
  '%s has its paper and its places, and no marks',
  async (stock, [paper, size, grid, pitch]) => {
    const count = grid[0] * grid[1] + 1;
    const pages = await pagesOf(playing(count), 'cards', { print: { stock } });
    const corner = paper.map((side, at) => (side - (grid[at] - 1) * pitch[at] - size[at]) / 2);
    expect([pages[0].width, pages[0].height]).toEqual(paper.map((side) => expect.closeTo(side, 2)));
    expectPlaces(pages, count, [size, grid, pitch, corner]);
  },
);

test("a grid of the user's own is followed, with cards either way up", async () => {
  const pair = (min, max) => fc.tuple(some(min, max), some(min, max));
  const jobs = fc.record({
    count: some(1, 14),
    size: pair(30, 55),
    grid: pair(1, 3),
    gaps: pair(0, 6),
    corner: pair(2, 25),
    isTurned: fc.boolean(),
  });
  const property = fc.asyncProperty(jobs, async ({ count, size, grid, gaps, corner, isTurned }) => {
    const pitch = size.map((side, at) => side + gaps[at]);
    const stock = {
      paper: 'a4',
      size: `${size.join('x')}mm`,
      columns: grid[0],
      rows: grid[1],
      pitch: `${pitch.join('x')}mm`,
      corner: `${corner.join('mm,')}mm`,
    };
    const cards = isTurned ? { size: `${size.toReversed().join('x')}mm` } : {};
    const pages = await pagesOf(playing(count), 'cards', { cards, print: { stock } });
    expect(pages[0].width).toBeCloseTo(210, 2);
    expectPlaces(pages, count, [size, grid, pitch, corner], isTurned);
  });
  await fc.assert(property, { numRuns: 25 });
});

test.each([
  [
    { print: { margin: '20mm' } },
    /print.margin: conflicts with Avery 5371, which comes within 12.7 mm/,
  ],
  [
    { cards: { size: 'poker' } },
    /cards.size: conflicts with Avery 5371, which has places of 88.9 × 50.8 mm/,
  ],
  [{ cards: { size: '2x3.5in' }, print: { turn: false } }, /cards.size: conflicts/],
  [{ print: { paper: 'a4' } }, /print.paper: conflicts with Avery 5371, which is Letter paper/],
  [{ print: { gap: '5mm' } }, /print.gap: conflicts/],
  [{ print: { bleed: '1mm' } }, /print.bleed: conflicts/],
  [{ print: { radius: '3mm' } }, /print.radius: conflicts/],
  [{ print: { backs: 'fold' } }, /print.backs: conflicts/],
])(
  '%j is refused beside a stock, and gives way to one from outside the file',
  async (keys, message) => {
    const print = { stock: 'avery-5371' };
    const file = { letters: 'A B', ...keys };
    const inFile = await refusal(parseDeck({ ...file, print: { ...keys.print, ...print } }));
    const outside = await refusal(parseDeck({ letters: 'A B', print }, { settings: keys }));
    expect([inFile.code, outside.code]).toEqual(['deck', 'usage']);
    for (const error of [inFile, outside]) expect(error.message).toMatch(message);
    expect((await parseDeck(file, { settings: { print } })).notices).toEqual([
      expect.stringContaining('gives way to Avery 5371'),
    ]);
  },
);

test('settings that agree with a stock stand, and lines can be asked for as a trial', async () => {
  const settings = {
    cards: { size: 'business' },
    print: { stock: 'Avery 5371', paper: 'letter', margin: '10mm', marks: 'lines' },
  };
  expect((await loadDeck('kidscrabble', { settings })).notices).toEqual([]);
  const [page] = await pagesOf('kidscrabble', 'cards', settings);
  expect(page.lines.filter(({ isLoose }) => isLoose)).toHaveLength(3 + 6);
});

test('tiles take a square stock with no spare blanks, and are refused any other', async () => {
  const stock = { paper: 'a4', size: '30mm', columns: 6, rows: 9 };
  expect(
    piecesOn((await pagesOf(numbered(4), 'tiles', { print: { stock } }))[0], 30).map(({ x }) =>
      Math.round(x),
    ),
  ).toEqual([15, 45, 75, 105]);
  const print = { stock: 'avery-l7160' };
  expect((await refusal(pdfOf(numbered(4), 'tiles', { print }))).message).toContain(
    "24 × 24 mm can't go on Avery L7160",
  );
  expect(await pagesOf(numbered(4), undefined, { print })).toHaveLength(2);
});

test.each([
  ['avery-5372', /"avery-5372" is not a known stock\n.*choose from avery-5371/],
  [{ paper: 'a4', size: '80x50mm', columns: 3, rows: 2 }, /240 × 100 mm, and run off A4/],
  [{ paper: 'a4', size: '80x50mm', columns: 2, rows: 2, corner: '60mm,5mm' }, /run off A4/],
  [{ paper: 'a4', size: '80x50mm', columns: 2, rows: 2, pitch: '70x50mm' }, /would overlap/],
  [{ paper: 'a4', size: '80x50mm', columns: 2 }, /stock.rows: is missing/],
])('the stock %j is refused', async (stock, message) => {
  expect((await refusal(parseDeck({ letters: 'A B', print: { stock } }))).message).toMatch(message);
});

test('labels take no backs, which would be on their backing paper', async () => {
  const quiz = { letters: [{ letter: 'Why?', back: 'Because' }] };
  const on = (stock, backs) => pagesOf(quiz, 'cards', { print: { stock, backs } });
  const { faults } = await refusal(on('avery-5160'));
  expect(faults).toMatchObject([{ hint: 'use print.backs: "none"' }]);
  expect([(await on('avery-5160', 'none')).length, (await on('avery-5371')).length]).toEqual([
    1, 2,
  ]);
});
