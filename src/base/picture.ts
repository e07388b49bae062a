// A face's picture, once it has been found. drawing/pictures.ts draws each kind.
import type { Size } from './lengths.js';

export type Picture = Emoji | Dots | Photo;

/** Plain shapes on a square of `EMOJI_SIDE`, from back to front. */
export interface Emoji {
  readonly kind: 'emoji';
  readonly shapes: readonly {
    /** SVG path data, with no arcs and only absolute points. */
    readonly data: string;
    readonly fill?: string;
    readonly isEvenOdd?: boolean;
    readonly opacity?: number;
    readonly stroke?: string;
    readonly weight?: number;
    readonly round?: boolean;
  }[];
}

export const EMOJI_SIDE = 32;
/** Where an emoji stands in a line, in ems. Its shapes keep `bare` from each edge of its square. */
export const IN_LINE = { side: 1.1, top: -0.91, bare: 0.04 };

export interface Dots {
  readonly kind: 'dots';
  readonly count: number;
}

/** A user's own picture. The same file is always the same object, so that it is stored once. */
export interface Photo {
  readonly kind: 'photo';
  /** As the deck names it. */
  readonly name: string;
  /** In pixels, once it is upright. */
  readonly size: Size;
  /** It is sharp at any size. */
  readonly isVector: boolean;
  /** Shrinks it to at most `width` pixels across. */
  pixels(width: number): Promise<Pixels>;
}

/** Upright, opaque and without metadata, in 8-bit sRGB. A PNG isn't interlaced. */
export interface Pixels extends Size {
  readonly format: 'jpeg' | 'png';
  readonly bytes: Uint8Array;
}
