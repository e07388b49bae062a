// The rules and their list of the kit speak of numbers where a deck has no letters.
import type { Deck } from '../../deck/deck.js';

/** Such as 7, −2, 0.5 or 1 1/2, in any script's digits. */
const NUMBER = /^[-−+]?\p{N}[\p{N}.,/ ]*$/u;

/** Blanks aside. */
export function isAllNumbers({ allFaces }: Deck): boolean {
  const choices = allFaces.flatMap((face) => face.choices);
  return choices.length > 0 && choices.every((choice) => NUMBER.test(choice));
}
