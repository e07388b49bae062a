import { describe, expect, test } from 'vitest';
import { bareEdges, fixture, pagesOf, pdfOf, picturesOf, refusal } from '../support/print.js';
import {
  boundsOf,
  clearanceIn,
  cutRound,
  gapBetween,
  piecesOn,
  pointsOf,
} from '../support/read-pdf.js';

const FACES = 'A B/C D/E F/G H/I J/K L/M N/O P/Q R/S T/U V/W X/Y Z'.split(' ');
const cardsOn = (page) => piecesOn(page, 47, 70);
/** The small texts of one corner, of the two that a card has. */
function indexOf({ texts }) {
  const small = texts.filter(({ size }) => size < 8).map(({ text }) => text);
  return small.slice(small.length / 2).join(' ');
}

describe.each([
  ['a4', undefined],
  ['letter', '6.35mm'],
])('on %s with a margin of %s', (paper, margin) => {
  test('all 56 cards measure 47 × 70 mm between their cut lines, 14 faces to a sheet', async () => {
    const pages = await pagesOf('alphabet-runner', 'cards', { print: { paper, margin } });
    expect(pages).toHaveLength(4);
    for (const page of pages) {
      expect(cardsOn(page).map(indexOf)).toEqual(
        FACES.map((face, at) => `${face.replace('/', ' ')} ${at + 1}`),
      );
      for (const card of cardsOn(page)) {
        const cut = cutRound(page, card.middle);
        const sides = card.turn === 0 ? [cut.width, cut.height] : [cut.height, cut.width];
        expect(sides).toEqual([expect.closeTo(47, 2), expect.closeTo(70, 2)]);
        expect(clearanceIn(cut, card.area)).toBeCloseTo(0, 2);
      }
    }
  });

  test('each sheet is one suit, and the suits differ in shape', async () => {
    const pages = await pagesOf('alphabet-runner', 'cards', {
      print: { paper, margin, ink: 'low' },
    });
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

test('pairs share one size, a lone letter fills its panel, and only 6 and 9 are underlined', async () => {
  const cards = cardsOn((await pagesOf('alphabet-runner', 'cards'))[0]);
  const [first, ...pairs] = cards.map(({ texts }) => texts[0]);
  const last = pairs.pop();
  expect(new Set(pairs.map(({ size }) => size.toFixed(2))).size).toBe(1);
  expect(last.size).toBeCloseTo(first.size, 3);
  expect(first.size / pairs[0].size).toBeGreaterThan(1.4);
  expect(first.height).toBeGreaterThan(25);
  const isUnderlined = ({ paths }) => paths.some(({ width, height }) => width * height < 0.001);
  expect(cards.filter(isUnderlined).map(indexOf)).toEqual(['J K 6', 'P Q 9']);
});

test('the two letters of a pair are as far from the top as from the bottom', async () => {
  const cards = cardsOn((await pagesOf('alphabet-runner', 'cards'))[0]);
  for (const { area, texts } of cards.filter((card) => /^(D E|H I|L M|V W)/.test(indexOf(card)))) {
    const above = texts[0].y - area.y;
    const below = area.y + area.height - texts[1].y - texts[1].height;
    expect(above).toBeGreaterThan(8);
    expect(Math.abs(above - below)).toBeLessThan(0.5);
  }
});

describe.each([
  ['47x70mm', 47, 70],
  ['poker', 63.5, 88.9],
  ['tarot', 69.85, 120.65],
])('fanned 10 mm apart, cards of size %s', (size, width, height) => {
  test.each([
    ['right', 2, 0],
    ['right', 4, 0],
    ['left', 4, width - 10],
  ])('show a %s hand their letters, value and suit, with %i corners', async (_, corners, from) => {
    const pages = await pagesOf('alphabet-runner', 'cards', {
      cards: { size, corners, suits: ['hearts'] },
    });
    const shown = pages
      .flatMap((page) => piecesOn(page, width, height))
      .map((card) => {
        const strip = boundsOf([card.at(from, 0), card.at(from + 10, height / 2)]);
        const isShown = (ink) => clearanceIn(strip, ink) >= 0;
        const texts = card.texts.filter(isShown);
        expect(Math.min(...texts.map(pointsOf))).toBeGreaterThan(10);
        // The value's ground and the suit.
        expect(
          card.paths.filter((path) => isShown(path) && path.width * path.height > 15),
        ).toHaveLength(2);
        return texts.map(({ text }) => text).join(' ');
      });
    expect(shown).toEqual(FACES.map((face, at) => `${face.replace('/', ' ')} ${at + 1}`));
  });
});

test('a blank card has a large star, and one in each corner', async () => {
  const [card] = cardsOn(
    (await pagesOf({ letters: '_ A', cards: { look: 'playing' } }, 'cards'))[0],
  );
  // Nothing else on it has straight sides alone, and a star has ten.
  const stars = card.paths.filter(
    (path) =>
      card.lines.filter(
        (line) => line.width * line.height > 0.01 && clearanceIn(path, line) > -0.01,
      ).length >= 10 && path.height < 40,
  );
  expect(card.texts).toEqual([]);
  expect(Math.max(...stars.map(({ width }) => width))).toBeGreaterThan(25);
  expect(stars.filter(({ width }) => width < 6)).toHaveLength(2);
});

test.each([
  ['bridge', {}, 57.15, 88.9],
  ['Mini', {}, 44.45, 63.5],
  ['business', {}, 88.9, 50.8],
  ['index', {}, 127, 76.2],
  ['a6', {}, 105, 148],
  ['page', {}, 197.3, 263],
  ['page', { paper: 'letter', margin: '17mm,8mm', bleed: '2mm' }, 195.9, 241.4],
  ['page', { backs: 'fold' }, 197.3, 130.3],
])('size %s with %j is %d × %d mm', async (size, print, width, height) => {
  const [page] = await pagesOf({ letters: 'A' }, 'cards', {
    cards: { size },
    print: { ...print, turn: false },
  });
  const cut = cutRound(page, page.forms[0].at(10, 10));
  expect([cut.width, cut.height]).toEqual([expect.closeTo(width, 2), expect.closeTo(height, 2)]);
});

test('count, each and suits multiply, and a deck needs neither suits nor values', async () => {
  const deck = { letters: [{ letter: 'A', count: 2 }, 'B'], cards: { look: 'playing' } };
  expect(cardsOn((await pagesOf(deck, 'cards'))[0]).map(indexOf)).toEqual(['A', 'A', 'B']);
  expect(
    cardsOn((await pagesOf(deck, 'cards', { cards: { each: 2, suits: ['clubs', 'hearts'] } }))[0]),
  ).toHaveLength(12);
});

test('a reprint has only the cards named, at the size of the originals', async () => {
  const [[whole], [reprint]] = await Promise.all(
    [undefined, ['n:Hearts', 'Z']].map((only) => pagesOf('alphabet-runner', 'cards', {}, { only })),
  );
  expect(cardsOn(reprint).map(indexOf)).toEqual(['Z 14', 'N O 8', 'Z 14', 'Z 14', 'Z 14']);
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
