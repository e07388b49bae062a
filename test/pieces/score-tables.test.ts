// Named rows, columns under each player, charts and surveys.
import { describe, expect, test } from 'vitest';
import { folderWith } from '../support/cli.js';
import { bareEdges, pagesOf, pdfOf, picturesOf, refusal } from '../support/print.js';
import { clearanceIn, gapBetween, readPdf } from '../support/read-pdf.js';
import { tableOn } from '../support/ruled.js';

const names = (length) => Array.from({ length }, (_, at) => `Child ${String(at + 10)}x`);
const sheets = (deck, settings) => pagesOf(deck, 'scores', settings);
const linesOf = ({ text }) => text.split('\n');
const timesOn = (page, words) => linesOf(page).filter((line) => line === words).length;
const isLandscape = ({ width, height }) => width > height;
const least = (boxes, side) => Math.min(...boxes.map((one) => one[side]));
const gatesOn = ({ forms }) =>
  forms.filter(({ lines }) => lines.length === 5 && lines.every(({ isDashed }) => isDashed));
const starsOn = ({ paths }) => paths.filter(({ corners }) => corners === 11);
const run = async (line, files) => {
  const { status, stderr, bytes } = folderWith(files).run(`scores ${line} -o -`);
  return { status, stderr, pages: status === 0 ? await readPdf(bytes) : [] };
};

describe.each(['a4', 'letter'])('one sheet of %s holds', (paper) => {
  const onOne = async (deck, settings = {}) => {
    const [page, ...more] = await sheets(deck, { ...settings, print: { paper } });
    expect(more).toEqual([]);
    return { page, ...tableOn(page) };
  };

  test('the five-dice game for six: thirteen rows, two bonuses and three totals', async () => {
    const { page, rows } = await onOne('five-dice');
    const scored = rows.filter(({ cells }) => cells.length === 7);
    expect([scored.length, rows.length]).toEqual([18, 20]);
    expect(least(scored, 'height')).toBeGreaterThan(11);
    expect(least(scored[0].cells, 'width')).toBeGreaterThan(18);
    expect(page.text.match(/Bonus|^100 for each|\w+ total$/gm)).toEqual([
      'Upper total',
      'Bonus',
      '100 for each',
      'Lower total',
      'Game total',
    ]);
  });

  test('two players and 25 turns, with three columns each', async () => {
    const { page, rows } = await onOne('word-scores');
    expect(rows.map(({ cells }) => cells.length)).toEqual([...Array(25).fill(7), 3, 3]);
    expect(['Word', 'Points', 'Total'].map((title) => timesOn(page, title))).toEqual([2, 2, 2]);
    const [, word, points] = rows[0].cells;
    expect([word.width > 50, points.width > 12, word.height > 7.5]).toEqual([true, true, true]);
  });

  test('36 names and five days, with a star in each square', async () => {
    const { page, rows } = await onOne('star-chart', { players: names(36) });
    expect(page.text.match(/^Child.*/gm)).toEqual(names(36));
    expect(least(rows, 'height')).toBeGreaterThan(6);
    const stars = starsOn(page);
    expect(
      rows.map(({ cells }) =>
        cells.map((cell) => stars.filter((star) => clearanceIn(cell, star) > 0.3).length).join(''),
      ),
    ).toEqual(Array(36).fill('0111110'));
  });

  test('Alphabet Runner for three, with all that its slips have', async () => {
    const { page, rows } = await onOne('alphabet-runner', { players: 3, scores: { style: 'pad' } });
    const text = linesOf(page).join(' ');
    const columns =
      'Word points Longest word +14, tie +7 Bought cards −14 Round score Running total Won the round 8 cards next';
    expect(text.split(columns)).toHaveLength(4);
    expect(text).toContain("The game's most valuable word +14, tie +7 Game total A 1 B/C 2");
    // Each round has a line for the word, and one for its figures.
    expect(rows.map(({ cells }) => cells.length)).toEqual([
      ...Array.from({ length: 8 }, () => [4, 19]).flat(),
      4,
      4,
    ]);
    expect(least(rows, 'height')).toBeGreaterThan(6.3);
    expect(least(rows[0].cells.slice(1), 'width')).toBeGreaterThan(70);
    expect(
      least(
        rows[1].cells.slice(1).filter((_, at) => at % 6 < 5),
        'width',
      ),
    ).toBeGreaterThan(11.99);
  });

  test('a class of 28 on the plain pad, with the names down the side', async () => {
    const { page, rows } = await onOne('tally', { players: names(28) });
    expect(rows.map(({ cells }) => cells.length)).toEqual(Array(28).fill(12));
    expect([timesOn(page, 'Name'), timesOn(page, 'Round')]).toEqual([1, 0]);
  });
});

