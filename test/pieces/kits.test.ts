// Measures every page of both games on both papers. The snapshots show one page of each design.
import { describe, expect, test } from 'vitest';
import { bareEdges, pdfOf, picturesOf } from '../support/print.js';
import { pointsOf, readPdf } from '../support/read-pdf.js';

const DPI = 100;
const MARGIN = 6.35;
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
      expect(read).toHaveLength(pages);
      for (const { texts } of read) {
        expect(Math.min(...texts.map(pointsOf))).toBeGreaterThanOrEqual(6);
        expect(texts.length).toBeGreaterThan(3);
        expect(texts.filter(({ isClipped }) => isClipped).map(({ text }) => text)).toEqual([]);
      }
      for (const picture of await picturesOf(pdf, DPI)) {
        const { sides, ends, pixel } = bareEdges(picture, DPI);
        expect(Math.min(sides, ends)).toBeGreaterThanOrEqual(MARGIN - pixel);
      }
    },
  );
});
