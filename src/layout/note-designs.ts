// The forms that a note can take. Each gives up when the room is too small for it.
import type { Print } from '../deck/common-keys.js';
import { asArt, cutPaint, foldPaint, glueArea } from '../drawing/craft-lines.js';
import { group, stamp, type Drawing, type Size } from '../drawing/drawing.js';
import { box, boxOf, inset } from '../drawing/geometry.js';
import { ruler } from '../drawing/ruler.js';
import { line } from '../drawing/shapes.js';
import { LEADING, label, widthOf, wrap, write } from '../drawing/text.js';
import type { Theme } from '../drawing/theme.js';

/** Something to print at a fixed size. Only the words for "sheet 2 of 4" change between sheets. */
export interface Note {
  readonly size: Size;
  draw(position: string): Drawing;
}

export interface Captions {
  readonly deck: string;
  readonly instructions?: string;
  /** The longest that `position` will be. */
  readonly longestPosition: string;
}

/** Two rulers round a few lines of text, for the gap that a turned block leaves. */
export function cornerNote(
  { deck }: Captions,
  room: Size,
  { paper }: Print,
  theme: Theme,
): Note | undefined {
  const side = 40;
  if (Math.min(room.width, room.height) < side + 1 || room.width > 150) return undefined;
  const size = { width: side + 0.5, height: side + 0.5 };
  const pen = { type: theme.regular, size: 2.7, colour: theme.soft };
  const row = (text: string, y: number) => write(text, { x: 6, y }, pen, side - 6);
  const fixed = stamp(
    inset(boxOf(size), -1),
    ruler(side, 2.6, theme.soft),
    group({ y: side, turn: -90 }, ruler(side, 2.6, theme.soft)),
    label(deck, box(6, 7.5, side - 6, 6), { type: theme.bold, size: 3.8, colour: theme.ink }),
    row(`${paper.name} paper`, 21.5),
    row('Print at 100% (actual size).', 28),
    row(`Each ruler is ${side} mm long.`, 32),
  );
  return { size, draw: (position) => group({}, fixed, row(position, 17.5)) };
}

/** A ruler and one line of text. */
export function stripNote(
  { deck, longestPosition }: Captions,
  room: Size,
  { paper }: Print,
  theme: Theme,
  least: number,
): Note | undefined {
  if (room.height < 2.6 || room.width < least) return undefined;
  const size = { width: Math.min(room.width, 186), height: Math.min(room.height, 3.6) };
  const length = size.width >= 150 ? 50 : 20;
  const pen = { type: theme.regular, size: size.height * 0.75, colour: theme.soft };
  const advice = `Print at 100%: the ruler is ${length} mm.`;
  const words = (position: string) => `${position} · ${paper.name} · ${advice}`;
  const start = length + 3;
  const nameWidth = Math.min(
    widthOf(deck, { ...pen, type: theme.bold }),
    (size.width - start) * 0.3,
  );
  const wordsArea = box(start + nameWidth + 2, 0, size.width - start - nameWidth - 2, size.height);
  const needed = widthOf(words(longestPosition), pen);
  if (needed > wordsArea.width * 1.6) {
    const short = label('Print at 100%: 20 mm', box(23, 0, size.width - 23, size.height), pen);
    return { size, draw: () => group({}, ruler(20, size.height * 0.7, theme.soft), short) };
  }
  const name = label(deck, box(start, 0, nameWidth, size.height), {
    ...pen,
    type: theme.bold,
    colour: theme.ink,
  });
  const marks = ruler(length, size.height * 0.7, theme.soft);
  const fixed = stamp(inset(boxOf(size), -1), group({ y: size.height * 0.15 }, marks), name);
  return {
    size: { ...size, width: wordsArea.x + Math.min(needed, wordsArea.width) },
    draw: (position) => group({}, fixed, label(words(position), wordsArea, pen)),
  };
}

/** A key to the lines, then the instructions in the largest type that fits. */
export function guideNote(instructions: string, room: Size, theme: Theme): Note | undefined {
  for (const textSize of [3.4, 3, 2.6, 2.3]) {
    const pen = { type: theme.regular, size: textSize, colour: theme.ink };
    const step = textSize * LEADING;
    const keyWidth = textSize * 17;
    // In a narrow strip the key shares the first line's height instead of taking its own.
    const isStrip = room.height < 20;
    const indent = isStrip ? keyWidth + 2 : 0;
    const top = isStrip ? 0 : step * 1.3;
    const width = Math.min(room.width, isStrip ? 250 : 176);
    if (width < indent + 60) continue;
    const rows = wrap(instructions, width - indent, pen);
    const size = {
      width: Math.max(keyWidth, indent + Math.max(...rows.map((row) => widthOf(row, pen)))),
      height: top + rows.length * step,
    };
    if (size.height > room.height) continue;
    const drawing = stamp(
      inset(boxOf(size), -1),
      lineKey(textSize, theme),
      rows.map((row, at) => label(row, box(indent, top + at * step, width - indent, step), pen)),
    );
    return { size, draw: () => drawing };
  }
  return undefined;
}

function lineKey(size: number, theme: Theme): Drawing {
  const sample = size * 2.4;
  const middle = (size * LEADING) / 2;
  const samples = {
    cut: line(0, middle, sample, middle, asArt(cutPaint(theme))),
    fold: line(0, middle, sample, middle, asArt(foldPaint(theme))),
    glue: glueArea(box(0, middle - size * 0.45, sample, size * 0.9), theme),
  };
  const pen = { type: theme.bold, size, colour: theme.ink };
  return group(
    {},
    Object.entries(samples).map(([name, drawing], at) =>
      group(
        { x: at * size * 5.6 },
        drawing,
        label(name, box(sample + size * 0.4, 0, size * 2.6, middle * 2), pen),
      ),
    ),
  );
}
