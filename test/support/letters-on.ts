// Reads letters off the real pages of a kit, in the order that a child would.
import { pagesOf } from './print.js';

const textOf = ({ texts }) => texts.map(({ text }) => text).join('');
const near = (a, b) => Math.abs(a - b) < 0.1;
const upright = (settings) => ({ ...settings, players: 1, print: { turn: false } });

/** Row by row, each from its start. */
function rowsOf(items, isFromRight) {
  const rows = [];
  for (const item of items.toSorted((a, b) => a.y - b.y)) {
    if (near(rows.at(-1)?.[0].y, item.y)) rows.at(-1).push(item);
    else rows.push([item]);
  }
  return rows.map((row) => row.toSorted((a, b) => (isFromRight ? b.x - a.x : a.x - b.x)));
}

/** The stamps that hold large letters, as opposed to notes. */
const lettered = ({ forms }) => forms.filter(({ texts }) => texts.some(({ size }) => size > 4.5));

export async function onTiles(settings) {
  const pages = await pagesOf('kidscrabble', 'tiles', upright(settings));
  return pages.flatMap((page) => rowsOf(lettered(page), false).flat()).map(textOf);
}

/** The texts in each place. */
export async function onStrip(settings, isFromRight) {
  const pages = await pagesOf('kidscrabble', 'strip', upright(settings));
  return pages
    .flatMap((page) => rowsOf(lettered(page), isFromRight).flat())
    .map(({ texts }) => texts);
}

/** For each sheet, its rows of letters. */
export async function onBoard(settings, isFromRight) {
  const pages = await pagesOf('kidscrabble', 'board', upright(settings));
  return pages.map((page) => gridOf(lettered(page), 25, isFromRight));
}

/** The hand and the three moves. */
export async function inRules(settings, isFromRight) {
  const [{ forms }] = await pagesOf('kidscrabble', 'rules', settings);
  return [0, 7, 14, 21].map((start) => {
    const tiles = forms.slice(start, start + 7);
    const [first, second] = rowsOf(tiles, false).find(({ length }) => length > 1);
    return gridOf(tiles, second.x - first.x, isFromRight);
  });
}

/** Columns count from the side where the runs start. */
function gridOf(stamps, step, isFromRight) {
  const along = ({ x }) => (isFromRight ? -x : x);
  const start = Math.min(...stamps.map(along));
  const top = Math.min(...stamps.map(({ y }) => y));
  return stamps.map((one) => ({
    letter: textOf(one),
    column: Math.round((along(one) - start) / step),
    row: Math.round((one.y - top) / step),
  }));
}

/** Each pair of tiles that touch, forwards or downwards. */
export function touching(grid) {
  return grid.flatMap((first) =>
    grid
      .filter(({ column, row }) =>
        [`1 0`, `0 1`].includes(`${column - first.column} ${row - first.row}`),
      )
      .map((second) => [first.letter, second.letter]),
  );
}
