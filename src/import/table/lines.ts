// Parts typed lines into columns, where they have no separator: "A 9 1", or "Set 1: s a t".
import { looksNumeric } from '../../base/numbers.js';
import { most, shareOf } from '../../base/shares.js';
import { isNumberedLabel, meaningOf } from '../headings.js';
import type { TableOptions } from '../options.js';
import { cellOf, filled, isNumber, squared, widthOf, type Grid, type Row } from '../parse/grid.js';
import { LABEL_END } from '../parse/separator.js';
import { isBlankWord } from './body.js';
import { isListOfLetters } from './faces.js';

const MOST_SPACED_COLUMNS = 6;
/** No line of a table is nearly this long. */
const LONGEST_LINE = 5_000;

export function inColumns(grid: Grid, { split, columns }: TableOptions): Grid {
  const lines = grid.rows.map(({ cells }) => cells[0]?.text ?? '');
  const isList = widthOf(grid.rows) !== 1 || lines.some(({ length }) => length > LONGEST_LINE);
  if (grid.typed !== 'lines' || split === 'lines' || isList) return grid;
  const withCells = (parted: readonly string[][]): Row[] =>
    squared(
      grid.rows.map((row, at) => ({ ...row, cells: parted[at]?.map((one) => cellOf(one)) ?? [] })),
    );

  const spaced = lines.map((line) => line.split(/(?<!\d) ?[:=] ?(?=-?\d)|[,;]? /));
  const labelled = lines.map(areGroups(lines) ? atNumber : atLabel);
  const isLabelled = shareOf(labelled, ({ length }) => length > 1) >= 0.5;
  const hasNumbers = (words: readonly string[]) => words.length > 1 && words.some(looksNumeric);
  // "Level 1" and "Level 2" are faces.
  const numbered = spaced.filter(hasNumbers);
  const areLabels =
    numbered.length > 1 &&
    numbered.every((words) => words[0] === numbered[0]?.[0] && isNumberedLabel(words.join(' ')));
  const headerAt = spaced.findIndex(
    (words, at) => at < 5 && words.length > 1 && words.every(meaningOf),
  );
  const isSpacedTable =
    shareOf(spaced.slice(Math.max(0, headerAt)), hasNumbers) >= 0.5 &&
    spaced.every((words) => words.length <= MOST_SPACED_COLUMNS || !hasNumbers(words)) &&
    (columns !== undefined || !areLabels) &&
    split !== 'spaces' &&
    split !== 'commas';
  // "A: 9 1" has columns of numbers after its label.
  const labelsNumbers = most(labelled, ([, after = '']) => /^[\d ]+ \d+$/.test(after));
  if (isLabelled && !labelsNumbers && (columns?.length ?? 2) === 2)
    return { ...grid, rows: withCells(labelled), typed: 'labels' };
  return isSpacedTable
    ? { ...grid, rows: withCells(withPhrasesWhole(spaced, columns?.length)) }
    : grid;
}

/** Lines such as "1 A E I O" or "D G 2": one number, and any number of letters. */
function areGroups(lines: readonly string[]): boolean {
  const parted = lines.map(atNumber);
  const groups = parted.map((cells) => cells.find((cell) => !looksNumeric(cell)) ?? '');
  return (
    lines.length > 1 && parted.every(({ length }) => length === 2) && groups.some(isListOfLetters)
  );
}

function atNumber(line: string): string[] {
  const [, ...cells] =
    /^(\d+) ([\p{L} ,]+)$/u.exec(line) ?? /^([\p{L} ,]+) (\d+)$/u.exec(line) ?? [];
  return cells;
}

function atLabel(line: string): string[] {
  const found = LABEL_END.exec(line);
  if (!found?.index) return [line];
  return [line.slice(0, found.index), line.slice(found.index + found[0].length)];
}

/** Keeps a title above the header whole, and "ice cream 2" above "jam 3" as one face and its number. */
function withPhrasesWhole(lines: readonly string[][], statedWidth?: number): readonly string[][] {
  const isHeader = (words: readonly string[]) =>
    words.length > 1 && !words.some(looksNumeric) && words.some(meaningOf);
  const header = lines.slice(0, 5).findLastIndex(isHeader);
  const isRow = (words: readonly string[]) => words.some(looksNumeric) && !isBlankWord(words[0]);
  const rows = lines.slice(header + 1).filter(isRow);
  const sizes = new Set(rows.map((words) => words.filter((word) => !looksNumeric(word)).length));
  const width = statedWidth ?? lines[header]?.length;
  const needsJoining =
    sizes.size > 1 &&
    (width === undefined ||
      (rows.some(({ length }) => length > width) &&
        most(rows, (row) => joined(row).length === width)));
  return lines.map((words, at) => {
    if (at < header || words.length > MOST_SPACED_COLUMNS) return [words.join(' ')];
    return needsJoining && isRow(words) ? joined(words) : words;
  });
}

/** Each run of words as one cell, and each number as another. */
function joined(words: readonly string[]): string[] {
  const parted = words.map((word) => (looksNumeric(word) ? `\n${word}\n` : word)).join(' ');
  return parted.split('\n').flatMap((part) => part.trim() || []);
}

/** The row for the blanks may leave out a column of text, such as that of the small letters. */
export function withBlanksInLine(rows: readonly Row[]): readonly Row[] {
  const isBlank = ({ cells }: Row) => isBlankWord(cells[0]?.text);
  const firstNumber = ({ cells }: Row) => cells.findIndex(isNumber);
  const letter = rows.find((row) => !isBlank(row));
  const lack = letter ? firstNumber(letter) - 1 : 0;
  return rows.map((row) => {
    const isShort = lack > 0 && isBlank(row) && firstNumber(row) === 1;
    if (!isShort || filled(row.cells.slice(-lack)).length > 0) return row;
    return { ...row, cells: row.cells.slice(0, -lack).toSpliced(1, 0, ...row.cells.slice(-lack)) };
  });
}
