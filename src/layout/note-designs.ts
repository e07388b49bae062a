// The forms that a note can take. Each gives up rather than set type that is too small to read.
import type { Size } from '../base/lengths.js';
import { below, endOf, startOf } from '../drawing/boxes.js';
import { asArt, cutPaint, foldPaint, glueArea, ruler } from '../theme/craft-lines.js';
import { group, stamp, type Rect, type Drawing, type Drawings } from '../drawing/drawing.js';
import { rect, rectOf, inset } from '../drawing/geometry.js';
import { widthOf, wrap } from '../type/line-breaks.js';
import { directionOver } from '../boxes/mirror.js';
import { line } from '../drawing/shapes.js';
import {
  LEADING,
  SMALLEST_TYPE,
  heading,
  heightOf,
  label,
  paragraph,
  smallestOf,
  textAt,
} from '../type/text.js';
import type { Theme } from '../theme/theme.js';
import type { Print } from '../settings/print-keys.js';

/** Something to print at a fixed size. Only the words for "sheet 2 of 4" change between sheets. */
export interface Note {
  readonly size: Size;
  draw(position: string): Drawing;
}

export interface Captions {
  readonly deck: string;
  readonly instructions?: string;
  readonly howToPlay?: string;
  /** The longest that `position` will be. */
  readonly longestPosition: string;
}

/** Two rulers round a few lines of text, for the gap that a turned block leaves. */
export function cornerNote(
  { deck, longestPosition }: Captions,
  room: Size,
  { paper }: Print,
  theme: Theme,
): Note | undefined {
  const side = 40;
  if (Math.min(room.width, room.height) < side + 1 || room.width > 150) return undefined;
  const size = { width: side + 0.5, height: side + 0.5 };
  const style = { type: theme.regular, size: 2.7, colour: theme.soft };
  const row = (text: string, y: number) => textAt(text, { x: 6, y }, style, side - 6);
  const { words } = theme;
  const texts = [
    ...heading(deck, rect(6, 6.5, side - 6, 8), { type: theme.bold, size: 3.8, colour: theme.ink }),
    row(words.say('paper', { paper: words.paper(paper) }), 21.5),
    row(words.say('actualSize'), 28),
    row(words.say('eachRuler', { length: words.length(side) }), 32),
  ];
  if (smallestOf([...texts, row(longestPosition, 0)]) < SMALLEST_TYPE) return undefined;
  const rulers = [
    ruler(side, 2.6, theme.soft),
    group({ y: side, turn: -90 }, ruler(side, 2.6, theme.soft)),
  ];
  return noteOf(size, theme, [rulers, texts], (position) => row(position, 17.5));
}

/** A ruler and one line of text. A name too long for that line goes on lines of its own. */
export function stripNote(
  { deck, longestPosition }: Captions,
  room: Size,
  { paper }: Print,
  theme: Theme,
): Note | undefined {
  const strip = stripIn(room);
  if (!strip) return undefined;
  const length = strip.width >= 150 ? 50 : 20;
  const check = theme.words.say('ruler', { length: theme.words.length(length) });
  const words = (position: string) => `${position} · ${theme.words.paper(paper)} · ${check}`;
  const area = endOf(strip, strip.width - length - 3);
  const regular = { type: theme.regular, size: stripType(strip), colour: theme.soft };
  const bold = { ...regular, type: theme.bold, colour: theme.ink };
  const wordsWidth = widthOf(words(longestPosition), regular);
  const nameWidth = widthOf(deck, bold);

  const note = (size: Size, name: Drawings, wordsArea: Rect): Note | undefined => {
    const wordsAt = (position: string) => label(words(position), wordsArea, regular);
    if (wordsAt(longestPosition).size < SMALLEST_TYPE) return undefined;
    return noteOf(size, theme, [stripRuler(length, strip, theme), name], wordsAt);
  };
  const shrink = Math.min(1, (area.width - 2) / (nameWidth + wordsWidth));
  const name = label(deck, startOf(area, nameWidth * shrink), bold);
  if (name.size >= SMALLEST_TYPE) {
    const width = area.x + (nameWidth + wordsWidth) * shrink + 2;
    return note({ ...strip, width }, name, endOf(startOf(strip, width), wordsWidth * shrink));
  }
  const nameArea = below(strip, heightOf(deck, strip.width, bold));
  const nameLines = paragraph(deck, nameArea, bold);
  const height = strip.height + nameArea.height;
  if (height > room.height || smallestOf(nameLines) < SMALLEST_TYPE) return undefined;
  return note({ ...strip, height }, nameLines, area);
}

