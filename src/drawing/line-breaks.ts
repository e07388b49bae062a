import { characters } from '../base/text.js';
import { TOLERANCE } from './geometry.js';
import { Typeface } from './typeface.js';

/** All of a pen that a width depends on. */
interface Nib {
  readonly type: Typeface;
  readonly size: number;
}

export function widthOf(text: string, pen: Nib): number {
  return pen.type.shape(text).advance * pen.size;
}

/** Breaks at spaces, and inside a word only when it is longer than a line. */
export function wrap(text: string, width: number, pen: Nib): string[] {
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

/** The most even way to set `text` on each number of lines, from one up, and its width in ems. */
export function lineBreaks(text: string, type: Typeface): { lines: string[]; width: number }[] {
  const pen = { type, size: 1 };
  const space = widthOf(' ', pen);
  const widthOfLine = (line: string) =>
    line.split(' ').reduce((sum, word) => sum + space + widthOf(word, pen), -space);
  const longestWord = Math.max(...text.split(' ').map(widthOfLine));
  // Each pass squeezes the widest line, so the last one with a given count is its most even.
  const byCount = new Map<number, { lines: string[]; width: number }>();
  for (let room = widthOfLine(text) + TOLERANCE; room >= longestWord;) {
    const lines = wrap(text, room, pen);
    const width = Math.max(...lines.map(widthOfLine));
    byCount.set(lines.length, { lines, width });
    room = width - TOLERANCE;
  }
  return [...byCount.values()];
}
