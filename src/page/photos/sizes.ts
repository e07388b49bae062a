import type { Size } from '../../base/lengths.js';

/** One copy of this width serves every preview, so that typing never waits for a photo to be shrunk. */
export const SCREEN_WIDTH = 700;

/** It is never enlarged. */
export function shrunkTo(size: Size, most: number): Size {
  const width = Math.max(1, Math.min(Math.round(most), size.width));
  return { width, height: Math.max(1, Math.round((width * size.height) / size.width)) };
}
