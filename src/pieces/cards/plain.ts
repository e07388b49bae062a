// A flashcard: one face, the right way up, on bare paper.
import type { Size } from '../../base/lengths.js';
import { hasValues } from '../../deck/deck.js';
import { bottomOf, centredOn, endOf, startOf } from '../../drawing/boxes.js';
import { stamp, type Rect, type Drawings, type Text } from '../../drawing/drawing.js';
import { rect, rectOf, centreOf, inset } from '../../drawing/geometry.js';
import { widthOf } from '../../type/line-breaks.js';
import { line, rectangle } from '../../drawing/shapes.js';
import { symbol } from '../../drawing/symbols.js';
import { SMALLEST_TYPE, label } from '../../type/text.js';
import type { Theme } from '../../theme/theme.js';
import { areShort, faceArt } from '../faces/art.js';
import { drawSymbol, lookOf, type FaceLook } from '../faces/look.js';
import { readsAsAnother } from '../faces/text.js';
import { hasPassages } from '../faces/long-captions.js';
import { badges } from './corner.js';
import type { CardDesign, DesignedDeck } from './keys.js';
import { CLEAR, USUAL } from './sizes.js';
import { SUIT_HUES } from './suits.js';

/** A card this much wider than it is tall has width to spare, and no height. */
const STRIP = 2.2;

export function letterHeight({ width, height }: Size): number {
  return Math.min(height * 0.72, width * 0.9);
}

/** It keeps a short word from being a poster beside the rest. On a word wall's strip, words fill the height. */
export function wordHeight({ width, height }: Size): number {
  return Math.max(Math.min(height * 0.42, width * 0.3), Math.min(height * 0.8, width * 0.19));
}

export function plainDesign(deck: DesignedDeck, theme: Theme, isMiniature: boolean): CardDesign {
  const { size, suits } = deck.cards;
  const { allFaces } = deck;
  const scale = Math.min(size.width, size.height) / USUAL.width;
  // What stands round the face grows more slowly than the card does.
  const unit = Math.min(scale, Math.sqrt(scale) * 1.05);
  const inner = inset(rectOf(size), Math.max(CLEAR, 4.4 * unit));
  const hasEnds = suits.length > 0 || hasValues(deck);
  const hasFooter = hasEnds || (allFaces.some(({ group }) => group) && deck.symbols);
  const footer = bottomOf(inner, 5.2 * unit);
  const tagArea = inset(footer, hasEnds ? 9 * unit : 0, 0);
  const hasPictures = allFaces.some(({ picture }) => picture);
  const foot = hasFooter ? footer.height + 1.6 * unit : 0;
  // The top corners are for a vowel's star and the number of the set.
  const radius = 2.1 * unit;
  const corners = CLEAR + 2 * radius - inner.y + 0.4 * unit;
  const isStrip = size.width > size.height * STRIP && !hasPictures;
  const head = hasPictures || isStrip ? 0 : corners;
  const sides = isStrip ? corners : 0;
  const room = rect(
    inner.x + sides,
    inner.y + head,
    inner.width - 2 * sides,
    inner.height - head - Math.max(foot, hasPassages(allFaces) ? 0 : head),
  );

  const art = faceArt(room, deck, theme, {
    capHeight: areShort(allFaces) ? letterHeight : wordHeight,
    isEven: true,
    corners: hasPictures ? corners : 0,
    isMiniature,
  });
  const valueBadge = badges(theme);
  const corner = CLEAR + radius;
  return {
    setMark: { x: corner, y: corner, radius, isOnColour: hasPictures },
    draw(face, suit) {
      const own = lookOf(face, deck, theme);
      const look = {
        ...own,
        hue: own.hasOwnColour || own.isVowel ? own.hue : (theme.hueOf(deck) ?? own.hue),
      };
      const { hue } = look;
      const isBare = !hasFooter && !face.picture && !face.caption;
      const isTurnable = isBare && readsAsAnother(face.choices.join('/'));
      return stamp(
        size,
        art.draw(face, hue),
        isTurnable && art.lettersOf(face, hue).map(underline),
        drawSymbol(look.vowelSymbol, { x: size.width - corner, y: corner }, 3.4 * unit, hue.strong),
        look.symbol && groupTag((!isMiniature && face.group) || '', look, tagArea, theme),
        suit &&
          symbol(suit, centreOf(startOf(footer, footer.height)), footer.height, {
            fill: theme.hue(SUIT_HUES[suit]).strong,
          }),
        face.value !== undefined && valueBadge(face.value, endOf(footer, 8 * unit), hue),
      );
    },
  };
}

/** Nothing else on the card tells 6 from 9. */
function underline({ glyphs, size, x, y, colour }: Text): Drawings {
  const { left, right } = glyphs.ink;
  const foot = y + size * 0.11;
  const paint = { stroke: colour, weight: size * 0.035, round: true };
  return line(x + (left + 0.04) * size, foot, x + (right - 0.04) * size, foot, paint);
}

/** The group's symbol and its name, for sorting the cards back. */
function groupTag(name: string, look: FaceLook, area: Rect, theme: Theme): Drawings {
  const { height } = area;
  const style = {
    type: theme.bold,
    size: Math.max(SMALLEST_TYPE, height * 0.56),
    colour: theme.ink,
  };
  const words = name ? widthOf(name, style) + height * 0.5 : height * 0.1;
  const tag = centredOn(centreOf(area), {
    width: Math.min(area.width, height * 1.2 + words),
    height,
  });
  const wordsArea = startOf(endOf(tag, tag.width - height * 1.2), tag.width - height * 1.65);
  return [
    rectangle(tag, { fill: look.hue.mid }, height / 2),
    drawSymbol(look.symbol, centreOf(startOf(tag, height * 1.3)), height * 0.56, look.hue.strong),
    name !== '' && label(name, wordsArea, style),
  ];
}
