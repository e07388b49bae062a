// How well one column would serve as the letters, the counts or the values. Skipping it has odds of 1.
import { Unreadable } from '../../base/lengths.js';
import { parseNumber } from '../../base/numbers.js';
import { areDistinct, most, shareOf } from '../../base/shares.js';
import { SURE } from '../choose.js';
import { SPREADSHEET_ERROR } from '../contents.js';
import { isNumberedLabel, meaningOf, type Meaning } from '../headings.js';
import { filled, isNumber, type Cell, type Grid } from '../parse/grid.js';
import { figureOf, isBlankWord, unitOf } from './body.js';
import { isListOfLetters, isListOfWords } from './faces.js';
import { isColumnOfMarks } from './marks.js';

export interface Column {
  readonly at: number;
  readonly heading: string;
  /** One for each row of the body, or of its start. */
  readonly cells: readonly Cell[];
  /** From its heading, or from cells such as "1 point" and "Set 2". */
  readonly meaning?: Meaning;
  readonly holds: 'nothing' | 'marks' | 'numbers' | 'text';
}

const KNOWN = SURE ** 2;
/** The headings of a count or a value that may also stand over words, such as "high" and "low". */
const VAGUE = /freq|distrib|h.ufig|number|total|^n|score|value/i;
/** Letters that games have many of, at a low value. */
const COMMON_LETTER = /^[aeinorstоеаиαοει]$/i;

export function columnOf(at: number, heading: string, cells: readonly Cell[]): Column {
  const written = filled(cells);
  const units = new Set(written.map(({ text }) => unitOf(text)?.meaning));
  const [unit] = units.size === 1 ? units : [];
  const isLabels = most(written, ({ text }) => isNumberedLabel(text));
  const meaning = meaningOf(heading) ?? unit ?? (isLabels ? 'index' : undefined);
  const holds =
    written.length === 0
      ? 'nothing'
      : !/count|value|letter/.test(meaning ?? '') && isColumnOfMarks(written)
        ? 'marks'
        : unit || most(written, isNumber)
          ? 'numbers'
          : 'text';
  return { at, heading, cells, meaning, holds };
}

export function letterOdds(column: Column, all: readonly Column[], typed: Grid['typed']): number {
  const { meaning, holds, cells } = column;
  if (holds === 'nothing' || holds === 'marks') return 0;
  if (meaning === 'letter' || meaning === 'word') return KNOWN;
  // Digits may be faces, but only where nothing else can be.
  if (holds === 'numbers') return (meaning ? 0.1 : 1) / KNOWN / (column.at + 1);
  if (meaning === 'pieces') return KNOWN / SURE ** 0.75;
  if (meaning === 'name') return SURE;
  if (meaning) return 1 / SURE;

  const texts = filled(cells).map(({ text }) => text);
  const before = all.slice(0, column.at).filter((other) => other.holds === 'text');
  if (before.some((other) => isSameInAnotherCase(other, column))) return 0;
  const hasNames = all.some((other) => other.meaning === 'name' && other.holds === 'text');
  if (hasNames && most(filled(cells), ({ kind }) => kind === 'single')) return SURE * 2;
  if (typed === 'labels' && most(texts, isListOfLetters)) return SURE;
  if (typed === 'labels' && most(texts, isListOfWords)) return 3;
  const isWordy = (some: readonly Cell[]) =>
    shareOf(filled(some), ({ text }) => text.split(' ', 3).length > 2) >= 0.6;
  const explains = !typed && isWordy(cells) && before.some((other) => !isWordy(other.cells));
  const repeats = new Set(texts).size * 1.5 <= texts.length;
  return (explains ? 1 / SURE : 1) * (repeats ? 0.1 : 1) * 0.3 ** before.length;
}

function isSameInAnotherCase(a: Column, b: Column): boolean {
  return most(a.cells, ({ text }, at) => text.toLowerCase() === b.cells[at]?.text.toLowerCase());
}

