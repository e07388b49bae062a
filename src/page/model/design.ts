// A deck's own design for its cards. It stays with the deck while a look is chosen in its place.
import { isRecord, valueAt } from '../../base/objects.js';
import { filledIn, partsIn, soleName } from '../../base/placeholders.js';
import { patchedAt, withKey, type Draft } from './deck.js';

export const [DESIGN, LOOK] = ['cards.design', 'cards.look'];

const valueOf = (deck: Draft, key: string) =>
  (patchedAt(deck, key) ?? valueAt(deck.opened, key.split('.'))) || undefined;

export const keptDesignOf = (deck: Draft) => valueOf(deck, DESIGN);

/** Whichever of the two is in use. */
export function cardsOf(deck: Draft): { design?: unknown; look?: unknown } {
  const design = patchedAt(deck, LOOK) ? undefined : keptDesignOf(deck);
  return design ? { design } : { look: valueOf(deck, LOOK) };
}

/** A list that hasn't been edited is read again, as a design or a look says what its columns are. */
export function withWordsUnread(deck: Draft): Draft {
  const input = deck.words?.input;
  if (!input?.read) return deck;
  return {
    ...deck,
    words: { ...deck.words, input: { ...input, read: undefined, earlier: input.read } },
  };
}

export function withDesign(deck: Draft, design: unknown): Draft {
  return withWordsUnread(withKey(withKey(deck, DESIGN, design), LOOK, ''));
}

/** The pictures that a design names by itself, for each of the texts that could fill its names in. */
export function picturesIn(design: unknown, cells: readonly string[]): string[] {
  if (Array.isArray(design)) return design.flatMap((box) => picturesIn(box, cells));
  if (!isRecord(design)) return [];
  const { picture, ...rest } = design;
  const parts = typeof picture === 'string' ? (partsIn(picture) ?? []) : [];
  const isFilledIn = parts.some((part) => typeof part === 'object');
  const own = soleName(parts)
    ? []
    : (isFilledIn ? cells : ['']).map((cell) => filledIn(parts, () => cell));
  return [...own.filter(Boolean), ...picturesIn(Object.values(rest), cells)];
}
