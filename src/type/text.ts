// Text, fitted by measuring.
import { POINTS_PER_MM } from '../base/lengths.js';
import type { Drawing, Rect, Point, Text } from '../drawing/drawing.js';
import { TOLERANCE } from '../drawing/geometry.js';
import { lineBreaks, longestWordIn, wrap } from './line-breaks.js';
import { extentOf } from '../drawing/glyphs.js';
import type { Shaper } from './typeface.js';

export interface TextStyle {
  readonly type: Shaper;
  readonly size: number;
  readonly colour: string;
  readonly align?: keyof typeof ALIGNED;
  /** Unless this is set, it takes more lines only where that makes it larger. */
  readonly wrap?: 'never' | 'first';
}

export const LEADING = 1.32;
/** Smaller type is hard to read, so it gets a note. */
export const SMALLEST_TYPE = 6 / POINTS_PER_MM;
/** What can be read across a table. */
export const READABLE_TYPE = 9 / POINTS_PER_MM;
/** A text with no room is set in this much, so that it is found and refused. */
const SPECK = 1e-4;
/** In ems above the baseline. Arabic has no capitals, and hangs far below it. */
const ARABIC_MIDDLE = 0.24;
/** The part of any spare room that lies before. */
export const ALIGNED = { start: 0, centre: 0.5, end: 1 };

/** One line, with its baseline through `at`. It shrinks rather than pass `widest`. */
export function textAt(text: string, at: Point, style: TextStyle, widest = Infinity): Text {
  const glyphs = style.type.shape(text);
  const { left, right } = extentOf(glyphs);
  const size = Math.min(style.size, widest / (right - left));
  const x = at.x - (left + (right - left) * ALIGNED[style.align ?? 'start']) * size;
  return { kind: 'text', glyphs, size, x, y: at.y, colour: style.colour };
}

/** In ems above the baseline. */
function middleOf(text: string, type: Shaper): number {
  return /\p{sc=Arabic}/u.test(text) ? ARABIC_MIDDLE : type.capHeight / 2;
}

/** The height in ems that one line needs for all its ink. */
export function inkHeight(text: string, type: Shaper): number {
  const { top, bottom } = type.shape(text).ink;
  const half = middleOf(text, type);
  return 2 * Math.max(-top - half, bottom + half);
}

/** Midway between the top and the bottom, and as large as the area and the style allow. */
export function fitText(text: string, room: Rect, style: TextStyle): Text[] {
  const area = {
    ...room,
    width: Math.max(SPECK, room.width),
    height: Math.max(SPECK, room.height),
  };
  if (style.wrap === 'never') return [oneLine(text, area, style)];
  if (style.wrap === 'first' || text.includes('\n')) return evenLines(text, area, style);
  const single = oneLine(text, area, style);
  if (single.size >= style.size) return [single];
  const wrapped = evenLines(text, area, style);
  return wrapped.length > 1 && wrapped.every(({ size }) => size > single.size) ? wrapped : [single];
}

/** What it needs so as not to wrap. */
export function textWidth(text: string, { type, size }: Pick<TextStyle, 'type' | 'size'>): number {
  const extents = text.split('\n').map((line) => extentOf(type.shape(line)));
  return Math.max(...extents.map(({ left, right }) => right - left)) * size + TOLERANCE;
}

/** What it needs so as not to shrink for want of lines. */
export function textHeight(text: string, width: number, style: TextStyle): number {
  if (style.wrap === 'never' || width <= 0) return style.size * LEADING;
  if (!text.includes('\n') && textWidth(text, style) < width)
    return style.size * LEADING + TOLERANCE;
  const size = sizeForWholeWords(text, width, style);
  return wrap(text, width, { ...style, size }).length * size * LEADING + TOLERANCE;
}

/** Its capitals are centred, and all of its ink is inside. */
function oneLine(text: string, area: Rect, style: TextStyle): Text {
  const half = middleOf(text, style.type);
  const size = Math.min(style.size, area.height / inkHeight(text, style.type));
  const x = area.x + area.width * ALIGNED[style.align ?? 'start'];
  const fitted = textAt(text, { x, y: 0 }, { ...style, size }, area.width);
  return { ...fitted, y: area.y + area.height / 2 + half * fitted.size };
}

function evenLines(text: string, area: Rect, style: TextStyle): Text[] {
  let size = sizeForWholeWords(text, area.width, style);
  const lineCount = () => wrap(text, area.width, { ...style, size }).length;
  while (lineCount() * size * LEADING > area.height) size *= 0.95;
  const most = lineCount();
  const wrapped = lineBreaks(text, style.type).findLast(({ length }) => length <= most) ?? [text];
  const height = size * LEADING;
  const top = area.y + (area.height - wrapped.length * height) / 2;
  return wrapped.map((row, at) => ({
    partOf: text,
    ...oneLine(row, { ...area, y: top + at * height, height }, { ...style, size }),
  }));
}

function sizeForWholeWords(text: string, width: number, style: TextStyle): number {
  const longestWord = longestWordIn(text, { ...style, size: 1 });
  return Math.min(style.size, (width / longestWord) * 0.999);
}

/** Whether none of its type is too small to read. */
export function isLegible(drawing: Drawing): boolean {
  if (drawing.kind === 'text') return drawing.size >= SMALLEST_TYPE;
  return !('children' in drawing) || drawing.children.every(isLegible);
}
