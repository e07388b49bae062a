// Captions that tell how a Chinese or Japanese word is said. They keep close under it, in smaller type.
import { isMostly } from '../../base/arrays.js';
import { memoizeWeak } from '../../base/memoize.js';
import { characterCount } from '../../base/text.js';
import type { Face } from '../../deck/face.js';
import type { Rect, Text } from '../../drawing/drawing.js';
import type { TextSet } from '../../type/lettering.js';
import { SMALLEST_TYPE, type TextStyle } from '../../type/text.js';

const HAN = /\p{sc=Han}/u;
const KANA = /[\p{sc=Hiragana}\p{sc=Katakana}]/u;
const SENTENCE = /[.!?。！？]$/;
const ONE_SYLLABLE = /^[^aeiou]*[aeiou]?$/i;

/** Of its word's size. It takes the larger share only to stay legible. */
const SHARE = { usual: 0.7, most: 0.85 };
/** In ems: how far characters reach below their baseline, and a reading with its air above its own. */
const [DEPTH, RISE] = [0.2, 1.15];

function isReading({ choices, caption = '' }: Face): boolean {
  const word = choices.join('');
  const isClue = caption.includes('\n') || (SENTENCE.test(caption) && !SENTENCE.test(word));
  if (isClue || HAN.test(caption)) return false;
  if (HAN.test(word)) return true;
  // Under あ, "ari" is an example.
  const isWhole = characterCount(word) > 1 || ONE_SYLLABLE.test(caption);
  return KANA.test(word) && !KANA.test(caption) && isWhole;
}

/** A list's captions are all of one kind, so that its pieces look alike. */
export const hasReadings = memoizeWeak((faces: readonly Face[]) => {
  const captioned = faces.filter(({ choices, caption }) => caption && choices.length > 0);
  return captioned.length > 0 && isMostly(captioned, isReading);
});

/** `word` is the last line of what it reads. It rises from `area`, and never sinks below it. */
export function readingUnder(
  word: Text,
  reading: string,
  area: Rect,
  among: TextSet,
  style: TextStyle,
): Text[] {
  const legible = Math.min(SMALLEST_TYPE, word.size * SHARE.most);
  const size = Math.min(style.size, Math.max(word.size * SHARE.usual, legible));
  const lines = among(reading, area, { ...style, size });
  const [first] = lines;
  const lift = first ? first.y - first.size * RISE - word.y - word.size * DEPTH : 0;
  return lines.map((line) => ({ ...line, y: line.y - Math.max(0, lift) }));
}