/** The last resort: a ruler, and what it should measure. */
export function rulerNote(room: Size, theme: Theme): Note | undefined {
  const strip = stripIn(room);
  if (!strip) return undefined;
  const style = { type: theme.regular, size: stripType(strip), colour: theme.soft };
  const words = theme.words.say('rulerShort', { length: theme.words.length(20) });
  const size = { ...strip, width: Math.min(strip.width, 23 + widthOf(words, style)) };
  const text = label(words, endOf(size, size.width - 23), style);
  if (text.size < SMALLEST_TYPE) return undefined;
  const { draw } = directionOver(size.width, theme.words.isFromRight);
  return { size, draw: () => group({}, draw(stripRuler(20, strip, theme), text)) };
}

/** What all the sheets share is stored once. */
function noteOf(
  size: Size,
  theme: Theme,
  shared: Drawings,
  own?: (position: string) => Drawings,
): Note {
  const { draw } = directionOver(size.width, theme.words.isFromRight);
  const fixed = stamp(inset(rectOf(size), -1), draw(shared));
  return { size, draw: (position) => group({}, fixed, draw(own?.(position))) };
}

function stripIn({ width, height }: Size): Rect | undefined {
  return width < 40 || height < 2.6
    ? undefined
    : rect(0, 0, Math.min(width, 186), Math.min(height, 3.6));
}

function stripType({ height }: Size): number {
  return Math.max(2.15, height * 0.75);
}

function stripRuler(length: number, { height }: Size, theme: Theme): Drawing {
  return group({ y: height * 0.15 }, ruler(length, height * 0.7, theme.soft));
}

/** What stands before some lines of text, for their size of type. */
type Lead = (size: number, theme: Theme) => { width: number; drawing: Drawings };

/** A key to the lines, then the instructions. */
export const guideNote = linesNote(lineKey, 60);

/** A heading, then how to play. */
export const playNote = linesNote((size, theme) => {
  const title = theme.words.say('howToPlay');
  const style = { type: theme.bold, size, colour: theme.ink };
  const width = widthOf(title, style) + size * 0.2;
  return { width, drawing: label(title, rect(0, 0, width, size * LEADING), style) };
}, 36);

/** In the largest type that fits. As a strip, the lead shares the first line's height instead of taking its own. */
function linesNote(lead: Lead, leastWidth: number) {
  return (instructions: string, room: Size, isStrip: boolean, theme: Theme): Note | undefined => {
    for (const textSize of [3.4, 3, 2.6, 2.3]) {
      const style = { type: theme.regular, size: textSize, colour: theme.ink };
      const step = textSize * LEADING;
      const { width: keyWidth, drawing: key } = lead(textSize, theme);
      const indent = isStrip ? keyWidth + 2 : 0;
      const top = isStrip ? 0 : step * 1.3;
      const width = Math.min(room.width, isStrip ? 250 : 176);
      if (width < Math.max(keyWidth, indent + leastWidth)) continue;
      const rows = wrap(instructions, width - indent, style);
      const size = {
        width: Math.max(keyWidth, indent + Math.max(...rows.map((row) => widthOf(row, style)))),
        height: top + rows.length * step,
      };
      if (size.height > room.height) continue;
      const lines = rows.map((row, at) =>
        label(row, rect(indent, top + at * step, width - indent, step), style),
      );
      if (smallestOf(lines) >= SMALLEST_TYPE) return noteOf(size, theme, [key, lines]);
    }
    return undefined;
  };
}

function lineKey(size: number, theme: Theme): ReturnType<Lead> {
  const sample = size * 2.4;
  const middle = (size * LEADING) / 2;
  const samples = [
    ['cut', line(0, middle, sample, middle, asArt(cutPaint(theme)))],
    ['fold', line(0, middle, sample, middle, asArt(foldPaint(theme)))],
    ['glue', glueArea(rect(0, middle - size * 0.45, sample, size * 0.9), theme)],
  ] as const;
  const style = { type: theme.bold, size, colour: theme.ink };
  let end = 0;
  const drawing = samples.map(([key, look]) => {
    const name = theme.words.say(key);
    const width = Math.max(size * 2.6, widthOf(name, style) + size * 0.5);
    const x = end;
    end += width + size * 3;
    return group({ x }, look, label(name, rect(sample + size * 0.4, 0, width, middle * 2), style));
  });
  return { width: end + size * 0.2, drawing };
}
