// Small boxes that many designs have.
import type { Paint } from '../drawing/drawing.js';
import { centreOf, square } from '../drawing/geometry.js';
import { line } from '../drawing/shapes.js';
import { symbol, type SymbolName } from '../drawing/symbols.js';
import { styleOf } from '../theme/styles.js';
import type { Theme } from '../theme/theme.js';
import { wrap } from '../type/line-breaks.js';
import { LEADING } from '../type/text.js';
import type { Box } from './box.js';

export function setMark(radius: number, box: Box = {}): Box {
  return { ...square(2 * radius), setMark: 'onPaper', ...box };
}

/** In the middle of its box, which it fills unless that gives a `size`. Without a name it is a space. */
export function sign(name: SymbolName | undefined, paint: Paint, box: Box = {}): Box {
  const draw: Box['draw'] = (area) =>
    name && symbol(name, centreOf(area), box.size ?? Math.min(area.width, area.height), paint);
  return { ...box, draw };
}

/** A line across, or with a width of 0 a line down. */
export function divider(paint: Paint, box: Box = {}): Box {
  const height = box.width === 0 ? undefined : 0;
  return { height, ...box, draw: (area) => line(0, 0, area.width, area.height, paint) };
}

export function writingLine(theme: Theme, box: Box = {}): Box {
  return divider({ stroke: theme.rule, weight: 0.25 }, { at: 'bottom', ...box });
}

/** A text as a box for each of its lines, each as full as it can be. */
export function linesOf(box: Box, width: number, theme: Theme): Box[] {
  const style = styleOf(box, theme);
  const lines = box.text ? wrap(box.text, width, style) : [];
  return lines.map((text) => ({ ...box, text, wrap: 'never', height: style.size * LEADING }));
}
