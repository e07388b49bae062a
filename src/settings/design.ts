// A card's design, as it is written: a tree of boxes for its front, and perhaps one for its back.
import * as z from 'zod';
import type { KeyPath } from '../base/diagnostics.js';
import { formatList, quote } from '../base/format.js';
import { POINTS_PER_MM, ParseError, parseLength, type Size } from '../base/lengths.js';
import { LIMITS, overLimit } from '../base/limits.js';
import { isRecord } from '../base/objects.js';
import { partsIn, soleName, type NameUse, type Part } from '../base/placeholders.js';
import { cleanLines, cleanText } from '../base/text.js';
import { CARD_SIDES, cardSizeIn } from './card-sizes.js';
import { COLOUR_FORMS, groupColours, normalizeColourKeys, parseColour } from './colour.js';
import * as field from './fields.js';

/** The designs in templates/looks. */
export const LOOK_FILES = ['framed', 'game', 'quiz', 'clues', 'photo'] as const;

const LISTS = ['game', 'quiz', 'clues'] as const;
const CONTAINERS = ['row', 'column', 'stack'] as const;
const KINDS = [...CONTAINERS, 'text', 'picture'] as const;
const SHADES = ['pale', 'light', 'dark'] as const;
// prettier-ignore
const PLACES = ['top start', 'top', 'top end', 'start', 'centre', 'end', 'bottom start', 'bottom', 'bottom end'] as const;

const LENGTH = '3mm, 0.3cm, 1/8in or 9pt';
const BRACES = 'write a column as {Name}, and a brace itself as {{';

/** A colour itself, or the name of one that each card has. */
export type DesignColour =
  string | { readonly name: string; readonly shade?: (typeof SHADES)[number] };

/** Unquoted, YAML takes {Name} for a map. */
function asWritten(value: unknown): unknown {
  const [entry, other] = isRecord(value) ? Object.entries(value) : [];
  if (entry && !other && entry[1] === null) return `{${entry[0]}}`;
  return typeof value === 'number' ? String(value) : value;
}

/** As `field.parsed`, for text that may have names in it. */
function written<Value>(form: string, parse: (text: string) => Value | ParseError) {
  const error = field.inQuotesUnlessText(form, 'if it starts with { or #, or holds a colon');
  const text = z.preprocess(asWritten, z.string({ error }).min(1).max(LIMITS.faceCharacters));
  return field
    .typed<string>()(text)
    .transform((given, context) => {
      const value = parse(cleanLines(given));
      if (!(value instanceof ParseError)) return value;
      return field.refuse(
        context,
        `${quote(given)} ${value.reason}`,
        value.hint ?? `write ${form}`,
      );
    });
}

function lengthIn(text: string): number | ParseError {
  const [, points] = /^(\d*\.?\d+) ?pt$/i.exec(text) ?? [];
  const length = points ? Number(points) / POINTS_PER_MM : parseLength(text);
  if (length instanceof ParseError || (length >= 0 && length <= CARD_SIDES.most)) return length;
  return new ParseError(length < 0 ? 'is negative' : 'is larger than any card');
}

function partsOf(text: string): Part[] | ParseError {
  if (/(?!\n)\p{Cc}/u.test(text)) return new ParseError('has a control character', 'take it out');
  return partsIn(text) ?? new ParseError('has a brace that is empty or never closed', BRACES);
}