/** `isGuess` is true where no heading bears the odds out. */
export function numberOdds(
  column: Column,
  letters: Column,
  all: readonly Column[],
): { count: number; value: number; isGuess?: boolean } {
  const { meaning, holds, heading, cells } = column;
  const has = (wanted: Meaning) => all.some((other) => isKnownAs(wanted, other));
  if (meaning === 'count' || meaning === 'value') {
    const odds = isKnownAs(meaning, column)
      ? KNOWN
      : holds === 'text' && !VAGUE.test(heading)
        ? 2
        : 0;
    return { count: 0, value: 0, [meaning]: odds, isGuess: odds === 2 };
  }
  if (holds !== 'numbers' || has('count')) return { count: 0, value: 0 };
  const numbers = filled(cells).map(numberIn);
  const rise = riseOf(numbers);
  const isBefore = column.at < letters.at;
  if (meaning === 'pieces') return { count: KNOWN, value: 0 };
  if (meaning === 'number' && !/total/i.test(heading)) {
    if (rise === 'run' && isBefore && numbers.length > 2) return { count: 0, value: 0 };
    const mayNumber = isBefore ? rise !== undefined : rise === 'run' && numbers[0] === 1;
    if (!mayNumber) return { count: KNOWN, value: 0 };
  } else if (meaning && meaning !== 'number') return { count: 0, value: 0 };

  const lean = leanToCount(column, letters);
  const isPair = all.filter((other) => other.holds === 'numbers').length === 2;
  const isTick = numbers.includes(0) && numbers.every((one) => one === 0 || one === 1);
  const odds =
    rise && (isBefore || rise === 'run') ? (isBefore ? 0.2 : 1.5) : isTick ? 0.1 : isPair ? 80 : 8;
  // All else being equal, the count comes first.
  const order = 1 + 0.1 / (column.at + 1);
  return { count: odds * lean * order, value: has('value') ? 0 : odds / lean, isGuess: true };
}

/** A heading is believed unless the column has no number at all. */
function isKnownAs(wanted: Meaning, { meaning, holds, cells }: Column): boolean {
  const isFigure = (cell: Cell) => isNumber(cell) || SPREADSHEET_ERROR.test(cell.text);
  if (meaning !== wanted) return false;
  return holds === 'nothing' ? wanted === 'count' : holds === 'numbers' || cells.some(isFigure);
}

/** Row numbers `run` in steps of one; set and level numbers rise in `steps`, or start again. */
function riseOf(numbers: readonly number[]): 'run' | 'steps' | undefined {
  const steps = numbers.slice(1).map((number, at) => number - (numbers[at] ?? 0));
  if (steps.length === 0 || !steps.includes(1)) return undefined;
  if (steps.every((step) => step === 1)) return 'run';
  const restarts = steps.every((step, at) => step === 1 || (step < 0 && numbers[at + 1] === 1));
  return restarts || steps.every((step) => step === 0 || step === 1) ? 'steps' : undefined;
}

/** Above 1, the numbers look more like counts than values. */
function leanToCount({ cells }: Column, letters: Column): number {
  const rows = cells.flatMap((cell, at) =>
    isNumber(cell) ? { letter: letters.cells[at]?.text ?? '', number: numberIn(cell) } : [],
  );
  const mean = (some: typeof rows) =>
    some.reduce((sum, { number }) => sum + number, 0) / some.length;
  const others = rows.filter(({ letter }) => !COMMON_LETTER.test(letter) && !isBlankWord(letter));
  const gap = mean(rows.filter(({ letter }) => COMMON_LETTER.test(letter))) - mean(others);
  const isUncountable = rows.some(({ number }) => number < 1 || !Number.isInteger(number));
  const isGrouped =
    areDistinct(rows.map(({ number }) => number)) &&
    rows.some(({ letter }) => isListOfLetters(letter));
  return (
    (gap > 0 ? 1.4 : gap < 0 ? 1 / 1.4 : 1) / (isUncountable ? 1.6 : 1) / (isGrouped ? 2.1 : 1)
  );
}

function numberIn(cell: Cell): number {
  const number = parseNumber(figureOf(cell));
  return number instanceof Unreadable ? 1 : number;
}
