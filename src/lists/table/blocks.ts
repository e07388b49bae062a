// Tables that don't have a row for each card: those in blocks of rows, and two lists side by side.
import { greatest, mode } from 'd3-array';
import { areDistinct, fractionOf, isMostly } from '../../base/arrays.js';
import { deckError, msg, setting } from '../../base/diagnostics.js';
import { meaningOf, namesAnAnswer } from '../headings.js';
import { Question, type TableOptions } from '../options.js';
import { EMPTY, isFilled, textsOf, type Cell, type Grid, type Row } from '../parse/grid.js';

export const IN_BLOCKS = 'its cards may be in blocks of rows, and each card needs a row of its own';

const NUMBERED = /^(?:(?:\p{L}{1,9} ?)?\d{1,3} ?[.):] *|Q[.:] *)/u;
const LETTERED = /^\(?[a-eа-г][.)] ?\S/i;
const LABELLED = /^([\p{L} ]{1,20}?) ?[:：] *(\S.*)$/su;
/** To put a line together again. */
const SIGNS = { plain: ' | ', comma: ', ', label: ': ', space: ' ' };
const MOST_LINES = 10;

/** With `split: blocks`, each block becomes a row. Where there seem to be blocks, it asks. */
export function fromBlocks(grid: Grid, given: TableOptions): Grid {
  const isSaid = given.split === 'blocks';
  if (!isSaid && (given.split ?? given.columns ?? given.header ?? grid.origin)) return grid;
  const rows = labelledRows(grid.rows) ?? questionRows(grid, isSaid);
  if (rows && isSaid) return { place: grid.place, rows, header: rows[0]?.number };
  if (rows) throw new Question(grid, IN_BLOCKS, [{ split: 'blocks' }, { split: 'none' }]);
  if (!isSaid) return grid;
  const hint = msg`leave out ${setting('split')}`;
  throw deckError('invalid', grid.place, 'there are no blocks of rows in it', hint);
}

/** Whether empty rows part it into blocks of one height. */
export function hasEvenBlocks(rows: readonly Row[]): boolean {
  return areEven(
    blocksFrom(rows, (_, at) => isAfterGap(rows, at)),
    2,
  );
}

function isAfterGap(rows: readonly Row[], at: number): boolean {
  return (rows[at]?.number ?? 0) > (rows[at - 1]?.number ?? -1) + 1 || at === 0;
}

/** Any rows before the first start are a block too. */
function blocksFrom(rows: readonly Row[], isStart: (row: Row, at: number) => boolean): Row[][] {
  const blocks: Row[][] = [];
  for (const [at, row] of rows.entries())
    if (isStart(row, at) || !blocks.at(-1)?.push(row)) blocks.push([row]);
  return blocks;
}

function usualHeight(blocks: readonly Row[][]): number {
  return blocks.length > 0 ? mode(blocks, ({ length }) => length) : 0;
}

function areEven(blocks: readonly Row[][], least: number, height = usualHeight(blocks)): boolean {
  const isUsual = ({ length }: Row[]) => length === height;
  return blocks.length >= least && height > 1 && height <= MOST_LINES && isMostly(blocks, isUsual);
}

/** The first column names each row of a block, as in "Q: …" and "A: …". Each further column is a card. */
function labelledRows(rows: readonly Row[]): Row[] | undefined {
  const labelOf = ({ cells }: Row) => cells[0]?.text.replace(/ ?\d*:?$/, '') ?? '';
  const headings = [...new Set(rows.map(labelOf))];
  const areKnown = headings.some((one) => /word|front|name|title/.test(meaningOf(one) ?? ''));
  const blocks = blocksFrom(rows, (row) => labelOf(row) === headings[0]);
  const fit = blocks.every((block) => areDistinct(block.map(labelOf)));
  if (!areKnown || !fit || !areEven(blocks, 2) || headings.length > MOST_LINES) return undefined;
  const cards = blocks.flatMap((block) => {
    const [first] = block;
    const cellOf = (heading: string, at: number) =>
      block.find((row) => labelOf(row) === heading)?.cells[at] ?? EMPTY;
    const each = first?.cells.map((_, at) => headings.map((one) => cellOf(one, at))).slice(1) ?? [];
    return first
      ? each.filter((cells) => cells.some(isFilled)).map((cells) => ({ ...first, cells }))
      : [];
  });
  const names = headings.map((one) => (headings.join() === 'Q,A' && one === 'A' ? 'Answer' : one));
  return withHeader(names, cards);
}