function colourIn(text: string): DesignColour | ParseError {
  if (!text.includes('{')) return parseColour(text);
  const [, before = '', rest = ''] = /^([^{]*)(.*)$/s.exec(text) ?? [];
  const shade = SHADES.find((one) => one === before.trim().toLowerCase());
  const name = soleName(partsIn(rest) ?? []);
  if (name && (shade ?? before === '')) return { name, shade };
  return new ParseError(
    'is not a colour',
    `write {Name} alone, or after ${formatList(SHADES, 'or')}`,
  );
}

/** As in CSS, a weight and a colour in either order. */
function borderIn(text: string): { weight: number; colour?: DesignColour } | ParseError {
  const length = /(?:^| )([\d./]+ ?(?:mm|cm|in|pt)?)(?= |$)/i.exec(text);
  const weight = length?.[1] ? lengthIn(length[1]) : 0.3;
  const rest = cleanText(text.replace(length?.[0] ?? '', ' ').replace(/\bsolid\b/, ''));
  const colour = rest ? colourIn(rest) : undefined;
  if (weight instanceof ParseError) return weight;
  return colour instanceof ParseError ? colour : { weight, colour };
}

function sidesIn(text: string): number[] | ParseError {
  const sides = text.split(/, ?|(?<=[a-z"]|^0|[ ,]0) /i).map(lengthIn);
  const wrong = sides.find((one) => one instanceof ParseError);
  return (
    wrong ?? (sides.length > 4 ? new ParseError('has more than four lengths') : sides.map(Number))
  );
}

function oneOf<const Names extends readonly string[]>(names: Names) {
  const spelt = (value: unknown) =>
    typeof value === 'string' ? value.replace(/center|middle/i, 'centre') : value;
  return field.typed<Names[number]>()(z.preprocess(spelt, field.oneOf(names)));
}

const length = written(LENGTH, lengthIn);
const side = written(`${LENGTH}; or fit; or give it a share to grow by`, (text) =>
  text === 'fit' ? text : lengthIn(text),
);
const sidesLine = written('a length, or up to four from the top: 2mm 4mm', sidesIn);
const sidesList = z.array(z.union([z.string(), z.number()], { error: LENGTH }));
const sides = field.typed<string>()(
  z.union([sidesLine, sidesList.transform((all) => all.join()).pipe(sidesLine)]),
);
const colour = written(`${COLOUR_FORMS}; or {colour}`, colourIn);
const name = written("a column's heading", (text) => soleName(partsIn(text) ?? []) ?? text);
const names = z.union([name.transform((one) => [one]), field.list(name, 10)]);
const share = z.preprocess(
  field.asNumber,
  z.number({ error: 'a share, such as 1 or 2.5' }).min(0.01).max(1000),
);

// prettier-ignore
const BOX_KEYS = {
  text: written('text, such as {Name}', partsOf).describe("{Name} is that column of the card's row"),
  picture: written('an emoji, its name, a file, or {Name}', partsOf).describe('An emoji, its name, a file, or {Name}'),
  when: names.describe('It is left out where any of these is empty'),
  unless: names.describe('It is left out where any of these is filled'),
  each: name.describe('It is repeated for each line of that column'),
  width: side.describe('A length, or fit'),
  height: side.describe('A length, or fit'),
  grow: field.typed<number>()(share).describe('Its share of what its row or column has left; 1 unless set'),
  minWidth: length, maxWidth: length, minHeight: length, maxHeight: length,
  at: oneOf(PLACES).describe('Where it stands in more room than it takes'),
  margin: sides.describe('Space outside it'),
  padding: sides.describe('Space inside it'),
  gap: length.describe('Between the boxes of a row or a column'),
  fill: colour.describe('Its ground: a colour, {colour} or pale {colour}'),
  border: written('a weight and a colour, such as 0.5mm navy', borderIn).describe('Such as 0.5mm navy'),
  radius: length.describe('Of its corners'),
  size: written(LENGTH, (text) => lengthIn(text) || new ParseError('is no size')).describe('The most that its type may be, such as 11pt'),
  bold: field.yesOrNo(),
  colour: colour.describe('Of its text'),
  align: oneOf(['start', 'centre', 'end']),
  valign: oneOf(['top', 'centre', 'bottom']),
  emphasis: field.yesOrNo().describe('Makes **this** bold'),
  fit: oneOf(['contain', 'cover']).describe('With cover, a picture is cropped to fill its box'),
};

type OwnKeys = z.ZodObject<typeof BOX_KEYS>;
type Holding<Child> = { readonly [Kind in (typeof CONTAINERS)[number]]?: readonly Child[] };

export interface DesignBox extends Partial<z.output<OwnKeys>>, Holding<DesignBox> {}

export interface Design {
  /** The card that its lengths are for, if they are to follow the card's size. */
  readonly size?: Size;
  /** The look whose headings its list has. */
  readonly list?: (typeof LISTS)[number];
  /** For cells that aren't colours themselves. */
  readonly colours?: Readonly<Record<string, string>>;
  readonly front: DesignBox;
  readonly back?: DesignBox;
}

const children = z.lazy(() => field.list(box, LIMITS.boxes)).optional();
const boxKeys = field.keys({
  row: children,
  column: children,
  stack: children,
  ...z.object(BOX_KEYS).partial().shape,
});

const box: z.ZodType<DesignBox> = z
  .preprocess((value) => (isRecord(value) ? normalizeColourKeys(value) : value), boxKeys)
  .check((context) => {
    const [first, second] = KINDS.filter((kind) => context.value[kind] !== undefined);
    const hint = 'give each a box of its own, in a row, a column or a stack';
    if (second)
      field.refuse(context, `a box can't be both a ${first} and a ${second}`, hint, [second]);
  })
  .meta({ id: 'box' });

export function childrenOf<Child>({ row, column, stack }: Holding<Child>): readonly Child[] {
  return row ?? column ?? stack ?? [];
}

/** Before its boxes are checked, so that a design of any size is refused at once. */
function withinLimits(data: unknown, context: z.core.ParsePayload): unknown {
  let count = 0;
  let deepest = { depth: 0, path: [] as PropertyKey[] };
  const visit = (one: unknown, depth: number, path: PropertyKey[]): void => {
    if (!isRecord(one)) return;
    count++;
    if (depth > deepest.depth) deepest = { depth, path };
    for (const kind of CONTAINERS)
      if (Array.isArray(one[kind]) && depth <= LIMITS.boxDepth)
        for (const [at, child] of one[kind].entries()) visit(child, depth + 1, [...path, kind, at]);
  };
  for (const one of ['front', 'back']) visit(isRecord(data) && data[one], 1, [one]);
  if (count > LIMITS.boxes)
    field.refuse(context, overLimit(count, 'boxes', LIMITS.boxes), 'use fewer');
  else if (deepest.depth > LIMITS.boxDepth)
    field.refuse(
      context,
      `boxes inside boxes are over the limit of ${LIMITS.boxDepth} deep`,
      'take a level out',
      deepest.path,
    );
  return isRecord(data) ? normalizeColourKeys(data) : data;
}

type WrittenBox = Partial<z.input<OwnKeys>> & Holding<object> & { color?: string };

export const designSchema = field.typed<{
  size?: string;
  list?: 'game' | 'quiz' | 'clues';
  colours?: string | Record<string, string>;
  front: WrittenBox;
  back?: WrittenBox;
}>()<Design>(
  z.preprocess(
    withinLimits,
    field.keys({
      $schema: z.string().optional(),
      size: field
        .parsed('47x70mm or a name such as poker', cardSizeIn)
        .optional()
        .describe('The card that it is drawn for. On any other, it is scaled.'),
      list: field.oneOf(LISTS).optional().describe('The look whose headings its list has'),
      colours: groupColours().optional().describe('The colour that each cell stands for'),
      front: box,
      back: box.optional(),
    }),
  ),
);

/** Every box of a design in written order, with the path to it. */
export function boxesOf({ front, back }: Design): { box: DesignBox; path: KeyPath }[] {
  const from = (one: DesignBox, path: KeyPath): ReturnType<typeof boxesOf> => {
    const kind = CONTAINERS.find((known) => one[known]) ?? '';
    return [
      { box: one, path },
      ...childrenOf(one).flatMap((child, at) => from(child, [...path, kind, at])),
    ];
  };
  return [...from(front, ['front']), ...(back ? from(back, ['back']) : [])];
}

/** Each name as often as it stands there, in written order. */
export function namesIn(design: Design): (NameUse & { path: KeyPath })[] {
  return boxesOf(design).flatMap(({ box: one, path }) => {
    const { text = [], picture = [], when = [], unless = [], each = [] } = one;
    const named = (key: string, as: NameUse['as'], parts: readonly (Part | undefined)[]) =>
      parts.flatMap((part) =>
        typeof part === 'object' ? { name: part.name, as, path: [...path, key] } : [],
      );
    const tested = (key: string, some: string | readonly string[]) =>
      named(
        key,
        'cell',
        [some].flat().map((heading) => ({ name: heading })),
      );
    return [
      ...named('text', 'text', text),
      ...named('picture', soleName(picture) ? 'picture' : 'cell', picture),
      ...named('fill', 'colour', [one.fill]),
      ...named('colour', 'colour', [one.colour]),
      ...named('border', 'colour', [one.border?.colour]),
      ...tested('when', when),
      ...tested('unless', unless),
      ...tested('each', each),
    ];
  });
}
