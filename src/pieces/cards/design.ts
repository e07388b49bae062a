// The front of a card, in the deck's look, and a back of its own.
import { isMostly } from '../../base/arrays.js';
import type { Size } from '../../base/lengths.js';
import { lazy } from '../../base/memoize.js';
import { withChanges } from '../../base/objects.js';
import type { Face } from '../../deck/face.js';
import { stamp, type Drawing } from '../../drawing/drawing.js';
import { boxOf, inset } from '../../drawing/geometry.js';
import { letteringFor, type Lettering } from '../../drawing/lettering.js';
import type { Theme } from '../../drawing/theme.js';
import { lookOf } from '../face-look.js';
import { plainText } from '../face-text.js';
import { isPlain, type CardDesign, type DesignedDeck } from './keys.js';
import { letterHeight, plainDesign, wordHeight } from './plain.js';
import { playingDesign } from './playing.js';
import { USUAL } from './sizes.js';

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
    ...cardDesign(withChanges(deck, { cards: withChanges(deck.cards, { size }) }), theme, true),
    size,
  };
}

/** A back of a card's own: its words alone, well inside the cut, as the second side may print off true. */
export function backDesign(
  deck: DesignedDeck,
  theme: Theme,
): (text: string, face: Face) => Drawing {
  const { size } = deck.cards;
  const side = Math.min(size.width, size.height);
  const room = inset(boxOf(size), Math.min(side * 0.2, Math.max(6, side * 0.08)));
  const lettering = lazy<Lettering>(() => {
    const texts = deck.allFaces.flatMap(({ back }) => (back ? plainText(back) : []));
    const areLetters = isMostly(texts, ({ isSingle }) => isSingle);
    return letteringFor(
      theme.face,
      texts,
      room,
      (areLetters ? letterHeight : wordHeight)(room),
      true,
    );
  });
  return (text, face) => {
    const { strong } = lookOf(face, deck, theme).hue;
    return stamp(size, theme.largeLetters(lettering().draw(text, room, strong)));
  };
}
