// The large letters of a set: one size and one baseline, with only the too-wide ones shrunk.
import { WHITE, group, type Drawing, type Point, type Size, type Text } from './drawing.js';
import { path } from './shapes.js';
import type { Typeface } from './typeface.js';

/** The text on one piece of a set. */
export interface Legend {
  readonly text: string;
  /** True for one letter, as opposed to a word. These share one size even when one is wide. */
  readonly isSingle: boolean;
}

export interface Lettering {
  /** The em that the set shares. */
  readonly size: number;
  sizeOf(text: string): number;
  /** Sets `text` in a box of the set's room, whose top left corner is `corner`. */
  draw(text: string, corner: Point, colour: string, align?: 'left'): Text;
}

/** How far one wide letter may pull the whole set down before it shrinks alone. */
const LEAST_SHARE = 0.7;

/** `capHeight` is the height that capitals have when accents and descenders leave them room. */
export function letteringFor(
  type: Typeface,
  faces: readonly Legend[],
  room: Size,
  capHeight: number,
): Lettering {
  const widthLimit = (text: string) => {
    const { left, right } = type.shape(text).ink;
    return Math.min(capHeight / type.capHeight, room.width / (right - left));
  };
  const limits = faces.map(({ text }) => widthLimit(text)).toSorted((a, b) => a - b);
  const typical = limits[Math.floor(limits.length / 2)] ?? capHeight / type.capHeight;
  const singles = faces.filter(({ isSingle }) => isSingle).map(({ text }) => widthLimit(text));
  const widthBound = Math.max(Math.min(typical, ...singles), typical * LEAST_SHARE);

  let above = type.capHeight * widthBound;
  let below = 0;
  for (const { text } of faces) {
    const { top, bottom } = type.shape(text).ink;
    const size = Math.min(widthBound, widthLimit(text));
    above = Math.max(above, -top * size);
    below = Math.max(below, bottom * size);
  }
  const squeeze = Math.min(1, room.height / (above + below));
  const size = widthBound * squeeze;
  const centred = (room.height + type.capHeight * size) / 2;
  const baseline = Math.min(Math.max(centred, above * squeeze), room.height - below * squeeze);

  const sizeOf = (text: string) => {
    const { top, bottom } = type.shape(text).ink;
    const heightLimit = Math.min(
      top < 0 ? baseline / -top : size,
      bottom > 0 ? (room.height - baseline) / bottom : size,
    );
    return Math.min(size, widthLimit(text), heightLimit);
  };
  return {
    size,
    sizeOf,
    draw(text, corner, colour, align) {
      const glyphs = type.shape(text);
      const own = sizeOf(text);
      const { left, right } = glyphs.ink;
      const spare = align ? 0 : (room.width - (right - left) * own) / 2;
      // A much smaller word would look sunk on the common baseline, so it keeps the common middle.
      const lift = own < size * LEAST_SHARE ? ((size - own) * type.capHeight) / 2 : 0;
      return {
        kind: 'text',
        glyphs,
        size: own,
        colour,
        x: corner.x + spare - left * own,
        y: corner.y + baseline - lift,
      };
    },
  };
}

/** Too small to colour in, and an outline would clog. */
const SMALLEST_OUTLINE = 5;

/** Letters to colour in. The white fill on top hides the joins inside letters such as Ç. */
export function outlined(text: Text, weight = Math.min(0.35, text.size / 55)): Drawing {
  if (text.size < SMALLEST_OUTLINE) return text;
  const contours = text.glyphs.placed.map(({ font, glyph, x, y }) => {
    const scale = text.size / font.unitsPerEm;
    return glyph.path
      .transform(scale, 0, 0, -scale, text.x + x * text.size, text.y + y * text.size)
      .toSVG();
  });
  const outline = contours.join('');
  return group(
    {},
    path(outline, { stroke: text.colour, weight: weight * 2, round: true }),
    path(outline, { fill: WHITE }),
    { ...text, colour: undefined },
  );
}
