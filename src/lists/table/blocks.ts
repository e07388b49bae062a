// Tables that don't have a row for each card: those in blocks of rows, and two lists side by side.
import { areDistinct, isMostly } from '../../base/arrays.js';
import { deckError, msg, setting } from '../../base/diagnostics.js';
import { meaningOf } from '../headings.js';
import { Question, type TableOptions } from '../options.js';
import { EMPTY, columnAt, isFilled, textsOf, type Grid, type Row } from '../parse/grid.js';
import { MOST_LINES, areEven, blocksOf, usualHeight, type Cards } from './runs.js';
import { typedQuiz } from './typed-quiz.js';

export const IN_BLOCKS = 'its cards may be in blocks of rows, and each card needs a row of its own';

/** With `split: blocks`, each block becomes a row. Where there seem to be blocks, it asks. */
export function fromBlocks(grid: Grid, given: TableOptions): Grid {
  const isSaid = given.split === 'blocks';
  if (!isSaid && (given.split ?? given.columns ?? given.header ?? grid.origin)) return grid;
  const cards = picturedCards(grid.rows) ?? labelledCards(grid.rows) ?? typedQuiz(grid, isSaid);
  // A typed quiz's questions would pass for titles, which no reading may drop.
  const whole = cards?.roles ? ({ strays: given.strays ?? 'print' } as const) : {};
  if (cards && !isSaid)
    throw new Question(grid, IN_BLOCKS, [{ split: 'blocks' }, { split: 'none', ...whole }]);
  if (!isSaid) return grid;
  const { place, skipped } = grid;
  const hint = msg`leave out ${setting('split')}`;
  if (!cards) throw deckError('invalid', place, 'there are no blocks of rows in it', hint);
  const header = { number: 0, place, cells: cards.headings.map((text) => ({ text })) };
  return { place, skipped, rows: [header, ...cards.rows], header: 0, roles: cards.roles };
}

/** A row of pictures, and under it a row of their words. */
function picturedCards(all: readonly Row[]): Cards | undefined {
  const isPictures = ({ cells }: Row) => textsOf(cells).length === 0;
  const blocks = blocksOf(all, isPictures);
  if (!isMostly(blocks, ([top, words, third]) => isPictures(top) && words && !third))
    return undefined;
  const rows = blocks.flatMap((block) => {
    const [top] = block;
    const columns = top.cells.map((_, at) => columnAt(block, at));
    const cards = columns.map((cells) => ({ ...cells[0], text: textsOf(cells).join('\n') }));
    return cards.filter(isFilled).map((cell) => ({ ...top, cells: [cell] }));
  });
  return { headings: ['Word'], rows };
}

/** The first column names each row of a block, as in "Q: …" and "A: …". Each further column is a card. */
function labelledCards(all: readonly Row[]): Cards | undefined {
  const labelOf = ({ cells }: Row) => cells[0]?.text.slice(0, 60).replace(/ ?\d*:?$/, '') ?? '';
  const labels = [...new Set(all.map(labelOf))];
  if (labels.length > MOST_LINES) return undefined;
  const blocks = blocksOf(all, (row) => labelOf(row) === labels[0]);
  const isKnown = labels.some((one) => /word|front|name|title/.test(meaningOf(one) ?? ''));
  const areShared = labels.length < usualHeight(blocks) * 1.5;
  const areLabelled = blocks.every((block) => areDistinct(block.map(labelOf)));
  if (!isKnown || !areShared || !areLabelled || !areEven(blocks, 2)) return undefined;
  const rows = blocks.flatMap((block) => {
    const [top] = block;
    const cellsAt = (at: number) =>
      labels.map((label) => block.find((row) => labelOf(row) === label)?.cells[at] ?? EMPTY);
    const cards = top.cells.map((_, at) => cellsAt(at)).slice(1);
    return cards.filter((cells) => cells.some(isFilled)).map((cells) => ({ ...top, cells }));
  });
  return { headings: labels.join() === 'Q,A' ? ['Q', 'Answer'] : labels, rows };
}

/** Where the headings are written again further along, the list goes on there. */
export function unfolded(grid: Grid): Grid {
  const [header, ...body] = grid.rows;
  const headings = header?.cells.map(({ text }) => text) ?? [];
  const width = headings.indexOf(headings[0] ?? '', 1);
  const repeats = headings.every((text, at) => text === headings[at % width]);
  const isFolded = width > 1 && headings.length % width === 0 && repeats;
  if (!header || typeof grid.header !== 'number' || !isFolded) return grid;
  const partOf = (row: Row, from: number) => ({
    ...row,
    cells: row.cells.slice(from, from + width),
  });
  const parts = headings.flatMap((_, at) => (at % width ? [] : body.map((row) => partOf(row, at))));
  return {
    ...grid,
    rows: [partOf(header, 0), ...parts.filter(({ cells }) => cells.some(isFilled))],
  };
}
