// A flashcard: one face, the right way up, on bare paper.
import type { Size } from '../../base/lengths.js';
import { pieceOf, row, setMark, setMarkIn, sign, stack, type Box } from '../../boxes/index.js';
import { hasValues } from '../../deck/deck.js';
import { perSize, square } from '../../drawing/geometry.js';
import type { SymbolName } from '../../drawing/symbols.js';
import type { Hue } from '../../theme/hue.js';
import type { Theme } from '../../theme/theme.js';
import { SMALLEST_TYPE } from '../../type/text.js';
import { areShort, faceArt } from '../faces/art.js';
import { hasPassages } from '../faces/long-captions.js';
import { lookOf } from '../faces/look.js';
import { readsAsAnother, underline } from '../faces/text.js';
import { badges } from './corner.js';
import type { CardDesign, DesignedDeck } from './keys.js';
import { CLEAR, USUAL } from './sizes.js';
import { suitSign } from './suits.js';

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
  const edge = Math.max(CLEAR, 4.4 * unit);
  const hasEnds = suits.length > 0 || hasValues(deck);
  const hasFooter = hasEnds || (allFaces.some(({ group }) => group) && deck.symbols);
  const hasPictures = allFaces.some(({ picture }) => picture);
  // The top corners are for the number of the set and a vowel's star.
  const radius = 2.1 * unit;
  const corners = CLEAR + 2 * radius - edge + 0.4 * unit;
  const isStrip = size.width > size.height * STRIP && !hasPictures;
  const head = hasPictures || isStrip ? 0 : corners;
  const foot = Math.max(hasFooter ? 6.8 * unit : 0, hasPassages(allFaces) ? 0 : head);
  const padding = [head, isStrip ? corners : 0, foot];

  const capHeight = areShort(allFaces) ? letterHeight : wordHeight;
  const options = { capHeight, isEven: true, corners: hasPictures ? corners : 0, isMiniature };
  const artIn = perSize((room) => faceArt(room, deck, theme, options));
  const valueBadge = badges(theme);
  const mark = setMark(radius, { at: 'top start', margin: CLEAR });
  const footer = { height: 5.2 * unit, margin: edge, at: 'bottom' } as const;
  const tagged = { padding: [0, hasEnds ? 9 * unit : 0] };
  const star = { ...square(2 * radius), margin: CLEAR, at: 'top end', size: 3.4 * unit } as const;
  return {
    setMark: { ...setMarkIn(mark, size, theme), isOnColour: hasPictures },
    draw(face, suit) {
      const look = lookOf(face, deck, theme);
      const hue = look.hasOwnColour || look.isVowel ? look.hue : (theme.hueOf(deck) ?? look.hue);
      const isBare = !hasFooter && !face.picture && !face.caption;
      const isTurnable = isBare && readsAsAnother(face.choices.join('/'));
      const draw = (room: Size) => [
        artIn(room).draw(face, hue),
        isTurnable && artIn(room).lettersOf(face, hue).map(underline),
      ];
      const name = (!isMiniature && face.group) || '';
      const badge = face.value !== undefined && valueBadge(face.value, hue);
      const marks = [
        look.symbol && stack(tagged, groupTag(name, look.symbol, hue, footer.height)),
        suit && suitSign(suit, theme, { width: footer.height, at: 'start' }),
        badge && stack({ width: 8 * unit, at: 'end' }, badge),
      ];
      const card = stack(
        {},
        { margin: edge, padding, draw },
        look.vowelSymbol && sign(look.vowelSymbol, { fill: hue.strong }, star),
        hasFooter && stack(footer, marks),
      );
      return pieceOf(card, size, theme);
    },
  };
}

/** The group's symbol and its name, for sorting the cards back. */
function groupTag(text: string, symbol: SymbolName, hue: Hue, height: number): Box {
  const size = Math.max(SMALLEST_TYPE, height * 0.56);
  const padding = [0, height * (text ? 0.475 : 0.1), 0, height * 0.1];
  return row(
    { width: 'fit', padding, paint: { fill: hue.mid }, radius: height },
    sign(symbol, { fill: hue.strong }, { width: height * 1.1, size: height * 0.56 }),
    { text, style: 'label', size, width: 'fit' },
  );
}
