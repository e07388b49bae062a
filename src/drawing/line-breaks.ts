import { runningAs } from '../base/direction.js';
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

/** A line doesn't break in ": 3 points", or at the spaces that French sets round punctuation. */
export function wordsIn(text: string): string[] {
  return text.split(/(?<!«|: \d) (?!»|(?<=[\p{L}\p{N})»%] )[:;!?%][.,]?(?: |$))/u);
}

/** Breaks at spaces, and inside a word only when it is longer than a line. */
export function wrap(text: string, width: number, pen: Nib): string[] {
  const wrapped: string[] = [];
  let used = Infinity;
  for (const word of wordsIn(text)) {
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
  return runningAs(text, wrapped);
}

/** The most even way to set `text` on each number of lines, from one up, and its width in ems. */
export function lineBreaks(text: string, type: Typeface): { lines: string[]; width: number }[] {
  const pen = { type, size: 1 };
  const space = widthOf(' ', pen);
  const words = wordsIn(text);
  const widths = words.map((word) => widthOf(word, pen));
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
    lines: runningAs(
      text,
      starts.map((start, at) => words.slice(start, starts[at + 1]).join(' ')),
    ),
    width,
  }));
}
