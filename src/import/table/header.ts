// Which row, if any, is the header. It is judged by the whole column below it, and only titles may
// stand above it.
import { misuse } from '../../base/findings.js';
import { most } from '../../base/shares.js';
import { SURE, type Proposal } from '../choose.js';
import {
  isNumberedLabel,
  mayNameFaces,
  meaningOf,
  namesFaces,
  traitOf,
  type Meaning,
} from '../headings.js';
import type { TableOptions } from '../options.js';
import {
  columnAt,
  filled,
  isNumber,
  loneText,
  widthOf,
  type Cell,
  type Grid,
  type Row,
} from '../parse/grid.js';
import { ROWS_SAMPLED, contrastOf, isTableTitle, standsApart } from './titles.js';

const ROWS_SEARCHED = 30;

/** A table, parted where its letters start. */
export interface Parts {
  readonly titles: readonly Row[];
  readonly header?: Row;
  readonly body: readonly Row[];
}

export function partAt(rows: readonly Row[], header: TableOptions['header']): Parts {
  if (typeof header !== 'number') {
    const start = widthOf(rows) > 1 ? titlesAbove(rows) : 0;
    return { titles: rows.slice(0, start), body: rows.slice(start) };
  }
  const at = rows.findIndex(({ number }) => number === header);
  if (at >= 0) return { titles: rows.slice(0, at), header: rows[at], body: rows.slice(at + 1) };
  const hint = `name a row from ${rows[0]?.number} to ${rows.at(-1)?.number}, or write none`;
  throw misuse({ option: 'header' }, `row ${header} is empty, a comment or a label`, hint);
}

function titlesAbove(rows: readonly Row[]): number {
  const isWide = (row: Row) => loneText(row) === undefined;
  const body = rows.filter(isWide).slice(0, ROWS_SAMPLED);
  return Math.max(
    0,
    rows.findIndex((row) => isWide(row) || !isTableTitle(row, body)),
  );
}

/** `isStated` is true when the user has said what the columns hold. */
export function proposeHeader({ rows, typed }: Grid, isStated: boolean): Proposal[] {
  const found = widthOf(rows) > 1 ? aboveTable(rows, typed) : aboveList(rows, isStated);
  const none: Proposal = { options: { header: 'none' }, odds: 1 };
  return found ? [none, { options: { header: found.row.number }, odds: found.odds }] : [none];
}

function aboveTable(rows: readonly Row[], typed: Grid['typed']) {
  const top = titlesAbove(rows);
  const candidates = rows.slice(0, ROWS_SEARCHED).flatMap((row, at) => {
    if (at > top && !row.cells.some((cell) => !isNumber(cell) && meaningOf(cell.text))) return [];
    const body = rows.slice(at + 1, at + 1 + ROWS_SAMPLED);
    const signs = signsOf(row, body);
    const odds = oddsOverTable(signs, typed);
    const found = { row, odds, known: signs.headings.length, width: signs.cells.length };
    if (at <= top) return odds === SURE || (at === top && odds > 0) ? found : [];
    // Further down, it must stand out from the rows below, and so must every row above it.
    const isAfterGap = row.number > (rows[at - 1]?.number ?? 0) + 1 && found.known > 1;
    const isAfterTitles = rows.slice(0, at).every((above) => isTableTitle(above, body));
    const standsOut = signs.isStrong || signs.hasCapitals || signs.isAllKnown;
    return odds === SURE && found.known > 0 && standsOut && (isAfterGap || isAfterTitles)
      ? found
      : [];
  });
  return candidates.toSorted((a, b) => b.known - a.known || b.width - a.width)[0];
}

/** All that speaks for or against a row being the header. */
function signsOf(row: Row, body: readonly Row[]) {
  const columns = row.cells
    .map((cell, at) => ({ cell, below: columnAt(body, at) }))
    .filter(({ cell }) => cell.kind !== 'empty');
  const meanings = columns.map(({ cell, below }) => headingOf(cell, below));
  const contrasts = columns.map(({ cell, below }) => contrastOf(cell, below));
  const cells = filled(row.cells);
  return {
    cells,
    headings: [...new Set(meanings.filter((meaning) => meaning !== undefined))],
    isAllKnown: meanings.every(Boolean),
    opensWithFaces: namesFaces(meanings[0]),
    isStrong: contrasts.includes('strong'),
    isWeak: contrasts.includes('weak'),
    hasCapitals: cells.every(({ kind }) => kind !== 'lower'),
    isOverSmall: columns.some(
      ({ below }) => below.length > 1 && below.every(({ kind }) => kind === 'lower'),
    ),
    isLikeRows: columns.some(({ cell, below }) => isOneOf(cell, below)),
  };
}

