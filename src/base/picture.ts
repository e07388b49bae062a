// A face's picture, and what every host refuses of a user's own. drawing/pictures.ts draws each kind.
import type { Size } from './lengths.js';
import { DiagnosticError, deckError } from './diagnostics.js';
import { LIMITS, overLimit, overSizeLimit } from './limits.js';

export type Picture = Emoji | Dots | Photo;

/** Plain shapes on a square of `EMOJI_SIDE`, from back to front. */
export interface Emoji {
  readonly kind: 'emoji';
  /** Pictures that can't be told apart on paper share it. */
  readonly look: string;
  /** As that, once they are outlines. */
  readonly outlineLook: string;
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
  /** How many of them each die has, where they are on dice and not in frames of ten. */
  readonly dice?: readonly number[];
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

/** Upright and without metadata, in 8-bit sRGB. A PNG isn't interlaced, and has alpha only if the picture is transparent. */
export interface Pixels extends Size {
  readonly format: 'jpeg' | 'png';
  readonly bytes: Uint8Array;
}

/** An SVG's shape is rounded to whole pixels, so even a full background may stop this short of an edge. */
const SVG_RIM = 2;

/** Whether any pixel lets the ground through. Each has red, green, blue and alpha. */
export function isTransparent(rgba: ArrayLike<number>, { width, height }: Size, isVector: boolean) {
  const rim = isVector && Math.min(width, height) > 2 * SVG_RIM ? SVG_RIM : 0;
  for (let y = rim; y < height - rim; y++)
    for (let x = rim; x < width - rim; x++) if (rgba[(y * width + x) * 4 + 3] !== 255) return true;
  return false;
}

/** How a document shows a picture that it holds whole. */
export interface Framing {
  /** What is cut from each edge, as a share of the width or the height. */
  readonly crop: readonly [left: number, top: number, right: number, bottom: number];
  /** Clockwise, in degrees, after the crop. Office programs write it in place of the camera's own. */
  readonly turn: number;
}

/** The pixels that a crop leaves. */
export function croppedArea({ width, height }: Size, { crop: [l, t, r, b] }: Framing) {
  const [left, top] = [Math.floor(width * l), Math.floor(height * t)];
  const lengthOf = (whole: number, cut: number) => Math.max(1, Math.floor(whole * (1 - cut)));
  return { left, top, width: lengthOf(width, l + r), height: lengthOf(height, t + b) };
}

const START_READ = 65_536;
const OUTSIDE_LINK = /<(\w+:)?(image|use|include|feImage)\b[^<>]*href\s*=\s*["'](?!\s*(#|data:))/;

/** Its message follows the picture's name. */
export function pictureError(message: string, hint: string): DiagnosticError {
  return deckError('bad-file', undefined, message, hint);
}

export function damagedPictureError(): DiagnosticError {
  return pictureError('is damaged or cut short', 'save or copy it again');
}

/** Told here, so that none of a library's many other readers ever meets a user's file. */
export function pictureFormatOf(bytes: Uint8Array) {
  const start = String.fromCharCode(...bytes.subarray(0, START_READ));
  if (start.startsWith('\xff\xd8\xff')) return 'jpeg';
  if (start.startsWith('\x89PNG')) return 'png';
  if (/^RIFF.{4}WEBP/s.test(start)) return 'webp';
  if (/^(\xef\xbb\xbf)?\s*</.test(start) && /<(\w+:)?svg[\s>]/.test(start)) return 'svg';
  throw pictureError('is not a JPEG, PNG, WebP or SVG', 'open it, and save a copy as JPEG or PNG');
}

/** For our own copy of a picture, which is either that or a JPEG. */
export const isPng = (bytes: Uint8Array) => bytes[0] === 0x89;

/** Those files would be missing from the print. */
export function checkSelfContained(svg: Uint8Array): void {
  if (OUTSIDE_LINK.test(new TextDecoder().decode(svg)))
    throw pictureError('refers to other files', 'embed them in it, or save it as a PNG');
}

export function checkPictureBytes(bytes: number): void {
  if (bytes > LIMITS.pictureBytes) throw tooLarge(overSizeLimit(bytes, LIMITS.pictureBytes));
}

export function checkMegapixels({ width, height }: Size): void {
  const megapixels = Math.ceil((width * height) / 1e6);
  if (megapixels > LIMITS.megapixels)
    throw tooLarge(overLimit(megapixels, 'megapixels', LIMITS.megapixels));
}

function tooLarge(measure: string): DiagnosticError {
  return pictureError(`is too large: ${measure}`, 'save a smaller copy');
}
