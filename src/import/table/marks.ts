// What people put round the items of a list: bullets, numbers, headings for its parts, and rules.
import type { Findings } from '../../base/findings.js';
import { most, shareOf } from '../../base/shares.js';
import { isNumberedLabel } from '../headings.js';
import {
  cellOf,
  loneText,
  noteSkipped,
  textsOf,
  type Cell,
  type Grid,
  type Row,
} from '../parse/grid.js';
import { isListTitle } from './titles.js';

/** Word's own bullets are in the private use area, and the one a level down is the letter o. */
const BULLET = /^(?:[•◦▪▫‣⁃∙➢➤\uf000-\uf0ff] ?|[■□●○·►▶✓✔☐☑❖◆→*+>–—o-](?: |$))(?:\[[ xX]\] )?/;
const NUMBER = /^(?:[(Q]?\d{1,4}[.)]\)?|\[\d{1,4}\])(?: |$|(?=\p{L}))/u;
const LETTER = /^\(?([a-z]|[ivx]+)[.)](?: |$)/i;
const NUMBERED_ITEM = /(?:^| )\(?(\d{1,4})(?:[.)]? |[.)](?=\p{L}))/gu;
/** As many as four digits can number. */
const MOST_ITEMS = 10_000;
const RULE = /^([-=*~–—])( ?\1){2,}$/;

/** The pattern that marks these texts as the items of a list, if most are marked. */
function markOf(texts: readonly string[]): RegExp | undefined {
  const marks = (pattern: RegExp) => texts.flatMap((text) => pattern.exec(text)?.[0].trim() ?? []);
  const bullets = marks(BULLET).map(([sign]) => sign);
  // + - * are faces where each stands once, and so is o. A. and B. are initials unless in order.
  const isBulleted =
    new Set(bullets).size * 2 <= bullets.length ||
    (bullets.length === 1 && /^[•*–-] ./.test(texts.join()));
  const isLettered = /^\W?a\W+b\W|^\W?i\W+ii\W/i.test(marks(LETTER).join(''));
  const found = [isBulleted && BULLET, NUMBER, isLettered && LETTER].filter((one) => one !== false);
  const either = RegExp(found.map(({ source }) => source).join('|'), 'iu');
  const items = texts.filter((text, at) => at > 0 || either.test(text) || texts.length < 2);
  const unlabelled = items.filter((text) => !isLabel(text));
  return most(unlabelled, (text) => either.test(text) && !text.startsWith('O '))
    ? either
    : undefined;
}

/** Whether a column holds nothing but bullets or list numbers. */
export function isColumnOfMarks(cells: readonly Cell[]): boolean {
  const texts = textsOf(cells);
  const mark = markOf(texts);
  return mark !== undefined && most(texts, (text) => text.replace(mark, '') === '');
}

/** Takes the marks from the start of the first cells. Marks in a column of their own stay there. */
export function withoutMarks(grid: Grid, findings: Findings): Grid {
  const { rows, place } = grid;
  const starts = rows.map(({ cells }) => cells[0]?.text ?? '');
  const mark = markOf(starts.filter(Boolean));
  const items = mark ? bareItems(rows, starts, mark, findings) : inNumberedOrder(rows);
  if (items) findings.note(place, 'left out the bullet or number before each item');
  // An item of a list is no header, whatever it says.
  const top = rows.findIndex(({ number }) => number === (items ?? rows)[0]?.number);
  const opensWithItem = mark ? mark.test(starts[top] ?? '') : items !== undefined;
  return {
    ...grid,
    rows: items ?? rows,
    header: grid.header ?? (opensWithItem ? 'none' : undefined),
  };
}

function bareItems(
  rows: readonly Row[],
  starts: readonly string[],
  mark: RegExp,
  findings: Findings,
): Row[] | undefined {
  const lines = rows.map((row, at) => {
    const text = starts[at]?.replace(mark, '') ?? '';
    const bare = { ...row, cells: row.cells.with(0, cellOf(text)) };
    return { row, bare, isItem: text !== '' && text !== starts[at] };
  });
  const last = lines.findLastIndex(({ isItem }) => isItem);
  if (shareOf(lines, ({ isItem }) => isItem) < 0.25) return inNumberedOrder(rows);

  // A line with no mark is a title or a note if it looks like one. Else its mark was forgotten.
  const asides = lines.filter(({ row, bare, isItem }, at) => {
    const [text, other] = textsOf(bare.cells);
    if (text === undefined || isItem || other !== undefined) return text === undefined;
    const below = lines.slice(at + 1, at + 9).map((line) => line.bare);
    const opensPart = row.number !== (rows[at - 1]?.number ?? -1) + 1 || !lines[at - 1]?.isItem;
    return at > last ? text.includes(' ') : opensPart && isListTitle(row, below);
  });
  const skipped = new Set(asides.map(({ row }) => row));
  noteSkipped([...skipped], 'unlisted line', findings);
  const kept = lines.filter(({ row }) => !skipped.has(row));
  return inNumberedOrder(kept.map(({ row }) => row)) ?? kept.map(({ bare }) => bare);
}

/** "1. red  4. pink" is two items, if every row is like it and the numbers make one run. */
function inNumberedOrder(rows: readonly Row[]): Row[] | undefined {
  const items: { order: number; row: Row }[] = [];
  for (const row of rows) {
    const [before, ...parts] = textsOf(row.cells)
      .join(' ')
      .split(NUMBERED_ITEM, 2 * MOST_ITEMS);
    if (before !== '' || items.length > MOST_ITEMS) return undefined;
    for (let at = 0; at < parts.length; at += 2) {
      const text = parts[at + 1]?.replace(/[,;]$/, '') ?? '';
      if (!/\p{L}/u.test(text)) return undefined;
      items.push({ order: Number(parts[at]), row: { ...row, cells: [cellOf(text)] } });
    }
  }
  const sorted = items.toSorted((a, b) => a.order - b.order);
  const isRun = sorted.every(({ order }, at) => order === at + (sorted[0]?.order ?? 0));
  return isRun && items.length > rows.length ? sorted.map(({ row }) => row) : undefined;
}

/** Drops "Week 2", "Nouns:" and "-----" from between the items. */
export function withoutLabels(rows: readonly Row[], findings: Findings): readonly Row[] {
  const lines = rows.map((row) => ({ row, text: loneText(row) ?? '' }));
  const rules = lines.filter(({ text }) => RULE.test(text));
  const rest = lines.filter(({ text }) => !RULE.test(text));
  const isLabelAt = rest.map(({ text }) => isLabel(text));
  const labels = rest.filter((_, at) => isLabelAt[at]);
  // A label has something under it, and the first stands at the top. Otherwise they are faces.
  const headItems = isLabelAt.every((is, at) => !is || isLabelAt[at + 1] === false);
  // Among rows such as "cat 2", "set 2" is one more.
  const areCounted =
    shareOf(
      rest.filter((_, at) => !isLabelAt[at]),
      ({ text }) => /\D \d+$/.test(text),
    ) >= 0.5;
  const areLabels =
    headItems &&
    !areCounted &&
    (isLabelAt.slice(0, 2).includes(true) || labels.every(({ text }) => text.endsWith(':')));
  const rowsOf = (some: typeof lines) => some.map(({ row }) => row);
  noteSkipped(rowsOf(rules), 'rule', findings);
  noteSkipped(rowsOf(areLabels ? labels : []), 'label', findings);
  return rowsOf(rest.filter((_, at) => !areLabels || !isLabelAt[at]));
}

function isLabel(text: string): boolean {
  return isNumberedLabel(text) || (text.length > 3 && text.endsWith(':'));
}
