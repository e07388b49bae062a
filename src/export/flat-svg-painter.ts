// For a screen. A browser builds a tree for each <use>, and shows a sheet several times sooner
// where whatever recurs is written out, with one path for each run of text.
import type { Glyph } from 'fontkit';
import svgpath from 'svgpath';
import { memoize } from '../base/memoize.js';
import type { Stamp } from '../drawing/drawing.js';
import type { PlacedGlyph } from '../drawing/glyphs.js';
import { EM, SvgPainter, outlineOf } from './svg-painter.js';
import { element, svgNumber, type Attributes } from './xml.js';

/** Each outline in steps from its origin, so that it can start anywhere. */
const outlines = new WeakMap<Glyph, string>();

/** A stamp of this many characters, such as a card's back, is repeated as a pattern, which is painted once. */
const HEAVY = 30_000;

export class FlatSvgPainter extends SvgPainter {
  readonly #written = memoize((stamp: Stamp) => element('g', ...this.stampParts(stamp)));

  readonly #placed = new Set<Stamp>();

  readonly #patternId = memoize((stamp: Stamp) => {
    const { x, y, width, height } = stamp.box;
    const viewBox = [x, y, width, height].map(svgNumber).join(' ');
    const attributes = { x, y, width, height, viewBox, patternUnits: 'userSpaceOnUse' };
    return this.define('pattern', attributes, this.#written(stamp));
  });

  protected override stamp(stamp: Stamp): string {
    const written = this.#written(stamp);
    const isAgain = this.#placed.has(stamp);
    this.#placed.add(stamp);
    if (!isAgain || written.length < HEAVY) return written;
    const { x, y, width, height } = stamp.box;
    return element('rect', { x, y, width, height, fill: `url(${this.#patternId(stamp)})` });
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
