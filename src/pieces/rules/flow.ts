import { group, type Drawing, type Drawings } from '../../drawing/drawing.js';

/** A line of text or a picture, which is never split between pages. */
export interface Row {
  readonly height: number;
  /** Space above it, dropped at the top of a page. */
  readonly gap: number;
  readonly staysWithNext?: boolean;
  readonly drawing: Drawings;
}

/** The rows of each page, moved into place. */
export function flow(rows: readonly Row[], pageHeight: number): Drawing[][] {
  const pages: Drawing[][] = [];
  let y = Infinity;
  for (const [at, row] of rows.entries()) {
    const together = heightTogether(rows, at);
    const needed = together <= pageHeight ? together : row.gap + row.height;
    if (y + needed > pageHeight) {
      pages.push([]);
      y = -row.gap;
    }
    pages.at(-1)?.push(group({ y: y + row.gap }, row.drawing));
    y += row.gap + row.height;
  }
  return pages;
}

function heightTogether(rows: readonly Row[], first: number): number {
  const row = rows[first];
  if (!row) return 0;
  return row.gap + row.height + (row.staysWithNext ? heightTogether(rows, first + 1) : 0);
}
