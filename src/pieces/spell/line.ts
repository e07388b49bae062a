// What is over and under one row of squares: the model to copy, and the marks of its sounds.
import { hasRightToLeft, fromRight } from '../../base/direction.js';
import type { Drawings } from '../../drawing/drawing.js';
import { range } from '../../drawing/geometry.js';
import { inkOf, type Glyphs } from '../../drawing/glyphs.js';
import { circle, line, path, svg } from '../../drawing/shapes.js';
import type { Shaper } from '../../type/typeface.js';
import { MAT } from './block.js';
import { TATWEEL, areApart } from './joining.js';
import { lengthOf } from './rows.js';
import type { Cell, Word } from './word.js';

/** In units. */
const MARKS = { y: 3.2, dot: 1.35, bar: 1.5, barInset: 6, arc: 0.8, arcTop: 1.9, arcDepth: 8.4 };

/** Arabic letters that don't join lean together, so that no space seems to part them. */
const LEAN = { most: 7, clear: 1.2 };

function middlesOf(seen: readonly Cell[]): number[] {
  return seen.map(({ width }, at) => lengthOf(seen.slice(0, at + 1), MAT.play) - width / 2);
}

/** A word of a sentence from the right has its full stop on its left. */
export function shaped(text: string, { isFromRight }: Word, shaper: Shaper): Glyphs {
  return shaper.shape(isFromRight && !hasRightToLeft(text) ? fromRight(text) : text);
}

/** Where the pen starts, for the ink to be centred on `middle`. */
export function startToCentre({ ink }: Glyphs, middle: number, size: number): number {
  return middle - ((ink.left + ink.right) / 2) * size;
}

/**
 * One text, so that it can be found and copied, with each letter over its square. Letters that
 * join are drawn out to meet. `seen` is from the left.
 */
export function modelOf(text: string, seen: readonly Cell[], word: Word, shaper: Shaper): Glyphs {
  const { size } = word.type;
  const middles = middlesOf(seen);
  const isApart = (at: number) =>
    word.kind !== 'words' && areApart(seen[at + 1]?.written, seen[at]?.written);
  const letters = seen.map(({ written, width }, at) => {
    const glyphs = shaped(written, word, shaper);
    const spare = (width - (glyphs.ink.right - glyphs.ink.left) * size) / 2 - LEAN.clear;
    const lean = Math.min(LEAN.most, spare) * (Number(isApart(at)) - Number(isApart(at - 1)));
    const x = startToCentre(glyphs, ((middles[at] ?? 0) + lean) / size, 1);
    return { written, glyphs, x, end: x + glyphs.advance };
  });
  const runs = letters.flatMap((letter, at) => {
    const next = letters[at + 1];
    if (!next?.written.endsWith(TATWEEL)) return letter;
    const glyphs = shaper.shape(TATWEEL);
    // They overlap, so that an outline shows no seams.
    const half = glyphs.advance / 2;
    const count = Math.max(1, Math.ceil((next.x - letter.end) / half));
    const starts = range(count + 1).map(
      (step) => letter.end - half + (step * (next.x - letter.end)) / count,
    );
    return [letter, ...starts.map((x) => ({ glyphs, x }))];
  });
  const placed = runs.flatMap(({ glyphs, x }) =>
    glyphs.placed.map((one) => ({ ...one, x: one.x + x })),
  );
  const emoji = runs.flatMap(({ glyphs, x }) =>
    glyphs.emoji.map((one) => ({ ...one, x: one.x + x })),
  );
  const missing = runs.flatMap(({ glyphs }) => glyphs.missing);
  const advance = lengthOf(seen, MAT.play) / size;
  return { text, missing, placed, emoji, advance, ink: inkOf(placed, emoji), isSpread: true };
}

/** In units, from the foot of the first square. */
export function marksUnder(
  seen: readonly Cell[],
  { type }: Word,
  shaper: Shaper,
  colour: string,
): Drawings {
  const middles = middlesOf(seen);
  const stroke = (weight: number) => ({ stroke: colour, weight, round: true });
  const dot = (x: number) => circle({ x, y: MARKS.y }, MARKS.dot, { fill: colour });
  /** The middle of a cell's last letter, and of those before it. */
  const halvesOf = (at: number) => {
    const [whole = 0, last = 0] = [seen[at]?.written ?? '', seen[at]?.written.slice(-1) ?? ''].map(
      (text) => shaper.shape(text).advance * type.size,
    );
    const middle = middles[at] ?? 0;
    return { first: middle - last / 2, last: middle + (whole - last) / 2 };
  };
  return seen.map(({ marks: [mark], width }, at) => {
    const x = middles[at] ?? 0;
    const reach = width / 2 - MARKS.barInset;
    if (mark === 'dot') return dot(x);
    if (mark === 'consonant') return dot(halvesOf(at).first);
    if (mark === 'bar') return line(x - reach, MARKS.y, x + reach, MARKS.y, stroke(MARKS.bar));
    if (mark !== 'vowel') return undefined;
    const end = seen.findIndex(({ marks }, other) => other > at && marks.includes('e'));
    // Where its e isn't shown, the arc stays under its own square.
    const [from, to] = end < 0 ? [x - reach, x + reach] : [x, halvesOf(end).last];
    const { arcTop: top, arcDepth: low } = MARKS;
    const data = svg`M${from} ${top}C${from + 1} ${low} ${to - 1} ${low} ${to} ${top}`;
    return path(data, stroke(MARKS.arc));
  });
}
