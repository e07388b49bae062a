import { expect, test } from 'vitest';
import { bareEdges, pagesOf, pdfOf, picturesOf, refusal } from '../support/print.js';
import { clearanceIn, cutRound, gapBetween } from '../support/read-pdf.js';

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
  expect(pages[1].text.replaceAll('\n', ' ')).toContain(
    "Word Word points Longest word +14, tie +7 Bought cards −14 Round score Running total Won the round 8 cards next 1 2 3 4 5 6 The game's most valuable word +14, tie +7 Game total A 1 B/C 2 ",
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

test.each(['gates', 'table', 'pad'])(
  'in the %s style a long name takes the place of the line to write on',
  async (style) => {
    const print = async (players) =>
      (await pagesOf('kidscrabble', 'scores', { players, scores: { style } }))[0];
    const [blank, page] = [await print(4), await print([LONG_NAME, 'B', 'C', 'D'])];
    const parts = page.texts.filter(({ text }) => text.length > 5 && LONG_NAME.includes(text));
    expect(
      parts
        .map(({ text }) => text)
        .join(' ')
        .replace('- ', '-'),
    ).toBe(LONG_NAME);
    const isLong = ({ width, height }) => width > 25 && width < 100 && height < 0.001;
    const gone = blank.lines.filter(
      (line) =>
        isLong(line) &&
        !page.lines.some((other) => isLong(other) && Math.abs(clearanceIn(line, other)) < 0.01),
    );
    expect(gone).toHaveLength(style === 'table' ? 2 : 4);
    for (const part of parts) {
      expect(gapBetween(gone[0], part)).toBeLessThan(10);
      expect(
        Math.min(
          ...page.texts
            .filter((text) => !parts.includes(text))
            .map((text) => gapBetween(text, part)),
        ),
      ).toBeGreaterThan(0.5);
    }
  },
);

test.each(['a4', 'letter'])('four players and 25 rounds fit one pad of %s', async (paper) => {
  const [page, ...more] = await pagesOf('tally', 'scores', {
    name: 'Friday quiz',
    players: ['Ann', 'Ben', 'Cy', 'Dee'],
    scores: { rounds: 25 },
    print: { paper },
  });
  const rounds = Array.from({ length: 25 }, (_, at) => String(at + 1));
  expect(more).toEqual([]);
  expect(page.text.split('\n')).toEqual([
    'Friday quiz',
    'Date',
    'Round',
    'Ann',
    'Ben',
    'Cy',
    'Dee',
    ...rounds,
    'Total',
  ]);
  const at = (words) => page.texts.find(({ text }) => text === words);
  expect(at('3').origin.y - at('2').origin.y).toBeGreaterThan(7.5);
  expect(at('Ben').x - at('Ann').x).toBeGreaterThan(38);
});

test('a pad runs on, with each round once for each player and the totals after the last', async () => {
  const names = Array.from('ABCDEFGHIJKLMNOPQRST', (letter) => `P${letter}`);
  const pages = await pagesOf('tally', 'scores', { players: names, scores: { rounds: 70 } });
  const cells = pages.flatMap(({ text }) =>
    text
      .match(/^P\w$/gm)
      .flatMap((name) => text.match(/^(\d+|Total)$/gm).map((row) => `${name} ${row}`)),
  );
  expect(pages).toHaveLength(4);
  expect([cells.length, new Set(cells).size]).toEqual([20 * 71, 20 * 71]);
});

test('a deck with only scores needs no letters, in any style', async () => {
  expect(gatesOn((await pagesOf({ players: 1, scores: {} }))[0])).toHaveLength(10);
  expect((await pagesOf('tally', 'scores', { scores: { style: 'table' } }))[0].text).toContain(
    'Notes\nPoints',
  );
  expect((await refusal(pdfOf('tally', 'cards'))).message).toContain('this deck has no letters');
  expect((await refusal(pdfOf({ scores: {}, tiles: {} }))).message).toContain(
    'letters: is missing',
  );
});

test.each([
  ['a4', 194, 127.9],
  ['letter', 199.9, 119.1],
])(
  'on %s a slip is cut out at %d × %d mm, with room for a ruler inside the margin',
  async (paper, width, height) => {
    const [page] = await pagesOf('alphabet-runner', 'scores', { print: { paper } });
    const cuts = page.texts
      .filter(({ text }) => text === 'Player')
      .map((text) => cutRound(page, text));
    const size = { width: expect.closeTo(width, 1), height: expect.closeTo(height, 1) };
    expect(cuts).toMatchObject([{ ...size, y: expect.closeTo(20.6, 1) }, size]);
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

test('gates stand in even rows', async () => {
  const [{ forms }] = await pagesOf('kidscrabble', 'scores', { players: 2, scores: { gates: 13 } });
  const rows = forms.slice(0, 13).map(({ y }) => y.toFixed(1));
  expect([...new Set(rows)].map((row) => rows.filter((one) => one === row).length)).toEqual([
    5, 5, 3,
  ]);
});
