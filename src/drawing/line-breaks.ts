import { withDirectionOf } from '../base/direction.js';
import { characters } from '../base/text.js';
import { TOLERANCE } from './geometry.js';
import { Typeface } from './typeface.js';

/** All of a style that a width depends on. */
interface SizedFont {
  readonly type: Typeface;
  readonly size: number;
}

export function widthOf(text: string, style: SizedFont): number {
  return style.type.shape(text).advance * style.size;
}

/** A line doesn't break in ": 3 points", or at the spaces that French sets round punctuation. */
export function wordsIn(text: string): string[] {
  return text.split(/(?<!«|: \d) (?!»|(?<=[\p{L}\p{N})»%] )[:;!?%][.,]?(?: |$))/u);
}

/** Breaks at spaces, and inside a word only when it is longer than a line. */
export function wrap(text: string, width: number, style: SizedFont): string[] {
  const wrapped: string[] = [];
  let used = Infinity;
  for (const word of wordsIn(text)) {
    const parts = widthOf(word, style) > width ? characters(word) : [word];
    for (const [at, part] of parts.entries()) {
      const gap = at === 0 ? ' ' : '';
      const length = widthOf(part, style);
      used += widthOf(gap, style) + length;
      const isFull = used > width;
      wrapped.push(isFull ? part : `${wrapped.pop()}${gap}${part}`);
      if (isFull) used = length;
    }
  }
  return withDirectionOf(text, wrapped);
}

/** The most even way to set `text` on each number of lines, from one up, and its width in ems. */
export function lineBreaks(text: string, type: Typeface): { lines: string[]; width: number }[] {
  const style = { type, size: 1 };
  const space = widthOf(' ', style);
  const words = wordsIn(text);
  const widths = words.map((word) => widthOf(word, style));
  const longestWord = Math.max(...widths);
  // Each pass squeezes the widest line, so the last one with a given count is its most even.
  const byCount = new Map<number, { starts: number[]; width: number }>();
  for (let room = Infinity; room >= longestWord;) {
    const starts: number[] = [];
    let width = 0;
    let used = 0;
    for (const [at, length] of widths.entries()) {
      used += space + length;
      if (at === 0 || used > room) {
        starts.push(at);
        used = length;
      }
      width = Math.max(width, used);
    }
    byCount.set(starts.length, { starts, width });
    room = width - TOLERANCE;
  }
  return [...byCount.values()].map(({ starts, width }) => ({
    lines: withDirectionOf(
      text,
      starts.map((start, at) => words.slice(start, starts[at + 1]).join(' ')),
    ),
    width,
  }));
}
