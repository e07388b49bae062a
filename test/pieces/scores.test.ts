import { expect, test } from 'vitest';
import { bareEdges, pagesOf, pdfOf, picturesOf } from '../support/print.js';
import { clearanceIn, cutRound } from '../support/read-pdf.js';

const gatesOn = ({ forms }) =>
  forms.filter(({ lines }) => lines.length === 5 && lines.every(({ isDashed }) => isDashed));
const gateCounts = async (settings) =>
  (await pagesOf('kidscrabble', 'scores', settings)).map((page) => gatesOn(page).length);
const LONG_NAME = 'Maximiliana Wolfeschlegelsteinhausen-Bergerdorff';

test.each(['a4', 'letter'])('four players have ten gates each on one page of %s', async (paper) => {
  const [page, ...more] = await pagesOf('kidscrabble', 'scores', { print: { paper } });
  expect(more).toEqual([]);
  expect(gatesOn(page)).toHaveLength(40);
  expect(gatesOn(page)[0].lines[0].height).toBeGreaterThan(18);
  expect(page.text).toMatch(/1\n2\n3\n4\n5(\nName\nGates\nPickets){4}$/);
});

test('two players get bigger gates, and more players or gates flow onto more pages', async () => {
  const picket = async (players) =>
    gatesOn((await pagesOf('kidscrabble', 'scores', { players }))[0])[0].lines[0].height;
  expect(await picket(2)).toBeGreaterThan((await picket(4)) * 1.5);
  expect(await gateCounts({ players: 6 })).toEqual([30, 30]);
  expect(await gateCounts({ players: 4, scores: { gates: 25 } })).toEqual([50, 50]);
  expect(await gateCounts({ players: 1, scores: { gates: 200 } })).toEqual([67, 67, 66]);
});

test('a deck that sets no gates gets one for every eight tiles', async () => {
  expect(
    gatesOn((await pagesOf({ letters: [{ letter: 'A', count: 41 }], players: 1 }, 'scores'))[0]),
  ).toHaveLength(6);
});

test('slips come two to a page, with the rounds, the bonuses and the values of the deck', async () => {
  const pages = await pagesOf('alphabet-runner', 'scores', {
    players: ['Ann', 'Ben', 'Cy'],
    scores: { rounds: 6 },
  });
  expect(pages.map(({ text }) => text.match(/^(Ann|Ben|Cy)$/gm))).toEqual([['Ann', 'Ben'], ['Cy']]);
  expect(pages[1].text.replaceAll('\n', '|')).toContain(
    'Word|Points|Longest|+14, tie +7|Bought|−14|Total|Top word|extra card|1|2|3|4|5|6|Best word of the game: +14, tie +7|Game total|A|1|B/C|2|',
  );
});

test('many rounds run on, and the total comes once at the end', async () => {
  const pages = await pagesOf('kidscrabble', 'scores', {
    players: 1,
    scores: { style: 'table', rounds: 100 },
  });
  expect(pages.flatMap(({ text }) => text.match(/^\d+$/gm).map(Number))).toEqual(
    Array.from({ length: 100 }, (_, at) => at + 1),
  );
  expect(pages.map(({ text }) => text.includes('Game total'))).toEqual([false, false, true]);
});

test.each(['gates', 'table'])('a long name stays on its line, in the %s style', async (style) => {
  const [page] = await pagesOf('kidscrabble', 'scores', {
    players: [LONG_NAME, 'B', 'C', 'D'],
    scores: { style },
  });
  const parts = page.texts.filter(({ text }) => text.length > 5 && LONG_NAME.includes(text));
  expect(parts.map(({ text }) => text).join(' ')).toBe(LONG_NAME);
  const line = page.lines.find(
    ({ x, y, width }) => width > 25 && Math.abs(x - parts[0].x) < 1 && y > parts.at(-1).y,
  );
  for (const part of parts)
    expect(clearanceIn({ ...line, y: line.y - 11, height: 11 }, part)).toBeGreaterThanOrEqual(
      -0.01,
    );
});

test.each([
  ['a4', 194, 131.5],
  ['letter', 199.9, 122.7],
])(
  'on %s a slip is cut out at %d × %d mm, 17 mm clear of the ends',
  async (paper, width, height) => {
    const [page] = await pagesOf('alphabet-runner', 'scores', { print: { paper } });
    const cuts = page.texts
      .filter(({ text }) => text === 'Player')
      .map((text) => cutRound(page, text));
    const size = { width: expect.closeTo(width, 1), height: expect.closeTo(height, 1) };
    expect(cuts).toMatchObject([{ ...size, y: expect.closeTo(17, 1) }, size]);
  },
);

test.each([
  ['kidscrabble', 'scores'],
  ['kidscrabble', 'rules'],
])('%s %s keeps 17 mm clear on Letter', async (deck, piece) => {
  for (const picture of await picturesOf(
    await pdfOf(deck, piece, { print: { paper: 'letter' } }),
    100,
  )) {
    const { ends, pixel } = bareEdges(picture, 100);
    expect(ends).toBeGreaterThan(17 - pixel);
  }
});
