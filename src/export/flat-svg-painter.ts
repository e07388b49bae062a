// For a screen. A browser builds a tree for each <use>, and shows a sheet several times sooner
// where whatever recurs is written out, with one path for each run of text.
import type { Glyph } from 'fontkit';
import svgpath from 'svgpath';
import { once } from '../base/once.js';
import type { Stamp } from '../drawing/drawing.js';
import type { PlacedGlyph } from '../drawing/typeface.js';
import { EM, SvgPainter, outlineOf } from './svg-painter.js';
import { element, type Attributes } from './xml.js';

/** Each outline in steps from its origin, so that it can start anywhere. */
const outlines = new WeakMap<Glyph, string>();

export class FlatSvgPainter extends SvgPainter {
  readonly #written = once((stamp: Stamp) => element('g', ...this.stampParts(stamp)));

  protected override stamp(stamp: Stamp): string {
    return this.#written(stamp);
  }

  protected override glyphs(placed: readonly PlacedGlyph[], attributes: Attributes): string {
    const parts = placed.map((one) => {
      const steps =
        outlines.get(one.glyph) ??
        svgpath(outlineOf(one)).round(0).rel().toString().replace(/^M/, 'm');
      outlines.set(one.glyph, steps);
      return `M${Math.round(one.x * EM)} ${Math.round(one.y * EM)}${steps}`;
    });
    return element('path', { ...attributes, d: parts.join('') });
  }
}
