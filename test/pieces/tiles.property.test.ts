import fc from 'fast-check';
import { expect, test } from 'vitest';
import { pagesOf } from '../support/print.js';
import {
  boundsOf,
  clearanceIn,
  cornersOf,
  cutRound,
  gapBetween,
  piecesOn,
} from '../support/read-pdf.js';

const BAGS = ['A I J L M Q W CH', 'A E H M W', 'a g j m q w y ng igh', 'A Å Ą Ç M Q W g'];

const bags = fc.constantFrom(...BAGS).chain((bag) =>
  fc.tuple(
    ...bag.split(' ').map((letter) =>
      fc.record({
        letter: fc.constant(letter),
        value: fc.constantFrom(1, 10, 100),
        group: fc.constantFrom(undefined, 'one', 'two'),
      }),
    ),
  ),
);
const keys = fc.record({
  size: fc.integer({ min: 15, max: 40 }),
  line: fc.boolean(),
  wide: fc.boolean(),
});

test("a tile's letter is centred, and clear of its value, its symbols and its line", async () => {
  const property = fc.asyncProperty(bags, keys, async (letters, { size, ...rest }) => {
    const tiles = { size: `${size}mm`, ...rest };
    const deck = { letters, vowels: [letters[0].letter], tiles, print: { turn: false } };
    const [page] = await pagesOf(deck, 'tiles');
    const printed = piecesOn(page, size).filter(({ texts }) => texts.length > 0);
    expect(printed).toHaveLength(letters.length);
    // As on a tile of 24 mm.
    const unit = size / 24;
    const inks = printed.map(({ texts: [letter, value], paths, middle }) => {
      const cut = cutRound(page, middle);
      const across = letter.x + letter.width / 2 - cut.x - cut.width / 2;
      expect(Math.abs(across) / unit).toBeLessThan(0.1);
      for (const other of [value, ...paths])
        expect(gapBetween(letter, other) / unit).toBeGreaterThan(1.2);
      for (const path of paths) expect(gapBetween(value, path) / unit).toBeGreaterThan(0.9);
      expect(clearanceIn(cut, value) / unit).toBeGreaterThan(1.9);
      return { ...letter, y: letter.y - middle.y };
    });
    // They share a baseline, so they are centred together. Only tails and accents may lift them.
    const all = boundsOf(inks.flatMap(cornersOf));
    const arePlain = letters.every(({ letter }) => /^[AEHMW]$/.test(letter));
    expect(Math.abs(all.y + all.height / 2) / unit).toBeLessThan(arePlain ? 0.4 : 2.2);
  });
  await fc.assert(property, { numRuns: 40 });
});
