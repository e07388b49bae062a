import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { folderWith } from '../support/cli.js';
import { fixture, pagesOf, pdfOf, refusal } from '../support/print.js';
import { clearanceIn, cutRound, gapBetween, pointsOf, readPdf } from '../support/read-pdf.js';

const CLASS = fixture('classroom/class-of-30.txt');
const NAMES = readFileSync(CLASS, 'utf8').trim().split('\n');
const GREEN = '#0d7a50';

const traced = (letters, trace = {}, settings = {}) =>
  pagesOf({ letters }, 'trace', { trace, ...settings });

/** Another font starts another text. */
const joined = (texts) => texts.map(({ text }) => text).join('');
const titleOn = ({ texts }) => joined(texts.filter(({ y }) => y < 28));

const modelsOn = ({ texts }) =>
  joined(texts.filter(({ size, colour }) => size > 9 && colour !== GREEN));

/** Each set of handwriting lines, with what is written on it. */
function linesOn({ lines, paths, texts }) {
  const across = lines.filter(({ width, height }) => width > 20 && height < 0.001);
  return across.flatMap((middle, at) => {
    if (!middle.isDashed) return [];
    const [top, base] = [across[at - 1].y, across[at + 1].y];
    const height = base - top;
    const isOn = ({ x, y }) =>
      y > top - height * 0.3 &&
      y < base + height * 0.3 &&
      x > middle.x &&
      x < middle.x + middle.width;
    const green = (some, key) => some.filter((one) => one[key] === GREEN && isOn(one));
    return {
      ...middle,
      top,
      height,
      numbers: green(texts, 'colour'),
      starts: green(paths, 'fill').filter(
        ({ width, corners }) => corners > 8 && width < height * 0.1,
      ),
    };
  });
}

/** Of a word whose letters each have one stroke. */
const stagesOf = (line, letters) => {
  const dotted = (line.starts.length - line.numbers.length) / letters;
  return {
    models: line.numbers.length / letters,
    dotted: Math.floor(dotted),
    alone: Math.round((dotted % 1) * letters),
  };
};

describe('a class list', () => {
  test('gives each child a page with their name, in a small file', async () => {
    const pdf = await pdfOf(CLASS, 'trace');
    const pages = await readPdf(pdf);
    expect(pages.map(titleOn)).toEqual(NAMES);
    expect(pages.filter(({ text }) => text.includes('Name'))).toEqual([]);
    expect(Math.min(...pages.flatMap(linesOn).map(({ height }) => height))).toBeGreaterThan(17.9);
    expect(pdf.length).toBeLessThan(300_000);
  });

  test('gives two children of one name a page each, and can reprint one child', async () => {
    const letters = ['Sam', 'Ann', 'Sam'];
    expect(await traced(letters)).toHaveLength(3);
    const pages = await pagesOf({ letters }, 'trace', {}, { only: ['Ann'] });
    expect(pages.map(titleOn)).toEqual(['Ann']);
  });

  test('has namesakes write their first name, or their initial too where that is enough', async () => {
    const register =
      'Surname,First name\nSmith,Olivia\nShah,Olivia\nKhan,Sam\nvan Lee,Sam\nLu,Mary Jo';
    const folder = folderWith({ 'class.csv': register });
    const pages = await readPdf(folder.run('trace class.csv -o -').bytes);
    expect(pages.map(titleOn)).toEqual(['Olivia Sm.', 'Olivia Sh.', 'Sam K', 'Sam L', 'Mary Jo']);
    expect(pages.map(modelsOn)).toEqual(['Olivia', 'Olivia', 'Sam K', 'Sam L', 'Mary Jo']);
    const [mat] = await readPdf(folder.run('spell class.csv --only "Olivia Sm." -o -').bytes);
    expect(mat.text).toContain('Olivia Sm.');
    expect(folder.run('spell class.csv --only Sam').stderr).toContain('"Sam K" or "Sam L"?');
    expect(mat.texts.filter(({ text }) => /^[Sm]$/.test(text))).toEqual([]);
  });

  test('keeps a name of two words whole, however like another it is', async () => {
    const letters = ['Ji Ho', 'Ji Hu', 'Sarah Jo', 'Sarah Jane', 'Martin Jr.'];
    expect((await traced(letters, {}, { listOf: 'names' })).map(modelsOn)).toEqual(letters);
  });

  test('with one Turkish name is asked about, where its case would change another', () => {
    const folder = folderWith({ 'class.csv': 'First name\nOlivia\nÇağrı\nÇiğdem' });
    expect(folder.run('trace class.csv --dry-run --quiet').stderr).toBe('');
    const { status, stderr } = folder.run('trace class.csv --case upper');
    expect([status, stderr]).toEqual([
      1,
      expect.stringMatching(/"OLIVIA".*"OLİVİA"[^]*--language en/),
    ]);
    expect(folder.run('check class.csv --case upper --language en').stdout).toMatch(
      /OLIVIA[^]*ÇİĞDEM/,
    );
  });

  test('offers the name that was meant for a reprint', () => {
    const { stderr } = folderWith().run('trace --letters Ann,Zoë --only Zoe');
    expect(stderr).toContain('did you mean Zoë?');
  });

  test('is not assumed of words, letters or sentences', async () => {
    for (const letters of [
      ['cat', 'dog'],
      ['A', 'B'],
      ['I can run', 'Go'],
      ['I like Sam.', 'Hello'],
    ]) {
      const [page, ...rest] = await traced(letters);
      expect([page.text.includes('Name'), rest]).toEqual([true, []]);
    }
  });
});

