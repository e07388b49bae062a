// The forms that a note can take. Each gives up rather than set type that is too small to read.
import type { Size } from '../base/lengths.js';
import {
  areasIn,
  column,
  divider,
  drawIn,
  figureOf,
  linesOf,
  row,
  stack,
  widthFor,
  type Box,
} from '../boxes/index.js';
import { group, type Drawing, type Rect } from '../drawing/drawing.js';
import { rectOf, square } from '../drawing/geometry.js';
import type { Print } from '../settings/print-keys.js';
import { asArt, cutPaint, foldPaint, glueArea, ruler } from '../theme/craft-lines.js';
import { styleOf } from '../theme/styles.js';
import type { Theme } from '../theme/theme.js';
import { LEADING, isLegible, textAt } from '../type/text.js';

/** Something to print at a fixed size. Only the words for "sheet 2 of 4" change between sheets. */
export interface Note {
  readonly size: Size;
  draw(position: string): Drawing;
}

export interface Captions {
  readonly deck: string;
  readonly instructions?: string;
  readonly howToPlay?: string;
  readonly legend?: string;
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
  const style = styleOf({ style: 'note', size: 2.7, align: 'start' }, theme);
  const line = (text: string, y: number) => textAt(text, { x: 6, y }, style, side - 6);
  const { words } = theme;
  const name: Box = {
    text: deck,
    style: 'heading',
    size: 3.8,
    align: 'start',
    margin: [6.5, 0.5, 26, 6],
  };
  const rulers = [
    ruler(side, 2.6, theme.soft),
    group({ y: side, turn: -90 }, ruler(side, 2.6, theme.soft)),
  ];
  const texts = [
    line(words.say('paper', { paper: words.paper(paper) }), 21.5),
    line(words.say('actualSize'), 28),
    line(words.say('eachRuler', { length: words.length(side) }), 32),
  ];
  const whole = { ...square(side + 0.5), name: 'position' };
  const box = stack(whole, { draw: () => rulers }, name, { draw: () => texts });
  return noteOf(box, room, theme, longestPosition, (text) => ({ draw: () => line(text, 17.5) }));
}

/** A ruler and one line of text. A name too long for that line goes on lines of its own. */
export function stripNote(
  { deck, longestPosition }: Captions,
  room: Size,
  { paper }: Print,
  theme: Theme,
): Note | undefined {
  const strip = stripIn(room, room.width >= 150 ? 50 : 20, theme);
  if (!strip) return undefined;
  const { line, look } = strip;
  const check = theme.words.say('ruler', { length: theme.words.length(strip.length) });
  const rest = ` · ${theme.words.paper(paper)} · ${check}`;
  const wordsAt = (position: string): Box => ({ text: position + rest, ...look });
  const minWidth = widthFor(wordsAt(longestPosition), theme);
  const words: Box = { name: 'position', width: 'fit', minWidth };
  const name: Box = { ...look, text: deck, style: 'heading' };
  const noted = (box: Box) => noteOf(box, room, theme, longestPosition, wordsAt);
  return (
    noted(line({ ...name, width: 'fit' }, { width: 2 }, words)) ??
    noted(column({ width: strip.width }, line({ name: 'position' }), { ...name, wrap: 'first' }))
  );
}

/** The last resort: a ruler, and what it should measure. */
export function rulerNote(room: Size, theme: Theme): Note | undefined {
  const strip = stripIn(room, 20, theme);
  const text = theme.words.say('rulerShort', { length: theme.words.length(20) });
  return strip && noteOf(strip.line({ ...strip.look, text }), room, theme);
}

/** What all the sheets share is stored once. Each has its `own` in the box named "position". */
function noteOf(box: Box, room: Size, theme: Theme, longest = '', own?: (position: string) => Box) {
  const figure = figureOf(box, theme)(room);
  if (!figure) return undefined;
  const { size, drawing } = figure;
  const { isFromRight } = theme.words;
  const area = areasIn(rectOf(size), { ...box, isFromRight }, theme)('position');
  const draw = (position: string) =>
    group({}, drawing, own && drawIn(area, { isFromRight, ...own(position) }, theme));
  return isLegible(draw(longest)) ? { size, draw } : undefined;
}

function stripIn(room: Size, length: number, theme: Theme) {
  if (room.width < 40 || room.height < 2.6) return undefined;
  const [width, height] = [Math.min(room.width, 186), Math.min(room.height, 3.6)];
  const size = Math.max(2.15, height * 0.75);
  const look: Box = { style: 'aside', size, align: 'start' };
  const draw = () => ruler(length, height * 0.7, theme.soft);
  const line = (...boxes: Box[]) =>
    row(
      { maxWidth: width, height },
      { width: length + 3, padding: [height * 0.15, 0], draw },
      boxes,
    );
  return { width, length, look, line };
}

/** What stands before some lines of text, for their size of type. */
type Lead = (size: number, theme: Theme) => Box;

/** A key to the lines, then the instructions. */
export const guideNote = linesNote(lineKey, 60);

/** A heading, then how to play. */
export const playNote = linesNote(
  (size, { words }) => keyWord(words.say('howToPlay'), size, 0.2),
  36,
);

/** One line, in the largest type that fits. */
export function legendNote(text: string, room: Size, theme: Theme): Note | undefined {
  const notes = [3, 2.6, 2.15].map((size) =>
    noteOf({ text, style: 'aside', size, height: size * 1.2 }, room, theme),
  );
  return notes.find(Boolean);
}

/** In the largest type that fits. As a strip, the lead shares the first line's height instead of taking its own. */
function linesNote(leadFor: Lead, leastWidth: number) {
  return (text: string, room: Size, isStrip: boolean, theme: Theme): Note | undefined => {
    for (const size of [3.4, 3, 2.6, 2.3]) {
      const lead: Box = {
        ...leadFor(size, theme),
        width: 'fit',
        height: size * LEADING,
        at: 'top start',
      };
      const leadWidth = widthFor(lead, theme);
      const indent = isStrip ? leadWidth + 2 : 0;
      const width = Math.min(room.width, isStrip ? 250 : 176);
      if (width < Math.max(leadWidth, indent + leastWidth)) continue;
      const lines = column(
        { height: 'fit' },
        linesOf({ text, size, align: 'start' }, width - indent, theme),
      );
      const box = isStrip
        ? row({ gap: 2 }, lead, lines)
        : column({ gap: size * LEADING * 0.3 }, lead, lines);
      const note = noteOf({ ...box, maxWidth: width }, room, theme);
      if (note) return note;
    }
    return undefined;
  };
}

/** With so many ems after it. */
function keyWord(text: string, size: number, space: number): Box {
  return { text, style: 'label', size, align: 'start', padding: [0, size * space, 0, 0] };
}

function lineKey(size: number, theme: Theme): Box {
  const samples = [
    ['cut', divider(asArt(cutPaint(theme)))],
    ['fold', divider(asArt(foldPaint(theme)))],
    ['glue', { height: size * 0.9, draw: (area: Rect) => glueArea(area, theme) }],
  ] as const;
  const entries = samples.map(([key, sample]) => [
    { ...sample, width: size * 2.4, margin: [0, size * 0.4, 0, 0] },
    { ...keyWord(theme.words.say(key), size, 0.7), width: 'fit', minWidth: size * 2.8 } as const,
  ]);
  return row({ padding: [0, size * 0.2, 0, 0] }, entries);
}