/** "No", "N" and "Value" are headings only over numbers. Anywhere else they are faces. */
function headingOf({ text, kind }: Cell, below: readonly Cell[]): Meaning | undefined {
  const isLabel = isNumberedLabel(text) && !below.some((cell) => isNumberedLabel(cell.text));
  const meaning = meaningOf(text) ?? (isLabel ? 'index' : undefined);
  const needsNumbers = meaning === 'count' || meaning === 'value' || meaning === 'number';
  const mayBeUnfilled = below.length === 0 && kind !== 'single';
  return needsNumbers && !mayBeUnfilled && !below.some(isNumber) ? undefined : meaning;
}

function oddsOverTable(signs: ReturnType<typeof signsOf>, typed: Grid['typed']): number {
  const { cells, headings, isStrong, hasCapitals } = signs;
  const [heading] = headings;
  const hasSingle = cells.some(({ kind, text }) => kind === 'single' && text !== '#');
  if (headings.length > 1 && (isStrong || hasCapitals || signs.isAllKnown)) return SURE;
  if (cells.some(isNumber) || (hasSingle && !headings.some(namesFaces))) return 0;
  if (isStrong && (cells.length > 1 || heading)) return SURE;
  // "Picture" and "Colour" are also words to learn, but seldom in the first row and with a capital.
  const namesTrait = cells.some(({ text }) => /picture|colour|caption/.test(traitOf(text) ?? ''));
  if (namesTrait && !typed && (hasCapitals || headings.some(mayNameFaces))) return SURE;
  // A typed line has capitals for another reason.
  const unlikely = typed ? 0 : 0.2;
  if (!heading) {
    const areWords = cells.every(({ text }) => /^\p{L}{3,}$/u.test(text));
    return hasCapitals ? (signs.isOverSmall && areWords ? 2 : unlikely) : 0;
  }
  // "letter, a written message" is a row of a vocabulary list, and so is "Set 1: s a t".
  if (cells.some(({ text }) => text.split(' ').length > 2)) return hasCapitals ? unlikely : 0;
  // Unlike level or page, ID is no word to learn.
  if (cells.some(({ text }) => /^id$/i.test(text))) return SURE;
  if (signs.isLikeRows && headings.length === 1) return 0.5;
  if (hasCapitals) return namesFaces(heading) || heading === 'name' || signs.isWeak ? SURE : 2;
  const isOneOfMany = typed === 'prose' && cells.length > 2;
  const isSetOff = signs.isWeak && headings.some(namesFaces);
  return (isSetOff || signs.opensWithFaces) && !isOneOfMany ? SURE : 0.5;
}

/** Whether a cell that reads as a heading is more like the cells below than what it promises. */
function isOneOf(cell: Cell, below: readonly Cell[]): boolean {
  const isWord = ({ text }: Cell) => /^\p{L}{4,}$/u.test(text);
  return meaningOf(cell.text) === 'letter' && cell.kind === 'lower' && most(below, isWord);
}

/** In a single column only the first two rows can be headings: "word" further down is a word. */
function aboveList(rows: readonly Row[], isStated: boolean) {
  const [first, second] = rows;
  const cell = first?.cells[0];
  if (!first || !cell) return undefined;
  const below = rows.slice(1, ROWS_SAMPLED);
  const column = columnAt(below, 0);
  const isPhrase = cell.text.includes(' ');
  const isApart = standsApart(first, below);
  if (second && (isPhrase || isApart) && oddsOverList(column) === SURE)
    return { row: second, odds: SURE };
  const isAboveNumbers = column.length > 0 && !isNumber(cell) && column.every(isNumber);
  const odds = isAboveNumbers ? SURE : oddsOverList([cell, ...column]);
  if (odds > 0 || isStated) return { row: first, odds };

  const isOnlyPhrase = isPhrase && !column.some(({ text }) => text.includes(' '));
  if (isOnlyPhrase && isApart) return { row: first, odds: SURE };
  const contrast = contrastOf(cell, column);
  const standsOut =
    isOnlyPhrase ||
    (contrast === 'strong' && cell.text.length > 4) ||
    (contrast === 'weak' && isApart);
  return { row: first, odds: standsOut && column.length > 2 ? (contrast ? 2 : 0.5) : 0 };
}

/** The odds that the first cell is a known heading for the rest. */
function oddsOverList([cell, ...below]: readonly Cell[]): number {
  const meaning = cell && meaningOf(cell.text);
  if (!cell || !mayNameFaces(meaning)) return 0;
  if (contrastOf(cell, below)) return SURE;
  if (meaning !== 'name') return isOneOf(cell, below) && cell.text !== 'letter' ? 0.5 : SURE;
  // Name, front and term are also words that children learn to read.
  const ending = cell.text.slice(1);
  const isAmongItsKind = ({ text }: Cell) => meaningOf(text) ?? text.endsWith(ending);
  const isEveryday = /^(names?|front|terms?|child|children|question|nom)$/i.test(cell.text);
  return isEveryday && (cell.kind !== 'capital' || below.some(isAmongItsKind)) ? 0 : SURE;
}
