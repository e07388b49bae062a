// What the games' cards share: their size, their corner for the number of the set, and their backs.
import type { Size } from '../../base/lengths.js';
import type { Cutouts, Design } from '../../drawing/artwork.js';
import { directionOver } from '../../boxes/mirror.js';
import { COLOUR, FACES, LOGO, MATCH } from '../../settings/common-keys.js';
import { pick, type Values } from '../../settings/keys.js';
import { FINISHED } from '../../settings/print-keys.js';
import type { Deck } from '../../deck/deck.js';
import { sharedBack } from '../faces/backs.js';
import { CARD_KEYS, SIZED_BY_CARDS } from '../cards/keys.js';
import { CLEAR, SAFE_RADIUS } from '../cards/sizes.js';
import type { DrawContext } from '../piece.js';

export const GAME_CARDS_USE = {
  ...FACES,
  ...MATCH,
  ...COLOUR,
  ...LOGO,
  ...FINISHED,
  cards: pick(CARD_KEYS, 'size'),
};
export type CardsDeck = Deck & Values<typeof GAME_CARDS_USE>;

/** Nine fit A4 or Letter, with room beside them. */
export const LARGE_CARD = { width: 60, height: 80 };

/** The cards' own size, if anyone has chosen one. */
export function sizeOr(usual: Size, { cards }: Pick<CardsDeck, 'cards'>): Size {
  const { width, height } = cards.size.isAuto ? usual : cards.size;
  return { width, height };
}

/** The number of the set goes in the top left corner, and reaches this far in from the clear edge. */
export function setMarkOn(size: Size) {
  const radius = Math.min(2, Math.min(size.width, size.height) / 20);
  const centre = CLEAR + radius * 0.7;
  return { spot: { x: centre, y: centre, radius, isOnColour: true }, reach: radius * 1.9 };
}

/** No card has a back of its own, so that they all look alike from behind. */
export function gameCards(
  size: Size,
  cards: readonly Pick<Design, 'front' | 'words'>[],
  deck: CardsDeck,
  { theme, warn }: DrawContext,
  isFromRight = false,
): Cutouts {
  return {
    kind: 'cutouts',
    size,
    sizedBy: SIZED_BY_CARDS,
    fillsPage: deck.cards.size.isPage,
    fronts: cards.map(({ front }) => front),
    finishing: {
      back: sharedBack(deck, theme, false, warn),
      safeRadius: SAFE_RADIUS,
      designs: cards.map((card) => ({ ...card, copies: 1 })),
    },
    setMark: directionOver(size.width, isFromRight).spot(setMarkOn(size).spot),
  };
}
