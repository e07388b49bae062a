// The box for loose tiles, folded up from its PDF; and which box each kit gets.
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { folderWith } from '../support/cli.js';
import { fixture, pagesOf, pdfOf, refusal } from '../support/print.js';
import { boundsOf, gapBetween, readPdf } from '../support/read-pdf.js';

const THICKNESS = 0.7;
const ALPHABET = Array.from('ABCDEFGHIJKLMNOPQRSTUVWXYZ').join(' ');
const WORDS = 'cat\ndog\nsun\nfrog\nbus\nfish';
const near = (a, b) => Math.abs(a - b) < 0.01;
const distinct = (numbers) =>
  numbers.toSorted((a, b) => a - b).filter((one, at, all) => !near(one, all[at - 1]));

/** The folds and the straight cuts, in the net's own frame, and the tray that they make. */
function netOf({ forms: [form] }) {
  const [across, down] = [form.at(1, 0), form.at(0, 1)];
  const along = (unit, { x, y }) =>
    (x - form.x) * (unit.x - form.x) + (y - form.y) * (unit.y - form.y);
  const own = ({ x, y, width, height }) =>
    boundsOf(
      [
        { x, y },
        { x: x + width, y: y + height },
      ].map((end) => ({
        x: along(across, end),
        y: along(down, end),
      })),
    );
  const folds = form.lines.filter(({ isDashed }) => isDashed).map(own);
  const cuts = form.lines.slice(form.lines.findLastIndex(({ isDashed }) => isDashed) + 1).map(own);
  const outline = own(form.paths.at(-1));
  const xs = distinct(folds.filter(({ width }) => near(width, 0)).map(({ x }) => x));
  const ys = distinct(folds.filter(({ height }) => near(height, 0)).map(({ y }) => y));
  expect([xs.length, ys.length]).toEqual([4, 4]);
  const [left, lidLeft, lidRight, right] = xs;
  const [front, back, hinge, lip] = ys;
  const tray = { width: right - left, depth: back - front, height: hinge - back };
  const at = { left, lidLeft, lidRight, right, front, back, hinge, lip };
  return { ...tray, ...at, folds, cuts, outline, volume: tray.width * tray.depth * tray.height };
}

function expectToFold(net, tile) {
  const { left, lidLeft, lidRight, right, front, back, hinge, lip, outline, folds, cuts } = net;
  // The four walls meet at one height.
  const walls = [front - outline.y, left - outline.x, outline.x + outline.width - right];
  for (const wall of walls) expect(wall).toBeCloseTo(net.height, 2);
  // The lid covers the base, but for the slip that lets its flaps inside.
  for (const slip of [lidLeft - left, right - lidRight, net.depth - (lip - hinge)])
    expect(slip).toSatisfy((one) => one >= 0.3 && one <= 1);

  // Each side wall has a tab at either end, hinged all the way up, that lands on the wall beside it.
  const whole = folds.filter(({ width }) => near(width, outline.width));
  expect(whole.map(({ y }) => y)).toEqual([expect.closeTo(front, 2), expect.closeTo(back, 2)]);
  const level = cuts.filter(({ width, height }) => near(height, 0) && width > 1);
  const tips = level.filter(({ x, width }) => x + width < left || x > right);
  expect(tips).toHaveLength(4);
  for (const { x, y, width } of tips) {
    const reach = y < front ? front - y : y - back;
    expect(reach).toSatisfy((one) => one >= 10 && one < net.width / 2);
    const wall = x < left ? left - net.height : right;
    expect(Math.min(x - wall, wall + net.height - x - width)).toBeGreaterThan(0);
  }

  // The lid's flaps go well down inside three walls, and don't touch the floor.
  const sides = cuts.filter(({ y, width, height }) => y > hinge && near(width, 0) && height > 5);
  const drops = sides.map(({ x }) => Math.max(lidLeft - x, x - lidRight));
  expect(drops).toHaveLength(2);
  for (const drop of [...drops, outline.y + outline.height - lip])
    expect(drop).toSatisfy((one) => one >= 15 && one < net.height);

  // No cut enters a wall, the base or the lid, and the one gap in the flaps is less than a tile.
  const middle = { x: lidLeft + 0.1, y: 0.1, width: lidRight - lidLeft - 0.2, height: lip - 0.2 };
  const band = { x: 0.1, y: front + 0.1, width: outline.width - 0.2, height: net.depth - 0.2 };
  const inside = cuts.filter((cut) => [middle, band].some((area) => gapBetween(cut, area) < 0));
  expect(inside).toEqual([]);
  const tucks = folds.filter(({ y }) => near(y, lip));
  expect(lidRight - lidLeft - tucks[0].width - tucks[1].width).toBeLessThan(tile * 0.8);
}

