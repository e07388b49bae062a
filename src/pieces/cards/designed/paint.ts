// Draws one side of a card, once its boxes have their places and its texts their sizes.
import { contrastOf } from '../../../base/colour.js';
import type { Size } from '../../../base/lengths.js';
import { memoize } from '../../../base/memoize.js';
import {
  WHITE,
  group,
  stamp,
  type Drawing,
  type Drawings,
  type Rect,
  type Text,
} from '../../../drawing/drawing.js';
import { TOLERANCE, centreOf, inset, isWithin, rect, rectOf } from '../../../drawing/geometry.js';
import { line, path, rectangle } from '../../../drawing/shapes.js';
import { symbol } from '../../../drawing/symbols.js';
import { hueFrom } from '../../../theme/hue.js';
import { drawPicture, roomToCover } from '../../../theme/pictures.js';
import type { Theme } from '../../../theme/theme.js';
import { readsAsAnother, underline } from '../../faces/text.js';
import { SUITS, SUIT_HUES } from '../suits.js';
import type { Frame, Slot } from './arrange.js';
import { allOf, type Filled } from './fill.js';

/** Under these, a colour can't be read on its ground. Type in the ground's own hue needs more. */
const LEAST_CONTRAST = { given: 1.9, ofTheCard: 3 };
/** Smaller bold type, such as a title, reads better solid than as an outline. */
const LEAST_OUTLINED = 10;

/** The share of a crop that comes off the top. */
const CROPPED = { top: 0, centre: 0.5, bottom: 1 };

export interface Side {
  readonly filled: Filled;
  readonly slots: readonly Slot[];
  /** Gives the lines of the box that is at that place among `allOf` it. */
  readonly linesAt: (at: number, colour: string) => Text[];
}

