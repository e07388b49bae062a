// The large letters of a set: one size and one baseline, with only the too-wide ones shrunk.
import { once } from '../base/once.js';
import { WHITE, group, type Drawing, type Point, type Size, type Text } from './drawing.js';
import { lineBreaks } from './line-breaks.js';
import { path } from './shapes.js';
import type { Typeface } from './typeface.js';

/** The text on one piece of a set. */
export interface Legend {
  readonly text: string;
  /** True for one letter, as opposed to a word. These share one size even when one is wide. */
  readonly isSingle: boolean;
  /** True for several words, which may go on several lines. */
  readonly isPhrase: boolean;
}

export interface Lettering {
  /** The em that the set shares. */
  readonly size: number;
  /** Sets `text` in a box of the set's room, whose top left corner is `corner`. */
  draw(text: string, corner: Point, colour: string, align?: 'left'): Text[];
}

/** How far one wide letter may pull the whole set down before it shrinks alone. */
const LEAST_SHARE = 0.7;
const PHRASE_LEADING = 1.2;

/** `capHeight` is the height that capitals have when accents and descenders leave them room. */
export function letteringFor(
  type: Typeface,
  legends: readonly Legend[],
  room: Size,
  capHeight: number,
): Lettering {
  const fullSize = capHeight / type.capHeight;
  const phrases = new Set(legends.filter(({ isPhrase }) => isPhrase).map(({ text }) => text));
  const widthLimit = (text: string) => {
    const { left, right } = type.shape(text).ink;
    return Math.min(fullSize, room.width / (right - left));
  };
  const wrappings = once((text: string) =>
    (phrases.has(text) ? lineBreaks(text, type).slice(1) : []).map((lines) => {
      const { top, bottom } = inkOfLines(lines, type);
      return { lines, limit: Math.min(room.height / (bottom - top), ...lines.map(widthLimit)) };
    }),
  );
  const bestLimit = (text: string) =>
    Math.max(widthLimit(text), ...wrappings(text).map(({ limit }) => limit));

  const limits = legends.map(({ text }) => bestLimit(text)).toSorted((a, b) => a - b);
  const typical = limits[Math.floor(limits.length / 2)] ?? fullSize;
  const singles = legends.filter(({ isSingle }) => isSingle).map(({ text }) => widthLimit(text));
  const widthBound = Math.max(Math.min(typical, ...singles), typical * LEAST_SHARE);

  let above = type.capHeight * widthBound;
  let below = 0;
  for (const { text } of legends) {
    const { top, bottom } = type.shape(text).ink;
    const size = Math.min(widthBound, widthLimit(text));
    above = Math.max(above, -top * size);
    below = Math.max(below, bottom * size);
  }
  const squeeze = Math.min(1, room.height / (above + below));
  const size = widthBound * squeeze;
  const centred = (room.height + type.capHeight * size) / 2;
  const baseline = Math.min(Math.max(centred, above * squeeze), room.height - below * squeeze);

  /** The lines of one legend, their size, and the first one's baseline. */
  const linesOf = (text: string) => {
    const { top, bottom } = type.shape(text).ink;
    const heightLimit = Math.min(
      top < 0 ? baseline / -top : size,
      bottom > 0 ? (room.height - baseline) / bottom : size,
    );
    const own = Math.min(size, widthLimit(text), heightLimit);
    // A much smaller word would look sunk on the common baseline, so it keeps the common middle.
    const lift = own < size * LEAST_SHARE ? ((size - own) * type.capHeight) / 2 : 0;
    let best = { lines: [text], own, y: baseline - lift };
    for (const { lines, limit } of wrappings(text)) {
      const wrapped = Math.min(size, limit);
      const ink = inkOfLines(lines, type);
      if (wrapped > best.own)
        best = { lines, own: wrapped, y: (room.height - (ink.top + ink.bottom) * wrapped) / 2 };
    }
    return best;
  };
  return {
    size,
    draw(text, corner, colour, align) {
      const { lines, own, y } = linesOf(text);
      return lines.map((line, at) => {
        const glyphs = type.shape(line);
        const { left, right } = glyphs.ink;
        const spare = align ? 0 : (room.width - (right - left) * own) / 2;
        return {
          kind: 'text',
          glyphs,
          size: own,
          colour,
          x: corner.x + spare - left * own,
          y: corner.y + y + at * own * PHRASE_LEADING,
          partOf: text,
        };
      });
    },
  };
}

/** In ems from the first baseline. Never less than capitals take, so that phrases sit alike. */
function inkOfLines(lines: readonly string[], type: Typeface): { top: number; bottom: number } {
  return {
    top: Math.min(-type.capHeight, type.shape(lines[0] ?? '').ink.top),
    bottom:
      (lines.length - 1) * PHRASE_LEADING + Math.max(0, type.shape(lines.at(-1) ?? '').ink.bottom),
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
