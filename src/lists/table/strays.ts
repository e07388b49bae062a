// Tells a list's items from what people put round them: marks, titles, labels, totals and notes.
import { isMostly, sumOf } from '../../base/arrays.js';
import type { Diagnostics } from '../../base/diagnostics.js';
import { LINED_TRAITS } from '../../base/traits.js';
import type { LetterRow } from '../contents.js';
import { hintIn, isNumberedLabel } from '../headings.js';
import { STRAYS, skipsStrays, type TableOptions } from '../options.js';
import {
  ROWS_SAMPLED,
  columnAt,
  isFilled,
  isNumber,
  loneText,
  noting,
  rowsNamed,
  rowsQuoted,
  textsOf,
  type Cell,
  type Grid,
  type Row,
} from '../parse/grid.js';
import { inNumberedOrder, marksIn } from './marks.js';
import { followsGap } from './runs.js';

const TOTAL =
  /^(grand |sub-?)?(totals?|sum|cyfanswm|razem|suma|summe|gesamt|totale|totaal|итого|всего)(?!\p{L})/iu;
/** So many rows may be notes, however short the list is. */
const FEW = 1;
const RULE = /^([-=*~–—])( ?\1){2,}$/;

/** Without a header that comes again, or a total. One that doesn't add up could be an item. */
export function withoutTotals(grid: Grid, given?: TableOptions): Grid {
  if (grid.origin) return grid;
  const [top, whole] = headerApart(grid);
  const isRepeat = ({ cells }: Row) =>
    cells.length > 1 && cells.every(({ text }, at) => text === top[0]?.cells[at]?.text);
  const once = leavingOut(grid, whole.filter(isRepeat), 'the header again in ');
  const [, body] = headerApart(once);
  const last = body.slice(-1);
  const isDoubted = () =>
    given &&
    body[1] &&
    last.some(isTotal) &&
    skipsStrays(grid, given, ...questionAbout(last, body));
  return leavingOut(once, addsUp(body) || isDoubted() ? last : [], 'the total in ');
}

function isTotal({ cells }: Row): boolean {
  const line = textsOf(cells);
  return line.some((one) => TOTAL.test(one) && !/\p{L} \p{L}/u.test(one)) && /\d/.test(line.join());
}

function headerApart({ rows, header }: Grid): [header: Row[], body: Row[]] {
  const count = typeof header === 'number' ? 1 : 0;
  return [rows.slice(0, count), rows.slice(count)];
}

function leavingOut(grid: Grid, some: readonly Row[], what: string): Grid {
  const skipped = new Set(some);
  const rows = grid.rows.filter((row) => !skipped.has(row));
  return noting({ ...grid, rows }, some.length > 0 && what + rowsQuoted(some));
}

/** Gives the grid with any header first, and then the items alone. */
export function itemsIn(whole: Grid, given: TableOptions): Grid {
  if (whole.origin) return whole;
  let grid = withoutTotals(whole);
  const [top, body] = headerApart(grid);

  const marks = marksIn(body, grid.markup === 'markdown');
  // A row of several cells is an item or a header, with or without its mark.
  const isUnmarked = (row: Row) => !marks?.bare.has(row) && loneText(row);
  const strays = body.filter(marks ? isUnmarked : strayTest(body, grid.roles !== undefined));
  const isBlank = (row: Row) => given.strays === 'blank' && isHash(row);
  const skips = strays.length > 0 && skipsStrays(grid, given, ...questionAbout(strays, body));
  grid = leavingOut(grid, skips ? strays.filter((row) => !isBlank(row)) : [], '');
  const [, kept] = headerApart(grid);

  const inOrder = marks && inNumberedOrder(kept);
  if (inOrder) return { ...grid, rows: inOrder, header: 'none', separator: undefined };
  const doubt = 'what stands before each item could be a mark, or part of it';
  const menu: Menu = marks?.areLikely ? ['skip', 'print'] : ['print', 'skip'];
  const bare = marks?.isDoubted && !skipsStrays(grid, given, doubt, menu) ? undefined : marks?.bare;
  const items = kept
    .map((row) => (isBlank(row) ? { ...row, cells: row.cells.with(0, { text: '_' }) } : row))
    .map((row) => bare?.get(row) ?? row)
    .filter(({ cells }) => cells.some(isFilled));
  const header = grid.header ?? (kept[0] && marks?.bare.has(kept[0]) ? 'none' : undefined);
  return { ...grid, rows: [...top, ...items], header };
}

