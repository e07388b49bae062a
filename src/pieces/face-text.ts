// What cards, tiles, the strip and the board share in setting their large letters.
import { hasRightToLeft } from '../base/direction.js';
import { isEmoji } from '../base/emoji.js';
import { most } from '../base/shares.js';
import { characterCount } from '../base/text.js';
import { inCase } from '../deck/casing.js';
import type { Casing } from '../deck/common-keys.js';
import type { Deck } from '../deck/deck.js';
import type { Face } from '../deck/face.js';
import type { Legend } from '../drawing/lettering.js';
import type { Words } from '../words/words.js';

/** One letter or word, in the deck's case. */
export function choiceLegend(choice: string, casing: Casing): Legend {
  return {
    text: inCase(choice, casing),
    isSingle: characterCount(choice) === 1 || isEmoji(choice),
    isPhrase: choice.includes(' '),
  };
}

/** A whole face on one line: `B/C` for a choice, and nothing for a blank. */
export function faceLegend({ choices, isSpaced }: Face, casing: Casing): Legend {
  const legends = choices.map((choice) => choiceLegend(choice, casing));
  return {
    text: legends.map(({ text }) => text).join(isSpaced ? ' / ' : '/'),
    isSingle: legends.length === 1 && legends.every(({ isSingle }) => isSingle),
    isPhrase: legends.some(({ isPhrase }) => isPhrase),
  };
}

/** A caption or a back, which is printed as it is written. */
export function legendOf(text: string): Legend {
  return choiceLegend(text, { case: undefined, alphabet: undefined, language: undefined });
}

/** Whether runs of the deck's letters go from the right. Numbers follow its language. */
export function runsFromRight({ allFaces }: Deck, words: Words): boolean {
  const letters = allFaces.flatMap(({ choices }) => choices).filter((one) => /\p{L}/u.test(one));
  return letters.length > 0 ? most(letters, hasRightToLeft) : words.isFromRight;
}

/** Upside down, 6 is 9 and 68 is 89. */
export function readsAsAnother(digits: string): boolean {
  const turned = digits.replace(/[69]/g, (digit) => (digit === '6' ? '9' : '6'));
  return /^[689]+$/.test(digits) && turned.split('').toReversed().join('') !== digits;
}
