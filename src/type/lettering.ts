// The large letters of a set: at most three sizes, and one baseline for the largest.
import { withDirectionOf } from '../base/direction.js';
import type { Size } from '../base/lengths.js';
import { memoize } from '../base/memoize.js';
import { fullWidthCount } from '../base/text.js';
import { wordsIn } from './break-points.js';
import type { Point, Rect, Text } from '../drawing/drawing.js';
import { TOLERANCE, perSize } from '../drawing/geometry.js';
import { extentOf } from '../drawing/glyphs.js';
import { withoutEmphasis } from './emphasis.js';
import {
  bestLines,
  fullLines,
  largestWrapped,
  lineCount,
  overhangOf,
  wrappingsOf,
} from './line-breaks.js';
import { LEAST_SHARE, largestSize, sizesFor } from './sizes.js';
import { ALIGNED, READABLE_TYPE, type TextStyle } from './text.js';
import type { Shaper } from './typeface.js';

/** The text on one piece of a set. */
export interface FaceText {
  readonly text: string;
  /** True for one letter, as opposed to a word. These share one size even when one is wide. */
  readonly isSingle: boolean;
  /** It stays on one line, as "Dd dd" and "B/C" do. */
  readonly isWhole: boolean;
}

export interface Lettering {
  /** The em of its short texts. */
  readonly size: number;
  /** Sets `text` in a box of the set's room, whose top left corner is `corner`. */
  draw(text: string, corner: Point, colour: string, align?: TextStyle['align']): Text[];
  sizeOf(text: string): number;
  /** The largest that it could be. */
  limitOf(text: string): number;
  /** The same, with each text in the largest of `sizes` that it could be. */
  keptTo(sizes: readonly number[]): Lettering;
}

/** Another line must make the type this much larger, and so must running sentences together. */
const WORTH = { line: 1.1, runOn: 1.4, runOnMany: 1.1 };

/** Lines that were typed shrink as far as this before any of them breaks. */
const LEAST_UNBROKEN = READABLE_TYPE + 0.025;

/** In ems: enough for the tallest letter and the deepest, and a little air. */
const LINE_HEIGHT = 1.15;

/** Its lines end in one place, so that the ones stand under the ones. */
const COLUMN_SUM = /^[\d.,]+(\n[-+−×x÷]? ?[\d.,]+)+(\n[-_=—]+(\n[\d.,?]+)?)?$/;

/** Marks stack over and under the letters of some scripts, and others fill their squares. */
function leadingOf(text: string): number {
  if (/[\u0600-\u0fff]/.test(text)) return 1.45;
  return fullWidthCount(text) > 0 ? 1.3 : 1.2;
}

/**
 * `capHeight` is the height that capitals have when accents and descenders leave them room. With
 * `isEven`, the largest size follows the shortest texts, and not the usual ones. Type may be a little
 * smaller for the sake of better lines, but not under `wrapsUnder`, which is infinite for running text.
 */
export function letteringFor(
  type: Shaper,
  texts: readonly FaceText[],
  room: Size,
  capHeight: number,
  isEven = false,
  wrapsUnder = 0,
): Lettering {
  const fullSize = capHeight / type.capHeight;
  const isRunning = wrapsUnder === Infinity;
  const breakable = new Set(texts.flatMap(({ text, isWhole }) => (isWhole ? [] : text)));
  const inkOf = memoize((text: string) => type.shape(text).ink);
  /** The largest that it could be on one line. */
  const oneLine = (text: string) => {
    const { left, right } = inkOf(text);
    return text.includes('\n') && breakable.has(text) ? 0 : room.width / (right - left);
  };
  const limitOf = memoize((text: string) => {
    if (oneLine(text) >= fullSize) return fullSize;
    const wrapped = breakable.has(text) ? wrappedSize(text, type, room, fullSize, wrapsUnder) : 0;
    return Math.max(oneLine(text), wrapped);
  });

  const inked = texts.filter(({ text }) => text !== '');
  const unwrapped = (text: string) => (oneLine(text) < wrapsUnder ? limitOf(text) : oneLine(text));
  const widest = largestSize(inked, limitOf, unwrapped, isEven) ?? fullSize;
  const unsqueezed = sizesFor(
    widest,
    inked.map(({ text }) => limitOf(text)),
  );
  const within = (sizes: readonly number[], text: string) =>
    sizes.find((size) => size <= limitOf(text)) ?? limitOf(text);

  let above = type.capHeight * widest;
  let below = 0;
  for (const { text } of inked) {
    const { top, bottom } = inkOf(text);
    const size = Math.min(within(unsqueezed, text), oneLine(text));
    above = Math.max(above, -top * size);
    below = Math.max(below, bottom * size);
  }
  const squeeze = Math.min(1, room.height / (above + below));
  const size = widest * squeeze;
  const sizes = unsqueezed.map((one) => Math.min(one, size));
  const centred = (room.height + type.capHeight * size) / 2;
  const baseline = Math.min(Math.max(centred, above * squeeze), room.height - below * squeeze);

  const mostFor = (text: string) => {
    const { top, bottom } = inkOf(text);
    return Math.min(limitOf(text), room.height / (bottom - top), squeeze < 1 ? size : Infinity);
  };
  const sizeOf = (text: string) => Math.min(within(sizes, text), mostFor(text));
  /** The lines of one text in a size, and the first one's baseline. */
  const linesOf = (text: string, own: number, align: TextStyle['align']) => {
    const { top, bottom } = inkOf(text);
    const leading = leadingOf(text);
    const most = 1 + (room.height / own - (bottom - top) + TOLERANCE) / leading;
    // Sentences that fit on one line are parted only where there is room for a second.
    const isWrapped =
      breakable.has(text) && (oneLine(text) < own || (most >= 2 && sentenceEndsIn(text) > 0));
    const typed = text.split('\n');
    const measure = room.width / own - (isWrapped ? overhangOf(text, type) : 0);
    const isAsTyped = typed.length > 1 && widestOf(typed, type) <= measure + TOLERANCE;
    const lines = !isWrapped
      ? withDirectionOf(text, [text])
      : isAsTyped
        ? typed.flatMap((line) => withDirectionOf(line, [line]))
        : isRunning && align !== 'centre'
          ? fullLines(text, type, measure)
          : bestLines(text, type, measure, most, isRunning);
    const depth = (lines.length - 1) * leading * own;
    // A much smaller word would look sunk on the common baseline, so it keeps the common middle.
    const lift = own < size * LEAST_SHARE || own > size ? ((size - own) * type.capHeight) / 2 : 0;
    // Centred by its capitals, as far as there is room, it has the same baselines as its neighbours.
    const middle = isEven ? type.capHeight * own : -(top + bottom) * own;
    const wanted = lines.length > 1 ? (room.height - depth + middle) / 2 : baseline - lift;
    const y = Math.min(Math.max(wanted, -top * own), room.height - bottom * own - depth);
    return { lines, y, step: leading * own };
  };
  const keptTo = (shared: readonly number[]): Lettering => ({
    size,
    sizeOf,
    limitOf: mostFor,
    keptTo,
    draw(text, corner, colour, align = 'centre') {
      const own = shared.find((one) => one <= mostFor(text)) ?? sizeOf(text);
      const { lines, y, step } = linesOf(text, own, align);
      const shaped = lines.map((line) => type.shape(line));
      const longest = Math.max(...shaped.map(({ advance }) => advance));
      return shaped.map((glyphs, at) => {
        const { left, right } = COLUMN_SUM.test(text)
          ? { left: glyphs.advance - longest, right: glyphs.advance }
          : // Lines start together by their pens, as their first letters differ in their bearings.
            align !== 'centre' && lines.length > 1
            ? extentOf(glyphs)
            : glyphs.ink;
        const spare = (room.width - (right - left) * own) * ALIGNED[align];
        return {
          kind: 'text',
          glyphs,
          size: own,
          colour,
          x: corner.x + spare - left * own,
          y: corner.y + y + at * step,
          partOf: withoutEmphasis(text),
        };
      });
    },
  });
  return keptTo([]);
}