/** Only the person can say whether a picture that lies over several rows belongs to one. */
export function withSurePictures(grid: Grid, given: TableOptions): Grid {
  const doubted = grid.rows.filter(({ cells }) => cells.some((cell) => cell.isPictureDoubted));
  if (doubted.length === 0) return grid;
  const where = rowsNamed(doubted.map(({ number }) => number));
  const reason = `a picture at ${where} lies over other rows, covers another or is cropped, and may not be meant as it is`;
  const menu: Menu = doubted.length * 3 > grid.rows.length ? ['print', 'skip'] : ['skip', 'print'];
  if (!skipsStrays(grid, given, reason, menu)) return grid;
  const sure = (cell: Cell) => (cell.isPictureDoubted ? { ...cell, picture: undefined } : cell);
  const rows = grid.rows.map((row) => ({ ...row, cells: row.cells.map(sure) }));
  const filled = rows.filter(({ cells }) => cells.some(isFilled));
  return noting({ ...grid, rows: filled }, `the picture at ${where}`);
}

/** A row with no front may be left out only if it has nothing else to print. Any other is a fault. */
export function withFronts(
  rows: readonly LetterRow[],
  body: readonly Row[],
  grid: Grid,
  given: TableOptions,
  diagnostics: Diagnostics,
): LetterRow[] {
  const total = sumOf(rows, ({ count }) => Number(count) || 0);
  const isEmpty = (row: LetterRow, at: number) => {
    const { letter, picture, backPicture, count = '', value } = row;
    // An empty letter beside a count is a blank, unless that is the sum of the other counts.
    const isSum = at > 1 && Number(count) * 2 === total && value !== '0' && value !== 0;
    const hasMore = LINED_TRAITS.some((trait) => row[trait]) || picture || backPicture;
    return !letter && !hasMore && (count === '' || isSum);
  };
  // A form may have its rows numbered before they are filled in.
  const isWritten = ({ count, cells = [] }: LetterRow) =>
    Boolean(count) || cells.some((cell) => cell.text && !isNumber(cell));
  const odd = body.filter((_, at) => rows[at] && isEmpty(rows[at], at) && isWritten(rows[at]));
  // One with several cells is an item, whose front is in another column.
  const areNotes = odd.every(
    ({ cells }) => cells.filter((one) => one.text && !isNumber(one)).length < 2,
  );
  const reason = `there is nothing for the front in ${rowsQuoted(odd)}`;
  const skips =
    odd.length > 0 &&
    areNotes &&
    odd.length <= FEW + rows.length / 10 &&
    skipsStrays(grid, given, reason);
  if (skips) diagnostics.warn('left-out', grid.place, `skipped ${rowsQuoted(odd)}`);
  return rows.filter((row, at) => !isEmpty(row, at) || (!skips && isWritten(row)));
}

/** Whether the last row is a total that is right. In small letters, "total" may be one more word. */
function addsUp(rows: readonly Row[]): boolean {
  const cells = rows.at(-1)?.cells ?? [];
  const isSum = (total: string, all: readonly Cell[]) =>
    all.length > 2 && sumOf(all, ({ text }) => Number(text)) === Number(total) * 2;
  const [label = '', more] = textsOf(cells).filter((text) => /\p{L}/u.test(text));
  const isLabelled = TOTAL.test(label) && label !== label.toLowerCase() && !more;
  return isLabelled && cells.some(({ text }, at) => text && isSum(text, columnAt(rows, at)));
}

