// The kinds of value that a deck's keys hold. Each schema's error text says what it expects,
// and schema-errors.ts makes the hint from that. Files and flags may write a value more loosely
// than a program should: `typed` states the one form that the public types show.
import * as z from 'zod';
import { areDistinct } from '../base/arrays.js';
import type { Message } from '../base/diagnostics.js';
import { formatLength, formatList, formatNumber, quote } from '../base/format.js';
import { INCH, PAPERS, ParseError } from '../base/lengths.js';
import { lengthsMeant, parseLength, parseLengths, parseSize } from '../base/lengths.js';
import type { Size } from '../base/lengths.js';
import { cleanText, splitOn } from '../base/text.js';

export interface Paper extends Size {
  readonly name: string;
}

export const PAPER_SIDES = { least: 50, most: 1200 };

export function typed<Input>() {
  return <Output>(schema: z.ZodType<Output>) =>
    // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- it only narrows what may be given
    schema as z.ZodType<Output, Input>;
}

const asText = (value: unknown): unknown =>
  typeof value === 'string' || typeof value === 'number' ? cleanText(String(value)) : value;

// Flags arrive as text, people put numbers in quotes, and a file keeps 007 or 1e3 as written.
export const asNumber = (value: unknown): unknown =>
  typeof value === 'string' && value.trim() !== '' && Number.isFinite(Number(value))
    ? Number(value)
    : value;

/** Only in a file can text be taken for something else, so only that is told to use quotes. */
export function inQuotesUnlessText(form: string, when: string) {
  return ({ input }: { input?: unknown }) =>
    typeof input === 'string' ? form : `${form}, in quotes ${when}`;
}

export function text(longest = 2000) {
  const form = `text of up to ${formatNumber(longest)} characters`;
  const error = inQuotesUnlessText(form, 'if it holds a colon');
  return typed<string>()(z.preprocess(asText, z.string({ error }).min(1).max(longest)));
}

export function whole(least: number, most: number) {
  const error = `a whole number from ${least} to ${formatNumber(most)}`;
  return typed<number>()(z.preprocess(asNumber, z.int({ error }).min(least).max(most)));
}

export function yesOrNo() {
  return z.boolean({ error: 'true or false' });
}

export function oneOf<const Names extends readonly string[]>(names: Names) {
  const lowered = (value: unknown) =>
    typeof value === 'string' ? cleanText(value).toLowerCase() : value;
  const name = z.preprocess(lowered, z.enum(names, { error: formatList(names, 'or') }));
  return typed<Names[number]>()(name);
}

export function oneNumberOf<const Numbers extends readonly number[]>(numbers: Numbers) {
  const error = formatList(numbers.map(String), 'or');
  return typed<Numbers[number]>()(z.preprocess(asNumber, z.literal(numbers, { error })));
}

export function list<Item extends z.ZodType>(item: Item, most: number, least = 1) {
  const form = `a list of ${least} to ${formatNumber(most)} items`;
  const inBrackets = `${form}, in brackets: [A, B]${least === 0 ? ', or [] for none' : ''}`;
  return z
    .array(item, { error: ({ input }) => (Array.isArray(input) ? form : inBrackets) })
    .min(least)
    .max(most);
}

/** A list that may also be written on one line, as a flag must write it. */
export function listOrLine<List extends z.ZodArray>(items: List, separator: RegExp) {
  return z.union([
    items,
    z
      .string()
      .transform((line): unknown => splitOn(separator, line))
      .pipe(items),
  ]);
}

/** Some of `names`, each once. They are given back in the order of `names`. */
export function someOf<const Names extends readonly string[]>(names: Names) {
  const some = z.array(oneOf(names), { error: `some of ${formatList(names)}` }).min(1);
  return listOrLine(some, /[\s,]+/)
    .refine(areDistinct, {
      error: 'one of them is given twice',
      params: { hint: 'name each once' },
    })
    .transform((given) => given.toSorted((a, b) => names.indexOf(a) - names.indexOf(b)));
}

/** Text alone stands for an entry with that one key: `Points` for `{ title: Points }`. */
export function orJust<Entry extends z.ZodType>(
  name: string,
  value: z.ZodType<string, string>,
  entry: Entry,
) {
  return z.union([entry, value.transform((written): unknown => ({ [name]: written })).pipe(entry)]);
}

export function keys<Shape extends z.ZodRawShape>(shape: Shape) {
  return z.strictObject(shape, { error: Object.keys(shape).join(', ') });
}

