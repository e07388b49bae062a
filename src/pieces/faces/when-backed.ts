import type { Deck } from '../../deck/deck.js';
import { hasPatternedBacks, type Logo } from '../../settings/common-keys.js';
import type { Run } from '../../settings/keys.js';
import { isOverleaf, type Print } from '../../settings/print-keys.js';

export type Backed = Deck & Logo & { readonly print: Pick<Print, 'backs'> };

/** The `when` of a piece whose faces may have backs of their own, which print unasked and with no pattern. */
export function whenBacked<Some extends Backed>(hasOwn: (deck: Some) => boolean) {
  const isTwoSided = (deck: Some) =>
    deck.print.backs ? isOverleaf(deck.print.backs) : hasOwn(deck);
  return {
    'print.flip': isTwoSided,
    'print.backShift': isTwoSided,
    'print.refeed': (deck: Some) => isTwoSided(deck) && deck.print.backs !== 'duplex',
    // A logo that is left off has a warning of its own.
    logo: (deck: Some, run: Run) =>
      hasOwn(deck) ? deck.logo !== undefined : hasPatternedBacks(deck, run),
  };
}
