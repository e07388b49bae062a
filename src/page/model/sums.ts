// Sums as they are chosen by tapping, and the `sums` that each choice is written as.
import { range } from 'd3-array';
import { textOf } from '../field.js';
import type { Draft } from './deck.js';
import { productOf } from './products.js';

export const SIGNS = ['+', '−', '×', '÷'] as const;
export const TABLES = range(1, 13);
export const REACHES = [5, 10, 20];

/** Its `numbers` are the tables, or for + and − the one that no number or answer is over. */
export interface SumsChoice {
  readonly sign: (typeof SIGNS)[number];
  readonly numbers: readonly number[];
}

export const hasTables = (sign: string) => sign === '×' || sign === '÷';

/** Gives nothing for a deck that isn't one of sums. */
export function sumsOf(deck: Pick<Draft, 'product' | 'patch' | 'opened'>): string | undefined {
  const sums = deck.patch['sums'] ?? (deck.opened ?? productOf(deck).file)?.['sums'];
  return sums === undefined ? undefined : textOf(sums);
}

const WRITERS = {
  '+': (most: number) => range(1, most).map((first) => `${first} + 1..${most - first}`),
  '−': (most: number) => [`1..${most} − 1..${most}`],
  '×': (table: number) => [`${table} × 1..12`],
  '÷': (table: number) => [`${table}..${12 * table} ÷ ${table}`],
};

/** With no table ticked, the sign alone is kept. */
export function writtenSums({ sign, numbers }: SumsChoice): string {
  return numbers.flatMap(WRITERS[sign]).join(', ') || sign;
}

/** Gives nothing for sums that no taps would give. */
export function sumsChoiceIn(text: string): SumsChoice | undefined {
  const items = text.split(', ');
  const choices = SIGNS.flatMap((sign): SumsChoice[] => {
    if (!hasTables(sign)) return REACHES.map((most) => ({ sign, numbers: [most] }));
    const isTicked = (table: number) => items.includes(writtenSums({ sign, numbers: [table] }));
    return [{ sign, numbers: TABLES.filter(isTicked) }];
  });
  return choices.find((choice) => writtenSums(choice) === text);
}

/** `before` is the last choice of the sign's own kind: tables for × and ÷, or how far for + and −. */
export function withSign(before: SumsChoice | undefined, sign: SumsChoice['sign']): SumsChoice {
  return { sign, numbers: before?.numbers ?? [hasTables(sign) ? 2 : 10] };
}
