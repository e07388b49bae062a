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
  if (typeof space === 'number')
    return { top: space, start: space, width: 2 * space, height: 2 * space };
  // By number, as a list is slow to take apart in code that has only just started.
  const { 0: top = 0, 1: end = top, 2: bottom = top, 3: start = end } = space;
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
  return Math.min(room[side], wanted, mostOf(box, side) + edgesOf(box.margin)[side]);
}

const leastOf = (box: Box, side: Side) => (side === 'width' ? box.minWidth : box.minHeight) ?? 0;
const mostOf = (box: Box, side: Side) =>
  (side === 'width' ? box.maxWidth : box.maxHeight) ?? Infinity;

function lengthFor(box: Box, side: Side, width: number, theme: Theme): number {
  const given = box[side];
  const margin = edgesOf(box.margin);
  if (typeof given === 'number') return given + margin[side];
  const padding = edgesOf(box.padding);
  const across = side === 'width' ? width : lengthIn(box, 'width', { width, height: 0 }, theme);
  const inner = Math.max(0, across - margin.width - padding.width);
  const own = box.turn ? 0 : contentsOf(box, side, inner, theme) + padding[side];
  return Math.max(leastOf(box, side), Math.min(mostOf(box, side), own)) + margin[side];
}

function contentsOf(box: Box, side: Side, width: number, theme: Theme): number {
  const { text, row, column, stack, gap = 0 } = box;
  if (text && side === 'width') return textWidth(text, styleOf(box, theme));
  if (text) return textHeight(text, width, styleOf(box, theme));
  const children = row ?? column ?? stack;
  if (!children?.length) return (side === 'height' ? box.heightAt?.(width) : box.contentWidth) ?? 0;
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
  let firm = 0;
  let soft = 0;
  const claims = children.map((child) => {
    const given = child[side];
    const margin = edgesOf(child.margin)[side];
    const least =
      given === undefined
        ? leastOf(child, side) + margin
        : lengthFor(child, side, room.width, theme);
    if (given === 'fit') soft += least;
    else firm += least;
    const share = given === undefined ? (child.grow ?? 1) : 0;
    return { least, share, most: mostOf(child, side) + margin, isSoft: given === 'fit' };
  });
  const level = levelFor(claims, length);
  const lengths = claims.map((claim) => {
    if (firm + soft <= length + TOLERANCE) return lengthAt(claim, level);
    const kept = claim.isSoft ? (length - firm) / soft : length / firm;
    return claim.least * Math.max(0, Math.min(1, kept || 0));
  });
  return { side, gap, lengths, spare: length - sumOf(lengths, (one) => one) };
}