describe('a box for tiles', () => {
  test.each(['a4', 'letter'])('for Kidscrabble on %s folds, and says how many', async (paper) => {
    const notes = [];
    const onNotice = (note) => notes.push(note);
    const [page, other] = await pagesOf('kidscrabble', 'box', { print: { paper } }, { onNotice });
    expect([other, notes]).toEqual([undefined, []]);
    expectToFold(netOf(page), 24);
    expect(page.text).toMatch(/^78 tiles$/m);
    expect(page.text).toMatch(/Glue the four[^]*Glue the corners/);
    expect(page.text).not.toMatch(/cards/);
  });

  test('folds, and holds every tile that is printed with room to spare, or has a hint that works', async () => {
    const kits = fc.record({
      letters: fc.constantFrom(ALPHABET, 'A B', 's a t igh ough ch', 'ough augh eigh'),
      tiles: fc.record({
        size: fc.integer({ min: 10, max: 55 }),
        each: fc.integer({ min: 1, max: 12 }),
        blanks: fc.integer({ min: 0, max: 30 }),
        wide: fc.boolean(),
      }),
      paper: fc.constantFrom('a4', 'letter', 'a3'),
    });
    const holds = async ({ letters, tiles, paper }) => {
      const deck = { letters, tiles: { ...tiles, size: `${tiles.size}mm` }, print: { paper } };
      const pages = await pagesOf(deck, 'box').catch((error) => {
        if (!error.faults?.[0].hint.includes('print.paper larger')) throw error;
        deck.print.paper = '420x594mm';
        return pagesOf(deck, 'box');
      });
      const net = netOf(pages[0]);
      expectToFold(net, tiles.size);
      const sheets = await pagesOf(deck, 'tiles');
      // All that is inside the cut lines, so with the spare blanks.
      const areas = sheets.map(({ lines }) => {
        const { width, height } = boundsOf(
          lines
            .filter(({ isLoose }) => isLoose)
            .flatMap(({ x, y, ...line }) => [
              { x, y },
              { x: x + line.width, y: y + line.height },
            ]),
        );
        const squares = (side) => Math.floor(side / tiles.size + 0.001);
        return squares(width) * squares(height) * tiles.size ** 2;
      });
      const solid = areas.reduce((sum, area) => sum + area) * THICKNESS;
      expect(solid).toBeGreaterThan(0);
      expect(net.volume / solid).toBeGreaterThan(2.5);
      // A hand goes in, and the widest tile lies flat.
      const widest = tiles.wide && letters.includes('ough') ? 2 * tiles.size : tiles.size;
      expect(net.width).toBeGreaterThan(Math.max(60, widest + 5));
      expect(net.depth).toBeGreaterThan(Math.max(45, tiles.size + 5));
    };
    await fc.assert(fc.asyncProperty(kits, holds), { numRuns: 25 });
  });

  test('is sized by the measured stack, if there is one', async () => {
    const [page] = await pagesOf('kidscrabble', 'box', { box: { depth: '160mm' } });
    expect(netOf(page).volume / (160 * 24 * 24)).toSatisfy((times) => times >= 3 && times < 3.3);
  });

  test('changes its shape to fit the paper', async () => {
    const settings = { tiles: { each: 9 }, print: { paper: 'letter', turn: false } };
    const [page] = await pagesOf('kidscrabble', 'box', settings);
    expectToFold(netOf(page), 24);
    expect(page.text).toContain('234 tiles');
  });

  test('offers only the cures that would work', async () => {
    const hintFor = async (tiles) =>
      (await refusal(pdfOf('kidscrabble', 'box', { tiles }))).faults[0].hint;
    expect(await hintFor({ each: 100 })).toMatch(/make tiles.each smaller, or print.paper larger/);
    expect(await hintFor({ size: '100mm' })).toMatch(/make tiles.size smaller, or print.paper/);
  });

  test.each([
    ['de', '78 Plättchen'],
    ['pl', '78 płytek'],
    ['uk', '78 фішок'],
  ])('is labelled in %s', async (language, label) => {
    const [page] = await pagesOf('kidscrabble', 'box', { language });
    expect(page.text.replaceAll('\n', '')).toContain(label);
  });

  test('is what a stored copy of Kidscrabble gets, in Welsh', async () => {
    const [page] = await pagesOf(fixture('page-store/1/profile/kidscrabble.yaml'), 'box');
    expect(page.text).toMatch(/^87 teilsen$/m);
  });
});

