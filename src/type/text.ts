// Labels and paragraphs, fitted by measuring.
import { POINTS_PER_MM } from '../base/lengths.js';
import type { Rect, Point, Text } from '../drawing/drawing.js';
import { TOLERANCE } from '../drawing/geometry.js';
import { lineBreaks, longestWordIn, wrap } from './line-breaks.js';
import { extentOf } from '../drawing/glyphs.js';
import type { Typeface } from './typeface.js';

export interface TextStyle {
  readonly type: Typeface;
  readonly size: number;
  readonly colour: string;
  readonly align?: 'left' | 'centre' | 'right';
}

export const LEADING = 1.32;
/** Smaller type is hard to read, so it gets a note. */
export const SMALLEST_TYPE = 6 / POINTS_PER_MM;
/** In ems above the baseline. Arabic has no capitals, and hangs far below it. */
const ARABIC_MIDDLE = 0.24;
const SHARE = { left: 0, centre: 0.5, right: 1 };

/** One line, with its baseline through `at`. It shrinks rather than pass `widest`. */
export function textAt(text: string, at: Point, style: TextStyle, widest = Infinity): Text {
  const glyphs = style.type.shape(text);
  const { left, right } = extentOf(glyphs);
  const size = Math.min(style.size, widest / (right - left));
  const x = at.x - (left + (right - left) * SHARE[style.align ?? 'left']) * size;
  return { kind: 'text', glyphs, size, x, y: at.y, colour: style.colour };
}

/** In ems above the baseline. */
function middleOf(text: string, type: Typeface): number {
  return /\p{sc=Arabic}/u.test(text) ? ARABIC_MIDDLE : type.capHeight / 2;
}

/** The height in ems that a `label` needs for all its ink. */
export function inkHeight(text: string, type: Typeface): number {
  const { top, bottom } = type.shape(text).ink;
  const half = middleOf(text, type);
  return 2 * Math.max(-top - half, bottom + half);
}

/** One line, its capitals centred between the top and the bottom, and all of its ink inside. */
export function label(text: string, area: Rect, style: TextStyle): Text {
  const half = middleOf(text, style.type);
  const size = Math.min(style.size, area.height / inkHeight(text, style.type));
  const x = area.x + area.width * SHARE[style.align ?? 'left'];
  const fitted = textAt(text, { x, y: 0 }, { ...style, size }, area.width);
  return { ...fitted, y: area.y + area.height / 2 + half * fitted.size };
}

/** As many even lines as it takes, centred between the top and the bottom, shrunk until they fit. */
export function paragraph(text: string, area: Rect, style: TextStyle): Text[] {
  if (area.width <= 0 || area.height <= 0) return [];
  let size = sizeForWholeWords(text, area.width, style);
  while (wrap(text, area.width, { ...style, size }).length * size * LEADING > area.height)
    size *= 0.95;
  const { length } = wrap(text, area.width, { ...style, size });
  const wrapped = lineBreaks(text, style.type).findLast((lines) => lines.length <= length) ?? [
    text,
  ];
  const height = size * LEADING;
  const top = area.y + (area.height - wrapped.length * height) / 2;
  return wrapped.map((row, at) => ({
    ...label(row, { ...area, y: top + at * height, height }, { ...style, size }),
    partOf: text,
  }));
}

/** A `label` where that fits, and otherwise on whichever number of lines is largest. */
export function heading(text: string, area: Rect, style: TextStyle): Text[] {
  const single = label(text, area, style);
  if (text.includes('\n')) return paragraph(text, area, style);
  if (single.size >= style.size) return [single];
  const wrapped = paragraph(text, area, style);
  return smallestOf(wrapped) > single.size && wrapped.length > 1 ? wrapped : [single];
}

/** The height that a `paragraph` needs so as not to shrink for want of lines. */
export function heightOf(text: string, width: number, style: TextStyle): number {
  const size = sizeForWholeWords(text, width, style);
  return wrap(text, width, { ...style, size }).length * size * LEADING + TOLERANCE;
}

export function smallestOf(texts: readonly Text[]): number {
  return Math.min(...texts.map(({ size }) => size));
}

function sizeForWholeWords(text: string, width: number, style: TextStyle): number {
  const longestWord = longestWordIn(text, { ...style, size: 1 });
  return Math.min(style.size, (width / longestWord) * 0.999);
}
