// Labels and paragraphs, fitted by measuring.
import { characters } from '../base/text.js';
import type { Box, Point, Text } from './drawing.js';
import type { Typeface } from './typeface.js';

export interface Pen {
  readonly type: Typeface;
  readonly size: number;
  readonly colour: string;
  readonly align?: 'left' | 'centre' | 'right';
}

export const LEADING = 1.32;
const SHARE = { left: 0, centre: 0.5, right: 1 };

/** One line, with its baseline through `at`. It shrinks rather than pass `widest`. */
export function write(text: string, at: Point, pen: Pen, widest = Infinity): Text {
  const glyphs = pen.type.shape(text);
  const left = Math.min(0, glyphs.ink.left);
  const right = Math.max(glyphs.advance, glyphs.ink.right);
  const size = Math.min(pen.size, widest / (right - left));
  const x = at.x - (left + (right - left) * SHARE[pen.align ?? 'left']) * size;
  return { kind: 'text', glyphs, size, x, y: at.y, colour: pen.colour };
}

export function widthOf(text: string, pen: Pick<Pen, 'type' | 'size'>): number {
  return pen.type.shape(text).advance * pen.size;
}

/** One line, its capitals centred between the top and the bottom, and all of its ink inside. */
export function label(text: string, area: Box, pen: Pen): Text {
  const { top, bottom } = pen.type.shape(text).ink;
  const half = pen.type.capHeight / 2;
  const size = Math.min(pen.size, area.height / 2 / Math.max(-top - half, bottom + half));
  const x = area.x + area.width * SHARE[pen.align ?? 'left'];
  const fitted = write(text, { x, y: 0 }, { ...pen, size }, area.width);
  return { ...fitted, y: area.y + area.height / 2 + half * fitted.size };
}

/** Breaks at spaces, and inside a word only when it is longer than a line. */
export function wrap(text: string, width: number, pen: Pick<Pen, 'type' | 'size'>): string[] {
  const wrapped: string[] = [];
  let used = Infinity;
  for (const word of text.split(' ')) {
    const parts = widthOf(word, pen) > width ? characters(word) : [word];
    for (const [at, part] of parts.entries()) {
      const gap = at === 0 ? ' ' : '';
      const length = widthOf(part, pen);
      used += widthOf(gap, pen) + length;
      const isFull = used > width;
      wrapped.push(isFull ? part : `${wrapped.pop()}${gap}${part}`);
      if (isFull) used = length;
    }
  }
  return wrapped;
}

/** As many lines as it takes, centred between the top and the bottom, shrunk until they fit. */
export function paragraph(text: string, area: Box, pen: Pen): Text[] {
  if (area.width <= 0 || area.height <= 0) return [];
  const longestWord = Math.max(
    ...text.split(' ').map((word) => widthOf(word, { ...pen, size: 1 })),
  );
  let size = Math.min(pen.size, (area.width / longestWord) * 0.999);
  while (wrap(text, area.width, { ...pen, size }).length * size * LEADING > area.height)
    size *= 0.95;
  const wrapped = wrap(text, area.width, { ...pen, size });
  const height = size * LEADING;
  const top = area.y + (area.height - wrapped.length * height) / 2;
  return wrapped.map((row, at) =>
    label(row, { ...area, y: top + at * height, height }, { ...pen, size }),
  );
}
