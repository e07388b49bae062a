// The one check on finished pages, for every piece: no missing glyph, no clipped or covered text, and no tiny
// type or blurred picture without a warning.
import { DiagnosticError, errorAt, fitError, msg, setting } from '../base/diagnostics.js';
import type { Diagnostic, KeyPath, Message, Place } from '../base/diagnostics.js';
import { aroundEmoji, isEmoji } from '../base/emoji.js';
import { codePoint, formatList, quote } from '../base/format.js';
import { INCH, POINTS_PER_MM } from '../base/lengths.js';
import { isRecord, valueAt } from '../base/objects.js';
import { filledIn } from '../base/placeholders.js';
import { PRINTED_TRAITS, printedTextsOf } from '../base/traits.js';
import { casingOf, lower, upper } from '../deck/casing.js';
import { cellError } from '../deck/check-traits.js';
import { listedAs } from '../deck/deck.js';
import { cellOf, fieldsUsedAs } from '../deck/design.js';
import type { Face } from '../deck/face.js';
import { TOLERANCE } from '../drawing/geometry.js';
import { coveredTexts, inspect } from '../drawing/inspect.js';
import { SMALLEST_TYPE } from '../type/text.js';
import type { Fonts } from '../type/typeface.js';
import type { Printout } from '../layout/printout.js';
import type { DrawContext } from '../pieces/piece.js';
import { boxesOf } from '../settings/design.js';
import { keysSetBy, remedyHint, type Remedies } from '../settings/remedies.js';
import { KEYS, type CheckedDeck } from './schema.js';

const LEAST_DPI = 100;
const UNSEEN = 0.01;

/** Gives the printout with the photos that were found on its pages. */
export function checkPages(
  printout: Printout,
  deck: CheckedDeck,
  remedies: Remedies,
  warn: DrawContext['warn'],
): Printout {
  const hint = remedyHint(remedies, keysSetBy(deck.print.stock));
  const { missing, sizes, clipped, photos } = inspect(printout.sets.flat(), printout.page);
  if (missing.size > 0)
    throw new DiagnosticError('deck', missingGlyphErrors(missing, printout.piece, deck));
  const lost = [...sizes].flatMap(([text, size]) => (size < UNSEEN ? quote(text) : []));
  if (lost.length > 0) throw fitError(`there is no room for ${formatList(lost)}`, hint, 'clipped');
  if (clipped.size > 0) {
    const message = `the edge would cut off part of ${formatList([...clipped].map(quote))}`;
    throw fitError(message, hint, 'clipped');
  }
  // Every set has its number in the same places.
  const covered = printout.print.sets > 1 ? coveredTexts(printout.sets[0] ?? []) : [];
  if (covered.length > 0) {
    const message = `the number of the set would cover part of ${formatList(covered.map(quote))}`;
    const fewer = msg`print one set at a time, with ${setting('print.sets', 1)}`;
    throw fitError(message, fewer, 'clipped');
  }
  const small = [...sizes]
    .filter(([, size]) => size < SMALLEST_TYPE - TOLERANCE)
    .toSorted(([, a], [, b]) => a - b)
    // Rounded down, so that none seems to be 6 pt.
    .map(
      ([text, size]) =>
        `${quote(text)} at ${Math.floor(size * POINTS_PER_MM * 10 + TOLERANCE) / 10} pt`,
    );
  if (small.length > 0)
    warn('small-type', `type under 6 pt is hard to read: ${formatList(small)}`, hint);
  const blurred = [...photos].flatMap(([{ name, size, isVector }, width]) => {
    const dpi = Math.round(size.width / (width / INCH));
    return dpi < LEAST_DPI && !isVector ? `${quote(name)} at ${dpi} dpi` : [];
  });
  if (blurred.length > 0)
    warn(
      'blurred',
      `a picture with few pixels looks blurred: ${formatList(blurred)}`,
      'use a larger file',
    );
  return { ...printout, photos };
}

/** No font helps with an emoji, as those that have them are in colour. */
function noGlyph(missing: readonly string[]): [message: string, hint: Message] {
  const withCode = (character: string) => `${quote(character)} (${codePoint(character)})`;
  if (!missing.every(isEmoji))
    return [
      `no font has ${formatList(missing.map(withCode))}`,
      msg`name a font file that has it with ${setting('font')}, or take it out`,
    ];
  return [
    `there is no built-in picture of ${formatList(missing.map(quote), 'or')}`,
    'take it out, or choose another; a file of your own can go in a Picture column',
  ];
}

