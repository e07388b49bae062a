// What every host refuses of a user's picture, before it tries to unpack it.
import { DiagnosticError, deckError } from './diagnostics.js';
import type { Size } from './lengths.js';
import { LIMITS, overLimit, overSizeLimit } from './limits.js';

export type PictureFormat = 'jpeg' | 'png' | 'webp' | 'svg';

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
export function pictureFormatOf(bytes: Uint8Array): PictureFormat {
  const start = String.fromCharCode(...bytes.subarray(0, START_READ));
  if (start.startsWith('\xff\xd8\xff')) return 'jpeg';
  if (start.startsWith('\x89PNG')) return 'png';
  if (/^RIFF.{4}WEBP/s.test(start)) return 'webp';
  if (/^(\xef\xbb\xbf)?\s*</.test(start) && /<(\w+:)?svg[\s>]/.test(start)) return 'svg';
  throw pictureError('is not a JPEG, PNG, WebP or SVG', 'open it, and save a copy as JPEG or PNG');
}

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
