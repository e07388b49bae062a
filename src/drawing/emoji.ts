// The built-in pictures as drawings: in colour, in outline, and among the letters of a text.
import { luminanceOf } from '../base/colour.js';
import { memoizeWeak } from '../base/memoize.js';
import { EMOJI_SIDE, IN_LINE, type Emoji } from '../base/picture.js';
import { BLACK, WHITE, group, stamp, type Drawing, type Stamp, type Text } from './drawing.js';
import { rect, inset } from './geometry.js';
import { path } from './shapes.js';

const WHOLE = inset(rect(0, 0, EMOJI_SIDE, EMOJI_SIDE), -0.5);
const OUTLINE_WEIGHT = 0.3;
/** A dark shape no larger than this is an eye or a nose, and stays black in an outline. */
const DETAIL = 4.2;

export const stampOf = memoizeWeak(({ shapes }: Emoji): Stamp =>
  stamp(
    WHOLE,
    shapes.map(({ data, ...paint }) => path(data, paint)),
  ),
);

/** To colour in. Each shape is filled with white, which hides the lines behind it. */
export const inOutline = memoizeWeak(({ shapes, outlineLook }: Emoji): Emoji => ({
  kind: 'emoji',
  look: outlineLook,
  outlineLook,
  shapes: shapes
    .filter(({ opacity }) => opacity === undefined)
    .map(({ data, fill, isEvenOdd }) => {
      const isDetail = fill && luminanceOf(fill) < 0.12 && largestPart(data) <= DETAIL;
      const line = { stroke: BLACK, weight: OUTLINE_WEIGHT, round: true };
      return {
        data,
        isEvenOdd,
        ...(isDetail ? { fill: BLACK } : { ...line, fill: fill && WHITE }),
      };
    }),
}));

/** The most that any one part of a path spans, across or down. */
function largestPart(data: string): number {
  const spans = data.split('M').flatMap((part) => {
    const xs: number[] = [];
    const ys: number[] = [];
    for (const [, command, written = ''] of `M${part}`.matchAll(/([A-Z])([^A-Z]*)/g))
      for (const [at, number] of (written.match(/-?[\d.]+/g) ?? []).entries())
        (command === 'V' || (command !== 'H' && at % 2 === 1) ? ys : xs).push(Number(number));
    return [xs, ys].map((all) => Math.max(...all) - Math.min(...all));
  });
  return Math.max(...spans);
}

/** What an exporter paints for the emoji of a text. */
export function emojiOf({ glyphs, size, x, y }: Text): Drawing[] {
  const scale = (size * IN_LINE.side) / EMOJI_SIDE;
  return glyphs.emoji.map((one) =>
    group({ x: x + one.x * size, y: y + IN_LINE.top * size, scale }, stampOf(one.picture)),
  );
}
