// Captions that are whole passages, such as a quiz's choices or a game's rules, and the room that they need.
import { greatest, range } from 'd3-array';
import { sumOf } from '../../base/arrays.js';
import type { Size } from '../../base/lengths.js';
import { memoizeWeak } from '../../base/memoize.js';
import { fullWidthCount } from '../../base/text.js';
import type { Face } from '../../deck/face.js';

/** Of the room's height. */
const SHARES = range(0.27, 0.76, 0.04);
/** The type of a comfortable caption, as a share of the room's shorter side. */
const COMFORTABLE = 0.135;
/** How much larger the words over it stay. */
const STEP_UP = 1.25;
/** In ems. They are rough, as only the share is chosen by them. */
const [CHARACTER, LEADING] = [0.56, 1.25];

export const hasPassages = memoizeWeak((faces: readonly Face[]) =>
  faces.some(({ caption = '' }) => caption.length > 60 || caption.includes('\n')),
);

/** The least at which the fullest caption reads well, or else that which does most for it and its words. */
export function passageShare(faces: readonly Face[], { width, height }: Size): number {
  const fullest = (textOf: (face: Face) => string) =>
    greatest(faces.map(textOf).map(widthsOf), (lines) => linesIn(lines, 30)) ?? [];
  const words = fullest(({ choices }) => choices.join('/'));
  const caption = fullest((face) => face.caption ?? '');
  const sizeOf = (lines: readonly number[], share: number) =>
    Math.max(
      ...range(1, 60).map((count) => {
        const size = (height * share) / count / LEADING;
        return linesIn(lines, width / size) <= count ? size : 0;
      }),
    );
  const merit = (share: number) =>
    Math.min(
      Math.min(width, height) * COMFORTABLE,
      sizeOf(caption, share),
      sizeOf(words, 0.92 - share) / STEP_UP,
    );
  return greatest(SHARES, merit) ?? 0;
}

function widthsOf(text: string): number[] {
  return text.split('\n').map((line) => (line.length + fullWidthCount(line)) * CHARACTER);
}

function linesIn(widths: readonly number[], measure: number): number {
  return sumOf(widths, (width) => Math.ceil(width / measure));
}
