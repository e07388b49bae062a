// Sums as they are typed, such as "7 × 1..12, 1-10 + 5", and every sum that those stand for.
import { formatNumber, quote } from './format.js';
import { ParseError } from './lengths.js';
import { LIMITS } from './limits.js';
import { splitOn } from './text.js';

export type Sign = '+' | '−' | '×' | '÷';

export interface Sum {
  readonly first: number;
  readonly sign: Sign;
  readonly second: number;
  readonly answer: number;
}

/** Its first number and its last, which may be the smaller. */
type Range = readonly [number, number];

/** A hyphen or a dash may be a range instead, so it stays a hyphen until that is known. */
const SPELLINGS: readonly (readonly [RegExp, string])[] = [
  [/^(?:the )?(\d+) ?(?:times|x|×) tables?$/g, '$1×1..12'],
  [/\.{2,}|to|through/g, '..'],
  [/plus|add|➕/g, '+'],
  [/minus|take ?away|subtract|➖/g, '−'],
  [/times|multiplied by|[xх*·⋅∙•∗✕✖]/g, '×'],
  [/divided by|over|[/:∕⁄∶➗]/g, '÷'],
  [/[‐‑‒–—]/g, '-'],
];
/** Arabic and Persian. Each run of ten starts at a multiple of 16. */
const EASTERN_DIGIT = /[٠-٩۰-۹]/g;

const OPERAND = String.raw`(\d+)(?: ?\.\. ?(\d+)|-(\d+))?`;
/** With hyphens alone, the one with spaces round it is the minus. */
const FORMS = [' ?([+−×÷]) ?', ' (-) ', ' ?(-) ?'].map((sign) =>
  RegExp(`^${OPERAND}${sign}${OPERAND}(?: ?= ?\\??)?$`),
);

const HOW_TO_WRITE =
  'write +, −, × or ÷ between two whole numbers or ranges, as in "7 × 1..12" or "2 × 1..10, 5 × 1..10"';
const WHY_NONE: Partial<Record<Sign, string>> = {
  '−': 'a difference is never below zero, so put the larger number first, as in "10 − 1..10"',
  '÷': 'a quotient is always whole, and nothing is divided by zero: write such as "7..84 ÷ 7"',
};

export const keyOf = ({ first, sign, second }: Sum) => `${first}${sign}${second}`;

/** Each sum once, in the order written. */
export function parseSums(text: string): Sum[] | ParseError {
  const items = splitOn(/[,;，；、،؛]/, text);
  if (items.length === 0) return new ParseError('is empty', HOW_TO_WRITE);
  const found = new Map<string, Sum>();
  for (const item of items) {
    const terms = termsIn(item);
    if (terms instanceof ParseError) return terms;
    let last: Sum | undefined;
    for (last of sumsOf(...terms)) {
      found.set(keyOf(last), last);
      if (found.size > LIMITS.rows) {
        const reason = `there are more sums than the limit of ${formatNumber(LIMITS.rows)}`;
        return new ParseError(reason, 'use shorter ranges');
      }
    }
    if (!last) return new ParseError(`${quote(item)} gives no sums`, WHY_NONE[terms[1]]);
  }
  return [...found.values()];
}

function termsIn(item: string): [Range, Sign, Range] | ParseError {
  const plain = SPELLINGS.reduce(
    (text, [spelling, usual]) => text.replace(spelling, usual),
    item.normalize('NFKC').toLowerCase(),
  ).replace(EASTERN_DIGIT, (digit) => String(digit.charCodeAt(0) % 16));
  const form = FORMS.find((one) => one.test(plain));
  const [, from, to, dashedTo, written, otherFrom, otherTo, otherDashedTo] =
    form?.exec(plain) ?? [];
  const ranges = [
    rangeOf(from, to ?? dashedTo),
    rangeOf(otherFrom, otherTo ?? otherDashedTo),
  ] as const;
  const isUnclear = [dashedTo, otherDashedTo].some(
    (end, at) => end && (form === FORMS.at(-1) || Number(end) <= Number(ranges[at]?.[0])),
  );
  if (isUnclear || (!form && /^\d[\d .+−×÷-]*-[\d .+−×÷-]*\d$/.test(plain)))
    return new ParseError(
      `in ${quote(item)}, a dash could be a range or a minus`,
      'a sum has two numbers; write a range with two dots, as in "1..10 - 5" or "7 × 1..12"',
    );
  if (!form) return new ParseError(`${quote(item)} is not a sum`, HOW_TO_WRITE);
  if (Math.max(...ranges.flat()) > LIMITS.sumNumber) {
    const reason = `${quote(item)} has a number over the limit of ${formatNumber(LIMITS.sumNumber)}`;
    return new ParseError(reason, 'use smaller numbers');
  }
  const sign = (['+', '×', '÷'] as const).find((one) => one === written) ?? '−';
  return [ranges[0], sign, ranges[1]];
}

function rangeOf(from = '', to = from): Range {
  return [Number(from), Number(to)];
}

/** It tries next to no pair that it leaves out, so that wide ranges reach the limit at once. */
function* sumsOf(firsts: Range, sign: Sign, seconds: Range): Generator<Sum> {
  if (sign === '÷') {
    const most = firsts.includes(0) ? Infinity : Math.max(...firsts);
    for (const second of numbersIn(seconds, 1, most))
      for (const first of numbersIn(firsts, 0, Infinity, second))
        yield { first, sign, second, answer: first / second };
  } else if (sign === '−') {
    for (const first of numbersIn(firsts, Math.min(...seconds)))
      for (const second of numbersIn(seconds, 0, first))
        yield { first, sign, second, answer: first - second };
  } else {
    for (const first of numbersIn(firsts))
      for (const second of numbersIn(seconds))
        yield { first, sign, second, answer: sign === '+' ? first + second : first * second };
  }
}

/** The multiples of `step` in a range, in its own direction. */
function* numbersIn([from, to]: Range, least = 0, most = Infinity, step = 1): Generator<number> {
  const low = Math.ceil(Math.max(least, Math.min(from, to)) / step);
  const high = Math.floor(Math.min(most, Math.max(from, to)) / step);
  for (let at = 0; at <= high - low; at++) yield (from <= to ? low + at : high - at) * step;
}
