// What cards, tiles, the strip and the board share in setting their large letters.
import { phrase, setting } from '../base/phrase.js';
import { characterCount } from '../base/text.js';
import { millimetres, quote, series } from '../base/wording.js';
import { inCase } from '../deck/casing.js';
import { choicesOf, type Letter } from '../deck/check-faces.js';
import { isVowel, type Deck } from '../deck/deck.js';
import type { Drawing, Text } from '../drawing/drawing.js';
import { outlined, type Lettering, type SetFace } from '../drawing/lettering.js';
import type { Hue, Theme } from '../drawing/theme.js';
import type { Job } from './piece.js';

const SMALLEST_READABLE = 1.5;

/** One letter or word, in the deck's case. */
export function choiceFace(choice: string, casing: Pick<Deck, 'case' | 'language'>): SetFace {
  return { text: inCase(choice, casing), isSingle: characterCount(choice) === 1 };
}

/** A whole face on one line: `B/C` for a choice, and nothing for a blank. */
export function wholeFace(letter: Letter, deck: Deck): SetFace {
  const faces = choicesOf(letter).map((choice) => choiceFace(choice, deck));
  return {
    text: faces.map(({ text }) => text).join('/'),
    isSingle: faces.length === 1 && faces.every(({ isSingle }) => isSingle),
  };
}

export function letterHue(letter: string, { deck, theme }: Job): Hue {
  return theme.hue(isVowel(deck, letter) ? 'red' : 'ink');
}

export function largeLetter(text: Text, theme: Theme): Drawing {
  return theme.isLowInk ? outlined(text) : text;
}

export function valueText(value: number): string {
  return String(value).replace('-', '−');
}

export function warnOfTinyFaces(
  faces: readonly SetFace[],
  lettering: Lettering,
  { theme, warn }: Job,
): void {
  const tiny = faces.filter(
    ({ text }) => text && lettering.sizeOf(text) * theme.face.capHeight < SMALLEST_READABLE,
  );
  if (tiny.length === 0) return;
  const names = series(tiny.map(({ text }) => quote(text)));
  warn(
    phrase`${names} will be under ${millimetres(SMALLEST_READABLE)} high; a larger ${setting('size')} is easier to read`,
  );
}
