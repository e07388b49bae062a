// The pieces that are folded or glued, measured from their PDFs.
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { pagesOf, pdfOf, picturesOf, refusal } from '../support/print.js';
import { clearanceIn, gapBetween, readPdf } from '../support/read-pdf.js';

const ALPHABET = Array.from('ABCDEFGHIJKLMNOPQRSTUVWXYZ');
const distinct = (numbers) =>
  [...new Set(numbers.map((number) => Math.round(number * 1000) / 1000))].toSorted((a, b) => a - b);
const steps = (numbers) => numbers.slice(1).map((number, at) => number - numbers[at]);

/** The first piece's folds and outline, in its own frame whether or not it is turned. */
function shapeOf({ forms: [form] }) {
  const [start, along, across] = form.turn === 0 ? [form, 'x', 'y'] : [form, 'y', 'x'];
  const own = (line) => {
    const x = line[along] - start[along];
    const y = form.turn === 0 ? line.y - start.y : start[across] - line.x - line.width;
    return form.turn === 0 ? { ...line, x, y } : { x, y, width: line.height, height: line.width };
  };
  return {
    folds: form.lines.filter(({ isDashed }) => isDashed).map(own),
    outline: own(form.paths.at(-1)),
  };
}

describe('the box', () => {
  async function panels(settings) {
    const pages = await pagesOf('alphabet-runner', 'box', settings);
    expect(pages).toHaveLength(1);
    const { folds, outline } = shapeOf(pages[0]);
    const [back, left, front, right] = steps([
      ...distinct(folds.filter(({ width }) => width < 0.001).map(({ x }) => x)),
      outline.width,
    ]);
    const [lid, height, bottom] = steps([
      ...distinct(folds.filter((fold) => fold.height < 0.001).map(({ y }) => y)),
      outline.height,
    ]);
    return { back, left, front, right, lid, height, bottom };
  }

  test('has matching panels, and room for the stack', async () => {
    const sizes = fc.record({
      width: fc.integer({ min: 30, max: 65 }),
      height: fc.integer({ min: 40, max: 90 }),
      depth: fc.integer({ min: 5, max: 35 }),
    });
    const property = fc.asyncProperty(sizes, async ({ width, height, depth }) => {
      const box = await panels({
        cards: { size: `${width}x${height}mm` },
        box: { depth: `${depth}mm` },
      });
      expect(box.front).toBeCloseTo(box.back, 2);
      for (const side of [box.right, box.lid, box.bottom]) expect(side).toBeCloseTo(box.left, 2);
      for (const play of [box.front - width, box.height - height, box.left - depth])
        expect(play).toBeCloseTo(1.5, 2);
    });
    await fc.assert(property, { numRuns: 15, examples: [[{ width: 63, height: 88, depth: 31 }]] });
  });

  test('has a slit at each end of the tuck, which the small flaps reach', async () => {
    const [page] = await pagesOf('alphabet-runner', 'box');
    const [form] = page.forms;
    const tuck = shapeOf(page).folds.find(({ y }) => Math.abs(y - 14) < 0.01);
    const slits = form.lines.filter(
      (line) =>
        !line.isDashed && Math.abs(line.y - form.y - 14) < 0.01 && Math.abs(line.width - 5) < 0.01,
    );
    expect(slits.map(({ x }) => x - form.x)).toEqual([
      expect.closeTo(tuck.x - 5, 2),
      expect.closeTo(tuck.x + tuck.width, 2),
    ]);
    const shoulders = form.lines.filter(
      ({ width, height }) => width < 0.001 && Math.abs(height - 4) < 0.01,
    );
    expect(shoulders).toHaveLength(2);
  });

  test('has nothing printed in the thumb notch, and says who it is for', async () => {
    const pdf = await pdfOf('alphabet-runner', 'box');
    const [page] = await readPdf(pdf);
    const [{ width, data }] = await picturesOf(pdf, 254);
    const redAt = (across, down) => {
      const { x, y } = page.forms[0].at(10 + 48.5 + 32.3 + 48.5 / 2 + across, 14 + 32.3 + down);
      return data[(Math.round(y * 10) * width + Math.round(x * 10)) * 4];
    };
    expect([redAt(0, 0.3), redAt(0, 4), redAt(0, 7.5), redAt(-6, 3), redAt(6, 3)]).toEqual(
      Array(5).fill(255),
    );
    expect(redAt(-9, 1)).toBeLessThan(60);
    expect(page.text).toMatch(/1–6\nplayers\n8\+\nyears\n56\ncards/);
  });

  test.each([['47x70mm'], ['poker'], ['mini'], ['tarot', '12mm']])(
    'of size %s shows how it folds, and neither it nor the rules have tiny type',
    async (size, depth) => {
      const notes = [];
      const pages = await pagesOf(
        'alphabet-runner',
        undefined,
        { cards: { size }, box: { depth } },
        { pieces: ['box', 'rules'], onNotice: (note) => notes.push(note) },
      );
      expect(pages[0].text).toContain('1. Glue the side\n2. Glue the bottom\n3. Tuck the lid in');
      expect(notes.filter((note) => note.includes('under 6 pt'))).toEqual([]);
    },
  );

  test('that is too deep names the depth in its hint', async () => {
    const error = await refusal(pdfOf('alphabet-runner', 'box', { cards: { each: 4 } }));
    expect(error.faults[0].hint).toContain('box.depth smaller, or print.paper larger');
  });

  test('allows 0.55 mm a card unless the stack is measured', async () => {
    expect((await panels({})).left).toBeCloseTo(56 * 0.55 + 1.5, 2);
  });
});

