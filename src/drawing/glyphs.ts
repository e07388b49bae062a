// A line of text once it is shaped.
import type { Font, Glyph } from 'fontkit';
import { IN_LINE, type Emoji } from '../base/picture.js';

/** Lengths are in ems from the start of the baseline, with y running down. */
export interface PlacedGlyph {
  readonly font: Font;
  readonly glyph: Glyph;
  readonly x: number;
  readonly y: number;
}

/** The edges of what is really printed, in ems. `top` is negative above the baseline. */
export interface Ink {
  readonly left: number;
  readonly right: number;
  readonly top: number;
  readonly bottom: number;
}

export interface Glyphs {
  readonly text: string;
  /** The characters and emoji that no font has. They are left out, and the check on the pages reports them. */
  readonly missing: readonly string[];
  readonly placed: readonly PlacedGlyph[];
  /** Those that no font has, which are drawn as pictures. */
  readonly emoji: readonly { readonly picture: Emoji; readonly x: number }[];
  readonly advance: number;
  readonly ink: Ink;
  /** Its letters stand so far apart that a reader of the file would take them for words. */
  readonly isSpread?: boolean;
  /** From where to where it has emphasis, in a script whose font has no bolder weight. */
  readonly stressed?: readonly (readonly [number, number])[];
}

const NO_INK: Ink = { left: 0, right: 0, top: 0, bottom: 0 };
const EMOJI_INK: Ink = {
  left: IN_LINE.bare,
  right: IN_LINE.side - IN_LINE.bare,
  top: IN_LINE.top + IN_LINE.bare,
  bottom: IN_LINE.top + IN_LINE.side - IN_LINE.bare,
};

export function inkOf(placed: readonly PlacedGlyph[], emoji: Glyphs['emoji'] = []): Ink {
  let ink = NO_INK;
  for (const { font, glyph, x, y } of placed) ink = withInk(ink, inkOfGlyph(glyph, font), x, y);
  for (const { x } of emoji) ink = withInk(ink, EMOJI_INK, x, 0);
  return ink;
}

function inkOfGlyph({ bbox }: Glyph, { unitsPerEm }: Font): Ink {
  return {
    left: bbox.minX / unitsPerEm,
    right: bbox.maxX / unitsPerEm,
    top: -bbox.maxY / unitsPerEm,
    bottom: -bbox.minY / unitsPerEm,
  };
}

/** Takes in `more`, moved by `x` and `y`. */
function withInk(ink: Ink, more: Ink, x: number, y: number): Ink {
  if (!(more.right > more.left)) return ink;
  const isFirst = ink === NO_INK;
  return {
    left: Math.min(x + more.left, isFirst ? Infinity : ink.left),
    right: Math.max(x + more.right, isFirst ? -Infinity : ink.right),
    top: Math.min(y + more.top, isFirst ? Infinity : ink.top),
    bottom: Math.max(y + more.bottom, isFirst ? -Infinity : ink.bottom),
  };
}

/** Most lines are only measured, so their glyphs are placed when they are asked for. */
export function inLine(text: string, words: readonly Glyphs[]): Glyphs {
  const emoji: Glyphs['emoji'][number][] = [];
  const missing: string[] = [];
  let ink = NO_INK;
  let advance = 0;
  for (const word of words) {
    for (const { picture, x } of word.emoji) emoji.push({ picture, x: x + advance });
    for (const character of word.missing) missing.push(character);
    ink = withInk(ink, word.ink, advance, 0);
    advance += word.advance;
  }
  return {
    text,
    missing,
    emoji,
    advance,
    ink,
    get placed() {
      return placedInLine(words);
    },
  };
}

function placedInLine(words: readonly Glyphs[]): PlacedGlyph[] {
  const placed: PlacedGlyph[] = [];
  let start = 0;
  for (const word of words) {
    for (const { font, glyph, x, y } of word.placed) placed.push({ font, glyph, x: x + start, y });
    start += word.advance;
  }
  return placed;
}

/** What a line takes up, in ems from the start of its baseline. */
export function extentOf({ ink, advance }: Glyphs): { left: number; right: number } {
  return { left: Math.min(0, ink.left), right: Math.max(advance, ink.right) };
}
