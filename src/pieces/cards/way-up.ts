// Which way up a card stands, where nobody has chosen its size. It is settled before any font is opened.
import { fractionOf, isMostly } from '../../base/arrays.js';
import { fullWidthCount } from '../../base/text.js';
import { turnedSize } from '../../drawing/geometry.js';
import { boxesOf, namesIn } from '../../settings/design.js';
import { wordsIn } from '../../type/break-points.js';
import { faceText } from '../faces/text.js';
import { isPlaying, type DesignedDeck } from './keys.js';
import { sidesOf } from './sides.js';
import type { CardSize } from './sizes.js';

/** In letters. On an upright card, such a word is under 24 pt, and such a text takes four lines. */
const LONG = { word: 9, text: 24 };
const LONG_SHARE = 0.2;
/** One such word would be about 10 pt on an upright card, and is enough. */
const VERY_LONG = 20;
/** Enough to tell by. */
const FACES_TRIED = 300;

/** A Chinese character is as wide as two letters, and an Indian consonant as one and a half. A sum wants room. */
function lengthOf(text: string): number {
  const countOf = (pattern: RegExp) => text.match(pattern)?.length ?? 0;
  return (
    countOf(/\P{Mn}/gu) +
    fullWidthCount(text) +
    3 * countOf(/\d [^\p{L}\d] \d/gu) +
    countOf(/(?=\p{L})[\u0900-\u0bff]/gu) / 2
  );
}

function hasWordOf(length: number, text: string): boolean {
  return lengthOf(text) >= length && wordsIn(text).some((one) => lengthOf(one.text) >= length);
}

function isLong(text: string): boolean {
  return lengthOf(text) >= LONG.text || hasWordOf(LONG.word, text);
}

/** A picture beside a word would leave it less room than it has under one, so such cards stay upright. */
export function sizeForWords(deck: DesignedDeck): CardSize {
  const { design } = deck;
  if (!deck.cards.size.isAuto || isPlaying(deck)) return deck.cards.size;
  const size = { ...(design?.size ?? deck.cards.size), isAuto: true };
  const turned = { ...turnedSize(size), isAuto: true };
  // A design says that it can lie down by asking whether the card is wide.
  const mayTurn =
    !design || namesIn(design).some(({ name }) => design.sourceOf(name)?.builtIn === 'wide card');
  if (!mayTurn || size.width >= size.height) return size;
  if (design && boxesOf(design).some(({ box }) => box.fit === 'cover'))
    return hasWidePhotos(deck) ? turned : size;
  const cards = deck.allFaces.slice(0, FACES_TRIED).map((face) => sidesOf(face, deck));
  const sides = cards.flatMap(({ front, back }) => [front, back ?? []].flat());
  const hasBoth = sides.some(({ picture, choices }) => picture && choices.length > 0);
  const texts = cards.map(({ front, back }) => [
    faceText(front, deck).text,
    ...(back?.choices ?? []),
  ]);
  const share = fractionOf(texts, (both) => both.some(isLong));
  const liesDown =
    !hasBoth && (share >= LONG_SHARE || texts.flat().some((text) => hasWordOf(VERY_LONG, text)));
  return liesDown ? turned : size;
}

function hasWidePhotos({ allFaces, pictures }: DesignedDeck): boolean {
  const photos = allFaces
    .map(({ picture = '' }) => pictures.get(picture))
    .filter((one) => one?.kind === 'photo');
  return isMostly(photos, ({ size }) => size.width > size.height);
}
