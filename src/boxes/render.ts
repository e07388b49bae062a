// Draws a tree of boxes.
import type { Size } from '../base/lengths.js';
import { memoize } from '../base/memoize.js';
import type { Figure, Spot } from '../drawing/artwork.js';
import { group, stamp, type Drawing, type Drawings, type Rect } from '../drawing/drawing.js';
import { centreOf, inset, into, perSize, rectOf } from '../drawing/geometry.js';
import { matrixOf, movedRect } from '../drawing/matrix.js';
import { mirrored, mirroredRect } from '../drawing/mirror.js';
import { rectangle } from '../drawing/shapes.js';
import { drawPicture } from '../theme/pictures.js';
import { styleOf } from '../theme/styles.js';
import type { Theme } from '../theme/theme.js';
import { fitText } from '../type/text.js';
import type { Box } from './box.js';
import { heightFor, widthFor } from './measure.js';
import { place, type Placed } from './place.js';

/** A whole piece or page. It is mirrored for writing from the right, unless it says which way it runs. */
export function render(box: Box, size: Size, theme: Theme) {
  const root = place(rootOf(box, theme), rectOf(size), theme);
  return { drawing: group({}, drawPlaced(root, theme)), setMarks: setMarksOf(root) };
}

/** From the left, unless the box says. */
export function setMarkIn(box: Box, size: Size, theme: Theme): Spot {
  const root = rootOf({ isFromRight: false, ...box }, theme);
  const [spot] = setMarksOf(place(root, rectOf(size), theme));
  if (!spot) throw new Error('each piece needs a setMark box');
  return spot;
}

/** Pieces of one size. They have their set mark where the first one has. */
export function cutoutsOf(boxes: readonly Box[], size: Size, theme: Theme) {
  const fronts = boxes.map((box) => stamp(size, drawWhole(box, size, theme)));
  const setMark = setMarkIn(rootOf(boxes[0] ?? {}, theme), size, theme);
  return { kind: 'cutouts', size, fronts, setMark } as const;
}

/** One piece that runs from the left in any language, as a card does. */
export function pieceOf(box: Box, size: Size, theme: Theme): Drawing {
  return stamp(size, drawIn(rectOf(size), box, theme));
}

/** For a part of some plain geometry. */
export function drawIn(area: Rect, box: Box, theme: Theme): Drawings {
  return drawPlaced(place(box, area, theme), theme);
}

/** Gives where the box of a name lies. One that isn't there has no room. */
export function areasIn(area: Rect, box: Box, theme: Theme): (name: string) => Rect {
  const named = find(place(box, area, theme), 'name');
  return (name) => named.find((one) => one.box.name === name)?.area ?? { ...area, height: 0 };
}

/** The same box, stored once in a file however often it is placed. It should have no set mark. */
export function shared(box: Box, theme: Theme): Box {
  // Lines on its edge are half outside it.
  const draw = (size: Size) => stamp(inset(rectOf(size), -1), drawWhole(box, size, theme));
  return { draw: perSize(draw), heightAt: memoize((width) => heightFor(box, width, theme)) };
}

/** At its own size, where there is room for that. */
export function figureOf(box: Box, theme: Theme): Figure {
  const width = widthFor(box, theme);
  const size = { width, height: heightFor(box, width, theme) };
  return (room) =>
    size.width <= room.width && size.height <= room.height
      ? { size, drawing: render(shared(box, theme), size, theme).drawing }
      : undefined;
}

function drawWhole(box: Box, size: Size, theme: Theme): Drawings {
  return drawIn(rectOf(size), rootOf(box, theme), theme);
}

function rootOf(box: Box, { words }: Theme): Box {
  return { stack: [box], isFromRight: box.isFromRight ?? words.isFromRight };
}

function setMarksOf(root: Placed): Spot[] {
  return find(root, 'setMark').map(({ box: { setMark }, area }) => ({
    ...centreOf(area),
    radius: Math.min(area.width, area.height) / 2,
    isOnColour: setMark === 'onColour',
  }));
}

function drawPlaced(placed: Placed, theme: Theme, isMirrored = false): Drawings {
  const { box, area, inner, children } = placed;
  const { paint, turn, isFromRight = isMirrored } = box;
  const contents = [
    contentsOf(box, inner, theme),
    children.map((child) => drawPlaced(child, theme, isFromRight)),
  ];
  const whole = [
    paint && rectangle(area, paint, box.radius),
    turn ? group(into(area, turn), contents) : contents,
  ];
  return isFromRight === isMirrored ? whole : mirrored(whole, area);
}

function contentsOf(box: Box, area: Rect, theme: Theme): Drawings {
  const { text, among, picture, draw } = box;
  if (text) return (among ?? fitText)(text, area, styleOf(box, theme));
  if (picture) return drawPicture(picture, area, box.hue ?? theme.hue('blue'), theme);
  const drawing = draw?.(rectOf(area));
  return drawing && group({ x: area.x, y: area.y }, drawing);
}

/** The boxes that have `key`, where they are seen once they are turned and mirrored. */
function find(placed: Placed, key: keyof Box, isMirrored = false): Pick<Placed, 'box' | 'area'>[] {
  const { box, area, children } = placed;
  const found = box[key] ? [{ box, area }] : [];
  if (children.length === 0) return found;
  const { turn, isFromRight = isMirrored } = box;
  for (const child of children)
    for (const one of find(child, key, isFromRight)) {
      const own = turn ? movedRect(matrixOf(into(area, turn)), one.area) : one.area;
      found.push({ ...one, area: isFromRight === isMirrored ? own : mirroredRect(own, area) });
    }
  return found;
}
