// Measures every page of both games on both papers. The snapshots show one page of each design.
import { describe, expect, test } from 'vitest';
import { bareEdges, pdfOf, picturesOf } from '../support/print.js';
import { pointsOf, readPdf } from '../support/read-pdf.js';

const DPI = 100;
const MARGIN = { ends: 17, sides: 6.35 };
const ON_LETTER = { cards: 5, board: 6 };
/** These are whole pages, with nothing to measure or cut. */
const UNCUT = ['alphabet-runner rules', 'kidscrabble rules', 'kidscrabble scores'];
const PAGES = {
  'alphabet-runner': { cards: 4, scores: 3, rules: 2, box: 1 },
  kidscrabble: { tiles: 1, scores: 1, rules: 2, racks: 2, strip: 1, board: 4 },
};
const pieces = Object.entries(PAGES).flatMap(([deck, kit]) =>
  Object.entries(kit).map(([piece, pages]) => [deck, piece, pages]),
);

describe.each(['a4', 'letter'])('on %s', (paper) => {
  test.each(pieces)(
    '%s %s is whole, inside the margin, and in 6 pt or more',
    async (deck, piece, pages) => {
      const pdf = await pdfOf(deck, piece, { print: { paper } });
      const read = await readPdf(pdf);
      expect(read).toHaveLength((paper === 'letter' && ON_LETTER[piece]) || pages);
      const hasRuler = ({ text }) => /[245]0 mm/.test(text);
      expect(UNCUT.includes(`${deck} ${piece}`) || read.every(hasRuler)).toBe(true);
      for (const { texts } of read) {
        expect(Math.min(...texts.map(pointsOf))).toBeGreaterThanOrEqual(6);
        expect(texts.length).toBeGreaterThan(3);
        expect(texts.filter(({ isClipped }) => isClipped).map(({ text }) => text)).toEqual([]);
      }
      for (const picture of await picturesOf(pdf, DPI)) {
        const { sides, ends, pixel } = bareEdges(picture, DPI);
        expect(sides).toBeGreaterThanOrEqual(MARGIN.sides - pixel);
        expect(ends).toBeGreaterThanOrEqual(MARGIN.ends - pixel);
      }
    },
  );
});
