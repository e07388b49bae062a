import { describe, expect, test } from 'vitest';
import { bareEdges, fixture, pagesOf, pdfOf, picturesOf, refusal } from '../support/print.js';
import { clearanceIn, cutRound, gapBetween, piecesOn } from '../support/read-pdf.js';

const FACES = 'A B/C D/E F/G H/I J/K L/M N/O P/Q R/S T/U V/W X/Y Z'.split(' ');
const cardsOn = (page) => piecesOn(page, 47, 70);
const indexOf = ({ texts }) =>
  texts
    .slice(-2)
    .map(({ text }) => text)
    .join(' ');

describe.each(['a4', 'letter'])('on %s', (paper) => {
  test('all 56 cards measure 47 × 70 mm between their cut lines, 14 faces to a sheet', async () => {
    const pages = await pagesOf('alphabet-runner', 'cards', { print: { paper } });
    expect(pages).toHaveLength(4);
    for (const page of pages) {
      expect(cardsOn(page).map(indexOf)).toEqual(FACES.map((face, at) => `${face} ${at + 1}`));
      for (const card of cardsOn(page)) {
        const cut = cutRound(page, card.middle);
        const sides = card.turn === 0 ? [cut.width, cut.height] : [cut.height, cut.width];
        expect(sides).toEqual([expect.closeTo(47, 2), expect.closeTo(70, 2)]);
        expect(clearanceIn(cut, card.area)).toBeCloseTo(0, 2);
      }
    }
  });

  test('each sheet is one suit, and the suits differ in shape', async () => {
    const pages = await pagesOf('alphabet-runner', 'cards', { print: { paper, ink: 'low' } });
    const suitOf = ({ paths }) =>
      [paths.at(-1).width, paths.at(-1).height]
        .toSorted((a, b) => a - b)
        .map((side) => side.toFixed(2))
        .join();
    const suits = pages.map((page) => [...new Set(cardsOn(page).map(suitOf))]);
    expect(suits.map(({ length }) => length)).toEqual([1, 1, 1, 1]);
    expect(new Set(suits.flat()).size).toBe(4);
  });
});

test('on A4 no ink is within 17 mm of the top or the bottom', async () => {
  for (const picture of await picturesOf(await pdfOf('alphabet-runner', 'cards'), 100)) {
    expect(bareEdges(picture, 100).ends).toBeGreaterThan(17);
  }
});

test.each([
  ['alphabet-runner', 47, 70, {}],
  ['alphabet-runner', 58, 88, { case: 'both' }],
  [fixture('decks/awkward.yaml'), 47, 70, {}],
  [fixture('decks/awkward.yaml'), 47, 70, { print: { ink: 'low' } }],
  [fixture('decks/awkward.yaml'), 90, 30, {}],
  [fixture('decks/vietnamese.yaml'), 20, 30, {}],
])(
  '%s at %i × %i mm has no ink within 3 mm of an edge, and no texts that touch',
  async (deck, width, height, settings) => {
    const [page] = await pagesOf(deck, 'cards', {
      ...settings,
      cards: { size: `${width}x${height}mm` },
    });
    const cards = piecesOn(page, width, height);
    expect(cards.length).toBeGreaterThan(5);
    for (const { area, texts, paths } of cards) {
      for (const ink of [...texts, ...paths])
        expect(clearanceIn(area, ink)).toBeGreaterThanOrEqual(3);
      // Parts of one word that come from different fonts share a size.
      const pairs = texts.flatMap((text, at) =>
        texts
          .slice(0, at)
          .filter(({ size }) => size !== text.size)
          .map((other) => gapBetween(text, other)),
      );
      expect(Math.min(...pairs)).toBeGreaterThan(0.3);
    }
  },
);

test('all the large letters share one size, and only 6 and 9 are underlined', async () => {
  const cards = cardsOn((await pagesOf('alphabet-runner', 'cards'))[0]);
  expect(new Set(cards.map(({ texts }) => texts[0].size.toFixed(2))).size).toBe(1);
  const isUnderlined = ({ paths }) => paths.some(({ width, height }) => width * height < 0.001);
  expect(cards.filter(isUnderlined).map(indexOf)).toEqual(['J/K 6', 'P/Q 9']);
});

test('count, each and suits multiply, and a deck needs neither suits nor values', async () => {
  const deck = { letters: [{ letter: 'A', count: 2 }, 'B'] };
  expect(cardsOn((await pagesOf(deck, 'cards'))[0]).map(indexOf)).toEqual(['A A', 'A A', 'B B']);
  expect(
    cardsOn((await pagesOf(deck, 'cards', { cards: { each: 2, suits: ['clubs', 'hearts'] } }))[0]),
  ).toHaveLength(12);
});

test('a reprint has only the cards named, at the size of the originals', async () => {
  const [[whole], [reprint]] = await Promise.all(
    [undefined, ['n:Hearts', 'Z']].map((only) => pagesOf('alphabet-runner', 'cards', {}, { only })),
  );
  expect(cardsOn(reprint).map(indexOf)).toEqual(['Z 14', 'N/O 8', 'Z 14', 'Z 14', 'Z 14']);
  expect(cardsOn(reprint)[0].texts[0].size).toBeCloseTo(cardsOn(whole)[0].texts[0].size, 3);
  const error = await refusal(
    pdfOf('alphabet-runner', 'cards', {}, { only: ['Z', 'Ñ', 'N:stars'] }),
  );
  expect(error.faults.map(({ message }) => message)).toEqual([
    '"Ñ" matches nothing',
    '"N:stars" matches nothing',
  ]);
});

test('low ink is black alone, and at most two thirds of the ink', async () => {
  const inkOf = async (ink) => {
    let darkness = 0;
    let coloured = 0;
    for (const { data } of await picturesOf(
      await pdfOf('alphabet-runner', 'cards', { print: { ink } }),
      150,
    )) {
      for (let at = 0; at < data.length; at += 4) {
        darkness += 255 - (0.299 * data[at] + 0.587 * data[at + 1] + 0.114 * data[at + 2]);
        if (data[at] !== data[at + 2]) coloured++;
      }
    }
    return { darkness, coloured };
  };
  const low = await inkOf('low');
  const full = await inkOf('full');
  expect(low.coloured).toBe(0);
  expect(low.darkness / full.darkness).toBeLessThan(2 / 3);
});