test('a rack folds into a closed profile that stands, holds its tiles and hides them', async () => {
  const property = fc.asyncProperty(
    fc.integer({ min: 15, max: 32 }),
    fc.integer({ min: 4, max: 8 }),
    async (tile, holds) => {
      const [page] = await pagesOf('kidscrabble', 'racks', {
        players: 1,
        tiles: { size: `${tile}mm` },
        racks: { holds },
        print: { margin: '6.35mm' },
      });
      // Its pictures have short dashes of their own.
      const folds = shapeOf(page).folds.filter(({ width }) => width > 50);
      const cuts = page.lines
        .filter(({ isLoose }) => isLoose)
        .map(({ width, height }) => width + height);
      const unfolded = cuts.find((length) => Math.abs(length - folds[0].width) > 0.01);
      const [lip, base, back, slope, glue] = steps([
        0,
        ...distinct(folds.map(({ y }) => y)),
        unfolded,
      ]);

      expect(page.text).toMatch(/1. Crease every fold|From the end/);
      expect(folds[0].width).toBeGreaterThan(holds * tile);
      expect(Math.max(back, slope, glue) * 2).toBeLessThan(back + slope + glue);
      const apex = (back ** 2 - slope ** 2 + glue ** 2) / (2 * glue);
      const height = Math.sqrt(back ** 2 - apex ** 2);
      expect(apex / base).toBeGreaterThan(0.25);
      expect(apex / base).toBeLessThan(0.5);
      expect(height).toBeGreaterThan(tile);
      expect(base - glue).toBeGreaterThan(2);
      // A tile with its foot against the lip reaches the slope, and does not overtop it.
      expect(tile).toBeGreaterThan(2 * (base - glue));
      expect(tile).toBeLessThan(Math.hypot(base - apex, height));
      expect(lip / tile).toBeLessThan(0.25);
    },
  );
  await fc.assert(property, { numRuns: 12, examples: [[24, 7]] });
});

