// Wide tiles, and the mats and tiles of `spell`.
import { expect, test } from 'vitest';
import { folderWith } from '../support/cli.js';
import { pagesOf, pdfOf, refusal } from '../support/print.js';
import { clearanceIn, cutRound, piecesOn } from '../support/read-pdf.js';

const middleOf = ({ x, y, width, height }) => ({ x: x + width / 2, y: y + height / 2 });
const sidesOf = ({ width, height }) => [width, height].map((side) => Number(side.toFixed(2)));

test('a wide tile takes whole squares, and its letters keep the size and the baseline of the rest', async () => {
  const [page] = await pagesOf({ letters: 'n igh ll ought m', tiles: { wide: true } }, 'tiles');
  const faces = page.texts.slice(0, 5);
  expect(faces.map((text) => sidesOf(cutRound(page, middleOf(text))))).toEqual([
    [24, 24],
    [48, 24],
    [24, 24],
    [72, 24],
    [24, 24],
  ]);
  expect(
    new Set(faces.map(({ size, origin }) => `${size.toFixed(3)} ${origin.y.toFixed(3)}`)).size,
  ).toBe(1);
  for (const text of faces)
    expect(clearanceIn(cutRound(page, middleOf(text)), text)).toBeGreaterThan(2);
});

test('only a face that is too long for three squares shrinks', async () => {
  const [page] = await pagesOf({ letters: 'n t hippopotamus', tiles: { wide: true } }, 'tiles');
  const [short, , long] = page.texts;
  expect([sidesOf(cutRound(page, middleOf(long))), long.size < short.size]).toEqual([
    [72, 24],
    true,
  ]);
});

test('without the line, a tile has its letter alone', async () => {
  const linesOn = async (line) =>
    piecesOn((await pagesOf({ letters: 'a b', tiles: { line } }, 'tiles'))[0], 24).map(
      ({ paths }) => paths.length,
    );
  expect([await linesOn(true), await linesOn(false)]).toEqual([
    [1, 1],
    [0, 0],
  ]);
});

test('wide tiles are refused on stock and for a print shop', async () => {
  const stock = { paper: 'a4', size: '30mm', columns: 2, rows: 2 };
  const deck = { letters: 'n igh', tiles: { wide: true }, print: { stock } };
  expect((await refusal(pdfOf(deck, 'tiles'))).message).toContain('has places of one size');
  expect(folderWith().run('tiles phonics --singles')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('leave out --singles or --wide'),
  });
});

test('a mat shows its picture, follows the case, and is printed for each child of that name', async () => {
  const letters = [{ letter: 'Sam', count: 2, picture: '3 dots' }, '_'];
  const [page] = await pagesOf({ letters, case: 'lower' }, 'spell');
  expect(
    page.texts
      .slice(0, 8)
      .map(({ text }) => text)
      .join(' '),
  ).toBe('sam s a m sam s a m');
  expect(
    page.paths.filter(
      ({ width, height }) => width < 6 && width > 3 && Math.abs(width - height) < 0.01,
    ),
  ).toHaveLength(6);
});

test('montessori colours the tiles, and each mat keeps a colour of its own', async () => {
  const [{ texts }] = await pagesOf(
    { letters: ['Bo', 'Cy', 'Di'], colours: 'montessori' },
    'spell',
  );
  const coloursOf = (pattern) =>
    new Set(texts.filter(({ text }) => pattern.test(text)).map(({ colour }) => colour));
  expect([coloursOf(/^[oi]$/), coloursOf(/^(Bo|Cy|Di)$/).size]).toEqual([new Set(['#1c62c4']), 3]);
});

test('a tile too large for its mat is refused', async () => {
  expect((await refusal(pdfOf({ letters: ['Ann'], tiles: { size: '150mm' } }, 'spell'))).code).toBe(
    'fit',
  );
});