test("Alphabet Runner's pad takes as few sheets as leave room to write", async () => {
  const counts = [];
  for (const players of [1, 2, 3, 4, 5, 6])
    counts.push((await sheets('alphabet-runner', { players, scores: { style: 'pad' } })).length);
  expect(counts).toEqual([1, 1, 1, 2, 2, 2]);
});

test('the paper turns before columns get too narrow, unless it is told not to', async () => {
  const turned = async (players, print = {}) =>
    (await sheets('word-scores', { players, print, scores: { rounds: 15 } })).map(isLandscape);
  expect(await turned(2)).toEqual([false]);
  expect(await turned(4)).toEqual([true]);
  expect(await turned(2, { landscape: true })).toEqual([true]);
  expect(await turned(4, { landscape: false })).toEqual([false, false]);
  expect(await turned(4, { turn: false })).toEqual([false, false]);
});

test('rows grow to use the page', async () => {
  for (const categories of ['a,b,c,d', 'a,b,c,d,e,f,g,h,i,j,k,l']) {
    const [page] = await sheets('tally', { scores: { categories } });
    const { frame } = tableOn(page);
    expect(frame.y + frame.height).toBeCloseTo(297 - 17.3, 1);
  }
});

test('a sheet that runs on breaks between sections if it can, and else repeats the heading', async () => {
  const quarters = await sheets('five-dice', { players: 4, print: { perSheet: 4 } });
  expect(quarters.map(({ text }) => [...new Set(text.match(/\w+ half|\d\/\d/g))])).toEqual([
    ['1/2', 'Upper half'],
    ['2/2', 'Lower half'],
  ]);
  const categories = [{ title: 'Birds', kind: 'heading' }, ...names(39)];
  const pages = await sheets('tally', { scores: { categories }, print: { paper: 'a5' } });
  expect(pages.map((page) => [timesOn(page, 'Birds'), timesOn(page, 'Total')])).toEqual([
    [1, 0],
    [1, 1],
  ]);
});

test('a list that ends in its only total gets no other', async () => {
  const totals = async (...categories) =>
    (await pagesOf({ scores: { categories } }))[0].text.match(/.*total/gi);
  expect(await totals('a', { title: 'Total', kind: 'total' })).toEqual(['Total']);
  expect(await totals('a')).toEqual(['Game total']);
});

test('a column that a flag heads Word has room for one', async () => {
  const { pages } = await run('tally --players 2 --player-columns "word,Points"');
  const [, word, points] = tableOn(pages[0]).rows[0].cells;
  expect(word.width / points.width).toBeCloseTo(4, 1);
});

test('columns from a flag stay as they were typed, in a deck that is translated', async () => {
  const { pages } = await run('tally --language de --players 1 --player-columns Word,Points,Total');
  expect(pages[0].text.match(/Word|Points|Total|Summe|Punkte$/gm)).toEqual([
    'Word',
    'Points',
    'Total',
    'Summe',
  ]);
});

test.each([
  [2, 1],
  [4, 2],
])('%d pads on a sheet are alike, and %d cuts part them', async (perSheet, cuts) => {
  const [page, ...more] = await sheets('tally', {
    scores: { categories: 'Birds,Eggs' },
    print: { perSheet },
  });
  expect([more, timesOn(page, 'Birds'), timesOn(page, 'Scores')]).toEqual([[], perSheet, perSheet]);
  const through = page.lines.filter(
    (line) =>
      Math.abs(line.x + line.width / 2 - 105) + Math.abs(line.y + line.height / 2 - 148.5) < 0.01,
  );
  expect(through).toHaveLength(cuts);
  for (const cut of through)
    expect(Math.min(...page.texts.map((text) => gapBetween(text, cut)))).toBeGreaterThan(4.9);
});

test('copies that run on say so, and those that waste paper are refused', async () => {
  const cure = 'make --per-sheet smaller';
  const [long, narrow] = [
    await run('five-dice --players 4 --per-sheet 4'),
    await run('alphabet-runner --style pad --per-sheet 4'),
  ];
  expect(long.stderr).toContain(`each copy runs on over 2 sheets; ${cure}`);
  expect([narrow.status, narrow.stderr]).toEqual([1, expect.stringContaining(cure)]);
  expect((await run('five-dice --players 4 --per-sheet 2')).stderr).not.toContain('note:');
});

test('a long word widens the side rather than break', async () => {
  const [page] = await sheets('tally', {
    players: 2,
    scores: { style: 'survey', categories: names(9).with(0, '🦗 Grasshoppers') },
    print: { perSheet: 4 },
  });
  expect(timesOn(page, 'Grasshoppers')).toBe(4);
});

test.each([
  ['{ rounds: 10 }', 'a score pad'],
  ['{ columns: [Bid, Won] }', 'score slips'],
  ['{ gates: 4 }', 'score gates'],
])('a file with only scores: %s gives %s', async (scores, style) => {
  expect((await run('a.yaml', { 'a.yaml': `scores: ${scores}` })).stderr).toContain(style);
});