describe('a word', () => {
  test('has a model, then dotted copies with their starts, then room to write it alone', async () => {
    const [page] = await traced(['sun'], { layout: 'rows' });
    expect(linesOn(page).map((line) => stagesOf(line, 3))).toEqual([
      { models: 1, dotted: 2, alone: 1 },
    ]);
  });

  test('takes a second line where it is long', async () => {
    const [page] = await traced(['seashore'], { layout: 'rows' });
    expect(linesOn(page).map((line) => stagesOf(line, 8))).toEqual([
      { models: 1, dotted: 1, alone: 0 },
      { models: 0, dotted: 1, alone: 1 },
    ]);
  });

  test('has a number for each stroke, in order', async () => {
    const [page] = await traced(['Eat'], { layout: 'rows' });
    expect(
      linesOn(page)[0]
        .numbers.map(({ text }) => text)
        .join(''),
    ).toBe('1234112');
  });

  test('has its picture and its caption before its lines', async () => {
    const [page] = await pagesOf('abc', 'trace');
    const caption = page.texts.find(({ text }) => text === 'apple');
    expect(caption.x + caption.width).toBeLessThan(linesOn(page)[0].x);
    expect(page.paths.some(({ fill, x }) => fill === '#f8312f' && x < linesOn(page)[0].x)).toBe(
      true,
    );
  });

  test('runs from the left on a sheet in Arabic', async () => {
    const [page] = await traced(['sun'], {}, { language: 'ar' });
    const [{ numbers, x, width }] = linesOn(page);
    expect(Math.max(...numbers.map((one) => one.x))).toBeLessThan(x + width / 3);
  });
});

test.each(['rows', 'cards'])(
  'letters in %s are as high as was asked, and their numbers can be read',
  async (layout) => {
    for (const height of [10, 17.5, 25]) {
      const [page] = await traced(
        ['up'],
        { layout, height: `${height}mm` },
        { print: { turn: false } },
      );
      for (const line of linesOn(page)) expect(line.height).toBeCloseTo(height, 2);
      expect(Math.min(...linesOn(page)[0].numbers.map(pointsOf))).toBeGreaterThan(5.99);
    }
  },
);

test('cards are of one size, with one word on each', async () => {
  const pages = await traced(NAMES.slice(0, 7), { layout: 'cards' }, { print: { turn: false } });
  const cards = pages.flatMap(({ forms }) => forms).filter((form) => linesOn(form).length > 0);
  expect(cards.map(({ texts }) => texts.find(({ text }) => /\D/.test(text)).text)).toEqual(
    NAMES.slice(0, 7),
  );
  expect(
    new Set(
      cards.map((card) =>
        linesOn(card)
          .map(({ height }) => height.toFixed(2))
          .join(),
      ),
    ).size,
  ).toBe(1);
});

