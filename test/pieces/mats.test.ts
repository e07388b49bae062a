// The mats of `spell`, measured on their sheets.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { folderWith } from '../support/cli.js';
import { pagesOf, refusal } from '../support/print.js';
import { clearanceIn, cutRound } from '../support/read-pdf.js';

const NEAR = 0.01;
const NAMES = [
  ...`Christopher Maximiliana Oluwadamilola Jo Anne-Marie Zoë José D'Arcy Nguyễn`.split(' '),
  ...'Mary Jane,محمد,فاطمة,عبد الله,שרה'.split(','),
];
const middleOf = ({ x, y, width, height }) => ({ x: x + width / 2, y: y + height / 2 });
const round = (length) => Number(length.toFixed(1));
const fromLeft = (items) => items.toSorted((a, b) => round(a.y - b.y) || a.x - b.x);

/** Each mat, with its squares and its tiles from the left, and what is printed on it. */
function matsOn(page) {
  const isSquare = ({ fill, corners, width, height }) =>
    fill === '#ffffff' && corners > 10 && height > 9 && width > height - NEAR;
  return page.forms.flatMap((form) => {
    if (!form.paths.some(isSquare)) return [];
    // The first path is its panel.
    const area = cutRound(page, middleOf(form.paths[0]));
    const isOn = (one) => clearanceIn(area, one) > 0;
    const squares = fromLeft(form.paths.filter(isSquare));
    const tiles = form.texts
      .filter((text) => !isOn(text))
      .map((text) => ({ ...cutRound(page, middleOf(text)), text: text.text, type: text.size }));
    const under = form.paths.filter((one) => isOn(one) && one.y > squares[0].y + squares[0].height);
    const marks = under.map((mark) => ({
      ...mark,
      kind: mark.height < NEAR ? 'bar' : mark.width < 3 ? 'dot' : 'arc',
    }));
    const rows = new Set(squares.map(({ y }) => round(y))).size;
    const texts = form.texts.filter(isOn);
    return { ...area, turn: form.turn, squares, tiles: fromLeft(tiles), rows, texts, marks };
  });
}

const matsOf = async (letters, settings = {}, options = {}) =>
  (await pagesOf({ letters, ...settings }, 'spell', {}, options)).flatMap(matsOn);
const tilesOf = ({ tiles }) => tiles.map(({ text }) => text).join(' ');
const sizesOf = (mats) => mats.map(({ tiles }) => round(tiles[0].height));

/** Whether cuts from edge to edge, each along a line and through no piece, part them all. */
function partsByStraightCuts(pieces) {
  if (pieces.length < 2) return true;
  for (const [start, side] of [
    ['y', 'height'],
    ['x', 'width'],
  ])
    for (const at of pieces.map((piece) => piece[start])) {
      const before = pieces.filter((piece) => piece[start] + piece[side] < at + NEAR);
      const after = pieces.filter((piece) => piece[start] > at - NEAR);
      if (before.length > 0 && before.length + after.length === pieces.length)
        return partsByStraightCuts(before) && partsByStraightCuts(after);
    }
  return false;
}

test('four pieces round a fifth are seen to need more than a guillotine', () => {
  const pinwheel = [
    [0, 0, 2, 1],
    [2, 0, 1, 2],
    [1, 2, 2, 1],
    [0, 1, 1, 2],
    [1, 1, 1, 1],
  ].map(([x, y, width, height]) => ({ x, y, width, height }));
  expect([pinwheel, pinwheel.slice(1, 3)].map(partsByStraightCuts)).toEqual([false, true]);
});

