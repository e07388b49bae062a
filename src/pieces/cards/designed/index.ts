// A set of cards from a design: each side is filled in, arranged, set and painted.
import { isMostly } from '../../../base/arrays.js';
import { deckError } from '../../../base/diagnostics.js';
import { hasRightToLeft } from '../../../base/direction.js';
import { formatLength } from '../../../base/format.js';
import type { Size } from '../../../base/lengths.js';
import { lazy, memoize } from '../../../base/memoize.js';
import type { DeckDesign } from '../../../deck/design.js';
import type { Face } from '../../../deck/face.js';
import { stamp } from '../../../drawing/drawing.js';
import { TOLERANCE } from '../../../drawing/geometry.js';
import { boxesOf, type DesignBox } from '../../../settings/design.js';
import type { Theme } from '../../../theme/theme.js';
import { faceText, plainText } from '../../faces/text.js';
import type { DesignedDeck } from '../keys.js';
import type { Suit } from '../suits.js';
import { CLEAR, CORNER_SHARE, arrangerFor, type Frame } from './arrange.js';
import { allOf, fillerFor, nodesOf, type Filled } from './fill.js';
import { facesFor, namesFor } from './names.js';
import { painterFor, reachesEdge } from './paint.js';
import { clearOf, setMarkAmong } from './set-mark.js';
import { setterFor, typeFor, type Use } from './type.js';

export interface Finish {
  readonly bleed: number;
  readonly radius: number;
  /** Text then keeps clear of the number of the set. */
  readonly hasSetMark: boolean;
  /** It is for a small picture of a card. */
  readonly isMiniature?: boolean;
}

export type DesignedCards = ReturnType<typeof designedCards>;

/** `faces` are all that share their sizes. */
export function designedCards(
  deck: DesignedDeck,
  design: DeckDesign,
  faces: readonly Face[],
  size: Size,
  finish: Finish,
  theme: Theme,
) {
  const shown = facesFor(deck, design);
  const suits = deck.cards.suits.length > 0 ? deck.cards.suits : [undefined];
  const scale = scaleFor(design, size);
  const clear = Math.max(CLEAR, finish.radius * CORNER_SHARE + 1);

  const sideOf = (side: 'front' | 'back', root: DesignBox) => {
    const names = namesFor(deck, design, faces.map(shown), side, size, theme);
    const fill = fillerFor(nodesOf(root, design), deck, design, names, finish.isMiniature ?? false);
    const filledFor = memoize((suit: Suit | undefined) =>
      memoize((face: Face) => fill({ face: shown(face), suit })),
    );
    const all = suits.flatMap((suit) => faces.flatMap((face) => filledFor(suit)(face) ?? []));
    const frame: Frame = { size, scale, clear, isFromRight: runsFromRight(all, theme) };
    const type = typeFor(all, scale, theme);
    const slotsOf = memoize(arrangerFor(frame, type, theme));

    const setMark = lazy(() => {
      const isTaken = ({ text, sign }: Filled) => text ?? sign;
      const rooms = all.flatMap((one) =>
        slotsOf(one).filter((_, at) => isTaken(allOf(one)[at] ?? one)),
      );
      return setMarkAmong(
        [...new Set(rooms)].map(({ room }) => room),
        size,
        clear,
      );
    });
    const usesIn = memoize((filled: Filled) => {
      const beside: Use[] = [];
      return allOf(filled).map(({ node, text, face }, at) => {
        const slot = slotsOf(filled)[at];
        if (!text || !slot) return undefined;
        const isKeptClear = finish.hasSetMark && side === 'front';
        const room = isKeptClear ? clearOf(setMark(), slot.room) : slot.room;
        const own = node.role === 'letter' ? { ...faceText(face, deck), text } : plainText(text);
        const use = { node, text: own, room, beside };
        beside.push(use);
        return use;
      });
    });
    const setter = setterFor(
      all.flatMap(usesIn).filter((one) => one !== undefined),
      type,
      scale,
      names.arePassages,
    );
    const paint = painterFor(frame, theme);
    const draw = (filled: Filled, reach: number, isGroundOnly = false) => {
      const linesAt = (at: number, colour: string) => {
        const use = usesIn(filled)[at];
        const { align = 'centre' } = use?.node.box ?? {};
        return use ? setter.set(use, colour, frame.isFromRight ? MIRRORED[align] : align) : [];
      };
      return paint({ filled, slots: slotsOf(filled), linesAt }, reach, isGroundOnly);
    };
    const bleeds = (filled: Filled) =>
      allOf(filled).some(({ fill: ground, picture, node: { box } }, at) => {
        const area = slotsOf(filled)[at]?.area;
        return (
          (ground ?? box.border ?? (picture && box.fit === 'cover')) &&
          area &&
          reachesEdge(area, size)
        );
      });
    return { filledFor, all, setMark, shortfall: setter.shortfall, draw, bleeds };
  };

  const oversized = oversizeError(design, design.size ?? size);
  const front = sideOf('front', design.front);
  const back = lazy(() => design.back && sideOf('back', design.back));
  // Backs that are alike are one drawing, and for a print shop one file.
  const backs = new Map<string, ReturnType<typeof drawnBack>>();
  const drawnBack = (side: typeof front, filled: Filled) => ({
    back: lazy(() => side.draw(filled, finish.bleed)),
    overrun: side.bleeds(filled)
      ? memoize((reach: number) => side.draw(filled, reach, true))
      : undefined,
  });
  return {
    setMark: front.setMark,
    shortfall: (hasBacks: boolean) =>
      oversized ? Infinity : front.shortfall() + ((hasBacks && back()?.shortfall()) || 0),
    /** Whether any of it runs to the cut, and so can't be drawn in from round corners. */
    bleeds: () => [front, back()].some((side) => side?.all.some(side.bleeds)),
    hasSign: (role: string) =>
      front.all.some((one) => allOf(one).some(({ sign, node }) => sign && node.role === role)),
    draw(face: Face, suit: Suit | undefined) {
      if (oversized) throw oversized;
      const filled = front.filledFor(suit)(face);
      return filled ? front.draw(filled, finish.bleed) : stamp(size);
    },
    backOf(face: Face, suit: Suit | undefined) {
      const side = back();
      const filled = side?.filledFor(suit)(face);
      if (!side || !filled) return undefined;
      const key = likenessOf(filled);
      const known = backs.get(key) ?? drawnBack(side, filled);
      backs.set(key, known);
      return known;
    },
  };
}

