import { group, type Drawing, type Drawings } from '../drawing/drawing.js';

/** A line of text or a picture, which is never split between pages. */
export interface Band {
  readonly height: number;
  /** Space above it, dropped at the top of a page. */
  readonly gap: number;
  readonly staysWithNext?: boolean;
  readonly drawing: Drawings;
}

/** The bands of each page, moved into place. */
export function flow(bands: readonly Band[], pageHeight: number): Drawing[][] {
  const pages: Drawing[][] = [];
  let y = Infinity;
  for (const [at, band] of bands.entries()) {
    const together = heightTogether(bands, at);
    const needed = together <= pageHeight ? together : band.gap + band.height;
    if (y + needed > pageHeight) {
      pages.push([]);
      y = -band.gap;
    }
    pages.at(-1)?.push(group({ y: y + band.gap }, band.drawing));
    y += band.gap + band.height;
  }
  return pages;
}

function heightTogether(bands: readonly Band[], first: number): number {
  const band = bands[first];
  if (!band) return 0;
  return band.gap + band.height + (band.staysWithNext ? heightTogether(bands, first + 1) : 0);
}