test('a comma in brackets stays in its title', async () => {
  const { pages } = await run('tally --categories "Coins (1, or 2),Cards"');
  expect(pages[0].text.match(/^C.*/gm)).toEqual(['Coins (1, or 2)', 'Cards']);
});

test.each([
  ['scores: { totals: Total }', '', /^[^\n]*can't be "Total"\n.*\[A, B\], or \[\] for none\n$/],
  ['scores: { players: 3 }', '', /move it to the top level/],
  ['scores: { landscape: true }', '', /move it under print, or choose from style/],
  ['scores: { totals: [{ title: A, note: 5 each, max 20 }] }', '', /holds a comma in quotes/],
  ['scores: {}', '--columns Bid,Won', /write --player-columns/],
])('%s %s gets a hint that works', async (text, flags, hint) => {
  expect((await run(`a.yaml ${flags}`, { 'a.yaml': text })).stderr).toMatch(hint);
});

describe('a chart', () => {
  const chart = async (scores) => (await pagesOf({ players: 3, scores }))[0];
  const boxesOn = ({ paths }) => paths.filter(({ corners, width }) => corners === 17 && width < 11);

  test('holds nothing, boxes or stars, but never in its totals', async () => {
    const held = [];
    for (const cells of ['plain', 'ticks', 'stars']) {
      const page = await chart({
        style: 'chart',
        cells,
        categories: ['a', 'b', { title: 'c', kind: 'tick' }],
      });
      held.push([boxesOn(page).length, starsOn(page).length]);
    }
    expect(held).toEqual([
      [3, 0],
      [9, 0],
      [3, 6],
    ]);
  });

  test('of stars leaves a number its place', async () => {
    const page = await chart({ cells: 'stars', categories: ['a', { title: 'b', kind: 'number' }] });
    expect(starsOn(page)).toHaveLength(3);
  });

  test('keeps both children of one name, in order, and adds spare lines for more players', async () => {
    const files = { 'class.txt': 'Ann\nBen\nAnn\n' };
    for (const [flags, lines] of [
      ['', 3],
      ['--players 7', 7],
    ]) {
      const [page] = (await run(`class.txt --style chart ${flags}`, files)).pages;
      expect(page.text.match(/Ann|Ben/g)).toEqual(['Ann', 'Ben', 'Ann']);
      expect(tableOn(page).rows).toHaveLength(lines);
    }
  });

  test('has each heading over its own columns', async () => {
    const categories = [
      { title: 'One', kind: 'heading' },
      'a',
      'b',
      'c',
      { title: 'Two', kind: 'heading' },
      'd',
    ];
    const { texts } = await chart({ cells: 'ticks', categories });
    const middle = (words) =>
      texts.filter(({ text }) => text === words).map(({ x, width }) => Math.round(x + width / 2));
    expect([middle('One'), middle('Two')]).toEqual([middle('b'), middle('d')]);
  });

  test.each(['star-chart --players-from class.csv', 'class.csv --style chart'])(
    'is filled by a class list: %s',
    async (line) => {
      const files = { 'class.csv': 'First name,Surname\nAnn,Secret\nZoë,Secret\n' };
      const { pages, stderr } = await run(line, files);
      expect(pages[0].text.match(/Ann|Zoë|Secret/g)).toEqual(['Ann', 'Zoë']);
      expect(stderr).toContain('a chart for 2 players on 1 sheet');
    },
  );
});

describe('a survey', () => {
  const FRUIT =
    'Word,Picture\napple,red apple\npear,pear\nkiwi,kiwi fruit\nlemon,lemon\ngrapes,grapes';
  const picturesOn = (page, cell) =>
    page.forms.filter(
      (form) =>
        form.paths.length > 0 &&
        form.paths.every((path) => clearanceIn(cell, path) > 0 && !path.isDashed),
    );

  test('gives each word its picture, six gates for a crayon, and an empty box', async () => {
    const { pages } = await run('fruit.csv --style survey', { 'fruit.csv': FRUIT });
    const [page] = pages;
    const inside = (cell, all) => all.filter((one) => clearanceIn(cell, one) > 0);
    const found = tableOn(page).rows.map(({ cells: [side, tally, total] }) => [
      inside(side, page.texts)[0].text,
      picturesOn(page, side).length,
      gatesOn(page).filter(({ lines }) => inside(tally, lines).length === 5).length,
      total.width > 18 && inside(total, [...page.texts, ...page.paths]).length,
    ]);
    expect(found).toEqual(
      ['apple', 'pear', 'kiwi', 'lemon', 'grapes'].map((word) => [word, 1, 6, 0]),
    );
    expect(gatesOn(page)[0].lines[0].height).toBeGreaterThan(16);
  });

  test('takes the emoji before a category as its picture', async () => {
    const { pages } = await run('tally --style survey --categories "🚌 Bus,Walk" --gates 2');
    const { rows } = tableOn(pages[0]);
    const [bus] = picturesOn(pages[0], rows[0].cells[0]);
    expect(Math.max(...bus.paths.map(({ width }) => width))).toBeGreaterThan(15);
    expect([gatesOn(pages[0]).length, linesOf(pages[0]).slice(-2)]).toEqual([4, ['Bus', 'Walk']]);
  });

  test('of five fits a quarter of a sheet, with its words whole', async () => {
    const categories = '🦋 Butterfly,🐛 Caterpillar,🐞 Ladybird,🐝 Bee,🐌 Snail';
    const pages = await sheets('tally', {
      scores: { style: 'survey', categories },
      print: { perSheet: 4 },
    });
    expect(pages.map((page) => timesOn(page, 'Caterpillar'))).toEqual([4]);
  });

  test('that runs on has its sheets numbered', async () => {
    const pages = await sheets('tally', { scores: { style: 'survey', categories: names(20) } });
    expect(pages.map(({ text }) => text.match(/\d\/\d/)?.[0])).toEqual(['1/2', '2/2']);
  });

  test('of nothing has rows to fill in', async () => {
    const [page] = await sheets('tally', { scores: { style: 'survey', rounds: 4 } });
    expect(tableOn(page).rows.map(({ cells }) => cells[0].width > 40)).toEqual(Array(4).fill(true));
  });
});

describe('the key of values', () => {
  const valued = (length) => ({
    letters: Array.from({ length }, (_, at) => ({ letter: `w${at}`, value: 1 })),
    players: 2,
  });
  const keyOn = ({ text }) => text.match(/^w\d+$/gm)?.length ?? 0;

  test('is under every part of a pad that is short of room', async () => {
    const settings = {
      scores: { style: 'pad', rounds: 30, totals: ['a', 'b', 'c', 'd'] },
      print: { paper: '135x145mm' },
    };
    expect((await sheets(valued(26), settings)).map(keyOn)).toEqual([26, 26, 26, 26]);
  });

  test.each(['pad', 'table'])('follows a %s that it would crowd out, once', async (style) => {
    const keys = (await sheets(valued(500), { scores: { style } })).map(keyOn);
    expect([keys[0], keys.reduce((sum, count) => sum + count)]).toEqual([0, 500]);
  });
});

test('what can never fit is refused, with changes that work', async () => {
  const line = 'tally --style survey --rounds 2 --gates 40 --per-sheet 4 --paper a5';
  const { status, stderr } = await run(line);
  expect([status, stderr]).toEqual([
    1,
    expect.stringMatching(
      /not even one row fits[^]*make --per-sheet smaller, or --paper larger, or use fewer/,
    ),
  ]);
  for (const change of ['--per-sheet 1', '--paper 600x800mm', '--gates 2'])
    expect((await run(`${line} ${change}`)).status).toBe(0);
  // Gates grow with their sheet, so that a whole one is no help here.
  expect((await run(`${line} --gates 60`)).stderr).toMatch(
    /hint: make --paper larger, or use fewer/,
  );
});

test.each([
  [{ categories: names(41) }, 'a list of 1 to 40 items'],
  [{ playerColumns: 'a,b,c,d,e' }, 'a list of 1 to 4 items'],
  [{ categories: [{ title: 'a', kind: 'word' }] }, 'number, tick, heading or total'],
  [{ cells: 'smiles' }, 'plain, ticks or stars'],
])('%j is refused', async (scores, hint) => {
  expect((await refusal(pdfOf({ scores }))).message).toContain(hint);
});

test.each(['cards', 'scores', 'rules', 'board'])(
  '%s in landscape keeps 17 mm clear at the ends of the paper',
  async (piece) => {
    const pdf = await pdfOf(
      'kidscrabble',
      piece,
      { cards: { size: 'page' }, print: { landscape: true } },
      { only: piece === 'cards' ? ['A'] : undefined },
    );
    for (const picture of await picturesOf(pdf, 50)) {
      const { sides, pixel } = bareEdges(picture, 50);
      expect([Math.round(picture.width * pixel), sides > 17 - 1.5 * pixel]).toEqual([297, true]);
    }
  },
);

test('landscape is refused with a stock, and warns of a back shift', async () => {
  const cards = (flags) => folderWith().run(`cards --landscape --dry-run ${flags}`).stderr;
  expect(cards('--stock avery-c32011')).toMatch(/--landscape: conflicts with Avery C32011/);
  expect(cards('--backs duplex --back-shift 1mm,0mm')).toContain('try one sheet first');
  expect(cards('--backs duplex')).not.toContain('try one sheet first');
});