describe('is refused', () => {
  test.each([
    ['مريم', 'Arabic'],
    ['Даша', 'Cyrillic'],
    ['さくら', 'Hiragana'],
    ['Ελένη', 'Greek'],
  ])('for %s, by its script and its line', (name, script) => {
    const { status, stderr } = folderWith({ 'class.txt': `Ann\n${name}\n` }).run('trace class.txt');
    expect(status).toBe(1);
    expect(stderr).toMatch(new RegExp(`class.txt.*2.*${script} script`));
  });

  test('for a sign that has no strokes', async () => {
    expect((await refusal(traced(['R&B']))).message).toContain('has "&", which can\'t be traced');
  });

  test('for a name that is too long for its height, with the height that works', async () => {
    const names = ['Christopher', 'Oluwadamilola'];
    const { message } = await refusal(traced(names, { height: '50mm' }));
    expect(message).toContain('"Oluwadamilola" is too long');
    const [, height] = /(\d+)mm/.exec(message);
    expect(await traced(names, { height: `${height}mm` })).toHaveLength(2);
    await refusal(traced(names, { height: `${Number(height) + 1}mm` }));
  });
});

test('the paper turns for a name that is too long across it, unless it may not', async () => {
  const [page] = await traced(['Oluwadamilola'], { height: '28mm' });
  expect([page.width, linesOn(page).at(-1).height]).toEqual([
    expect.closeTo(297, 1),
    expect.closeTo(28, 2),
  ]);
  await refusal(traced(['Oluwadamilola'], { height: '28mm' }, { print: { landscape: false } }));
});

test('cards have a gap for laminating, and are still four to a sheet', async () => {
  const pages = await traced(
    '1 2 3 4',
    { layout: 'cards' },
    { print: { gap: '5mm', turn: false } },
  );
  const [first, second] = pages[0].forms
    .filter((form) => linesOn(form).length > 0)
    .map((form) => cutRound(pages[0], linesOn(form)[0]));
  expect([pages.length, gapBetween(first, second)]).toEqual([1, expect.closeTo(5, 2)]);
});

test.each([
  ['I can see a cat.', 1],
  ['¿Dónde está mi gato?', 1],
  ['I can see a cat', 5],
  ['Mr. Mrs. and Dr.', 4],
  ['A B c ?', 4],
])('typed letters such as "%s" are %i to trace', (line, count) => {
  const { stdout } = folderWith().run(`check --letters "${line}" --json`);
  expect(stdout.match(/"letter":/g)).toHaveLength(count);
});

test('every word is there, on lines of its own, with nothing off the page', async () => {
  const word = fc.string({
    unit: fc.constantFrom(...Array.from('abfgijlmtwyAMTWÉễųč1')),
    minLength: 1,
    maxLength: 11,
  });
  const text = fc.array(word, { minLength: 1, maxLength: 3 }).map((words) => words.join(' '));
  await fc.assert(
    fc.asyncProperty(
      fc.uniqueArray(text, { minLength: 1, maxLength: 4, selector: (one) => one.toLowerCase() }),
      fc.constantFrom('rows', 'pages', 'cards'),
      fc.constantFrom('a4', 'letter', 'a3'),
      async (texts, layout, paper) => {
        const letters = texts.map((letter) => ({ letter }));
        const pages = await traced(
          letters,
          { layout },
          { listOf: 'words', print: { paper, turn: false } },
        );
        const found = pages
          .flatMap((page) => page.texts)
          .filter(({ size, colour }) => size > 9 && colour !== GREEN);
        expect(joined(found).replaceAll(' ', '')).toBe(texts.join('').replaceAll(' ', ''));
        for (const page of pages) {
          const paperArea = { x: 0, y: 0, width: page.width, height: page.height };
          expect(Math.min(...page.paths.map((one) => clearanceIn(paperArea, one)))).toBeGreaterThan(
            4,
          );
          const areas = linesOn(page).map(({ x, width, top, height }) => ({
            x,
            width,
            y: top,
            height: height * 1.4,
          }));
          expect(
            areas.filter((one, at) =>
              areas.slice(0, at).some((other) => gapBetween(one, other) < 0),
            ),
          ).toEqual([]);
          const isOnALine = (one) =>
            areas.some(({ x, width }) => one.x > x && one.x + one.width < x + width);
          expect(
            page.paths.filter((one) => one.fill === GREEN && one.width < 4 && !isOnALine(one)),
          ).toEqual([]);
        }
      },
    ),
    { numRuns: 25 },
  );
});
