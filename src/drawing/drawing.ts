// What is drawn, as plain data. Lengths are millimetres; x runs right and y runs down.
import type { Size } from '../base/lengths.js';
import type { Photo } from '../base/picture.js';
import type { Glyphs } from './glyphs.js';

export type { Size };

export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Rect extends Point, Size {}

export const WHITE = '#ffffff';
export const BLACK = '#000000';

/** Of a line whose paint gives none. */
export const USUAL_WEIGHT = 0.2;

export interface Paint {
  /** What a blade should do along it. Without one, it is art. */
  readonly role?: 'cut' | 'fold';
  readonly fill?: string;
  /** Where its parts overlap, they leave a hole. */
  readonly isEvenOdd?: boolean;
  /** Of the fill. */
  readonly opacity?: number;
  readonly stroke?: string;
  readonly weight?: number;
  /** Lengths of a dash and of the gap after it. */
  readonly dash?: readonly [number, number];
  readonly round?: boolean;
}

export interface Path extends Paint {
  readonly kind: 'path';
  /** SVG path data. */
  readonly data: string;
}

/** Starts at the left end of its baseline. `size` is the em. */
export interface Text extends Point {
  readonly kind: 'text';
  readonly glyphs: Glyphs;
  readonly size: number;
  /** Without one it is unseen, but can still be found and copied. */
  readonly colour?: string;
  /** The weight of its outline, where it isn't filled. */
  readonly outline?: number;
  /** The whole text, where this is one of its lines. */
  readonly partOf?: string;
}

/** Applied from last to first: clip, flip, scale, turn, then move. */
export interface Placement extends Partial<Point> {
  /** Degrees clockwise. */
  readonly turn?: number;
  readonly scale?: number;
  /** Left for right. */
  readonly isFlipped?: boolean;
  readonly clip?: Rect;
  readonly clipRadius?: number;
}

export interface Group extends Placement {
  readonly kind: 'group';
  readonly children: readonly Drawing[];
}

/** Stored once in a file, however often the same object is placed. It is clipped to its box. */
export interface Stamp {
  readonly kind: 'stamp';
  readonly box: Rect;
  /** It is a disc that fills its box, and is laid over a finished page, so no text may be under it. */
  readonly isOverprint?: boolean;
  readonly children: readonly Drawing[];
}

/** A photo, filling its box. */
export interface Image {
  readonly kind: 'image';
  readonly photo: Photo;
  readonly box: Rect;
}

export type Drawing = Path | Text | Image | Group | Stamp;

/** Lets a list of drawings nest, and hold `condition && drawing`. */
export type Drawings = Drawing | false | undefined | readonly Drawings[];

export function group(placement: Placement, ...children: Drawings[]): Group {
  return { kind: 'group', ...placement, children: flatten(children) };
}

/**
 * A group that is drawn afresh whenever it is looked at, and holds nothing in between. It lets ten
 * thousand sheets pass through memory one at a time. Stamps in it must be made outside it.
 */
export function onDemand(draw: () => Drawings): Group {
  return {
    kind: 'group',
    get children() {
      return flatten(draw());
    },
  };
}

export function stamp(area: Size & Partial<Point>, ...children: Drawings[]): Stamp {
  const { x = 0, y = 0, width, height } = area;
  return { kind: 'stamp', box: { x, y, width, height }, children: flatten(children) };
}

// Pushes to one list, as every drawing passes through here and `flatMap` is several times slower.
function flatten(drawings: Drawings, flat: Drawing[] = []): Drawing[] {
  if (!drawings) return flat;
  if ('kind' in drawings) flat.push(drawings);
  else for (const inner of drawings) flatten(inner, flat);
  return flat;
}
