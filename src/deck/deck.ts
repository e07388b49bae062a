import type { Finding } from '../base/findings.js';
import type { Locate } from '../base/place.js';
import { inCase, lower } from './casing.js';
import type { Casing, Language } from './common-keys.js';
import { BLANK, choicesIn, spellingOf, type Face } from './face.js';

/** What every piece may read of a checked deck. The rest is in keys, which a piece must ask for. */
export interface Deck {
  /** The built-in name or the file's stem. It names the output folder. */
  readonly id: string;
  readonly name: string;
  readonly faces: readonly Face[];
  readonly vowels: readonly string[];
  /** The pieces that the file itself has a section for, whatever settings were laid over it. */
  readonly sections: readonly string[];
  readonly notes: readonly Finding[];
  readonly locate: Locate;
}

/** The faces as programs are shown them. */
export function listLetters(
  deck: Deck & Casing,
): { letter: string; value?: number; count: number }[] {
  return deck.faces.map((face) => ({
    letter: face.choices.map((choice) => inCase(choice, deck)).join('/') || BLANK,
    ...(face.value !== undefined && { value: face.value }),
    count: face.count,
  }));
}

export function totalOf({ faces }: Deck): number {
  return faces.reduce((sum, { count }) => sum + count, 0);
}

/** The faces that offer `name`. Case counts only where the deck has that very spelling. */
export function facesNamed(deck: Deck & Language, name: string): Face[] {
  const matching = (fold: (text: string) => string) => {
    const wanted = fold(spellingOf(choicesIn(name)));
    return deck.faces.filter(({ choices }) =>
      [spellingOf(choices), ...choices].some((offered) => fold(offered) === wanted),
    );
  };
  const exact = matching((text) => text);
  return exact.length > 0 ? exact : matching((text) => lower(text, deck.language));
}

export function isVowel(deck: Deck & Language, choices: readonly string[]): boolean {
  const spelt = spellingOf(choices);
  return deck.vowels.some((vowel) => lower(vowel, deck.language) === lower(spelt, deck.language));
}

export function hasValues(deck: Deck): boolean {
  return deck.faces.some(({ value }) => value !== undefined);
}

/** Whether examples and tallies should go by the deck's cards rather than its tiles. */
export function isCardGame(deck: Deck): boolean {
  return deck.sections.includes('cards') && !deck.sections.includes('tiles');
}
