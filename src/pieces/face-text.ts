// What cards, tiles, the strip and the board share in setting their large letters.
import { characterCount } from '../base/text.js';
import { inCase } from '../deck/casing.js';
import type { Casing, Language } from '../deck/common-keys.js';
import { isVowel, type Deck } from '../deck/deck.js';
import type { Face } from '../deck/face.js';
import type { Legend } from '../drawing/lettering.js';
import type { Hue } from '../drawing/hue.js';
import type { Theme } from '../drawing/theme.js';

/** One letter or word, in the deck's case. */
export function choiceLegend(choice: string, casing: Casing): Legend {
  return {
    text: inCase(choice, casing),
    isSingle: characterCount(choice) === 1,
    isPhrase: choice.includes(' '),
  };
}

/** A whole face on one line: `B/C` for a choice, and nothing for a blank. */
export function faceLegend({ choices }: Face, casing: Casing): Legend {
  const legends = choices.map((choice) => choiceLegend(choice, casing));
  return {
    text: legends.map(({ text }) => text).join('/'),
    isSingle: legends.length === 1 && legends.every(({ isSingle }) => isSingle),
    isPhrase: legends.some(({ isPhrase }) => isPhrase),
  };
}

export function letterHue(choices: readonly string[], deck: Deck & Language, theme: Theme): Hue {
  return theme.hue(isVowel(deck, choices) ? 'red' : 'ink');
}

export function valueText(value: number): string {
  return String(value).replace('-', '−');
}
