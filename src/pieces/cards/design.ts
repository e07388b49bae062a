// Picks a deck's look of card.
import { amended } from '../../base/amended.js';
import type { Size } from '../../drawing/drawing.js';
import type { Theme } from '../../drawing/theme.js';
import { isPlain, type CardDesign, type DesignedDeck } from './keys.js';
import { plainDesign } from './plain.js';
import { playingDesign } from './playing.js';
import { USUAL } from './usual-card.js';

export function cardDesign(deck: DesignedDeck, theme: Theme, isMiniature = false): CardDesign {
  return (isPlain(deck) ? plainDesign : playingDesign)(deck, theme, isMiniature);
}

/**
 * For a small picture of a card: the same shape at the usual size. The index of a larger card
 * doesn't grow with it, and would be too small to read there.
 */
export function miniatureDesign(deck: DesignedDeck, theme: Theme): CardDesign & { size: Size } {
  const { width, height } = deck.cards.size;
  const scale = USUAL.width / Math.min(width, height);
  const size = { width: width * scale, height: height * scale };
  return {
    ...cardDesign(amended(deck, { cards: amended(deck.cards, { size }) }), theme, true),
    size,
  };
}
