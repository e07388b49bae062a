// One word on handwriting lines: its model, then copies in dots, then room to write it alone.
import { min } from 'd3-array';
import { fitError, msg, setting } from '../../base/diagnostics.js';
import { formatLength, quote } from '../../base/format.js';
import type { Picture } from '../../base/picture.js';
import { column, type Box } from '../../boxes/index.js';
import { group, onDemand, type Drawings, type Rect } from '../../drawing/drawing.js';
import { chunks, range, rect, timesIn } from '../../drawing/geometry.js';
import { line, rectangle } from '../../drawing/shapes.js';
import type { Hue } from '../../theme/hue.js';
import { styleOf } from '../../theme/styles.js';
import type { Theme } from '../../theme/theme.js';
import { textAt } from '../../type/text.js';
import { LEAST_HEIGHT } from './keys.js';
import type { Pen } from './pen.js';
import { LINE } from './strokes.js';
import { linesOf, type Writing } from './writing.js';

export interface Word {
  readonly text: string;
  readonly hue: Hue;
  readonly picture: Picture | undefined;
  readonly caption: string | undefined;
}

export interface Desk {
  readonly theme: Theme;
  readonly pen: Pen;
}

/** What stands in one place on a line. */
export type Stage = 'model' | 'dotted' | 'alone';

/** In hundredths of the letters' height: the room for numbers over the top line, and between copies. */
const HEADROOM = 26;
const BETWEEN = 62;
/** A narrow letter has no more copies than a round one. */
const NARROWEST = 50;
/** In millimetres, from each end of the lines. */
const INDENT = 1.5;

/** A text, broken to suit lines of one width and letters of one height. */
export interface Setting {
  readonly lines: readonly Writing[];
  readonly height: number;
  /** How many times it goes on a line, which is 0 if a word is too long. */
  readonly places: number;
  /** From one line to the next, in millimetres. */
  readonly pitch: number;
}

export function settingOf(text: string, width: number, height: number): Setting {
  const room = ((width - 2 * INDENT) * 100) / height;
  const lines = linesOf(text, room);
  const times = timesIn(
    room + BETWEEN,
    Math.max(NARROWEST, ...lines.map((one) => one.width)) + BETWEEN,
  );
  const top = Math.min(-HEADROOM, min(lines, (one) => one.top) ?? 0);
  const pitch = ((LINE.tail + 7 - top) * height) / 100;
  return { lines, height, places: lines.length > 1 ? Math.min(1, times) : times, pitch };
}

/** The stages of each turn. A turn takes one line, or as many as its text does. */
export function turnsFor({ places }: Setting, turns = places > 2 ? 1 : 4 - places): Stage[][] {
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
  const long = texts.find((text) => !fits(text, height));
  if (long === undefined) return height;
  const smaller = largest();
  if (given === undefined && smaller) return smaller;
  throw fitError(
    `${quote(long)} is too long to trace on one page, in letters of ${formatLength(height)}`,
    smaller
      ? msg`use ${setting('trace.height', `${smaller}mm`)}, or make ${setting('print.paper')} larger`
      : msg`make ${setting('print.paper')} larger, or use shorter text`,
  );
}

/** The lines of those turns. They run from the left in any language, as their letters do. */
export function exercise(
  word: Word,
  set: Setting,
  turns: readonly Stage[][],
  desk: Desk,
  gap = 0,
): Box {
  const lines = turns.flatMap((stages) =>
    set.lines.map((writing): Box => {
      const draw = (area: Rect) => onDemand(() => drawLine(writing, stages, area, set, word, desk));
      return { height: set.pitch, draw };
    }),
  );
  return column({ height: 'fit', gap, isFromRight: false }, lines);
}

function drawLine(
  writing: Writing,
  stages: readonly Stage[],
  { width }: Rect,
  { height, pitch, places }: Setting,
  { hue }: Word,
  { pen, theme }: Desk,
): Drawings {
  const scale = height / 100;
  const yOf = (level: number) => pitch - (LINE.tail + 7 - level) * scale;
  const rule = (level: number, weight: number, stroke: string, dash?: [number, number]) =>
    line(0, yOf(level), width, yOf(level), { stroke, weight, dash });
  const own = writing.width * scale;
  const spare = width - 2 * INDENT - places * own;
  const step = own + Math.max(BETWEEN * scale, spare / (places - 0.5));
  const model = pen.model(hue, height);
  const drawn = stages.map((stage, at) => {
    const letters = writing.letters.slice(0, stage === 'alone' ? 1 : undefined);
    const draw = { model, dotted: pen.dotted, alone: pen.start }[stage];
    const placed = letters.map(({ letter, x }) => group({ x }, draw(letter)));
    return group({ x: INDENT + at * step, y: yOf(LINE.top), scale }, placed);
  });
  // Unseen, so that the word can be searched for and read aloud.
  const style = styleOf({ align: 'start', size: height }, theme);
  const found = textAt(writing.text, { x: INDENT, y: yOf(LINE.base) }, style, own);
  const body = rect(0, yOf(LINE.middle), width, (LINE.base - LINE.middle) * scale);
  return [
    hue.pale !== undefined && rectangle(body, { fill: hue.pale }),
    rule(LINE.top, theme.weights.grid, theme.rule),
    rule(LINE.middle, theme.weights.grid, theme.faint, [1.6, 1.2]),
    rule(LINE.base, theme.weights.edge, hue.strong),
    drawn,
    stages[0] === 'model' && { ...found, colour: undefined },
  ];
}

/** Its picture, over its caption. */
export function illustration({ picture, caption, hue }: Word, side: number, box: Box = {}): Box {
  const size = Math.max(3.4, side * 0.16);
  return column(
    { width: side, ...box },
    picture && { picture, hue, maxHeight: side },
    caption !== undefined && {
      text: caption,
      style: 'letters',
      size,
      height: picture ? size * 1.6 : undefined,
    },
  );
}

export const isIllustrated = ({ picture, caption }: Word) => Boolean(picture ?? caption);