/** What doesn't look like the other rows. It is only ever a reason to ask. */
function strayTest(rows: readonly Row[], areBlocks: boolean): (row: Row, at: number) => boolean {
  const texts = rows.map(loneText);
  const usually = (test: (text: string, at: number) => unknown) =>
    isMostly(texts.slice(0, ROWS_SAMPLED), (text, at) => test(text ?? '', at));
  const isAfterGap = (at: number) => followsGap(rows, at);
  const hasParts = rows.some((_, at) => isAfterGap(at)) && !usually((_, at) => isAfterGap(at));
  const tableStart = usually((text) => !text) ? texts.indexOf(undefined) : NaN;
  // Bold lines head the parts of a list that opens with one. One alone is asked about as a heading.
  const hasBoldParts = rows[0]?.isBold && rows.some((row, at) => at > 0 && row.isBold);
  const isLabel = (text: string) =>
    /..:$/.test(text) || isNumberedLabel(text.split(/:| [-–] /)[0] ?? '');
  // Each of these stands out only where most rows aren't like it.
  const isAside = (text: string, at: number) => RULE.test(text) || rows[at]?.mayBeComment;
  const isBold = (_: string, at: number) => hasBoldParts && rows[at]?.isBold;
  const isTally = (text: string) =>
    /\p{L}: ?\d+$|^\d+ (pupils|students|children|words)$/u.test(text);
  const signs = [isLabel, isAside, isBold, isTally].filter((sign) => !usually(sign));
  // In a wide table that opens with a line of its own, each such line heads a part.
  const isWide = isMostly(rows.slice(0, ROWS_SAMPLED), ({ cells }) => textsOf(cells).length > 2);
  const hasSections = (isWide || areBlocks) && texts[0] !== undefined;
  const areSmall = usually((text) => /^\p{Ll}/u.test(text));
  const arePhrases = usually((text) => text.includes(' '));

  return ({ cells }, at) => {
    const text = texts[at];
    const isLast = at === rows.length - 1 || isAfterGap(at + 1);
    const line = at > 0 && (isLast || at > rows.length - 4) ? textsOf(cells) : [];
    if (line.some((one) => TOTAL.test(one)) && /\d/.test(line.join())) return true;
    if (text === undefined) return false;
    if (text === '' ? at < tableStart : hasSections) return true;
    const opensPart = hasParts && (at === 0 || isAfterGap(at));
    const isAlone = isLast && (at === 0 || (text.includes(' ') && !arePhrases));
    const isTitle = isAlone || tableStart >= 0 || (areSmall && /^\p{Lu}./u.test(text));
    const isOutside = at < tableStart || (tableStart >= 0 && !rows[at + 1] && / .* /.test(text));
    return signs.some((sign) => sign(text, at)) || isOutside || (opensPart && isTitle);
  };
}

function isHash(row: Row): boolean {
  return row.mayBeComment === true && loneText(row) === '#';
}

type Menu = (typeof STRAYS)[number][];

function questionAbout(strays: Row[], body: Row[]): [reason: string, menu: Menu] {
  const areLetters = isMostly(body, (row) => /^\p{L}{1,2}$/u.test(loneText(row) ?? ''));
  const hash = `the # in ${rowsQuoted(strays.filter(isHash))} could be a blank, a sign or a comment`;
  const areSigns = isMostly(body, (row) => loneText(row)?.length === 1);
  const first = areLetters ? 'blank' : areSigns ? 'print' : 'skip';
  if (strays.some(isHash)) return [hash, [first, ...STRAYS.filter((one) => one !== first)]];
  // One word in small letters is more likely an item than a title.
  const isItem = (text = '') => /^#?\p{Ll}+$/u.test(text) && !hintIn(text);
  const reason = `${rowsQuoted(strays)} could be a title or a note, or something to print`;
  return [reason, strays.map(loneText).every(isItem) ? ['print', 'skip'] : ['skip', 'print']];
}
