// How much room a box wants, and how a row or a column shares out what it has.
import { sumOf } from '../base/arrays.js';
import type { Size } from '../base/lengths.js';
import { TOLERANCE } from '../drawing/geometry.js';
import { styleOf } from '../theme/styles.js';
import type { Theme } from '../theme/theme.js';
import { textHeight, textWidth } from '../type/text.js';
import type { Box, Space } from './box.js';
import { lengthAt, levelFor } from './share.js';

export type Side = keyof Size;

export function edgesOf(space: Space = 0) {
  const [top = 0, end = top, bottom = top, start = end] =
    typeof space === 'number' ? [space] : space;
  return { top, start, width: start + end, height: top + bottom };
}

/** With its margin, and each text on one line. */
export function widthFor(box: Box, theme: Theme): number {
  return lengthFor(box, 'width', Infinity, theme);
}

/** With its margin, where it has `width` to lie in. */
export function heightFor(box: Box, width: number, theme: Theme): number {
  return lengthFor(box, 'height', width, theme);
}

/** What it takes of `room`, outside a row or a column or across one. */
export function lengthIn(box: Box, side: Side, room: Size, theme: Theme): number {
  const wanted = box[side] === undefined ? Infinity : lengthFor(box, side, room.width, theme);
  return Math.min(room[side], wanted, limitsOf(box, side).most + edgesOf(box.margin)[side]);
}

function limitsOf({ minWidth, maxWidth, minHeight, maxHeight }: Box, side: Side) {
  const [least = 0, most = Infinity] =
    side === 'width' ? [minWidth, maxWidth] : [minHeight, maxHeight];
  return { least, most };
}

function lengthFor(box: Box, side: Side, width: number, theme: Theme): number {
  const [given, margin, padding] = [box[side], edgesOf(box.margin), edgesOf(box.padding)];
  if (typeof given === 'number') return given + margin[side];
  const across = side === 'width' ? width : lengthIn(box, 'width', { width, height: 0 }, theme);
  const inner = Math.max(0, across - margin.width - padding.width);
  const own = box.turn ? 0 : contentsOf(box, side, inner, theme) + padding[side];
  const { least, most } = limitsOf(box, side);
  return Math.max(least, Math.min(most, own)) + margin[side];
}

function contentsOf(box: Box, side: Side, width: number, theme: Theme): number {
  const { text, row, column, stack, gap = 0 } = box;
  if (text && side === 'width') return textWidth(text, styleOf(box, theme));
  if (text) return textHeight(text, width, styleOf(box, theme));
  const children = row ?? column ?? stack;
  if (!children?.length) return (side === 'height' && box.heightAt?.(width)) || 0;
  const widths = row && side === 'height' && shareOut(box, { width, height: 0 }, theme).lengths;
  const lengths = children.map((child, at) =>
    lengthFor(child, side, (widths ? widths[at] : width) ?? 0, theme),
  );
  if (!(side === 'width' ? row : column)) return Math.max(...lengths);
  // Those that grow keep their shares, so the neediest of them decides for all.
  const shares = children.map((child) => (child[side] === undefined ? (child.grow ?? 1) : 0));
  const level = Math.max(...shares.map((share, at) => share && (lengths[at] ?? 0) / share));
  return sumOf(lengths, (length, at) => ((shares[at] ?? 0) * level || length) + gap) - gap;
}

/** Where there is too little, those that fit their contents give way first, and then all do. */
export function shareOut({ row, column = [], gap: wanted = 0 }: Box, room: Size, theme: Theme) {
  const side: Side = row ? 'width' : 'height';
  const children = row ?? column;
  const gaps = Math.max(1, children.length - 1);
  const gap = children.length > 1 ? Math.min(wanted, room[side] / gaps) : 0;
  const length = room[side] - gap * gaps;
  const claims = children.map((child) => {
    const isSoft = child[side] === 'fit';
    if (child[side] !== undefined)
      return { least: lengthFor(child, side, room.width, theme), share: 0, isSoft };
    const [{ least, most }, margin] = [limitsOf(child, side), edgesOf(child.margin)[side]];
    return { least: least + margin, most: most + margin, share: child.grow ?? 1, isSoft };
  });
  const soft = sumOf(claims, ({ least, isSoft }) => (isSoft ? least : 0));
  const firm = sumOf(claims, ({ least }) => least) - soft;
  const level = levelFor(claims, length);
  const lengths = claims.map((claim) => {
    if (firm + soft <= length + TOLERANCE) return lengthAt(claim, level);
    const kept = claim.isSoft ? (length - firm) / soft : length / firm;
    return claim.least * Math.max(0, Math.min(1, kept || 0));
  });
  return { side, gap, lengths, spare: length - sumOf(lengths, (one) => one) };
}