/** A question, then any choices and its answer, a line each. Or else pairs of lines, with a gap between. */
function questionRows({ rows, separator }: Grid, isSaid: boolean): Row[] | undefined {
  const texts = rows.map((row) =>
    textsOf(row.cells)
      .join(SIGNS[separator ?? 'plain'])
      .replace(/^([a-e])[.)]? \|/i, '$1)'),
  );
  const isLine = (at: number) => textsOf(rows[at]?.cells ?? []).length < 2;
  const starts: ((text: string, at: number) => boolean)[] = [
    (text, at) => !LETTERED.test(text) && /^\(?[aа][.)] ?\S/i.test(texts[at + 1] ?? ''),
    (text) => /[?？؟]$/.test(text),
    (text, at) => (NUMBERED.test(text) || rows[at]?.isBold === true) && text.length > 25,
    (_, at) => isLine(at) && !isLine(at + 1) && isLine(at + 2),
    (_, at) => isAfterGap(rows, at) && !isAfterGap(rows, at + 1),
  ];
  const areLines = fractionOf(rows, (_, at) => isLine(at)) >= 1 / 3;
  const found = (areLines ? starts : []).map((isStart, kind) => {
    const blocks = blocksFrom(rows, (_, at) => isStart(texts[at] ?? '', at));
    const isPlain = kind === starts.length - 1 && !isSaid;
    const areQuestions = isMostly(blocks, ([row]) => /[?？؟:]$/.test(row?.cells[0]?.text ?? ''));
    // Lettered choices are sign enough, however many each question has.
    if (kind === 0) return blocks.filter(({ length }) => length > 2).length > 1 && blocks;
    return areEven(blocks, 3, isPlain && !areQuestions ? 2 : undefined) && blocks;
  });
  const evenness = (blocks: Row[][], height = usualHeight(blocks)) =>
    blocks.filter(({ length }) => length === height).length - blocks.length / 100;
  const blocks = greatest(
    found.filter((one) => one !== false),
    (one) => evenness(one),
  );
  if (!blocks) return undefined;
  const textOf = new Map(rows.map((row, at) => [row, texts[at]?.replace(/^• /, '') ?? '']));
  const cards = blocks.flatMap((block) => {
    const [front = '', ...rest] = block.map((row) => textOf.get(row) ?? '');
    const [, label = '', said] = LABELLED.exec(rest.at(-1) ?? '') ?? [];
    const isAnswer = label === 'A' || namesAnAnswer(label);
    const isLone = rest.length === 1 && !rest[0]?.includes('|');
    const back = isAnswer ? said : isLone ? rest[0] : '';
    const choices = (back ? rest.slice(0, -1) : rest).join('\n');
    const picture = block.flatMap(({ cells }) => cells).find((cell) => cell.picture)?.picture;
    const cells: Cell[] = [
      { text: front.replace(NUMBERED, ''), picture },
      { text: choices },
      { text: back ?? '' },
    ];
    return block[0] ? { ...block[0], cells } : [];
  });
  return withHeader(['Question', 'Choices', 'Answer'], cards);
}

function withHeader(headings: readonly string[], rows: readonly Row[]): Row[] | undefined {
  const [first] = rows;
  return first && [{ ...first, number: 0, cells: headings.map((text) => ({ text })) }, ...rows];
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