export type TextSet = (text: string, area: Rect, style: TextStyle) => Text[];

/** Fits any of `texts` to an area, in the sizes that they would all share there. */
export function textSet(texts: readonly FaceText[], isEven = true): TextSet {
  const fitted = memoize((type: Shaper) =>
    memoize((size: number) =>
      perSize((room) => letteringFor(type, texts, room, size * type.capHeight, isEven)),
    ),
  );
  return (text, area, { type, size, colour, align }) =>
    fitted(type)(size)(area).draw(text, area, colour, align);
}

/** What a text needs in order to wrap, and not to shrink. */
export function heightOfLines(
  text: string,
  width: number,
  { type, size }: Pick<TextStyle, 'type' | 'size'>,
): number {
  const lines = lineCount(text, type, width / size - overhangOf(text, type));
  const { top, bottom } = type.shape(text).ink;
  return (Math.max(LINE_HEIGHT, bottom - top) + (lines - 1) * leadingOf(text)) * size + TOLERANCE;
}

function widestOf(lines: readonly string[], type: Shaper): number {
  return Math.max(...lines.map((line) => type.shape(line).advance));
}

function sentenceEndsIn(text: string): number {
  return wordsIn(text).filter(({ ends }) => ends === 'sentence').length;
}

/** The size that suits a text on several lines, or 0 if one line suits it best. */
function wrappedSize(
  text: string,
  type: Shaper,
  room: Size,
  fullSize: number,
  wrapsUnder: number,
): number {
  if (wordsIn(text).length < 2) return 0;
  const { top, bottom } = type.shape(text).ink;
  const leading = leadingOf(text);
  const lines = text.split('\n');
  const overhang = overhangOf(text, type);
  const typed = Math.min(
    fullSize,
    room.width / (widestOf(lines, type) + overhang),
    room.height / (bottom - top + (lines.length - 1) * leading),
  );
  if (lines.length > 1 && typed >= Math.min(fullSize, LEAST_UNBROKEN)) return typed;
  const widthAt = (size: number) => room.width / size - overhang;
  const linesAt = (size: number) => 1 + (room.height / size - (bottom - top)) / leading;
  const least =
    wrapsUnder && largestWrapped(text, type, Math.min(fullSize, wrapsUnder), widthAt, linesAt);
  if (wrapsUnder >= fullSize || least < wrapsUnder) return least;
  let best = { size: 0, merit: 0 };
  const ends = sentenceEndsIn(text);
  const runOn = ends > 2 ? WORTH.runOnMany : WORTH.runOn;
  for (const bySentence of ends > 0 ? [true, false] : [true])
    for (const { starts, width } of wrappingsOf(text, type, bySentence)) {
      const more = starts.length - 1;
      const height = bottom - top + more * leading;
      const size = Math.min(fullSize, room.width / (width + overhang), room.height / height);
      const merit = size / WORTH.line ** Math.min(more, 3) / (bySentence ? 1 : runOn);
      if (merit > best.merit) best = { size, merit };
    }
  return Math.max(least, best.size);
}
