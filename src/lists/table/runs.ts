// Parts a table's rows into blocks, and tells whether those are alike.
import { groups, mode } from 'd3-array';
import { isMostly, sumOf } from '../../base/arrays.js';
import type { Role } from '../options.js';
import type { Row } from '../parse/grid.js';

export const MOST_LINES = 10;
const PAIRS_SAMPLED = 300;
/** Chance gives so many standard deviations to one list in a few thousand. */
const DEVIATIONS = 4.5;
const OTHER_SCRIPT = 'script';
/** An article, an accent or a last vowel that English seldom has. */
const FOREIGN = /^(l[aeo]s?|el|il|une?|der|die|das|het) |^l['’]|[à-ž]|^[a-z]{2,}[aio]$/;
const ENGLISH = /^(the|to) |[tswg]h|ee|ea(?!u)|oo|[bcdfgkmptwxy]$/i;

/** A row for each block, and their headings. */
export interface Cards {
  readonly headings: readonly string[];
  readonly roles?: readonly Role[];
  readonly rows: readonly Row[];
}

type Blocks = readonly (readonly unknown[])[];

/** Anything before the first start is a block too. */
export function blocksOf<Item>(
  items: readonly Item[],
  isStart: (item: Item, at: number) => unknown,
) {
  const blocks: [Item, ...Item[]][] = [];
  for (const [at, item] of items.entries())
    if (isStart(item, at) || !blocks.at(-1)?.push(item)) blocks.push([item]);
  return blocks;
}

export function followsGap(rows: readonly Row[], at: number): boolean {
  return (rows[at]?.number ?? 0) > (rows[at - 1]?.number ?? NaN) + 1;
}

export function usualHeight(blocks: Blocks): number {
  return blocks.length > 0 ? mode(blocks, ({ length }) => length) : 0;
}

export function areEven(blocks: Blocks, least: number, height = usualHeight(blocks)): boolean {
  const areMost = isMostly(blocks, ({ length }) => length === height);
  return blocks.length >= least && height > 1 && height <= MOST_LINES && areMost;
}

/** Whether every other line is in another language: a script or a letter is commoner there than chance could make it. */
export function areAlternating(texts: readonly string[]): boolean {
  const pairs = Math.min(Math.floor(texts.length / 2), PAIRS_SAMPLED);
  const last = texts.slice(texts.length - 2 * pairs).map((text) => text.slice(0, 200));
  const words = last.map((text) => text.replace(/\P{L}/gu, ''));
  // A drill may change one letter in turn, or go round a few words.
  const isLikeLast = (word: string, previous = '') =>
    word.slice(0, 2) === previous.slice(0, 2) || word.slice(-2) === previous.slice(-2);
  if (
    isMostly(words, (word, at) => isLikeLast(word, words[at - 1])) ||
    new Set(words).size < words.length * 0.7
  )
    return false;
  if (isEnglishInTurn(last)) return true;
  const signsOf = (text: string) => [
    ...new Set(text.toLowerCase().match(/\p{L}| /gu)),
    ...(/[\u0370-\u1dff\u2e80-\ud7af]/.test(text) ? [OTHER_SCRIPT] : []),
  ];
  const uses = last.flatMap((text, at) => signsOf(text).map((sign) => ({ sign, at })));
  return groups(uses, ({ sign }) => sign).some(([sign, all]) => {
    const lead = Math.abs(sumOf(all, ({ at }) => (at % 2 ? 1 : -1)));
    const byChance = DEVIATIONS * Math.sqrt(all.length * (1 - all.length / last.length));
    return lead > (sign === OTHER_SCRIPT && pairs > 2 ? pairs * 0.8 : byChance);
  });
}

/** A short list has too few letters to count, but may show by its spelling. Under 1 in 100 of one language do. */
function isEnglishInTurn(texts: readonly string[]): boolean {
  const leanOf = (text: string) => (FOREIGN.test(text) ? -1 : Number(ENGLISH.test(text)));
  const leanAt = (turn: number) => sumOf(texts, (text, at) => (at % 2 === turn ? leanOf(text) : 0));
  const [even, odd] = [leanAt(0), leanAt(1)];
  return even * odd < 0 && Math.abs(even - odd) > 3 * Math.sqrt(texts.length / 2);
}
