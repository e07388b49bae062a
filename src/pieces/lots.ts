// Cards and tiles come in lots: so many copies of a face.
import * as field from '../deck/fields.js';
import { cleanText } from '../base/text.js';
import type { Language } from '../deck/common-keys.js';
import { facesNamed, type Deck } from '../deck/deck.js';
import type { Face } from '../deck/face.js';
import { flag } from '../deck/keys.js';
import { SUITS, type Suit } from './cards/suits.js';

export interface Lot {
  readonly face: Face;
  readonly suit?: Suit;
  readonly copies: number;
}

export const EACH = flag(field.whole(1, 1000).default(1), 'Copies of every letter');

export function totalOf(lots: readonly Lot[]): number {
  return lots.reduce((sum, { copies }) => sum + copies, 0);
}

/** Draws each lot once, and lists that drawing for every copy. */
export function copiesOf<Copy>(lots: readonly Lot[], draw: (lot: Lot) => Copy): Copy[] {
  return lots.flatMap((lot) => Array<Copy>(lot.copies).fill(draw(lot)));
}

/** `only` holds names such as `Z`, `blank` and `N:hearts`. */
export function chosen(
  lots: Lot[],
  deck: Deck & Language,
  only: readonly string[] | undefined,
): Lot[] {
  if (!only) return lots;
  const wanted = only.map((written) => {
    const [, beforeSuit = written, suitName] = /^(.+):\s*(\p{L}+)$/u.exec(written) ?? [];
    const suit = SUITS.find((known) => known === suitName?.toLowerCase());
    const name = cleanText(suit ? beforeSuit : written);
    return { suit, isBlank: /^(_|blank)$/i.test(name), faces: facesNamed(deck, name) };
  });
  return lots.filter((lot) =>
    wanted.some(
      ({ suit, isBlank, faces }) =>
        (!suit || suit === lot.suit) &&
        (isBlank ? lot.face.choices.length === 0 : faces.includes(lot.face)),
    ),
  );
}
