// How many pixels each photo of a file needs.
import { max } from 'd3-array';
import { INCH } from '../base/lengths.js';
import type { Photo, Pixels } from '../base/picture.js';
import type { Page } from '../layout/document.js';

const DPI = 300;

/** At the largest size that any of `pages` prints it, so that one copy serves them all. */
export function pixelsFor(photo: Photo, pages: readonly Page[]): Promise<Pixels> {
  const widest = max(pages, ({ printout }) => printout.photos?.get(photo)) ?? 0;
  return photo.pixels(Math.max(1, Math.round((widest / INCH) * DPI)));
}
