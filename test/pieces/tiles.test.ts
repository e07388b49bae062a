import { expect, test } from 'vitest';
import { loadDeck } from 'letterdeck';
import { fixture, pagesOf } from '../support/print.js';
import { clearanceIn, cutRound, gapBetween, piecesOn } from '../support/read-pdf.js';

const faceOf = ({ texts }) => texts.map(({ text }) => text).join('');

test.each(['a4', 'letter'])(
  '78 tiles of 24 mm and two spare blanks fill one sheet of %s',
  async (paper) => {
    const pages = await pagesOf('kidscrabble', 'tiles', { print: { paper } });
    expect(pages).toHaveLength(1);
    const tiles = piecesOn(pages[0], 24);
    expect(tiles.map(faceOf)).toEqual([
      ...Array.from('ABCDEFGHIJKLMNOPQRSTUVWXYZ').flatMap((letter) => [letter, letter, letter]),
      '',
      '',
    ]);
    for (const { middle } of tiles)
      expect(cutRound(pages[0], middle)).toMatchObject({
        width: expect.closeTo(24, 2),
        height: expect.closeTo(24, 2),
      });

    const letters = tiles.slice(0, 78);
    expect(
      new Set(
        letters.map(
          ({ texts: [text], y }) => `${text.size.toFixed(2)} ${(text.origin.y - y).toFixed(2)}`,
        ),
      ).size,
    ).toBe(1);
    expect(letters.every(({ lines }) => lines.length === 1)).toBe(true);
    expect([...new Set(letters.filter(({ lines }) => lines[0].isDashed).map(faceOf))]).toEqual([
      'A',
      'E',
      'I',
      'O',
      'U',
    ]);
  },
);

test('counts, each, blanks and corner values follow the deck', async () => {
  const deck = {
    letters: [
      { letter: 'A', count: 2, value: 1 },
      { letter: '_', value: 0 },
    ],
  };
  const faces = async (tiles) =>
    piecesOn((await pagesOf(deck, 'tiles', { tiles }))[0], 24).map(faceOf);
  expect(await faces({ each: 2 })).toEqual(['A1', 'A1', 'A1', 'A1', '0', '0']);
  expect(await faces({ values: false, blanks: 3 })).toEqual(['A', 'A', '', '', '', '']);
});

test.each(['welsh', 'polish', 'turkish', 'russian', 'greek', 'vietnamese'])(
  '%s letters read back as written, clear of the edge and the line',
  async (name) => {
    const path = fixture(`decks/${name}.yaml`);
    const deck = await loadDeck(path);
    const [page] = await pagesOf(path, 'tiles', { tiles: { size: '3/4in' } });
    const tiles = piecesOn(page, 19.05).filter(faceOf);
    expect(tiles.map(faceOf)).toEqual(deck.letters.map(({ letter }) => letter));
    expect(page.text.replaceAll('\n', '')).toContain(deck.name);
    for (const { area, texts, lines } of tiles) {
      expect(Math.min(...texts.map((text) => clearanceIn(area, text)))).toBeGreaterThan(1.4);
      expect(Math.min(...texts.map((text) => gapBetween(text, lines[0])))).toBeGreaterThan(1.2);
    }
  },
);

test('on a ¾ inch tile no awkward face leaves the tile or touches its value', async () => {
  const tiles = piecesOn((await pagesOf(fixture('decks/awkward.yaml'), 'tiles'))[0], 19.05).slice(
    0,
    9,
  );
  expect(tiles.slice(0, 5).map(faceOf)).toEqual([
    'W100',
    'L·L100',
    'Å100',
    'g100',
    'hippopotamus100',
  ]);
  for (const {
    area,
    texts: [face, value],
    lines: [baseline],
  } of tiles) {
    expect(Math.min(clearanceIn(area, face), clearanceIn(area, value))).toBeGreaterThan(1);
    expect(
      Math.min(gapBetween(face, value), gapBetween(face, baseline), gapBetween(value, baseline)),
    ).toBeGreaterThan(0.7);
  }
  const [shared, ...sizes] = tiles.map(({ texts }) => texts[0].size);
  expect(sizes.map((size) => size < shared - 0.001)).toEqual([
    false,
    false,
    false,
    true,
    false,
    false,
    false,
    false,
  ]);
});

test('the line runs under a value, where it is no minus, and W keeps off the cuts', async () => {
  const letters = { Q: { value: 10 }, W: { value: 4 } };
  const [valued] = piecesOn((await pagesOf({ letters }, 'tiles'))[0], 24);
  const [, value] = valued.texts;
  const [line] = valued.lines;
  expect(line.y - value.y - value.height).toBeGreaterThan(1);
  expect(line.x + line.width).toBeGreaterThan(value.x + value.width - 0.5);

  const [page] = await pagesOf('kidscrabble', 'tiles');
  const wide = piecesOn(page, 24).find((tile) => faceOf(tile) === 'W');
  expect(wide.texts[0].x - wide.x).toBeGreaterThan(3.2);
});
