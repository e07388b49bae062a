// What goes on each side of a card.
import { listedAs } from '../../deck/deck.js';
import type { Face } from '../../deck/face.js';
import { ownBackOf } from '../backs.js';
import { isPlain, type DesignedDeck } from './keys.js';

export interface Sides {
  readonly front: Face;
  /** Its letters are printed as they stand. */
  readonly back?: Face;
}

/** Only a plain card with both a word and a picture has one to move. */
export function sidesOf(face: Face, deck: DesignedDeck): Sides {
  const own = ownBackOf(face);
  const hasBoth = face.picture !== undefined && face.choices.length > 0;
  const shows = hasBoth && isPlain(deck) ? deck.cards.shows : 'both';
  if (shows === 'both') return { front: face, back: own };
  const bare = { ...face, caption: undefined };
  if (shows === 'word')
    return {
      front: { ...(own ? face : bare), picture: undefined },
      back: own ?? { ...face, choices: [] },
    };
  return {
    front: { ...bare, choices: [] },
    back: own ?? { ...face, choices: [listedAs(face, deck)], picture: undefined },
  };
}
