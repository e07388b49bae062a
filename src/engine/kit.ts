// Which pieces of a deck are wanted, and what can be refused before any is drawn.
import { DiagnosticError, deckError, errorAt, msg, setting } from '../base/diagnostics.js';
import { quote } from '../base/format.js';
import { LIMITS, overLimit } from '../base/limits.js';
import { PIECES } from '../pieces/index.js';
import type { Piece } from '../pieces/piece.js';
import type { CheckedDeck, Settings } from './schema.js';

/** Some pieces of one deck. */
export interface Kit {
  readonly deck: CheckedDeck;
  readonly pieces: readonly Piece<Settings>[];
}

/** Every piece that the deck has a section for, or with none, the usual ones. */
export function wholeKit(deck: CheckedDeck): Kit {
  const { stock } = deck.print;
  const isForCards = stock && stock.size.width !== stock.size.height;
  const usual = ['cards', !isForCards && 'tiles', 'scores'];
  const names = deck.sections.length > 0 ? deck.sections : usual;
  return { deck, pieces: PIECES.filter(({ name }) => names.includes(name)) };
}

/** In all the sets together. With `only`, a piece that can't be reprinted has none. */
export function countOf(
  piece: Piece<Settings>,
  deck: CheckedDeck,
  only?: readonly string[],
): number {
  return only && !piece.canReprint ? 0 : piece.count(deck, only) * deck.print.sets;
}

export function piecesIn(kits: readonly Kit[], only?: readonly string[]): number {
  return kits
    .flatMap(({ deck, pieces }) => pieces.map((piece) => countOf(piece, deck, only)))
    .reduce((sum, count) => sum + count, 0);
}

export function checkKits(kits: readonly Kit[], only: readonly string[] | undefined): void {
  for (const { deck, pieces } of kits) {
    const piece = pieces.find(({ needsLetters }) => needsLetters && deck.faces.length === 0);
    if (piece)
      throw deckError(
        'no-letters',
        { source: deck.id, path: [piece.name] },
        'this deck has no letters',
        'name a deck or a list that has some',
      );
  }
  const unmatched = (only ?? []).filter((name) => piecesIn(kits, [name]) === 0);
  if (unmatched.length > 0) {
    const tip = { command: 'check', does: 'lists them' };
    const hint = 'name a letter, or a letter and its suit, as in N:hearts,Z';
    const errors = unmatched.map((name) =>
      errorAt('unknown-name', { option: 'only' }, `${quote(name)} matches nothing`, hint, tip),
    );
    throw new DiagnosticError('usage', errors);
  }
  const total = piecesIn(kits, only);
  if (total > LIMITS.pieces) {
    const hint = msg`lower the counts or ${setting('print.sets')}, or print one kind of piece at a time`;
    throw deckError('too-many-pieces', undefined, overLimit(total, 'pieces', LIMITS.pieces), hint);
  }
}