const MIRRORED = { start: 'end', centre: 'centre', end: 'start' } as const;

/** A length that no card of that size could hold is a slip, such as 10cm for 10mm. */
function oversizeError(design: DeckDesign, card: Size) {
  const longest = Math.max(card.width, card.height);
  for (const { box, path } of boxesOf(design))
    for (const side of ['width', 'height'] as const) {
      const length = box[side];
      if (typeof length !== 'number' || length <= longest + TOLERANCE) continue;
      const message = `${formatLength(length)} is more than a card of ${formatLength(card)} has`;
      return deckError('invalid', design.locate([...path, side]), message, 'make it less');
    }
  return undefined;
}

/** On a smaller card a design shrinks less than the card does, so that it can still be read. */
function scaleFor({ size: own }: DeckDesign, { width, height }: Size): number {
  if (!own) return 1;
  const byArea = Math.sqrt((width * height) / (own.width * own.height));
  const scale = Math.min(byArea, Math.min(width, height) / Math.min(own.width, own.height));
  return scale < 1 ? Math.sqrt(scale) : scale;
}

/** As most of the side's words do. With none, as the sheets' language does. */
function runsFromRight(cards: readonly Filled[], { words }: Theme): boolean {
  const texts = cards
    .slice(0, 200)
    .flatMap((card) =>
      allOf(card).flatMap(({ text = '' }) => (/\p{L}{2}|\p{Lo}/u.test(text) ? text : [])),
    );
  return texts.length > 0 ? isMostly(texts, hasRightToLeft) : words.isFromRight;
}

function likenessOf(filled: Filled): string {
  const looks = allOf(filled).map(
    ({ node, text, pictureName, fill, border, colour, picture, usualColour }) => [
      node.id,
      text,
      pictureName,
      fill,
      border,
      colour,
      picture?.kind === 'dots' && usualColour,
    ],
  );
  return JSON.stringify(looks);
}
