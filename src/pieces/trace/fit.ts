// How a text goes on handwriting lines: how large, how often, and on how many.
import { min } from 'd3-array';
import { fitError, msg, setting } from '../../base/diagnostics.js';
import { formatLength, quote } from '../../base/format.js';
import type { Size } from '../../base/lengths.js';
import { chunks, range, timesIn } from '../../drawing/geometry.js';
import { LEAST_HEIGHT } from './keys.js';
import { LINE } from './strokes.js';
import { SPACE, wrapWriting, type Writing } from './writing.js';

/** What stands in one place on a line. */
export type Stage = 'model' | 'dotted' | 'alone';

/** In hundredths of the letters' height: the room for numbers over the top line, and between copies. */
const HEADROOM = 26;
const BETWEEN = 62;
/** Where a line ends, under the tails. */
export const FOOT = LINE.tail + 7;
/** A narrow letter has no more copies than a round one. */
const NARROWEST = 50;
/** In millimetres, from each end of the lines. */
export const INDENT = 1.5;

/** A text, broken to suit lines of one width and letters of one height. */
export interface Setting {
  readonly lines: readonly Writing[];
  readonly height: number;
  /** How many times it goes on a line, which is 0 if a word is too long. */
  readonly places: number;
  /** The least from one copy to the next, in hundredths of the height. */
  readonly between: number;
  /** From one line to the next, in millimetres. */
  readonly pitch: number;
}

export function settingOf(text: string, width: number, height: number): Setting {
  const room = ((width - 2 * INDENT) * 100) / height;
  const lines = wrapWriting(text, room);
  // Copies of "2 + 1" have to be much further apart than its own parts are.
  const between = BETWEEN + (text.includes(' ') ? 2 * SPACE : 0);
  const widest = Math.max(NARROWEST, ...lines.map((one) => one.width));
  const times = timesIn(room + between, widest + between);
  const top = Math.min(-HEADROOM, min(lines, (one) => one.top) ?? 0);
  const pitch = ((FOOT - top) * height) / 100;
  return { lines, height, between, places: lines.length > 1 ? Math.min(1, times) : times, pitch };
}

/** The stages of each turn. A turn takes one line, or as many as its text does. */
export function turnsFor(
  { places }: Setting,
  turns = places > 3 ? 1 : places > 1 ? 2 : 3,
): Stage[][] {
  const all = places * turns;
  const alone = Math.max(1, Math.floor(all / 3));
  const stages = range(all).map((at) =>
    at === 0 ? 'model' : at < all - alone ? 'dotted' : 'alone',
  );
  return chunks(stages, Math.max(1, places));
}

export function heightOf(set: Setting, turns = turnsFor(set).length): number {
  return turns * set.lines.length * set.pitch;
}

export function fitsIn({ width, height }: Size) {
  return (text: string, letters: number) => {
    const set = settingOf(text, width, letters);
    return set.places > 0 && heightOf(set) <= height;
  };
}

export const isWhole = ({ places, lines }: Setting) => places > 0 && lines.length === 1;

/** The largest whole height from `most` down to `least` that suits. */
export function largestHeight(most: number, least: number, suits: (height: number) => boolean) {
  return range(Math.max(0, Math.floor(most) - least + 1))
    .map((less) => Math.floor(most) - less)
    .find(suits);
}

/**
 * The height that was `given`, or else the first that is `wished` for, or else the largest that every text has room at.
 * Refuses a text that has none.
 */
export function chooseHeight(
  texts: readonly string[],
  fits: (text: string, height: number) => boolean,
  { given, wished, most }: { given?: number; wished?: number; most: number },
): number {
  const allFit = (height: number) => texts.every((text) => fits(text, height));
  const largest = () => largestHeight(given ?? most, LEAST_HEIGHT, allFit);
  const height = given ?? wished ?? largest() ?? LEAST_HEIGHT;
  if (allFit(height)) return height;
  const smaller = largest();
  if (given === undefined && smaller) return smaller;
  // The one that keeps them from being any larger.
  const long =
    texts.find((text) => !fits(text, Math.min(height, smaller ? smaller + 1 : LEAST_HEIGHT))) ?? '';
  throw fitError(
    `${quote(long)} is too long to trace on one page, in letters of ${formatLength(height)}`,
    smaller
      ? msg`use ${setting('trace.height', `${smaller}mm`)}, or make ${setting('print.paper')} larger`
      : msg`make ${setting('print.paper')} larger, or use shorter text`,
  );
}
