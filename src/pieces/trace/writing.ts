// Spaces letters into lines of writing.
import { max, min } from 'd3-array';
import { memoize, memoizeWeak } from '../../base/memoize.js';
import { characters } from '../../base/text.js';
import type { Point } from '../../drawing/drawing.js';
import { LARGEST_NUMBER, NUMBER_RADIUS, WEIGHT, centreOfNumber, labelsOf } from './guides.js';
import { letterFor, type Letter } from './letters.js';
import { LINE, outlineOf } from './strokes.js';

/** Between the edges of two model letters. */
const GAP = 10;
/** A finger's width more, between words. */
export const SPACE = 38;
/** The furthest that a letter goes in under its neighbour, as o does after T. */
const TUCK = 8;
/** Letters are kept apart in bands of this height. */
const BAND = 16;

export interface Writing {
  readonly text: string;
  readonly letters: readonly { letter: Letter; x: number }[];
  readonly width: number;
  /** Of all that its models draw. */
  readonly top: number;
}

interface Disc extends Point {
  readonly radius: number;
}

const boundsOf = (discs: readonly Disc[]) => ({
  left: min(discs, ({ x, radius }) => x - radius) ?? 0,
  right: max(discs, ({ x, radius }) => x + radius) ?? 0,
  top: min(discs, ({ y, radius }) => y - radius) ?? 0,
  bottom: max(discs, ({ y, radius }) => y + radius) ?? 0,
});

/** What the model takes up, with its numbers. */
export const extentOf = memoizeWeak((letter: Letter) => {
  const ink = letter.flatMap(outlineOf).map(({ x, y }) => ({ x, y, radius: WEIGHT.usual / 2 }));
  const numbers = labelsOf(letter).map((label) => ({
    ...centreOfNumber(label, LARGEST_NUMBER),
    radius: LARGEST_NUMBER * NUMBER_RADIUS,
  }));
  const bands = new Map<number, { left: number; right: number }>();
  const cover = ({ x, y, radius }: Disc, reach: number) => {
    for (let band = Math.floor((y - radius) / BAND); band * BAND < y + radius; band++) {
      const { left = Infinity, right = -Infinity } = bands.get(band) ?? {};
      bands.set(band, { left: Math.min(left, x - reach), right: Math.max(right, x + reach) });
    }
  };
  for (const disc of ink) cover(disc, disc.radius);
  // A digit is narrow, and needs less air than a letter.
  for (const disc of numbers) cover(disc, disc.radius - GAP);
  return { ...boundsOf([...ink, ...numbers]), ink: boundsOf(ink), bands, numbers };
});

/** From one letter's origin to the next one's. */
const stepFrom = memoizeWeak((first: Letter) =>
  memoizeWeak((second: Letter) => {
    const [before, after] = [extentOf(first), extentOf(second)];
    const inBands = [...before.bands].map(
      ([band, { right }]) => right - (after.bands.get(band)?.left ?? Infinity) + GAP,
    );
    // Side by side, a 2 and a 1 would be read as 21.
    const forNumbers = before.numbers.flatMap((one) =>
      after.numbers.flatMap(({ x, y }) =>
        Math.abs(y - one.y) < BAND ? one.x - x + LARGEST_NUMBER : [],
      ),
    );
    return Math.max(before.ink.right - after.ink.left + GAP - TUCK, ...inBands, ...forNumbers);
  }),
);

/** Its characters that have no strokes. */
export function untraceableIn(text: string): string[] {
  return [...new Set(characters(text))].filter((one) => !/\s/.test(one) && !letterFor(one));
}

export const writingOf = memoize((text: string): Writing => {
  const letters: { letter: Letter; x: number }[] = [];
  let space = 0;
  for (const character of characters(text)) {
    const [letter, last] = [letterFor(character), letters.at(-1)];
    const x =
      letter && (last ? last.x + stepFrom(last.letter)(letter) + space : -extentOf(letter).left);
    if (letter && x !== undefined) letters.push({ letter, x });
    space = letter ? 0 : SPACE;
  }
  return {
    text,
    letters,
    width: max(letters, ({ letter, x }) => x + extentOf(letter).right) ?? 0,
    top: min(letters, ({ letter }) => extentOf(letter).top) ?? LINE.top,
  };
}, 10_000);

/** It breaks at spaces and after hyphens, so a line is wider than `width` where one word is. */
export function wrapWriting(text: string, width: number): Writing[] {
  return text.split('\n').flatMap((paragraph) => {
    if (writingOf(paragraph).width <= width) return writingOf(paragraph);
    const lines: string[] = [];
    for (const word of paragraph.split(/(?<=[ -])(?=[^ -])/)) {
      const last = lines.at(-1);
      if (last !== undefined && writingOf((last + word).trim()).width <= width)
        lines[lines.length - 1] = last + word;
      else lines.push(word);
    }
    return lines.map((line) => writingOf(line.trim()));
  });
}
