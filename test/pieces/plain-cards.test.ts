import fc from 'fast-check';
import { expect, test } from 'vitest';
import { some } from '../support/inputs.js';
import { pagesOf } from '../support/print.js';
import { clearanceIn, gapBetween, piecesOn, pointsOf } from '../support/read-pdf.js';

async function cardsOf(letters, settings = {}, [width, height] = [47, 70]) {
  const deck = {
    letters,
    print: { turn: false },
    ...settings,
    cards: { look: 'plain', size: `${width}x${height}mm`, ...settings.cards },
  };
  return (await pagesOf(deck, 'cards')).flatMap((page) => piecesOn(page, width, height));
}
const wordsOn = ({ texts }) => texts.map(({ text }) => text);

test('a plain card has its face once, upright and centred, and nothing else', async () => {
  const cards = await cardsOf(['b', 'd', 'said', '_']);
  expect(cards.map(wordsOn)).toEqual([['b'], ['d'], ['said'], []]);
  for (const {
    texts: [text],
    paths,
    middle,
  } of cards.slice(0, 3)) {
    expect([paths, text.direction.x > 0]).toEqual([[], true]);
    expect(text.x + text.width / 2).toBeCloseTo(middle.x, 1);
  }
});

test.each([
  [[{ letter: 'b', value: 2 }], {}, 3],
  [['b'], { suits: 'hearts' }, 3],
  [['b'], { look: 'playing' }, 3],
  [[{ letter: 'b', value: 2 }], { look: 'plain', suits: 'hearts' }, 1],
])('%j with %j shows its letter %i times', async (letters, cards, times) => {
  const [card] = await cardsOf(letters, { cards: { look: undefined, ...cards } });
  expect(wordsOn(card).filter((text) => text === 'b')).toHaveLength(times);
  expect(wordsOn(card).includes('2')).toBe(letters[0].value === 2);
});

test('6 and 9 are underlined, unless something else shows which way is up', async () => {
  const cards = await cardsOf(['6', '7', '9', { letter: '6', caption: 'six' }]);
  expect(cards.map(({ lines }) => lines.length)).toEqual([1, 0, 1, 0]);
});

test('phrases wrap evenly at a large size, which a far longer one does not pull down', async () => {
  const long = 'We went to the seaside and built a castle. '.repeat(5).slice(0, 199) + '!';
  const cards = await cardsOf(
    ['I can see the dog.', 'Look!', 'The cat sat on the mat.', long],
    {},
    [90, 60],
  );
  expect(cards.slice(0, 3).map(wordsOn)).toEqual([
    ['I can see', 'the dog.'],
    ['Look!'],
    ['The cat sat', 'on the mat.'],
  ]);
  const sizes = new Set(
    [cards[0], cards[2]].flatMap(({ texts }) => texts.map((text) => Math.round(pointsOf(text)))),
  );
  expect([sizes.size, [...sizes][0] > 30]).toEqual([1, true]);
  expect([wordsOn(cards[3]).join(' '), pointsOf(cards[3].texts[0]) > 12]).toEqual([long, true]);
});

test.each([
  ['I go the said little', 1],
  ['I go the said little because', 2],
  ['1 2 3 4 5 10', 1],
  ['s a t p igh', 2],
  ['A B C D joker', 2],
])('%s take %i sizes: those of a like length share one', async (letters, sizes) => {
  const cards = await cardsOf(letters);
  expect(new Set(cards.map(({ texts }) => texts[0].size.toFixed(2))).size).toBe(sizes);
});

test('a poster fills the page with its letter', async () => {
  const pages = await pagesOf({ letters: 'A B', cards: { size: 'page' } }, 'cards');
  expect(pages.map(({ texts }) => texts[0].height > 140)).toEqual([true, true]);
});

test('whatever a face has stays 3 mm inside the cut, and no two of its parts touch', async () => {
  const maybe = (...values) => fc.constantFrom(undefined, ...values);
  const face = fc.record({
    letter: fc.constantFrom('g', 'Å', 'W', '20', 'hippopotamus', 'I can see the big dog.'),
    caption: maybe('jelly', 'a small green animal that lives in ponds'),
    picture: maybe('20 dots'),
    group: maybe('one', 'a group with a long name'),
  });
  const property = fc.asyncProperty(
    fc.array(face, { minLength: 1, maxLength: 4 }),
    some(40, 150),
    some(40, 150),
    async (faces, width, height) => {
      const cards = await cardsOf(JSON.parse(JSON.stringify(faces)), {}, [width, height]);
      expect(cards).toHaveLength(faces.length);
      for (const { area, texts, paths } of cards) {
        for (const part of [...texts, ...paths]) expect(clearanceIn(area, part)).toBeGreaterThan(3);
        const dots = paths.filter((one) => Math.abs(one.width - one.height) < 0.01);
        for (const [at, text] of texts.entries())
          for (const other of [
            ...texts.slice(0, at).filter(({ size }) => size !== text.size),
            ...dots,
          ])
            expect(gapBetween(text, other)).toBeGreaterThan(0);
      }
    },
  );
  await fc.assert(property, { numRuns: 60 });
});
