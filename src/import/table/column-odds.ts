// How well one column would serve as the letters, the counts or the values. Skipping it has odds of 1.
import { Unreadable } from '../../base/lengths.js';
import { parseNumber } from '../../base/numbers.js';
import { areDistinct, most, shareOf } from '../../base/shares.js';
import { SURE } from '../choose.js';
import { SPREADSHEET_ERROR } from '../contents.js';
import { isNumberedLabel, meaningOf, type Meaning } from '../headings.js';
import type { Role } from '../options.js';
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

/** Each of these clearly beats the next, as the last does a column that has no known heading. */
const KNOWN = SURE ** 2;
const LIKELY = SURE / 100;
/** The headings of a count or a value that may also stand over words, such as "high" and "low". */
const VAGUE = /freq|distrib|h.ufig|number|total|^n|score|value/i;
const NEITHER = { count: 0, value: 0 };
/** Letters that games have many of, at a low value. */
const COMMON_LETTER = /^[aeinorstоеаиαοει]$/i;

export function columnOf(at: number, heading: string, cells: readonly Cell[]): Column {
  const written = filled(cells);
  const units = new Set(
    written.map((cell) => (isNumber(cell) ? undefined : unitOf(cell.text)?.meaning)),
  );
  const [unit] = units.size === 1 ? units : [];
  const isLabels = most(written, ({ text }) => isNumberedLabel(text));
  const meaning = meaningOf(heading) ?? unit ?? (isLabels ? 'index' : undefined);
  return { at, heading, cells, meaning, holds: unit ? 'numbers' : contentsOf(written, meaning) };
}

function contentsOf(written: readonly Cell[], meaning: Meaning | undefined): Column['holds'] {
  if (written.length === 0) return 'nothing';
  const mayBeMarks = !meaning || meaning === 'index' || meaning === 'number';
  if (mayBeMarks && isColumnOfMarks(written)) return 'marks';
  return most(written, isNumber) ? 'numbers' : 'text';
}

export function letterOdds(column: Column, all: readonly Column[], typed: Grid['typed']): number {
  const { meaning, holds, cells } = column;
  if (holds === 'nothing' || holds === 'marks') return 0;
  if (meaning === 'letter' || meaning === 'word') return KNOWN;
  // Digits may be faces, but only where nothing else can be.
  if (holds === 'numbers') return (meaning ? 0.1 : 1) / KNOWN / (column.at + 1);
  if (meaning === 'pieces') return LIKELY ** 2;
  if (meaning === 'name') return LIKELY;
  if (meaning && meaning !== 'language') return 1 / SURE;

  const texts = filled(cells).map(({ text }) => text);
  const before = all.slice(0, column.at).filter((other) => other.holds === 'text');
  if (before.some((other) => isSameInAnotherCase(other, column))) return 0;
  const hasNames = all.some((other) => other.meaning === 'name' && other.holds === 'text');
  if (hasNames && most(filled(cells), ({ kind }) => kind === 'single')) return LIKELY * 2;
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
  const role = knownRole(column, letters);
  // "Tiles" and "Number" give way to "Count".
  if (role) return { ...NEITHER, [role]: meaning === role ? KNOWN : SURE };
  if ((meaning === 'count' || meaning === 'value') && holds === 'text' && !VAGUE.test(heading))
    return { ...NEITHER, [meaning]: 2, isGuess: true };
  const has = (wanted: Role) => all.some((other) => knownRole(other, letters) === wanted);
  if (holds !== 'numbers' || (meaning && meaning !== 'number') || has('count')) return NEITHER;
  const numbers = filled(cells).map(numberIn);
  const rise = riseOf(numbers);
  const isBefore = column.at < letters.at;
  // 2, 3, 4 may be counts, but not 1, 2, 3 or 21, 22, 23.
  const [first = 0] = numbers;
  const isNumbering =
    rise === 'run' && numbers.length > 2 && (first === 1 || first + numbers.length > 9);
  if (meaning && isNumbering && isBefore) return NEITHER;

  const lean = leanToCount(column, letters);
  const isPair = all.filter((other) => other.holds === 'numbers').length === 2;
  const isTick = numbers.includes(0) && numbers.every((one) => one === 0 || one === 1);
  const areWords = most(filled(letters.cells), ({ text }) => text.length > 2);
  let odds = isPair ? 80 : 8;
  if (isTick) odds = 0.1;
  else if (rise && (isBefore || (areWords && numbers.length > 3))) odds = 0.2;
  else if (rise === 'run') odds = 1.5;
  // All else being equal, the count comes first.
  const order = 1 + 0.1 / (column.at + 1);
  return { count: odds * lean * order, value: has('value') ? 0 : odds / lean, isGuess: true };
}

/** A heading is believed unless the column has no number at all, or may only number the rows. */
function knownRole(
  { meaning, holds, heading, cells, at }: Column,
  letters: Column,
): Role | undefined {
  if (at === letters.at) return undefined;
  if (meaning === 'count' || meaning === 'value') {
    const isFigure = (cell: Cell) => isNumber(cell) || SPREADSHEET_ERROR.test(cell.text);
    const fits =
      holds === 'nothing' ? meaning === 'count' : holds === 'numbers' || cells.some(isFigure);
    return fits ? meaning : undefined;
  }
  if (holds !== 'numbers' || /total/i.test(heading)) return undefined;
  if (meaning !== 'number') return meaning === 'pieces' ? 'count' : undefined;
  const numbers = filled(cells).map(numberIn);
  const rise = riseOf(numbers);
  const mayNumberRows = at < letters.at ? rise : rise === 'run' && numbers[0] === 1;
  return mayNumberRows ? undefined : 'count';
}

/** Row numbers `run` in steps of one; set and level numbers rise in `steps`, or start again. */
function riseOf(numbers: readonly number[]): 'run' | 'steps' | undefined {
  const steps = numbers.slice(1).map((number, at) => number - (numbers[at] ?? 0));
  if (steps.length === 0 || !steps.includes(1)) return undefined;
  if (steps.every((step) => step === 1)) return 'run';
  const restarts =
    numbers[0] === 1 &&
    steps.length > 4 &&
    steps.every((step, at) => step === 1 || (step < 0 && numbers[at + 1] === 1));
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
