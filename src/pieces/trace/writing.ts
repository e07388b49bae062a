// Spaces letters into lines of writing.
import { max, min } from 'd3-array';
import { memoize, memoizeWeak } from '../../base/memoize.js';
import { characters } from '../../base/text.js';
import { LARGEST_NUMBER, NUMBER_RADIUS, WEIGHT, centreOf, labelsOf } from './guides.js';
import { letterFor, type Letter } from './letters.js';
import { LINE, outlineOf } from './strokes.js';

/** Between the edges of two model letters. */
const GAP = 10;
/** A finger's width more, between words. */
export const SPACE = 38;
/** The furthest that a letter goes in under its neighbour, as o does after T. */
const TUCK = 12;
/** Letters are kept apart in bands of this height. */
const BAND = 16;

export interface Writing {
  readonly text: string;
  readonly letters: readonly { letter: Letter; x: number }[];
  readonly width: number;
  /** Of all that its models draw. */
  readonly top: number;
}

/** What the model takes up, with its numbers. */
export const extentOf = memoizeWeak((letter: Letter) => {
  const numbers = labelsOf(letter).map((label) => centreOf(label, LARGEST_NUMBER));
  const discs = [
    ...letter.flatMap(outlineOf).map(({ x, y }) => ({ x, y, radius: WEIGHT.usual / 2 })),
    ...numbers.map((centre) => ({
      ...centre,
      radius: LARGEST_NUMBER * NUMBER_RADIUS,
      // A digit is narrow, and needs less air than a letter.
      isNumber: true,
    })),
  ];
  const bands = new Map<number, { left: number; right: number }>();
  for (const disc of discs) {
    const { x, y, radius } = disc;
    const reach = 'isNumber' in disc ? radius - GAP * 0.8 : radius;
    for (let band = Math.floor((y - radius) / BAND); band * BAND < y + radius; band++) {
      const { left = Infinity, right = -Infinity } = bands.get(band) ?? {};
      bands.set(band, { left: Math.min(left, x - reach), right: Math.max(right, x + reach) });
    }
  }
  return {
    bands,
    numbers,
    left: min(discs, ({ x, radius }) => x - radius) ?? 0,
    right: max(discs, ({ x, radius }) => x + radius) ?? 0,
    top: min(discs, ({ y, radius }) => y - radius) ?? 0,
    bottom: max(discs, ({ y, radius }) => y + radius) ?? 0,
  };
});

/** From one letter's origin to the next one's. */
const stepFrom = memoizeWeak((first: Letter) =>
  memoizeWeak((second: Letter) => {
    const [before, after] = [extentOf(first), extentOf(second)];
    const steps = [...before.bands].map(
      ([band, { right }]) => right - (after.bands.get(band)?.left ?? Infinity),
    );
    const apart =
      (max(before.bands.values(), ({ right }) => right) ?? 0) -
      (min(after.bands.values(), ({ left }) => left) ?? 0);
    // Side by side, a 2 and a 1 would be read as 21.
    const numbers = before.numbers.flatMap((one) =>
      after.numbers.flatMap(({ x, y }) => (Math.abs(y - one.y) < BAND ? one.x - x : [])),
    );
    return Math.max(
      apart - TUCK + GAP,
      ...steps.map((one) => one + GAP),
      ...numbers.map((one) => one + LARGEST_NUMBER),
    );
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
export function linesOf(text: string, width: number): Writing[] {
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
