// What can be refused before anything is drawn.
import type { PieceName } from './api-types.js';
import { Refusal, type Finding } from './base/findings.js';
import { LIMITS, overLimit } from './base/limits.js';
import { phrase, setting } from './base/phrase.js';
import type { KeyPath, Place } from './base/place.js';
import { codePoint, quote, series } from './base/wording.js';
import { lower, upper } from './deck/casing.js';
import { printedChoices, type Deck } from './deck/deck.js';
import { isRecord } from './deck/parse.js';
import type { Fonts, Typeface } from './drawing/typeface.js';
import { PIECES } from './pieces/index.js';

/** Some pieces of one deck. */
export interface Order {
  readonly deck: Deck;
  readonly fonts: Fonts;
  readonly pieces: readonly PieceName[];
}

/** The pieces that `only` can pick from. */
export const REPRINTABLE: readonly PieceName[] = ['cards', 'tiles'];

export function piecesIn(orders: readonly Order[], only?: readonly string[]): number {
  return orders
    .flatMap(({ deck, pieces }) =>
      pieces.map((piece) => PIECES[piece].count(deck, only) * deck.print.sets),
    )
    .reduce((sum, count) => sum + count, 0);
}

export function checkOrders(orders: readonly Order[], only: readonly string[] | undefined): void {
  const unmatched = (only ?? []).filter((name) => piecesIn(orders, [name]) === 0);
  if (unmatched.length > 0) {
    const hint = phrase`name a letter, or a letter and its suit, as in ${setting('only', ['N:hearts', 'Z'])}${{ command: 'check', does: 'lists them' }}`;
    throw new Refusal(
      'usage',
      unmatched.map((name) => ({
        place: { option: 'only' },
        message: `${quote(name)} matches nothing`,
        hint,
      })),
    );
  }
  const total = piecesIn(orders, only);
  if (total > LIMITS.pieces) {
    const hint = phrase`lower the counts or ${setting('print.sets')}, or print one kind of piece at a time`;
    throw new Refusal('deck', [{ message: overLimit(total, 'pieces', LIMITS.pieces), hint }]);
  }
  const faults = orders.flatMap(missingCharacters);
  if (faults.length > 0) throw new Refusal('deck', faults);
}

function missingCharacters({ deck, fonts, pieces }: Order): Finding[] {
  const check = (text: string, type: Typeface, place: () => Place): Finding[] => {
    const missing = type
      .missing(text)
      .map((character) => `${quote(character)} (${codePoint(character)})`);
    const hint = phrase`give a font file that has it with ${setting('font')}, or take it out`;
    return missing.length > 0
      ? [{ place: place(), message: `no font has ${series(missing)}`, hint }]
      : [];
  };
  const inLetters = deck.letters.flatMap((entry) => {
    const bothCases = pieces.includes('strip')
      ? upper(entry.letter, deck.language) + lower(entry.letter, deck.language)
      : '';
    return check(printedChoices(deck, entry).join('') + bothCases, fonts.face, () => entry.place);
  });
  const inWords = wordsOf(deck, pieces).flatMap(({ text, path }) =>
    check(text, fonts.regular, () => deck.locate(path)),
  );
  return [...inLetters, ...inWords];
}

/** The deck's own text on these pieces, letters aside. */
function wordsOf(deck: Deck, pieces: readonly PieceName[]): { text: string; path: KeyPath }[] {
  const texts = (value: unknown): string[] => {
    if (typeof value === 'string') return [value];
    return Array.isArray(value) || isRecord(value) ? Object.values(value).flatMap(texts) : [];
  };
  const under = (path: KeyPath, value: unknown) => texts(value).map((text) => ({ text, path }));
  const hasPlayers = pieces.some((piece) => PIECES[piece].keys.includes('players'));
  return [
    ...under(['name'], deck.name),
    ...(hasPlayers ? under(['players'], deck.players) : []),
    ...(pieces.includes('scores') ? under(['scores'], deck.scores) : []),
    ...(pieces.includes('rules')
      ? (deck.rules ?? []).flatMap((block, at) => under(['rules', at], block))
      : []),
  ];
}