test('any mats stand upright, are as wide as one another, and part with straight cuts', async () => {
  const word = fc.oneof(
    fc.constantFrom(...NAMES, 'The cat sat.', 'I can see a big red bus.'),
    fc.stringMatching(/^[a-z]{1,18}$/),
  );
  const lists = fc.uniqueArray(
    fc.record({ letter: word, picture: fc.constantFrom(undefined, undefined, '3 dots') }),
    { minLength: 1, maxLength: 9, selector: ({ letter }) => letter },
  );
  const settings = fc.record({
    tiles: fc.option(
      fc.integer({ min: 10, max: 28 }).map((size) => ({ size: `${size}mm` })),
      { freq: 2, nil: undefined },
    ),
    spell: fc.record({ word: fc.constantFrom('show', 'hide') }),
    print: fc.record({
      paper: fc.constantFrom('a4', 'letter', 'legal', 'a3'),
      gap: fc.constantFrom('0mm', '4mm'),
      turn: fc.boolean(),
    }),
  });
  const property = fc.asyncProperty(lists, settings, async (letters, own) => {
    const pages = await pagesOf({ letters, ...own }, 'spell').catch((error) =>
      /can't fit/.test(error.message) ? undefined : Promise.reject(error),
    );
    fc.pre(pages !== undefined);
    const sheets = pages.map(matsOn);
    const mats = sheets.flat();
    expect(mats).toHaveLength(letters.length);
    expect(new Set(mats.map(({ turn }) => turn))).toEqual(new Set([0]));
    for (const { width, squares, tiles } of mats) {
      expect(width).toBeCloseTo(mats[0].width, 1);
      expect(tiles).toHaveLength(squares.length);
      for (const { height } of [...tiles, ...squares])
        expect(height).toBeCloseTo(Number.parseInt(own.tiles?.size ?? round(tiles[0].height)), 1);
    }
    for (const sheet of sheets)
      expect(partsByStraightCuts(sheet.flatMap((mat) => [mat, ...mat.tiles]))).toBe(true);
  });
  await fc.assert(property, { numRuns: 30 });
});

test.each(['a4', 'letter'])(
  'on %s, no name of a class breaks, and there is a ruler',
  async (paper) => {
    const pages = await pagesOf({ letters: NAMES, print: { paper } }, 'spell');
    const mats = pages.flatMap(matsOn);
    expect(pages[0].text).toContain('Print at 100%');
    expect(mats.map(({ rows }) => rows)).toEqual(NAMES.map(() => 1));
    const names = NAMES.slice(0, 10);
    const read = mats.map((mat) => [mat.texts[0].text, tilesOf(mat).replaceAll(' ', '')]);
    expect(read.slice(0, 10)).toEqual(names.map((name) => [name, name.replace(' ', '')]));
    expect(sizesOf(mats).filter((size) => size < 19)).toHaveLength(paper === 'a4' ? 0 : 1);
  },
);

test('tiles shrink only where nobody chose their size, and a reprint matches its set', async () => {
  const names = ['Jo', 'Oluwadamilola'];
  const [, chosen] = await matsOf(names, { tiles: { size: '24mm' } });
  expect([sizesOf([chosen]), chosen.rows]).toEqual([[24], 2]);
  expect(sizesOf(await matsOf(['Jo', 'William']))).toEqual([24, 24]);
  const [whole] = await matsOf(names);
  const [again] = await matsOf(names, {}, { only: ['Jo'] });
  expect([sizesOf([again]), round(again.width)]).toEqual([[19], round(whole.width)]);
  const said = (flags) => folderWith().run(`spell --letters ${names} --dry-run${flags}`).stderr;
  expect(said('')).toContain('the tiles are 19 mm');
  expect(said(' --tile-size 24mm')).toContain('"Oluwadamilola" on one row, use --tile-size 19mm');
  expect(said(' --tile-size 19mm')).not.toContain('--tile-size');
});

test('one very long name has small tiles, and leaves the rest as they were', async () => {
  const mats = await matsOf(['Jo', 'Oluwatimilehinola']);
  expect([sizesOf(mats), mats.map(({ rows }) => rows)]).toEqual([
    [24, 14],
    [1, 1],
  ]);
});

test('the paper turns for a long name, unless it is told not to', async () => {
  const isTurned = async (print) => {
    const [{ width, height }] = await pagesOf({ letters: ['Christopher'], print }, 'spell');
    return width > height;
  };
  const prints = [{}, { turn: false }, { landscape: false }];
  expect(await Promise.all(prints.map(isTurned))).toEqual([true, false, false]);
});

test('a picture goes over a name that it would break, and six short words share a sheet', async () => {
  const pictured = (letter) => ({ letter, picture: '3 dots' });
  const [long] = await matsOf([pictured('Alexandria')], { tiles: { size: '24mm' } });
  const six = await pagesOf(
    { letters: 'cat dog pig hen bus fox'.split(' ').map(pictured) },
    'spell',
  );
  expect([long.rows, six.length]).toEqual([1, 1]);
});

test('the model is as large as the tiles, and lies over its squares', async () => {
  const [{ texts, squares, tiles }] = await matsOf(['oxo']);
  const [model] = texts;
  expect(new Set([model.size, ...tiles.map(({ type }) => type)].map(round)).size).toBe(1);
  const [first, second, third] = squares.map((square) => middleOf(square).x);
  expect(middleOf(model).x).toBeCloseTo(second, 1);
  expect(model.width - (third - first)).toBeGreaterThan(5);
  expect(model.width - (third - first)).toBeLessThan(10);
});

