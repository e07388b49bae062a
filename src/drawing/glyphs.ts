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

export function inkOf(placed: readonly PlacedGlyph[], emoji: Glyphs['emoji'] = []): Ink {
  let left = Infinity;
  let right = -Infinity;
  let top = Infinity;
  let bottom = -Infinity;
  for (const { font, glyph, x, y } of placed) {
    const { minX, maxX, minY, maxY } = glyph.bbox;
    if (!(maxX > minX)) continue;
    const { unitsPerEm } = font;
    left = Math.min(left, x + minX / unitsPerEm);
    right = Math.max(right, x + maxX / unitsPerEm);
    top = Math.min(top, y - maxY / unitsPerEm);
    bottom = Math.max(bottom, y - minY / unitsPerEm);
  }
  for (const { x } of emoji) {
    left = Math.min(left, x + IN_LINE.bare);
    right = Math.max(right, x + IN_LINE.side - IN_LINE.bare);
    top = Math.min(top, IN_LINE.top + IN_LINE.bare);
    bottom = Math.max(bottom, IN_LINE.top + IN_LINE.side - IN_LINE.bare);
  }
  return left < right ? { left, right, top, bottom } : { left: 0, right: 0, top: 0, bottom: 0 };
}

/** What a line takes up, in ems from the start of its baseline. */
export function extentOf({ ink, advance }: Glyphs): { left: number; right: number } {
  return { left: Math.min(0, ink.left), right: Math.max(advance, ink.right) };
}