describe('the box follows the kit', () => {
  const FILES = {
    'words.txt': WORDS,
    'both.yaml': 'letters: A B C D E\ncards:\ntiles: { each: 2 }\nbox:',
  };
  const printed = async (line) => {
    const { bytes, stderr } = folderWith(FILES).run(`${line} -o -`);
    const pages = await readPdf(bytes);
    return { stderr, pages, box: pages.find(({ text }) => text.includes('Print on thin card')) };
  };

  test.each([
    ['box words.txt', '6 cards', 'a stack of 3.3 mm'],
    ['kit words.txt --pieces tiles,box', '6 tiles', '6 loose tiles (each up to 0.7 mm thick)'],
    ['box both.yaml', '5 cards', 'a stack of 2.75 mm'],
    ['kit both.yaml --pieces tiles,box --blanks 1', '11 tiles', '11 loose tiles'],
    ['box kidscrabble --depth 5cm', '78 tiles', '78 loose tiles (which stack to 50 mm)'],
    ['kit kidscrabble --pieces cards,box', '26 cards', 'a stack of 14.3 mm'],
  ])('%s is for %s', async (line, label, summary) => {
    const { box, stderr } = await printed(line);
    expect(box.text.match(/^\d+ (cards|tiles)$/gm)).toEqual([label]);
    expect(stderr).toContain(`1 box for ${summary}`);
    expect(stderr).not.toContain('note:');
  });

  test("the games' cards share a box that is large enough for each, and names them", async () => {
    const { box, stderr } = await printed('kit words.txt --pieces pairs,dominoes,box');
    // Twelve cards of 58 × 58 mm, and six of 80 × 40 mm.
    expect(stderr).toContain('1 box for a stack of 9.9 mm');
    const upright = box.forms[0].lines.filter((line) => line.isDashed && near(line.width, 0));
    expect([upright[1].x - upright[0].x, upright[0].height]).toEqual([
      expect.closeTo(59.5, 2),
      expect.closeTo(81.5, 2),
    ]);
    expect(box.text).toMatch(/^Pairs\nDominoes$/m);
    expect(box.text).not.toMatch(/\d+ cards/);
  });

  test('three-part cards get a box for a whole card', async () => {
    const { box } = await printed(
      'kit words.txt --find-pictures --pieces pairs,box --three-part --card-size 60x80mm',
    );
    const upright = box.forms[0].lines.filter((line) => line.isDashed && near(line.width, 0));
    expect([upright[1].x - upright[0].x, upright[0].height]).toEqual([
      expect.closeTo(61.5, 2),
      expect.closeTo(81.5, 2),
    ]);
  });

  test("a game's fault is not laid on its box", () => {
    const { stderr } = folderWith().run('kit --letters a --pieces pairs,box');
    expect(stderr.match(/\w+(?=: at least 2)/g)).toEqual(['pairs']);
  });

  test('a kit with nothing for it gets a box with no number, and a note', async () => {
    const { box, stderr } = await printed('kit words.txt --pieces spell,box');
    expect(box.text).not.toMatch(/cards|tiles/i);
    expect(stderr).toMatch(/note: box: this kit has no cards or tiles.*--pieces/);
  });

  test('the rules list the box that there is', async () => {
    const { pages } = await printed('kit kidscrabble --pieces tiles,rules,box');
    expect(pages.map(({ text }) => text).join()).toContain('A box for the tiles');
  });
});
