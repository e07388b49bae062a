// Backs that say something, through the whole pipeline.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { folderWith } from '../support/cli.js';
import { some } from '../support/inputs.js';
import { pagesOf, pdfOf } from '../support/print.js';
import { readPdf } from '../support/read-pdf.js';

/** Every third has no back. Each face's number is in both of its sides. */
const facesFor = (count) =>
  Array.from({ length: count }, (_, at) => ({
    letter: `f${at}${'m'.repeat(at % 4)}`,
    count: 1 + (at % 2),
    ...(at % 3 !== 2 && { back: `b${at}` }),
  }));

const jobs = fc.record({
  piece: fc.constantFrom('cards', 'cards', 'tiles'),
  count: some(1, 30),
  width: some(35, 88),
  height: some(35, 88),
  paper: fc.constantFrom('a4', 'letter', '297x210mm'),
  gap: fc.constantFrom('0mm', '5mm'),
  bleed: fc.constantFrom('0mm', '0mm', '3mm'),
  turn: fc.boolean(),
});
const turnedCards = { piece: 'cards', count: 19, width: 47, height: 70, paper: 'letter' };

test.each([
  { backs: 'duplex', flip: 'long' },
  { backs: 'duplex', flip: 'short' },
  { backs: 'fold' },
])(
  'with %j, each back is behind its own front, and upright when the piece is turned over',
  async (way) => {
    const turns = new Set();
    const property = fc.asyncProperty(jobs, async ({ piece, count, width, height, ...print }) => {
      const letters = facesFor(count);
      const deck = {
        letters,
        cards: { size: `${width}x${height}mm` },
        tiles: { wide: true },
        print: { ...print, ...way },
      };
      const pages = await pagesOf(deck, piece);
      const sides = (page, first) =>
        page.texts.filter(({ text }) => RegExp(`^${first}\\d+m*$`).test(text));
      const middleOf = (text) => ({ x: text.x + text.width / 2, y: text.y + text.height / 2 });
      let found = 0;
      for (const [at, page] of pages.entries()) {
        const fold = page.lines.find(({ isDashed, isLoose }) => isDashed && isLoose);
        if (!fold && at % 2 === 1) continue;
        const isSideways = fold
          ? fold.width < 0.001
          : (way.flip === 'long') === page.height > page.width;
        const through = ({ x, y }, size = page) =>
          isSideways ? { x: size.width - x, y } : { x, y: size.height - y };
        const backs = sides(fold ? page : pages[at + 1], 'b');
        for (const front of sides(page, 'f')) {
          const { x, y } = middleOf(front);
          const behind = backs.filter((back) => {
            const seen = through(middleOf(back));
            return Math.hypot(seen.x - x, seen.y - y) < 4;
          });
          const { back } = letters.find(({ letter }) => letter === front.text);
          expect(behind.map(({ text }) => text)).toEqual(back ? [back] : []);
          // Turned over like a page, its top stays at the top, so seen through the paper it reads backwards.
          for (const { direction } of behind) {
            const seen = through(direction, { width: 0, height: 0 });
            expect(Math.hypot(seen.x + front.direction.x, seen.y + front.direction.y)).toBeLessThan(
              1e-4,
            );
          }
          turns.add(Math.abs(front.direction.y) > 0.5);
          found++;
        }
      }
      expect(found).toBe(letters.reduce((sum, face) => sum + face.count, 0));
    });
    await fc.assert(property, { numRuns: 40, examples: [[turnedCards]] });
    expect(turns).toEqual(new Set([true, false]));
  },
);

test.each(['cards', 'tiles'])(
  '%s print their backs two-sided, unless told not to',
  async (piece) => {
    const pdfWith = (backs) => pdfOf({ letters: facesFor(3) }, piece, { print: { backs } });
    const usual = await pdfWith(undefined);
    expect((await readPdf(usual))[1].text).toContain('b0');
    expect(usual.equals(await pdfWith('duplex'))).toBe(true);
    expect(await readPdf(await pdfWith('none'))).toHaveLength(1);
    expect(await pagesOf({ letters: 'A B' }, piece)).toHaveLength(1);
  },
);

test('for a print shop, each back is a file, and the list pairs it with its front', async () => {
  const folder = folderWith({ 'a.json': JSON.stringify({ letters: facesFor(3) }) });
  expect(folder.run('cards a.json --singles').stderr).toMatch(/^a: .*3 faces and 3 backs/);
  const rows = String(folder.read('out/a/cards/list.csv')).trim().split('\n').slice(1);
  const textOf = async (file) => (await readPdf(folder.read(`out/a/cards/${file}`)))[0].text;
  const pairs = await Promise.all(rows.map((row) => Promise.all(row.split(',', 2).map(textOf))));
  expect(pairs).toEqual([
    ['f0', 'b0'],
    ['f1m', 'b1'],
    ['f2mm', ''],
  ]);
});
