// The large letters of a set: one size and one baseline, with only the too-wide ones shrunk.
import type { Size } from '../base/lengths.js';
import { memoize } from '../base/memoize.js';
import type { Point, Text } from './drawing.js';
import { lineBreaks } from './line-breaks.js';
import type { Typeface } from './typeface.js';

/** The text on one piece of a set. */
export interface FaceText {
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
  draw(text: string, corner: Point, colour: string, align?: 'left' | 'right'): Text[];
}

/** How far one wide letter may pull the whole set down before it shrinks alone. */
const LEAST_SHARE = 0.7;
/** As that, in an even set. A sentence must be four times as long to be half the size. */
const LEAST_EVEN_SHARES = { words: 0.35, sentence: 0.55 };
const PHRASE_LEADING = 1.2;

/**
 * `capHeight` is the height that capitals have when accents and descenders leave them room. With
 * `isEven`, the set takes the size of its longest, unless that is far longer than the rest.
 */
export function letteringFor(
  type: Typeface,
  texts: readonly FaceText[],
  room: Size,
  capHeight: number,
  isEven = false,
): Lettering {
  const fullSize = capHeight / type.capHeight;
  const phrases = new Set(texts.filter(({ isPhrase }) => isPhrase).map(({ text }) => text));
  const widthLimit = (text: string) => {
    const { left, right } = type.shape(text).ink;
    return Math.min(fullSize, room.width / (right - left));
  };
  // More lines than the largest setting has are never of use.
  const wrappings = memoize((text: string) => {
    const all = phrases.has(text) ? wrappingsOf(text, type, room) : [];
    const largest = Math.max(...all.map(({ limit }) => limit));
    return all.slice(0, all.findIndex(({ limit }) => limit === largest) + 1);
  });
  const bestLimit = memoize((text: string) =>
    Math.max(widthLimit(text), Math.min(fullSize, wrappings(text).at(-1)?.limit ?? 0)),
  );

  const limits = texts.map(({ text }) => bestLimit(text)).toSorted((a, b) => a - b);
  const typical = limits[Math.floor(limits.length / 2)] ?? fullSize;
  const singles = texts.filter(({ isSingle }) => isSingle).map(({ text }) => widthLimit(text));
  const areLetters = singles.length * 2 > texts.length;
  const joinsIn = ({ text }: FaceText) => {
    const isSentence = text.split(' ', 5).length > 4;
    const share =
      areLetters && text.length > 3
        ? LEAST_SHARE
        : LEAST_EVEN_SHARES[isSentence ? 'sentence' : 'words'];
    return bestLimit(text) >= typical * share;
  };
  const widthBound = isEven
    ? Math.min(typical, ...texts.filter(joinsIn).map(({ text }) => bestLimit(text)))
    : Math.max(Math.min(typical, ...singles), typical * LEAST_SHARE);

  let above = type.capHeight * widthBound;
  let below = 0;
  for (const { text } of texts) {
    const { top, bottom } = type.shape(text).ink;
    const size = Math.min(widthBound, widthLimit(text));
    above = Math.max(above, -top * size);
    below = Math.max(below, bottom * size);
  }
  const squeeze = Math.min(1, room.height / (above + below));
  const size = widthBound * squeeze;
  const centred = (room.height + type.capHeight * size) / 2;
  const baseline = Math.min(Math.max(centred, above * squeeze), room.height - below * squeeze);

  /** The lines of one text, their size, and the first one's baseline. */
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
    for (const { lines, height, limit } of wrappings(text)) {
      const wrapped = Math.min(size, limit);
      if (wrapped <= best.own) continue;
      const spare = (room.height - height * wrapped) / 2;
      // Centred by its capitals, as far as there is room, it has the same baselines as its neighbours.
      const sink = isEven ? ((type.capHeight + top + bottom) * wrapped) / 2 : 0;
      const y = spare - top * wrapped + Math.max(-spare, Math.min(spare, sink));
      best = { lines, own: wrapped, y };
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
        const spare =
          (room.width - (right - left) * own) * (align ? Number(align === 'right') : 0.5);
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

/** Each way to set a phrase on two lines or more, and the largest size that `room` allows it. */
function wrappingsOf(text: string, type: Typeface, room: Size) {
  const { top, bottom } = type.shape(text).ink;
  return lineBreaks(text, type)
    .slice(1)
    .map(({ lines, width }) => {
      const height = bottom - top + (lines.length - 1) * PHRASE_LEADING;
      return { lines, height, limit: Math.min(room.width / width, room.height / height) };
    });
}
