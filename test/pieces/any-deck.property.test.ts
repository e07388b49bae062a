import fc from 'fast-check';
import { expect, test } from 'vitest';
import { PIECE_NAMES } from '../../src/pieces/index.js';
import { bareEdges, pdfOf, picturesOf } from '../support/print.js';
import { pointsOf, readPdf } from '../support/read-pdf.js';

const DPI = 40;
const mm = (min, max) => fc.integer({ min, max }).map((length) => `${length}mm`);
const faces = fc.constantFrom(
  'A',
  'W',
  'g',
  'Ẫ',
  'Ω',
  '_',
  'B/C',
  'A/B/C',
  'yes/no',
  'CH',
  'ice cream',
  '.',
  'x'.repeat(40),
);
const decks = fc.record({
  name: fc.constantFrom('Z', 'A game', 'A very long name indeed '.repeat(5)),
  letters: fc.uniqueArray(
    fc.record({ letter: faces, value: fc.constantFrom(undefined, 6, -9999) }),
    { minLength: 1, maxLength: 5, selector: ({ letter }) => letter },
  ),
  case: fc.constantFrom(undefined, 'both'),
  players: fc.constantFrom(1, 3, ['Å', 'y'.repeat(60)]),
  cards: fc.record({
    size: fc.tuple(fc.integer({ min: 20, max: 110 }), mm(20, 110)).map((sides) => sides.join('x')),
    corners: fc.constantFrom(2, 4),
    suits: fc.constantFrom([], ['clubs']),
  }),
  tiles: fc.record({ size: mm(10, 60) }),
  box: fc.constantFrom(
    {},
    { subtitle: 'For all the family '.repeat(4), players: '2 to 12', age: '8+' },
  ),
  scores: fc.record({
    style: fc.constantFrom('gates', 'table', 'pad', 'chart', 'jobs', 'survey'),
    gates: fc.integer({ min: 1, max: 30 }),
    rounds: fc.integer({ min: 1, max: 30 }),
    columns: fc.constantFrom(
      undefined,
      ['Points', { title: 'Word', kind: 'word' }],
      [{ title: 'Won', kind: 'tick' }],
    ),
  }),
  racks: fc.record({ holds: fc.integer({ min: 1, max: 8 }) }),
  board: fc.record({
    columns: fc.integer({ min: 1, max: 9 }),
    rows: fc.integer({ min: 1, max: 9 }),
  }),
  rules: fc.constant([
    { heading: 'Play' },
    { steps: ['z'.repeat(300)] },
    { grid: ['_ . +_'], caption: 'Blanks' },
    { tally: [1, 20, 20, 20] },
    { contents: true },
  ]),
  print: fc.record({
    paper: fc.constantFrom('a4', 'a5', '297x210mm', '90x90mm'),
    landscape: fc.constantFrom(undefined, true),
    margin: mm(0, 25),
    ink: fc.constantFrom('full', 'low'),
    sets: fc.constantFrom(1, 2),
  }),
});

/** The games need more words than that, and show their matches. */
const GAMES = ['bingo', 'pairs', 'dominoes', 'loop', 'dice'];
const MORE = [
  ...'1 2 3 4 5 6'.split(' '),
  { letter: 'cat', picture: 'cat', caption: 'a cat', group: 'pets' },
  { letter: 'Why?', back: 'Because the rain had not stopped for the whole of that week.' },
  { letter: '_', picture: 'dog' },
];

test.each(PIECE_NAMES)(
  '%s of any deck prints whole inside the margin with any small type noted, or is said not to fit',
  async (piece) => {
    const property = fc.asyncProperty(decks, async (own) => {
      const deck = GAMES.includes(piece) ? { ...own, letters: [...own.letters, ...MORE] } : own;
      const notes = [];
      const pdf = await pdfOf(deck, piece, {}, { onNotice: (note) => notes.push(note) }).catch(
        (error) =>
          error.code === 'fit' || /are alike|can be traced/.test(error.message)
            ? undefined
            : Promise.reject(error),
      );
      fc.pre(pdf !== undefined);
      for (const picture of await picturesOf(pdf, DPI)) {
        const { sides, ends, pixel } = bareEdges(picture, DPI);
        expect(Math.min(sides, ends)).toBeGreaterThanOrEqual(
          Number.parseInt(deck.print.margin, 10) - 1.5 * pixel,
        );
      }
      const texts = (await readPdf(pdf)).flatMap((page) => page.texts);
      expect(texts.filter(({ isClipped }) => isClipped)).toEqual([]);
      // Text squeezed into less than no room would come out upside down.
      const smallest = Math.min(...texts.map(pointsOf));
      expect(smallest).toBeGreaterThan(0);
      expect(notes.flatMap((note) => /under 6 pt/.exec(note)?.[0] ?? [])).toEqual(
        smallest < 5.999 ? ['under 6 pt'] : [],
      );
    });
    await fc.assert(property, { numRuns: 20 });
  },
);
