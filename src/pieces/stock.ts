// Which cards and tiles a deck has, and how many of each.
import { cleanText } from '../base/text.js';
import { BLANK, type Letter } from '../deck/check-faces.js';
import { lettersNamed, type Deck } from '../deck/deck.js';
import { SUITS, type Suit } from '../deck/schema.js';

export interface Lot {
  readonly letter: Letter;
  readonly suit?: Suit;
  readonly copies: number;
}

/** Suit by suit, in alphabet order. */
export function cardStock(deck: Deck, only?: readonly string[]): Lot[] {
  const { suits, each } = deck.cards;
  const lots = (suits.length > 0 ? suits : [undefined]).flatMap((suit) =>
    deck.letters.map((letter) => ({ letter, suit, copies: letter.count * each })),
  );
  return chosen(lots, deck, only);
}

export function tileStock(deck: Deck, only?: readonly string[]): Lot[] {
  const { each, blanks } = deck.tiles;
  const lots = deck.letters.map((letter) => ({ letter, copies: letter.count * each }));
  const blank = { letter: BLANK, count: 1, place: deck.locate(['tiles', 'blanks']) };
  return chosen(blanks > 0 ? [...lots, { letter: blank, copies: blanks }] : lots, deck, only);
}

export function sizeOfStock(lots: readonly Lot[]): number {
  return lots.reduce((sum, { copies }) => sum + copies, 0);
}

/** Draws each lot once, and lists that drawing for every copy. */
export function copiesOf<Copy>(lots: readonly Lot[], draw: (lot: Lot) => Copy): Copy[] {
  return lots.flatMap((lot) => Array<Copy>(lot.copies).fill(draw(lot)));
}

/** `only` holds names such as `Z`, `blank` and `N:hearts`. */
function chosen(lots: Lot[], deck: Deck, only: readonly string[] | undefined): Lot[] {
  if (!only) return lots;
  const wanted = only.map((written) => {
    const [, name = written, suitName] = /^(.+):\s*(\p{L}+)$/u.exec(written) ?? [];
    const suit = SUITS.find((known) => known === suitName?.toLowerCase());
    const face = cleanText(suit ? name : written);
    return { suit, isBlank: /^(_|blank)$/i.test(face), letters: lettersNamed(deck, face) };
  });
  return lots.filter((lot) =>
    wanted.some(
      ({ suit, isBlank, letters }) =>
        (!suit || suit === lot.suit) &&
        (isBlank ? lot.letter.letter === BLANK : letters.includes(lot.letter)),
    ),
  );
}
