import { printedTextsOf } from '../base/traits.js';
import { designedTextsOf } from '../deck/design.js';
import { wordsOf } from '../words/words.js';
import { settingsSchema, type CheckedDeck } from './schema.js';

/** Every character that a deck's pieces could print beyond their English, among some that they won't. */
export function textOf(deck: CheckedDeck): string {
  const faces = deck.allFaces.map((face) => [face.choices, printedTextsOf(face)]);
  // The name of a file isn't printed, and a design's words are added below.
  const keys = Object.keys(settingsSchema.shape).filter(
    (name) => !['font', 'logo', 'headings', 'cards'].includes(name),
  );
  const settings = keys.map((name): unknown => Reflect.get(deck, name));
  const words = { ...deck.translation?.words, ...deck.words };
  const digits = wordsOf(deck.language, words).number(1_234_567_890);
  return JSON.stringify([faces, settings, words, digits, designedTextsOf(deck)]);
}
