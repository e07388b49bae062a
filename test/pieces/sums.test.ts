// Cards and games of sums, as they are printed.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { folderWith } from '../support/cli.js';
import { pagesOf, pdfOf, refusal } from '../support/print.js';

const SUM = /^(\d+) ([+−×÷]) (\d+)$/;
const isNumber = (text) => /^\d+$/.test(text);
const textsOn = (pages) => pages.flatMap(({ texts }) => texts.map(({ text }) => text));

function answerTo(sum) {
  const [, first, sign, second] = SUM.exec(sum);
  const [a, b] = [Number(first), Number(second)];
  return String({ '+': a + b, '−': a - b, '×': a * b, '÷': a / b }[sign]);
}

/** What each domino or loop card has, and what it asks. */
async function linksOf(sums, piece, settings) {
  const pages = await pagesOf({ sums }, piece, settings);
  const all = textsOn(pages.filter(({ text }) => text.includes('100%')));
  return { has: all.filter(isNumber), asks: all.filter((text) => SUM.test(text)) };
}

test("a card's answer is behind it, with no flag", async () => {
  const [front, back] = await pagesOf({ sums: '7 x 1..6, 56 / 7..8' }, 'cards', {
    print: { turn: false },
  });
  const middle = ({ x, width }) => x + width / 2;
  const sums = front.texts.filter(({ text }) => SUM.test(text));
  const behind = (sum) =>
    back.texts.find(
      (one) =>
        Math.abs(middle(one) + middle(sum) - front.width) < 5 && Math.abs(one.y - sum.y) < 15,
    );
  expect(sums).toHaveLength(8);
  expect(sums.map((sum) => behind(sum)?.text)).toEqual(sums.map(({ text }) => answerTo(text)));
});

test('any sums close into one ring, which has each answer once', async () => {
  const sums = fc
    .tuple(
      fc.integer({ min: 6, max: 12 }),
      fc.constantFrom('+', '-', 'x', '/'),
      fc.integer({ min: 1, max: 5 }),
    )
    .map(([most, sign, other]) => `1..${most} ${sign} 1..${other}`);
  const pieces = fc.constantFrom('dominoes', 'loop');
  await fc.assert(
    fc.asyncProperty(
      sums,
      pieces,
      fc.integer({ min: 1, max: 99 }),
      async (some, piece, shuffle) => {
        const { has, asks } = await linksOf(some, piece, { shuffle });
        const visited = new Set();
        for (let at = 0; !visited.has(at); at = has.indexOf(answerTo(asks[at]))) visited.add(at);
        expect([visited.size, new Set(has).size]).toEqual([asks.length, asks.length]);
        expect(asks.length).toBeGreaterThan(5);
      },
    ),
    { numRuns: 12 },
  );
});

test("a ring's sums are varied, and another shuffle keeps others", async () => {
  const { asks } = await linksOf('1..10 + 1..10', 'dominoes');
  const numbers = asks.map((sum) => sum.split(' + '));
  expect([asks.length, new Set(numbers.flat()).size]).toEqual([19, 10]);
  expect(numbers.filter((both) => both.includes('1')).length).toBeLessThan(5);
  expect(numbers.filter(([a, b]) => a === b).length).toBeLessThan(6);
  const other = await linksOf('1..10 + 1..10', 'dominoes', { shuffle: 2 });
  expect(other.asks.toSorted()).not.toEqual(asks.toSorted());
});

test('bingo has the answers on its boards, and one calling card for each', async () => {
  const pages = await pagesOf({ sums: '1..10 + 1..10' }, 'bingo', { players: 2 });
  for (const board of pages.slice(0, 2)) {
    expect(new Set(textsOn([board]).filter(isNumber)).size).toBe(16);
    expect(board.text).toContain('Adding');
  }
  const [calls, cards] = [textsOn([pages[2]]), textsOn(pages.slice(3))];
  for (const texts of [calls, cards])
    expect(texts.filter((text, at) => SUM.test(text) && texts[at + 1] !== answerTo(text))).toEqual(
      [],
    );
  expect(calls.filter((text) => SUM.test(text)).length).toBeGreaterThan(20);
  expect(cards.filter((text) => SUM.test(text))).toHaveLength(19);
  const { message } = await refusal(pdfOf({ sums: '1..3 + 1..3' }, 'bingo'));
  expect(message).toContain('add sums with 4 more answers');
});

test('pairs keep every sum, and a lost one is named as it is typed', async () => {
  const cardsOf = async (options) =>
    textsOn(await pagesOf({ sums: '1..2 + 1..2' }, 'pairs', {}, options)).filter(
      (text) => SUM.test(text) || isNumber(text),
    );
  expect((await cardsOf()).join()).toBe('1 + 1,2,1 + 2,3,2 + 1,3,2 + 2,4');
  expect(await cardsOf({ only: ['2+1'] })).toEqual(['2 + 1', '3']);
});

test.each(['cards', 'tiles', 'dominoes', 'dice'])(
  'a long sum stays on one line on %s',
  async (piece) => {
    const texts = textsOn(await pagesOf({ sums: '1000 - 997..999' }, piece));
    expect(texts).toEqual(expect.arrayContaining(['1000 − 997', '1000 − 998', '1000 − 999']));
  },
);

test.each(['cards', 'pairs'])('on %s, a line tells 6 × 6 from 9 × 9', async (piece) => {
  const linesWith = async (sums) => (await pagesOf({ sums }, piece))[0].lines.length;
  expect(await linesWith('6 x 6, 5 x 5')).toBe((await linesWith('4 x 4, 5 x 5')) + 1);
});

test('a times table may be asked for by its name', () => {
  const sums = (typed) =>
    folderWith()
      .run(`check --sums "${typed}" --json`)
      .stdout.match(/"back": "\d+"/g);
  expect(sums('The 2 times table')).toHaveLength(12);
  expect(sums('The 2 times table')).toEqual(sums('2 x 1..12'));
});