/** Refuses faces that the fonts can't print, for less than it costs to draw them. */
export function checkCharacters(deck: CheckedDeck, fonts: Fonts): void {
  const hasBacks = deck.print.backs !== 'none';
  const bare = { back: undefined, backCaption: undefined };
  const faces = hasBacks ? deck.faces : deck.faces.map((face) => ({ ...face, ...bare }));
  const listed = (face: Face) => listedAs(face, deck);
  const all = faces.map((face) => [listed(face), ...printedTextsOf(face)].join(' '));
  const missing = new Set(fonts.face.lacks(all.join(' '), deck.pictures));
  if (missing.size > 0) throw new DiagnosticError('deck', faceErrors(faces, listed, missing));
}

/** A page doesn't know where its text was written, so each character is looked up in the deck. */
function missingGlyphErrors(
  missing: ReadonlySet<string>,
  piece: string,
  deck: CheckedDeck,
): Diagnostic[] {
  const errorsIn = (text: string, place?: Place): Diagnostic[] => {
    const own = missingIn(missing, text);
    return own.length > 0 ? [errorAt('no-glyph', place, ...noGlyph(own))] : [];
  };
  const inAnyCase = ({ choices }: Face) => {
    const text = choices.join('');
    return text + upper(text, casingOf(deck)) + lower(text, casingOf(deck));
  };
  const errors = [
    ...faceErrors(deck.faces, inAnyCase, missing),
    ...designedTexts(deck).flatMap(({ text, place }) => errorsIn(text, place)),
    ...writtenTexts(piece, deck).flatMap(({ text, place }) => errorsIn(text, place)),
  ];
  return errors.length > 0 ? errors : errorsIn([...missing].join(''));
}

function faceErrors(
  faces: readonly Face[],
  lettersOf: (face: Face) => string,
  missing: ReadonlySet<string>,
): Diagnostic[] {
  return faces.flatMap((face) =>
    (['letter', ...PRINTED_TRAITS] as const).flatMap((role) => {
      const own = missingIn(missing, role === 'letter' ? lettersOf(face) : face[role]);
      if (own.length === 0) return [];
      const error = cellError(face, role, 'no-glyph', ...noGlyph(own));
      return role === 'letter' ? { ...error, place: face.place } : error;
    }),
  );
}

function missingIn(missing: ReadonlySet<string>, text = ''): string[] {
  const parts = aroundEmoji(text).flatMap((part, at) => (at % 2 === 1 ? part : Array.from(part)));
  return [...new Set(parts)].filter((part) => missing.has(part));
}

function designedTexts({ design, faces }: CheckedDeck): { text: string; place: Place }[] {
  if (!design) return [];
  const own = boxesOf(design).map(({ box, path }) => ({
    text: filledIn(box.text ?? [], () => ' '),
    place: design.locate([...path, 'text']),
  }));
  const cells = fieldsUsedAs('text', design).flatMap((field) =>
    faces.map((face) => ({
      text: cellOf(face, { field }),
      place: { ...face.place, path: [field] },
    })),
  );
  return [...own, ...cells];
}

function writtenTexts(piece: string, deck: CheckedDeck): { text: string; place: Place }[] {
  // JSON would escape a control character, which then couldn't be found.
  const textOf = (value: unknown): string => {
    if (typeof value === 'string') return value;
    return Array.isArray(value) || isRecord(value) ? Object.values(value).map(textOf).join('') : '';
  };
  const inKey = (path: KeyPath, value: unknown) => ({
    text: textOf(value),
    place: deck.locate(path),
  });
  const keys = KEYS.filter(({ path }) => path[0] === piece && path[1] !== 'design');
  const own = keys.map(({ path }) => valueAt(deck, path));
  const [blocks] = own;
  return [
    inKey(['name'], deck.name),
    inKey(['players'], deck.players),
    ...Object.entries(deck.words ?? {}).map(([key, message]) => inKey(['words', key], message)),
    ...(keys[0]?.path.length === 1 && Array.isArray(blocks)
      ? blocks.map((item, at) => inKey([piece, at], item))
      : [inKey([piece], own)]),
  ];
}
