// Pictures beside a score sheet's rows, and the chart of one child's jobs.
import { describe, expect, test } from 'vitest';
import { folderWith } from '../support/cli.js';
import { pagesOf, pdfOf, refusal } from '../support/print.js';
import { clearanceIn, readPdf } from '../support/read-pdf.js';
import { tableOn } from '../support/ruled.js';

const linesOf = ({ text }) => text.split('\n');
const starsOn = ({ paths }) => paths.filter(({ corners }) => corners === 11);
const inside = (area, some) => some.filter((one) => clearanceIn(area, one) > 0);
const run = async (line, files) => {
  const { stderr, bytes } = folderWith(files).run(`scores ${line} -o -`);
  return { stderr, pages: await readPdf(bytes) };
};

/** The number that each die in an area shows, in the order that they are read. */
function rollIn(area, { paths }) {
  const round = inside(area, paths).filter(({ width, height }) => Math.abs(width - height) < 0.01);
  const side = Math.max(...round.map(({ width }) => width));
  const dice = round.filter(({ width }) => width > side * 0.9);
  return dice
    .map((die) => inside(die, round).filter(({ width }) => width < side / 2).length)
    .join('');
}

/** For each row, 1 if a picture stands beside it, and else 0. */
const picturesBeside = (page) =>
  tableOn(page).rows.map(({ cells }) => Math.sign(inside(cells[0], page.paths).length));

describe('dice', () => {
  test.each(['a4', 'letter'])(
    'on %s, each row of the five-dice sheet shows a roll that scores in it',
    async (paper) => {
      const [page] = await pagesOf('five-dice', 'scores', { print: { paper } });
      const rolls = tableOn(page).rows.map(({ cells }) => rollIn(cells[0], page));
      expect(rolls.filter(Boolean).join(' ')).toBe(
        '1 2 3 4 5 6 33316 44441 55522 12346 23456 66666 14636 22222',
      );
    },
  );

  test('are a picture that a card may have', async () => {
    const letters = [{ letter: 'seven', picture: 'Dice 3, 4' }];
    const [page] = await pagesOf(
      { letters, cards: { look: 'plain' }, print: { marks: 'none' } },
      'cards',
    );
    expect(rollIn({ x: 0, y: 0, ...page }, page)).toBe('34');
  });

  test.each(['pad', 'table'])(
    'are never left off a whole %s, however full it is',
    async (style) => {
      const notes = [];
      const categories = Array.from({ length: 20 }, (_, at) => ({
        title: `Throw number ${at} of the second half`,
        note: 'Add up all of the dice that match',
        picture: 'dice 1 2 3',
      }));
      const deck = { players: 2, scores: { style, categories }, print: { paper: 'a5' } };
      const pages = await pagesOf(deck, 'scores', {}, { onNotice: (note) => notes.push(note) });
      expect([pages.length > 0, notes.filter((note) => note.includes('left out'))]).toEqual([
        true,
        [],
      ]);
    },
  );

  test('rolls are left out, with a note, where they would cost a sheet', async () => {
    const { stderr, pages } = await run('five-dice --players 6 --per-sheet 2 --paper letter');
    expect([pages.length, stderr]).toEqual([
      1,
      expect.stringContaining('some pictures are left out'),
    ]);
  });
});

test.each([
  ['die 7', 'a number from 1 to 6'],
  ['dice 1 1 1 1 1 1 1', '7 dice'],
  ['toothbrsh', '"toothbrush"'],
  ['teeth.jpg', 'is not a built-in picture'],
])("a category's picture %s is refused at its place", async (picture, words) => {
  const scores = { categories: ['Bed', { title: 'Teeth', picture }] };
  const { message } = await refusal(pdfOf({ scores }));
  expect(message).toMatch(/categories.*picture/);
  expect(message).toContain(words);
});

describe('a chart', () => {
  const files = { 'jobs.txt': 'Teeth\nTidy up\nBed\n', 'class.csv': 'First name\nAnn\nBen\n' };

  test.each([
    ['star-chart', true],
    ['class.csv --style chart', true],
    ['jobs.txt --style chart --list-of names', true],
    ['jobs.txt --style chart --cells stars', false],
    ['jobs.txt --style chart --players 6', false],
    ['star-chart --players "Teeth,Toys"', false],
  ])('of %s says Name: %s', async (line, isNamed) => {
    const { pages } = await run(line, files);
    expect(linesOf(pages[0]).includes('Name')).toBe(isNamed);
  });

  test.each([
    'jobs.txt --cells stars --find-pictures',
    'jobs.txt --style jobs --find-pictures',
    'star-chart --players "🪥 Teeth,Be kind,🛏 Bed"',
  ])('of %s has pictures beside its rows', async (line) => {
    const { pages, stderr } = await run(line, {
      'jobs.txt': 'Teeth\nBe kind\nBed\n',
    });
    expect(picturesBeside(pages[0]).slice(0, 3)).toEqual([1, 0, 1]);
    expect(stderr).not.toContain('changes nothing');
  });

  test('has a goal only when it is given one', async () => {
    const [plain, aimed] = [await run('star-chart'), await run('star-chart --goal 75')];
    expect(plain.pages[0].text).not.toContain('Reward');
    expect(aimed.pages.map(({ text }) => /Goal\s+75\s+Reward/.test(text))).toEqual([true]);
  });
});

describe('jobs', () => {
  test.each(['a4', 'letter'])(
    'on %s have a picture each, and a large star for each day',
    async (paper) => {
      const [page, ...more] = await pagesOf('reward-chart', 'scores', { print: { paper } });
      const rows = tableOn(page).rows.slice(0, 6);
      const stars = starsOn(page).filter(({ width }) => width > 13);
      expect(
        rows.map((row) => row.cells.map((cell) => inside(cell, stars).length).join('')),
      ).toEqual(Array(6).fill('01111111'));
      expect([more, picturesBeside(page).slice(0, 6)]).toEqual([[], Array(6).fill(1)]);
      expect(page.text).toMatch(/Name\s+Mon\s+Tue.*Sun.*Goal\s+Reward/s);
    },
  );

  test.each(['reward-chart --players "Ada,Ben"', 'class.csv --style jobs'])(
    '%s gives each child a chart',
    async (line) => {
      const { pages } = await run(line, { 'class.csv': 'First name\nAda\nBen\n' });
      expect(pages.map(({ text }) => text.match(/Ada|Ben|Name/g))).toEqual([['Ada'], ['Ben']]);
    },
  );

  test('a goal that one chart is too small for is pointed out', async () => {
    const notesFor = async (goal) =>
      (await run(`reward-chart --categories "Teeth,Bed" --goal ${goal}`)).stderr;
    expect(await notesFor(14)).not.toContain('note:');
    expect(await notesFor(15)).toContain('more than the 14 stars');
  });
});