/** What reaches the card's edge runs `reach` past it. With `isGroundOnly`, nothing else is drawn. */
export function painterFor({ size, scale }: Frame, theme: Theme) {
  const card = rectOf(size);
  const outlineOf = memoize((slot: Slot) =>
    memoize((reach: number) => {
      // A square edge runs on a little further, so that an outline isn't drawn along the cut.
      const area = pastEdges(slot.area, size, slot.radius > 0 ? reach : reach + 1);
      return rectangle(area, {}, slot.radius).data;
    }),
  );
  const readable = memoize((key: string) => {
    const [ground = '', wanted, least] = key.split(' ');
    const shades = wanted ? [wanted, ...(wanted === WHITE ? [] : [hueFrom(wanted).strong])] : [];
    const plain = hueFrom(ground).onBadge === WHITE ? WHITE : theme.ink;
    return shades.find((one) => contrastOf(one, ground) >= Number(least)) ?? plain;
  });

  return ({ filled, slots, linesAt }: Side, reach: number, isGroundOnly = false): Drawing => {
    const all = allOf(filled);
    const isBare = all.filter((one) => one.text || one.picture || one.sign).length === 1;
    const grounds: { area: Rect; colour?: string }[] = [{ area: card, colour: WHITE }];
    const inkOn = ({ colour, node }: Filled, { room }: Slot) => {
      const middle = { ...centreOf(room), width: 0, height: 0 };
      const ground = grounds.findLast(({ area }) => isWithin(middle, area))?.colour;
      const wanted = colour ? theme.exactHue(colour).strong : '';
      const least = LEAST_CONTRAST[typeof node.box.colour === 'object' ? 'ofTheCard' : 'given'];
      // On a photo, only the design can tell what reads.
      return ground ? readable(`${ground} ${wanted} ${least}`) : (colour ?? theme.ink);
    };

    let next = 0;
    const draw = (one: Filled): Drawings => {
      const at = next++;
      const slot = slots[at];
      if (!slot) return [];
      const { node, fill, picture, sign, text } = one;
      const isWanted = !isGroundOnly || reachesEdge(slot.area, size);
      const ground = fill ? theme.ground(fill) : undefined;
      // In low ink a ground is outlined, which a border would double.
      const paint = ground && node.box.border?.weight ? { fill: ground.fill } : ground;
      if (paint) grounds.push({ area: slot.area, colour: paint.fill });
      const isCover = picture && node.box.fit === 'cover';
      if (isCover && picture.kind === 'photo') grounds.push({ area: slot.inner });
      const clipped = (drawing: Drawings) =>
        slot.clip && drawing ? group(slot.clip, drawing) : drawing;

      const contents = (): Drawings => {
        if (picture) {
          const hue = theme.exactHue(one.colour ?? one.usualColour);
          if (!isCover)
            return (
              Math.min(slot.inner.width, slot.inner.height) > 0 &&
              drawPicture(picture, slot.inner, hue, theme)
            );
          const clip = pastEdges(slot.inner, size, reach);
          const clipRadius = Math.max(0, slot.radius - (slot.inner.x - slot.area.x));
          return clipped(
            group(
              { clip, clipRadius },
              drawPicture(
                picture,
                roomToCover(picture, clip, CROPPED[node.box.valign ?? 'centre']),
                hue,
                theme,
              ),
            ),
          );
        }
        if (sign) {
          const suit = node.role === 'suit symbol' && SUITS.find((known) => known === sign);
          const colour = suit ? theme.hue(SUIT_HUES[suit]).strong : inkOn(one, slot);
          return symbol(
            sign,
            centreOf(slot.inner),
            Math.min(slot.inner.width, slot.inner.height) || TOLERANCE,
            { fill: colour },
          );
        }
        const lines = text ? linesAt(at, inkOn(one, slot)) : [];
        const isLarge = node.box.bold && lines.every(({ size: em }) => em >= LEAST_OUTLINED);
        // Nothing else on the card tells 6 from 9.
        return [
          isLarge ? theme.largeLetters(lines) : lines,
          lines.map(stressOf),
          isBare && readsAsAnother(text ?? '') && lines.map(underline),
        ];
      };
      return [
        isWanted && clipped(paint && path(outlineOf(slot)(reach), paint)),
        isWanted && (isCover || !isGroundOnly) && contents(),
        one.children.map(draw),
        isWanted && clipped(borderOf(one, slot, reach)),
      ];
    };
    return stamp(inset(card, -reach), draw(filled));
  };

  /** It lies inside its box, and at the card's edge it runs on as a fill does. */
  function borderOf(
    { node: { box }, border = theme.ink }: Filled,
    slot: Slot,
    reach: number,
  ): Drawings {
    if (!box.border?.weight) return undefined;
    const { area, radius } = slot;
    const wanted = Math.min(box.border.weight * scale, area.width / 2, area.height / 2);
    const paint = theme.border(border, wanted);
    const within = (depth: number) =>
      rectangle(inset(area, depth), paint, Math.max(0, radius - depth));
    if (paint.weight < wanted || !reachesEdge(area, size)) return within(wanted - paint.weight / 2);
    return path(outlineOf(slot)(reach) + within(wanted).data, {
      fill: paint.stroke,
      isEvenOdd: true,
    });
  }
}

function stressOf({ glyphs: { stressed = [] }, x, y, size, colour }: Text): Drawings {
  const foot = y + size * 0.2;
  return stressed.map(([from, to]) =>
    line(x + from * size, foot, x + to * size, foot, { stroke: colour, weight: size * 0.06 }),
  );
}

export function reachesEdge(area: Rect, size: Size): boolean {
  return !isWithin(area, inset(rectOf(size), 2 * TOLERANCE));
}

/** Each side that lies on the card's edge is moved out. */
function pastEdges({ x, y, width, height }: Rect, size: Size, reach: number): Rect {
  const past = (gap: number) => (gap < TOLERANCE ? reach : 0);
  const [left, top] = [past(x), past(y)];
  const [right, bottom] = [past(size.width - x - width), past(size.height - y - height)];
  return rect(x - left, y - top, width + left + right, height + top + bottom);
}