test.each([
  ['שרה', 'ה ר ש'],
  ['محمد', 'ـد ـمـ ـحـ مـ'],
  ['نور', 'ر ـو نـ'],
  ['سلام', 'م ـلا سـ'],
  ['علي 12', '1 2 ـي ـلـ عـ'],
])('from the left, the tiles of %s are %s', async (name, wanted) => {
  const [mat] = await matsOf([name]);
  expect(tilesOf(mat)).toBe(wanted);
  expect(mat.tiles.at(-1).x + mat.tiles.at(-1).width).toBeCloseTo(mat.x + mat.width, 1);
});

test.each([
  [['The cat sat.'], 'The cat sat.'],
  [['Sit down!'], 'Sit down!'],
  [['So am I.'], 'So am I.'],
  [['the cat sat', 'a dog ran'], 'the cat sat'],
  [['hot air balloon', 'kite', 'jet'], 'h o t a i r b a l l o o n'],
  [['ice cream'], 'i c e c r e a m'],
  [['Mary Jane'], 'M a r y J a n e'],
  [['Ana de Luz'], 'A n a d e L u z'],
  [['Sam B.'], 'S a m B .'],
])('of %j, the first has the tiles %s', async (letters, tiles) => {
  expect(tilesOf((await matsOf(letters))[0])).toBe(tiles);
});

test('a class list has no sentences, and a doubtful phrase is told how to become one', async () => {
  expect(tilesOf((await matsOf(['ana de luz'], { listOf: 'names' }))[0])).toBe('a n a d e l u z');
  const { stderr } = folderWith({ 'a.txt': 'in the box\ncat\ndog' }).run('spell a.txt --dry-run');
  expect(stderr).toMatch(/each letter has a tile in "in the box".*full stop/);
});

test("a sentence's words have one size of type, and tiles and squares to fit", async () => {
  const [{ tiles, squares }] = await matsOf(['I see an elephant.']);
  const widths = tiles.map(({ width }) => round(width));
  expect(new Set(tiles.map(({ type }) => round(type))).size).toBe(1);
  expect(squares.map(({ width }) => round(width))).toEqual(widths);
  expect(widths[3]).toBeGreaterThan(2 * widths[0]);
  expect((await matsOf(['Ça va ?']))[0].tiles).toHaveLength(2);
});

test("a hidden sentence's squares don't show which word goes where", async () => {
  const [mat] = await matsOf(['I can see it.'], { spell: { word: 'hide' } });
  expect([new Set(mat.squares.map(({ width }) => round(width))).size, mat.texts]).toEqual([1, []]);
  expect(['I can see it.', 'it. see can I']).not.toContain(tilesOf(mat));
});

test('a word that is wider than the paper is refused', async () => {
  expect((await refusal(matsOf([`A ${'w'.repeat(40)}.`]))).code).toBe('fit');
});

const soundsOf = async (word) => (await matsOf([word], { spell: { sounds: true } }))[0];

test('a sound of several letters has a wider square and a bar, and one of one has a dot', async () => {
  const { squares, marks } = await soundsOf('night');
  expect(squares.map(({ width }) => width > 30)).toEqual([false, true, false]);
  expect(marks.map(({ kind }) => kind)).toEqual(['dot', 'bar', 'dot']);
  for (const [at, mark] of marks.entries())
    expect(middleOf(mark).x).toBeCloseTo(middleOf(squares[at]).x, 1);
  expect((await matsOf(['night']))[0].marks).toEqual([]);
});

test.each([
  ['c-a_e-k', 'dot arc dot'],
  ['goose', 'dot bar bar'],
  ["it's", 'dot dot dot'],
  ['y-o--y-o', 'dot dot dot dot'],
  // It is said in two ways, so its e is left unmarked.
  ['live', 'dot dot dot'],
])('%s is marked %s', async (word, kinds) => {
  expect((await soundsOf(word)).marks.map(({ kind }) => kind).join(' ')).toBe(kinds);
});

test.each([
  ['cake', 'dot arc dot'],
  ['cube', 'dot arc dot'],
  ['taste', 'dot arc dot dot'],
  ['have', 'dot dot bar'],
  ['come', 'dot dot bar'],
])('the dictionary tells whether %s has a split digraph: %s', async (word, kinds) => {
  expect((await soundsOf(word)).marks.map(({ kind }) => kind).join(' ')).toBe(kinds);
});