/** Refuses the value that is being checked. `meant` are values that would be taken in its place. */
export function refuse(
  { issues }: Pick<z.core.ParsePayload, 'issues'>,
  message: string,
  hint?: Message,
  path?: PropertyKey[],
  meant?: readonly string[],
) {
  issues.push({
    code: 'custom',
    input: undefined,
    ...(path && { path }),
    message,
    params: { hint, meant },
  });
  return z.NEVER;
}

/** Text that `parse` turns into a value. */
export function parsed<Value>(
  example: string,
  parse: (text: string) => Value | ParseError,
  error: string | ReturnType<typeof inQuotesUnlessText> = example,
) {
  return typed<string>()(z.preprocess(asText, z.string({ error }).max(60))).transform(
    (written, context) => {
      const value = parse(written);
      if (!(value instanceof ParseError)) return value;
      const { reason, hint = `write ${example}` } = value;
      const meant = lengthsMeant(written, (other) => !(parse(other) instanceof ParseError));
      return refuse(context, `${quote(written)} ${reason}`, hint, undefined, meant);
    },
  );
}

/** Only such as a key with these limits would take. */
function exampleLengths(least: number, most: number): string {
  if (least <= 3 && most >= 3.2 && most <= 50) return '3mm, 0.3cm or 1/8in';
  return least <= 24 && most >= INCH ? '24mm, 2.4cm or 1in' : `${least}mm or ${most}mm`;
}

export function length(least: number, most: number) {
  return parsed(exampleLengths(least, most), (written) => {
    const value = parseLength(written);
    return value instanceof ParseError ? value : (outside([value], least, most) ?? value);
  });
}

export function size(least: number, most: number) {
  return parsed('47x70mm or 2.5x3.5in', (written) => sizeWithin(written, least, most));
}

export function squareSide(least: number, most: number) {
  return parsed(exampleLengths(least, most), (written) => {
    const square = sizeWithin(written, least, most);
    if (square instanceof ParseError) return square;
    if (square.width === square.height) return square.width;
    return new ParseError('is not square, as tiles are; cards can be any shape');
  });
}

export function paper() {
  return parsed('a4, letter, legal, a3, a5 or a size such as 200x250mm', (written) => {
    const named = Object.entries(PAPERS).find(([name]) => name === written.toLowerCase());
    if (named) return named[1] satisfies Paper;
    if (!/\d ?[a-z"]* ?[x×]/i.test(written)) return new ParseError('is not a paper size');
    const custom = sizeWithin(written, PAPER_SIDES.least, PAPER_SIDES.most);
    return custom instanceof ParseError ? custom : { ...custom, name: formatLength(custom) };
  });
}

/** From the top left corner of the paper. */
export function corner() {
  return lengthPair('from the left then from the top, such as 15mm,13.5mm', (lengths) => {
    const [x = 0, y = x] = lengths;
    return outside(lengths, 0, PAPER_SIDES.most) ?? { x, y };
  });
}

export function margin() {
  return lengthPair('one length, or top and bottom then sides: 17mm,6.35mm', (lengths) => {
    const [ends = 0, sides = ends] = lengths;
    return outside(lengths, 0, 100) ?? { ends, sides };
  });
}

export function shift() {
  return lengthPair('right then down, such as -1.5mm,2mm', (lengths) => {
    const [x, y] = lengths;
    if (x === undefined || y === undefined) return new ParseError('needs two lengths');
    return outside(lengths, -20, 20) ?? { x, y };
  });
}

function lengthPair<Value>(example: string, make: (lengths: number[]) => Value | ParseError) {
  const line = parsed(example, (written) => {
    const lengths = parseLengths(written);
    return lengths instanceof ParseError ? lengths : make(lengths);
  });
  const pair = z.array(z.preprocess(asText, z.string({ error: example })));
  return typed<string>()(z.union([line, pair.transform((both) => both.join(', ')).pipe(line)]));
}

export function sizeWithin(written: string, least: number, most: number): Size | ParseError {
  const value = parseSize(written);
  if (value instanceof ParseError) return value;
  return outside([value.width, value.height], least, most) ?? value;
}

function outside(lengths: number[], least: number, most: number): ParseError | undefined {
  if (lengths.every((one) => one >= least && one <= most)) return undefined;
  return new ParseError(`is outside the limits of ${least} mm to ${formatNumber(most)} mm`);
}
