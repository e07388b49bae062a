// What the games' cards share: their size, their corner for the number of the set, and their backs.
import type { Size } from '../../base/lengths.js';
import { cutoutsOf, setMark, stack, type Box } from '../../boxes/index.js';
import type { Deck } from '../../deck/deck.js';
import type { Cutouts } from '../../drawing/artwork.js';
import { COLOUR, FACES, LOGO, MATCH } from '../../settings/common-keys.js';
import { pick, type Values } from '../../settings/keys.js';
import { FINISHED } from '../../settings/print-keys.js';
import { CARD_KEYS, SIZED_BY_CARDS } from '../cards/keys.js';
import { CLEAR, SAFE_RADIUS } from '../cards/sizes.js';
import { sharedBack } from '../faces/backs.js';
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
  const mark = setMark(radius, {
    at: 'top start',
    margin: CLEAR - radius * 0.3,
    setMark: 'onColour',
  });
  return { mark, radius, reach: radius * 1.9 };
}

/** No card has a back of its own, so that they all look alike from behind. */
export function gameCards(
  size: Size,
  cards: readonly { front: Box; words: readonly string[] }[],
  deck: CardsDeck,
  { theme, warn }: DrawContext,
  isFromRight = false,
): Cutouts {
  const { mark } = setMarkOn(size);
  const boxes = cards.map(({ front }) => stack({ isFromRight }, front, mark));
  const art = cutoutsOf(boxes, size, theme);
  return {
    ...art,
    sizedBy: SIZED_BY_CARDS,
    fillsPage: deck.cards.size.isPage,
    finishing: {
      back: sharedBack(deck, theme, false, warn),
      safeRadius: SAFE_RADIUS,
      designs: art.fronts.map((front, at) => ({ front, words: cards[at]?.words ?? [], copies: 1 })),
    },
  };
}
