import type { PieceName } from '../api-types.js';
import type { Finding } from '../base/findings.js';
import type { Locate } from '../base/place.js';
import { inCase, lower } from './casing.js';
import { BLANK, choicesOf, type Letter } from './check-faces.js';
import type { Settings } from './schema.js';

/** A deck that has passed every check, with its defaults filled in and lengths in millimetres. */
export interface Deck extends Settings {
  /** The built-in name or the file's stem. It names the output folder. */
  readonly id: string;
  readonly name: string;
  readonly letters: readonly Letter[];
  /** The pieces that the file itself has a section for, whatever flags were given. */
  readonly sections: readonly PieceName[];
  readonly notes: readonly Finding[];
  readonly locate: Locate;
}

export function kitOf(deck: Deck): readonly PieceName[] {
  return deck.sections.length > 0 ? deck.sections : ['cards', 'tiles', 'scores'];
}

/** The letters on a face, in the deck's case. */
export function printedChoices(deck: Deck, letter: Letter): string[] {
  return choicesOf(letter).map((choice) => inCase(choice, deck));
}

/** The letters as programs are shown them. */
export function listLetters(deck: Deck): { letter: string; value?: number; count: number }[] {
  return deck.letters.map((entry) => ({
    letter: printedChoices(deck, entry).join('/') || BLANK,
    ...(entry.value !== undefined && { value: entry.value }),
    count: entry.count,
  }));
}

/** The faces that offer `name`. Case counts only where the deck has that very spelling. */
export function lettersNamed(deck: Deck, name: string): Letter[] {
  const matching = (fold: (text: string) => string) =>
    deck.letters.filter((entry) =>
      [entry.letter, ...choicesOf(entry)].map(fold).includes(fold(name)),
    );
  const exact = matching((text) => text);
  return exact.length > 0 ? exact : matching((text) => lower(text, deck.language));
}

export function isVowel(deck: Deck, letter: string): boolean {
  return deck.vowels.some((vowel) => lower(vowel, deck.language) === lower(letter, deck.language));
}

export function hasValues(deck: Deck): boolean {
  return deck.letters.some(({ value }) => value !== undefined);
}

/** Whether examples and tallies should go by the deck's cards rather than its tiles. */
export function isCardGame(deck: Deck): boolean {
  return deck.sections.includes('cards') && !deck.sections.includes('tiles');
}

/** A name for each player, or `undefined` where they write their own. */
export function playersOf({ players }: Deck): (string | undefined)[] {
  return typeof players === 'number' ? Array.from({ length: players }) : players;
}

export function scoreStyle(deck: Deck): 'gates' | 'table' {
  return deck.scores.style ?? (hasValues(deck) ? 'table' : 'gates');
}
