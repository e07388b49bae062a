// Gives the boxes of a filled design their places. Cards that have the same boxes share them.
import type { Size } from '../../../base/lengths.js';
import { memoize } from '../../../base/memoize.js';
import { place, type Box, type Placed } from '../../../boxes/index.js';
import type { Rect } from '../../../drawing/drawing.js';
import {
  TOLERANCE,
  centreOf,
  centredOn,
  inset,
  isWithin,
  rectOf,
  square,
  within,
} from '../../../drawing/geometry.js';
import { mirroredRect } from '../../../drawing/mirror.js';
import type { Theme } from '../../../theme/theme.js';
import { allOf, type Filled, type Node } from './fill.js';
import type { Type } from './type.js';

/** How far a round corner comes in, across and down, as a share of its radius. */
export const CORNER_SHARE = 1 - Math.SQRT1_2;

/** No text comes nearer the cut. */
export const CLEAR = 3.05;

export interface Slot {
  readonly area: Rect;
  /** Inside its padding. */
  readonly inner: Rect;
  /** The part of that which text may have: clear of the cut, and of any round corner. */
  readonly room: Rect;
  readonly radius: number;
  /** The rounded box round it, where it reaches into that one's corners. */
  readonly clip?: { readonly clip: Rect; readonly clipRadius: number };
}

export interface Frame {
  readonly size: Size;
  /** Of the design's lengths. */
  readonly scale: number;
  /** How far text keeps from the cut. */
  readonly clear: number;
  readonly isFromRight: boolean;
}

/** Gives a slot for each of `allOf` a card. */
export function arrangerFor(frame: Frame, type: Type, theme: Theme) {
  const known = new Map<string, Slot[]>();
  const scaled = (length: number | undefined) => length && length * frame.scale;

  const lookOf = memoize(({ id, box }: Node): Box => {
    const border = scaled(box.border?.weight) ?? 0;
    const sideOf = (given: number | 'fit' | undefined) => (given === 'fit' ? given : scaled(given));
    const packed = box.row ? box.align : box.valign && PACKED[box.valign];
    return {
      width: sideOf(box.width),
      height: sideOf(box.height),
      grow: box.grow,
      minWidth: scaled(box.minWidth),
      maxWidth: scaled(box.maxWidth),
      minHeight: scaled(box.minHeight),
      maxHeight: scaled(box.maxHeight),
      at: box.at === 'centre' ? undefined : box.at,
      // However small the card, a panel stays as clear of the cut as text does.
      margin: box.margin?.map((side) =>
        Math.max(side * frame.scale, id === 0 ? Math.min(side, CLEAR) : 0),
      ),
      padding: (box.padding ?? [0]).map((side) => side * frame.scale + border),
      gap: scaled(box.gap),
      align: packed ?? 'start',
    };
  });
  const boxOf = ({ node, children, text }: Filled): Box => {
    const { row, column, stack } = node.box;
    const look = lookOf(node);
    if (row ?? column ?? stack)
      return { ...look, [row ? 'row' : column ? 'column' : 'stack']: children.map(boxOf) };
    if (node.box.picture) return { ...look, heightAt: (width) => width };
    return {
      ...look,
      heightAt: type.heightOf(node),
      contentWidth: node.isMeasured ? type.widthOf(node, text) : 0,
    };
  };

  const slotsOf = (filled: Filled): Slot[] => {
    const card = rectOf(frame.size);
    const seen = (area: Rect) => (frame.isFromRight ? mirroredRect(area, card) : area);
    const slots: Slot[] = [];
    const add = (
      { node: { box }, children }: Filled,
      placed: Placed,
      safe: Rect,
      outer: Slot['clip'],
    ) => {
      const shaped = children.length === 0 ? inShape(placed, box, frame.scale) : placed;
      const [area, inner] = [seen(shaped.area), seen(shaped.inner)];
      const isSeen = box.fill ?? box.border ?? box.picture;
      const radius = isSeen
        ? Math.min(scaled(box.radius) ?? 0, area.width / 2, area.height / 2)
        : 0;
      const clear = within(safe, inset(area, radius * CORNER_SHARE));
      const isInCorner =
        outer && !isWithin(area, inset(outer.clip, outer.clipRadius * CORNER_SHARE));
      const room = within(inner, clear);
      slots.push({
        area,
        inner,
        radius,
        clip: isInCorner ? outer : undefined,
        room: { ...room, width: Math.max(0, room.width), height: Math.max(0, room.height) },
      });
      for (const [at, child] of children.entries()) {
        const own = placed.children[at];
        if (own) add(child, own, clear, radius > 0 ? { clip: area, clipRadius: radius } : outer);
      }
    };
    add(filled, place(boxOf(filled), card, theme), inset(card, frame.clear), undefined);
    return slots;
  };

  return (filled: Filled): readonly Slot[] => {
    const key = allOf(filled)
      .map(({ node, text }) => (node.isMeasured ? `${node.id} ${text}` : node.id))
      .join('\t');
    const slots = known.get(key) ?? slotsOf(filled);
    known.set(key, slots);
    return slots;
  };
}

/** A badge that is squeezed one way shrinks the other way too, so that a circle stays one. */
function inShape({ area, inner }: Placed, { width, height }: Node['box'], scale: number) {
  if (typeof width !== 'number' || width !== height) return { area, inner };
  const side = Math.min(area.width, area.height);
  if (side >= width * scale - TOLERANCE) return { area, inner };
  const own = centredOn(centreOf(area), square(side));
  return { area: own, inner: inset(own, Math.min(inner.x - area.x, side / 4)) };
}

const PACKED = { top: 'start', centre: 'centre', bottom: 'end' } as const;
