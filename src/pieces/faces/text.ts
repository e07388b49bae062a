// What cards, tiles, the strip and the board share in setting their large letters.
import { isMostly } from '../../base/arrays.js';
import { hasRightToLeft } from '../../base/direction.js';
import { isEmoji } from '../../base/emoji.js';
import { characterCount } from '../../base/text.js';
import { inCase } from '../../deck/casing.js';
import type { Deck } from '../../deck/deck.js';
import type { Face } from '../../deck/face.js';
import type { Drawings, Text } from '../../drawing/drawing.js';
import { line } from '../../drawing/shapes.js';
import type { FaceText } from '../../type/lettering.js';
import type { Casing } from '../../settings/common-keys.js';
import type { Words } from '../../words/words.js';

export const AS_WRITTEN: Casing = { case: undefined, alphabet: undefined, language: undefined };

/** One letter or word, in the deck's case. */
export function choiceText(choice: string, casing: Casing): FaceText {
  return {
    text: inCase(choice, casing),
    isSingle: characterCount(choice) === 1 || isEmoji(choice),
    isWhole: casing.case === 'both' && !/\s/.test(choice),
  };
}

/** A whole face on one line: `B/C` for a choice, and nothing for a blank. */
export function faceText({ choices, isSpaced }: Face, casing: Casing): FaceText {
  const texts = choices.map((choice) => choiceText(choice, casing));
  return {
    text: texts.map(({ text }) => text).join(isSpaced ? ' / ' : '/'),
    isSingle: texts.length === 1 && texts.every(({ isSingle }) => isSingle),
    isWhole: texts.every(({ isWhole }) => isWhole),
  };
}

/** A caption or a back, which is printed as it is written. */
export function plainText(text: string): FaceText {
  return choiceText(text, AS_WRITTEN);
}

/** Whether runs of the deck's letters go from the right. Numbers follow its language. */
export function runsFromRight({ allFaces }: Deck, words: Words): boolean {
  const letters = allFaces.flatMap(({ choices }) => choices).filter((one) => /\p{L}/u.test(one));
  return letters.length > 0 ? isMostly(letters, hasRightToLeft) : words.isFromRight;
}

/** Such as 7, −2, 0.5 or 1 1/2, in any script's digits. */
const NUMBER = /^[-−+]?\p{N}[\p{N}.,/ ]*$/u;

/** Blanks aside. The rules then speak of numbers. */
export function isAllNumbers({ allFaces }: Deck): boolean {
  const choices = allFaces.flatMap((face) => face.choices);
  return choices.length > 0 && choices.every((choice) => NUMBER.test(choice));
}

/** Upside down, 6 is 9, 68 is 89, and 6 × 8 is 8 × 9. */
export function readsAsAnother(digits: string): boolean {
  const turned = digits.replace(/[69]/g, (digit) => (digit === '6' ? '9' : '6'));
  return (
    /^[689]+( [-+−×÷·:] [689]+)?$/.test(digits) && turned.split('').toReversed().join('') !== digits
  );
}

/** For a card on which nothing else tells 6 from 9. */
export function underline({ glyphs, size, x, y, colour }: Text): Drawings {
  const { left, right } = glyphs.ink;
  const foot = y + size * 0.11;
  const paint = { stroke: colour, weight: size * 0.035, round: true };
  return line(x + (left + 0.04) * size, foot, x + (right - 0.04) * size, foot, paint);
}
