// Boxes that run on over as many pages as they need.
import type { Size } from '../base/lengths.js';
import type { Theme } from '../theme/theme.js';
import { column, type Box } from './box.js';
import { edgesOf, heightFor } from './measure.js';
import { split } from './share.js';

/** A column for each page. Each box is as tall as it needs, and loses its top margin at the top of a page. */
export function flow(boxes: readonly Box[], { width, height }: Size, theme: Theme): Box[] {
  let together = 0;
  const measured = boxes.toReversed().map((box) => {
    const own = heightFor(box, width, theme);
    together = own + (box.staysWithNext ? together : 0);
    // What no page could hold together is parted.
    const holdsNext = box.staysWithNext && together <= height;
    const { top, height: margins } = edgesOf(box.margin);
    return { box: { gap: undefined, ...box, height: own - margins }, own, top, holdsNext };
  });
  measured.reverse();
  const pages = split(measured, height, {
    sizeOf: ({ own, top }, isFirst) => (isFirst ? Math.min(height, own - top) : own),
    canStartAt: (at) => !measured[at - 1]?.holdsNext,
  });
  return (pages ?? []).map((page) =>
    column(
      { align: 'start', padding: [-(page[0]?.top ?? 0), 0, 0] },
      page.map(({ box }) => box),
    ),
  );
}