test('each player has the whole alphabet in both cases, split only between letters', async () => {
  const pages = await pagesOf('kidscrabble', 'strip', { players: 2 });
  const letters = pages.flatMap(({ forms }) =>
    forms.filter(({ texts }) => texts.length === 1 && texts[0].text.length === 2),
  );
  expect(letters.map(({ texts }) => texts[0].text)).toEqual(
    [...ALPHABET, ...ALPHABET].map((letter) => letter + letter.toLowerCase()),
  );
  expect(distinct(steps(distinct(letters.map(({ x }) => x))))).toEqual([24]);
  expect((await pagesOf('alphabet-runner', 'strip', { players: 1 }))[0].text).toContain(
    'Aa\nBb\nCc\nDd',
  );
});

describe('the board', () => {
  const gridOn = ({ paths }, cell) =>
    paths.find(({ width, height }) => width > cell + 1 && height > cell + 1);

  /** Joins the sheets as their tabs say, and gives every letter's square. */
  function joined(pages, cell, longest = 1) {
    const corners = new Map([[1, { column: 0, row: 0 }]]);
    const squares = [];
    let count = 0;
    for (const [at, page] of pages.entries()) {
      const grid = gridOn(page, cell);
      const columns = grid.width / cell;
      const rows = grid.height / cell;
      expect([columns, rows]).toEqual([
        expect.closeTo(Math.round(columns), 3),
        expect.closeTo(Math.round(rows), 3),
      ]);
      count += Math.round(columns * rows);
      const corner = corners.get(at + 1);
      for (const tab of page.texts.filter(({ text }) => text.includes('glue under'))) {
        expect(tab.text).toMatch(`sheet ${at + 1}: `);
        const isRight = tab.x > grid.x + grid.width;
        corners.set(Number(tab.text.split(' ').at(-1)), {
          column: corner.column + (isRight ? columns : 0),
          row: corner.row + (isRight ? 0 : rows),
        });
      }
      for (const { x, y, texts } of page.forms.filter(
        (form) => form.texts.length === 1 && form.texts[0].text.length <= longest,
      )) {
        squares.push({
          letter: texts[0].text,
          column: Math.round(corner.column + (x - grid.x) / cell),
          row: Math.round(corner.row + (y - grid.y) / cell),
        });
      }
    }
    return { squares, count };
  }

  test.each([
    ['a4', 4],
    ['letter', 6],
    ['200x200mm', 8],
  ])('on %s joins from %i sheets with no square lost or doubled', async (paper, sheets) => {
    const pages = await pagesOf('kidscrabble', 'board', { print: { paper } });
    expect(pages).toHaveLength(sheets);
    const { squares, count } = joined(pages, 25);
    expect(count).toBe(14 * 20);
    // So every row and every column reads in alphabet order.
    const wanted = Array.from({ length: 280 }, (_, at) => ({
      column: at % 14,
      row: Math.floor(at / 14),
    }))
      .map((square) => ({ letter: ALPHABET[square.column + square.row - 3], ...square }))
      .filter(({ letter }) => letter);
    expect(squares.toSorted((a, b) => a.row - b.row || a.column - b.column)).toEqual(wanted);
  });

  test('shows no number in play, and each tab hangs from a dashed hinge with no solid line', async () => {
    const pages = await pagesOf('kidscrabble', 'board');
    const hinges = pages.map((page) => {
      const grid = gridOn(page, 25);
      expect(
        page.texts.filter((text) => /\d/.test(text.text) && gapBetween(grid, text) < 0),
      ).toEqual([]);
      const long = page.lines.filter(({ width, height }) => width + height > 170);
      const dashed = long.filter(({ isDashed }) => isDashed);
      for (const hinge of dashed)
        expect(long.filter((line) => Math.abs(clearanceIn(hinge, line)) < 0.01)).toEqual([hinge]);
      return dashed.length;
    });
    expect(hinges).toEqual([2, 1, 1, 0]);
  });

  test('may be blank, at any size', async () => {
    const pages = await pagesOf('kidscrabble', 'board', {
      tiles: { size: '20mm' },
      board: { columns: 15, rows: 15, lettered: false },
    });
    expect(joined(pages, 21)).toEqual({ squares: [], count: 225 });
  });

  test('has each mark of any layout on its own square, and no letters', async () => {
    const legend = { L: 'Leap', '2W': { label: 'Twice', color: 'navy' }, X: {} };
    const labels = { L: 'Leap', '2W': 'Twice', X: 'X' };
    const layouts = fc.integer({ min: 2, max: 16 }).chain((columns) =>
      fc.array(
        fc.array(fc.constantFrom('.', 'L', '2W', 'X'), {
          minLength: columns,
          maxLength: columns,
        }),
        { minLength: 2, maxLength: 16 },
      ),
    );
    const property = fc.asyncProperty(layouts, async (rows) => {
      const board = { legend, squares: rows.map((row) => row.join(row.includes('2W') ? ' ' : '')) };
      const { squares, count } = joined(
        await pagesOf(
          { name: 'Any layout', letters: 'A B', board, print: { turn: false } },
          'board',
        ),
        25,
        5,
      );
      expect(count).toBe(rows.flat().length);
      expect(squares.toSorted((a, b) => a.row - b.row || a.column - b.column)).toEqual(
        rows.flatMap((marks, row) =>
          marks.flatMap((mark, column) =>
            mark === '.' ? [] : { letter: labels[mark], column, row },
          ),
        ),
      );
    });
    await fc.assert(property, { numRuns: 12 });
  });

  test('shows the mark where a label is too long, with a key', async () => {
    const notes = [];
    const board = { squares: 'W.\n.W', legend: { W: 'Quadruple the whole word' } };
    const [page] = await pagesOf(
      { board },
      'board',
      { tiles: { size: '10mm' } },
      { onNotice: (note) => notes.push(note) },
    );
    expect(page.text).toMatch(/^W\nW\nW\nQuadruple the whole word/);
    expect(notes).toEqual([]);
  });

  test('is refused where neither a square nor the sheet has room for a label', async () => {
    const board = {
      squares: Array(26).fill('W'.padEnd(17, '.')),
      legend: { W: 'Quadruple the whole word' },
    };
    const { message } = await refusal(
      pagesOf({ board, tiles: { size: '10mm' } }, 'board', { print: { margin: '5mm,11mm' } }),
    );
    expect(message).toContain('have room to say that W is Quadruple the whole word');
  });

  test('grows to hold a list, and is refused for one that no board holds', async () => {
    const lettered = async (last) => {
      const letters = Array.from({ length: last }, (_, at) => `n${at + 1}`);
      return (await pagesOf({ letters }, 'board')).flatMap(({ text }) => text.split('\n'));
    };
    expect(await lettered(40)).toContain('n40');
    expect((await refusal(lettered(60))).message).toContain('room for only 33 of the 60 letters');
  });

  test('needs no letters where `tiles` only gives its size', async () => {
    const pages = await pagesOf({ board: { columns: 3, rows: 2 }, tiles: { size: '30mm' } });
    expect(pages).toHaveLength(1);
    expect(joined(pages, 31).count).toBe(6);
  });

  test.each([
    [{ squares: ['..', '...'] }, /board.squares\[1\]: has 3 squares, and the first row has 2/],
    [
      { squares: ['.Q', 'Q.'], legend: { W: 'Word' } },
      /^[^\n]*squares\[0\]: the mark "Q" has no meaning\n[^\n]*W$/,
    ],
    [{ squares: ['constructor .'] }, /the mark "constructor" has no meaning/],
    [{ squares: ['.'.repeat(101)] }, /101 squares is over the limit of 100/],
    [{ squares: ['..'], legend: { '.': 'Plain' } }, /can't be a mark/],
    [{ legend: { W: 'Word' } }, /board.legend: has no squares/],
    [
      { squares: ['W'], legend: { W: { color: 'blu' } } },
      /legend.W.color: "blu" is not a colour\n.*blue/,
    ],
  ])('refuses %j', async (board, message) => {
    expect((await refusal(pdfOf({ board }, 'board'))).message).toMatch(message);
  });
});
