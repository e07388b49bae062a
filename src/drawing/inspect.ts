// Finds what is wrong with the type and the photos on finished pages, whatever drew them.
import { withoutDirectionMarks } from '../base/direction.js';
import type { Size } from '../base/lengths.js';
import { memoize } from '../base/memoize.js';
import type { Photo } from '../base/picture.js';
import type { Rect, Drawing, Stamp, Text } from './drawing.js';
import { rect, rectOf, centreOf, isWithin } from './geometry.js';
import { IDENTITY, combined, isMoved, matrixOf, movedRect, type Matrix } from './matrix.js';
import { inkOf } from './glyphs.js';

export interface Inspection {
  /** The characters that no font has. */
  readonly missing: ReadonlySet<string>;
  /** Each text, with the smallest size at which it is printed, in millimetres. */
  readonly sizes: ReadonlyMap<string, number>;
  /** The texts that lose some of their ink to a clip, or to the edge of the paper. */
  readonly clipped: ReadonlySet<string>;
  /** Each photo, with the largest width at which it is printed. */
  readonly photos: ReadonlyMap<Photo, number>;
}

/** A sliver this thin can't be seen. */
const GRACE = 0.02;
/** An overprint may come this far into a letter's box, whose corners are seldom inked. */
const RIM = 0.2;

/** It goes through the pages once, as some are drawn afresh each time. */
export function inspect(pages: readonly Drawing[], paper: Size): Inspection {
  const missing = new Set<string>();
  const sizes = new Map<string, number>();
  const clipped = new Set<string>();
  const photos = new Map<Photo, number>();
  /** Notes what a drawing holds, and gives the box round its texts. */
  const visit = (drawing: Drawing, scale: number): Rect | undefined => {
    if (drawing.kind === 'path') return undefined;
    if (drawing.kind === 'stamp') return visitStamp(drawing)(scale);
    if (drawing.kind === 'group') {
      const bounds = visitAll(drawing.children, scale * (drawing.scale ?? 1), drawing.clip);
      return bounds && isMoved(drawing) ? movedRect(matrixOf(drawing), bounds) : bounds;
    }
    if (drawing.kind === 'image') {
      const { photo, box: area } = drawing;
      photos.set(photo, Math.max(area.width * scale, photos.get(photo) ?? 0));
      return undefined;
    }
    for (const character of drawing.glyphs.missing) missing.add(character);
    const [text, ink] = [wordsOf(drawing), inkBox(drawing)];
    if (ink) sizes.set(text, Math.min(drawing.size * scale, sizes.get(text) ?? Infinity));
    return ink;
  };
  const visitAll = (children: readonly Drawing[], scale: number, clip: Rect | undefined) => {
    let bounds: Rect | undefined;
    for (const child of children) bounds = union(bounds, visit(child, scale));
    // Single texts are looked at only where the box round them all passes the clip.
    if (bounds && clip && !isWithin(bounds, clip, GRACE))
      for (const text of textsOutside(clip, children, IDENTITY)) clipped.add(text);
    return bounds;
  };
  // A stamp may be placed thousands of times, and only another scale can tell anything new.
  const visitStamp = memoize(({ children, box }: Stamp) =>
    memoize((scale: number) => visitAll(children, scale, box)),
  );
  visitAll(pages, 1, rectOf(paper));
  return { missing, sizes, clipped, photos };
}

function textsOutside(clip: Rect, drawings: readonly Drawing[], matrix: Matrix): string[] {
  return drawings.flatMap((drawing) => {
    if (drawing.kind === 'path' || drawing.kind === 'image') return [];
    if (drawing.kind === 'text') {
      const ink = inkBox(drawing);
      return ink && !isWithin(movedRect(matrix, ink), clip, GRACE) ? wordsOf(drawing) : [];
    }
    const inner = drawing.kind === 'group' ? combined(matrix, matrixOf(drawing)) : matrix;
    return textsOutside(clip, drawing.children, inner);
  });
}

/** The texts that lose some of their ink to an overprint. */
export function coveredTexts(pages: readonly Drawing[]): string[] {
  const covered = new Set<string>();
  for (const page of pages) {
    const texts: { text: Text; matrix: Matrix; ink: Rect }[] = [];
    const visit = (drawing: Drawing, matrix: Matrix): void => {
      if (drawing.kind === 'stamp' && drawing.isOverprint) {
        const disc = movedRect(matrix, drawing.box);
        for (const { text, matrix: own, ink } of texts)
          if (
            touches(disc, ink) &&
            glyphBoxes(text).some((one) => touches(disc, movedRect(own, one)))
          )
            covered.add(wordsOf(text));
      } else if (drawing.kind === 'text') {
        const ink = inkBox(drawing);
        if (ink) texts.push({ text: drawing, matrix, ink: movedRect(matrix, ink) });
      } else if (drawing.kind === 'group' || drawing.kind === 'stamp') {
        const inner = drawing.kind === 'group' ? combined(matrix, matrixOf(drawing)) : matrix;
        for (const child of drawing.children) visit(child, inner);
      }
    };
    visit(page, IDENTITY);
  }
  return [...covered];
}

function touches(disc: Rect, { x, y, width, height }: Rect): boolean {
  const centre = centreOf(disc);
  const across = Math.max(0, x - centre.x, centre.x - x - width);
  const down = Math.max(0, y - centre.y, centre.y - y - height);
  return Math.hypot(across, down) < disc.width / 2 - RIM;
}

function glyphBoxes(text: Text): Rect[] {
  const { placed, emoji } = text.glyphs;
  const inks = [...placed.map((one) => inkOf([one])), ...emoji.map((one) => inkOf([], [one]))];
  return inks.flatMap((ink) => inkBox({ ...text, glyphs: { ...text.glyphs, ink } }) ?? []);
}

function wordsOf({ glyphs, partOf }: Text): string {
  return withoutDirectionMarks(partOf ?? glyphs.text);
}

function inkBox({ glyphs, size, x, y }: Text): Rect | undefined {
  const { left, right, top, bottom } = glyphs.ink;
  if (left === right) return undefined;
  return rect(x + left * size, y + top * size, (right - left) * size, (bottom - top) * size);
}

function union(a: Rect | undefined, b: Rect | undefined): Rect | undefined {
  if (!a || !b) return a ?? b;
  const x = Math.min(a.x, b.x);
  const y = Math.min(a.y, b.y);
  const right = Math.max(a.x + a.width, b.x + b.width);
  const bottom = Math.max(a.y + a.height, b.y + b.height);
  return rect(x, y, right - x, bottom - y);
}
