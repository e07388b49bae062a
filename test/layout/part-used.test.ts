import fc from 'fast-check';
import { expect, test } from 'vitest';
import { folderWith } from '../support/cli.js';
import { numbered } from '../support/inputs.js';
import { pagesOf, pdfOf, picturesOf } from '../support/print.js';
import { piecesOn, readPdf } from '../support/read-pdf.js';

const DPI = 50;
const PIXEL = 25.4 / DPI;

/** Of the pixels that lie wholly in an area. */
function inkIn({ width, height, data }, { x = 0, y = 0, right = Infinity, bottom = Infinity }) {
  let count = 0;
  for (let row = Math.ceil(y / PIXEL); row < Math.min(height, Math.floor(bottom / PIXEL)); row++)
    for (let at = Math.ceil(x / PIXEL); at < Math.min(width, Math.floor(right / PIXEL)); at++)
      count += Number(data[(row * width + at) * 4] < 250);
  return count;
}

/** Avery L7160 has 3 × 7 places. Gives the number of each that is used, from 1. */
function placesOn(page) {
  return piecesOn(page, 63.5, 38.1).map(({ area }) => {
    const [column, row] = [(area.x - 7.21) / 66.04, (area.y - 15.15) / 38.1];
    expect(Math.abs(column - Math.round(column)) * 66.04).toBeLessThan(0.05);
    expect(Math.abs(row - Math.round(row)) * 38.1).toBeLessThan(0.05);
    return Math.round(row) * 3 + Math.round(column) + 1;
  });
}

test('from any start, places are filled along the rows in order, and later sheets from the first', async () => {
  await fc.assert(
    fc.asyncProperty(
      fc.integer({ min: 1, max: 21 }),
      fc.integer({ min: 1, max: 50 }),
      async (start, count) => {
        const pages = await pagesOf(numbered(count), 'cards', {
          print: { stock: 'avery-l7160', start },
        });
        const wanted = numbered(count).letters;
        expect(pages.flatMap((page, at) => placesOn(page).map((place) => at * 21 + place))).toEqual(
          Array.from({ length: count }, (_, at) => start + at),
        );
        expect(pages.flatMap(({ text }) => text.match(/^n\d+$/gm))).toEqual(
          typeof wanted === 'string' ? wanted.split(' ') : wanted,
        );
      },
    ),
    { numRuns: 12 },
  );
});

test('there is one part-used sheet, however many sets and pieces there are', async () => {
  const folder = folderWith({});
  const { stderr } = folder.run(
    'kit --letters a..d --pieces cards,pairs --stock avery-l7160 --start 20 --sets 2 -o all.pdf',
  );
  expect(stderr).toContain('on 3 sheets of A4, in 2 sets');
  expect(stderr.match(/place 20, in row 7 and column 2/g)).toHaveLength(1);
  const firsts = (await readPdf(folder.read('all.pdf'))).map(({ texts }) => {
    const { x, y } = texts.find(({ text }) => /^[a-d]$/i.test(text));
    return Math.floor((y - 15.15) / 38.1) * 3 + Math.floor((x - 7.21) / 66.04) + 1;
  });
  expect(firsts).toEqual([20, 1, 1, 1, 1]);
});

test("nothing is printed on a stock's other places, on either side", async () => {
  const print = { stock: 'avery-5371', start: 4, backs: 'duplex' };
  const [front, back] = await picturesOf(await pdfOf({ letters: 'a b' }, 'pairs', { print }), DPI);
  for (let place = 1; place <= 10; place++) {
    const [column, y] = [(place - 1) % 2, 12.7 + Math.floor((place - 1) / 2) * 50.8];
    const inkAt = (picture, x) =>
      inkIn(picture, { x: x + 0.3, y: y + 0.3, right: x + 88.6, bottom: y + 50.5 }) > 0;
    const isUsed = place >= 4 && place <= 7;
    expect([
      place,
      inkAt(front, 19.05 + column * 88.9),
      inkAt(back, 107.95 - column * 88.9),
    ]).toEqual([place, isUsed, isUsed]);
  }
});

test.each([
  ['a card', 'alphabet-runner', 'cards', {}, ['A'], 17 + 70 + 5],
  ['a card on Letter', 'alphabet-runner', 'cards', { paper: 'letter' }, ['A'], 17 + 70 + 5],
  ['five cards', numbered(5), 'cards', {}, ['n1', 'n2', 'n3', 'n4', 'n0'], 17 + 94 + 5],
  ['tiles', 'kidscrabble', 'tiles', {}, ['A', 'B'], 17 + 24 + 5],
  ['tiles with a small margin', 'kidscrabble', 'tiles', { margin: '5mm' }, ['A'], 5 + 24 + 5],
  [
    'wide tiles',
    { letters: 'a igh', tiles: { wide: true, size: '20mm' } },
    'tiles',
    {},
    ['a', 'igh'],
    17 + 20 + 5,
  ],
  ['a pair', { letters: 'a b c' }, 'pairs', {}, ['a'], 17 + 70 + 5],
  ['backs', 'alphabet-runner', 'cards', { backs: 'duplex' }, ['A'], 17 + 6 + 70 + 6],
  ['a fold', 'kidscrabble', 'tiles', { backs: 'fold' }, ['A'], 17 + 6 + 24 + 6 + 14],
])(
  'a reprint of %s leaves the rest of the sheet blank',
  async (_, deck, piece, print, only, most) => {
    const pdf = await pdfOf(deck, piece, { print }, { only });
    for (const picture of await picturesOf(pdf, DPI)) {
      expect(inkIn(picture, { bottom: most })).toBeGreaterThan(0);
      expect(inkIn(picture, { y: most + 0.3 })).toBe(0);
    }
    expect((await readPdf(pdf))[0].text).toContain('ruler');
  },
);

test('a long reprint fills its sheets, and leaves most of the last', async () => {
  const deck = { ...numbered(20), cards: { size: '47x70mm' } };
  const only = Array.from({ length: 16 }, (_, at) => `n${at + 1}`);
  const pdf = await pdfOf(deck, 'cards', {}, { only });
  const pages = await readPdf(pdf);
  expect(pages.map(({ text }) => text.match(/^n\d+$/gm))).toEqual([
    only.slice(0, 14),
    only.slice(14),
  ]);
  expect(inkIn((await picturesOf(pdf, DPI))[1], { y: 93 })).toBe(0);
});

test("a blank leaves its place's front bare", async () => {
  const [front] = await picturesOf(
    await pdfOf({ letters: 'Ann _ Ben' }, 'cards', { print: { stock: 'avery-5371' } }),
    DPI,
  );
  const top = { y: 13, bottom: 63 };
  expect(inkIn(front, { ...top, x: 20, right: 107 })).toBeGreaterThan(0);
  expect(inkIn(front, { ...top, x: 109, right: 196 })).toBe(0);
});

test.each([
  ['--start 4', 'the part-used sheet for page 6; and Avery 5371 only for pages 6 to 7, with plain'],
  ['--backs duplex', 'Use Avery 5371 only for pages 11 to 14, with plain'],
  [
    '--start 4 --backs manual --refeed unturned',
    'for pages 6 and 11; and Avery 5371 only for pages 6 to 7 and 10 to 11,',
  ],
])('a file that also has plain pages says which need the stock: %s', (flags, advice) => {
  const line = `kit --letters a..l --pieces bingo,dominoes --stock avery-5371 ${flags} -o all.pdf --dry-run`;
  expect(folderWith({}).run(line).stderr).toContain(advice);
});
