// A face's letters with its picture and its caption, in places and sizes that the whole set shares.
import { isMostly } from '../../base/arrays.js';
import type { Size } from '../../base/lengths.js';
import { lazy, memoize } from '../../base/memoize.js';
import { characterCount } from '../../base/text.js';
import { areasIn, drawIn } from '../../boxes/index.js';
import type { Deck } from '../../deck/deck.js';
import type { Face } from '../../deck/face.js';
import type { Drawings, Rect } from '../../drawing/drawing.js';
import { inset, rectOf } from '../../drawing/geometry.js';
import type { Casing } from '../../settings/common-keys.js';
import type { Hue } from '../../theme/hue.js';
import { drawPicture } from '../../theme/pictures.js';
import { styleOf } from '../../theme/styles.js';
import type { Theme } from '../../theme/theme.js';
import { wordsIn } from '../../type/break-points.js';
import { letteringFor, textSet, type Lettering, type TextSet } from '../../type/lettering.js';
import { MOST_SIZES, sizesFor } from '../../type/sizes.js';
import { isWide, withPicture, withoutPicture } from './areas.js';
import { markedKeyword } from '../../deck/keywords.js';
import { hasPassages, passageShare } from './long-captions.js';
import { hasReadings, readingUnder } from './readings.js';
import { faceText, plainText } from './text.js';

const LEAST_CAPTION = 3;
const LONG_CAPTION = 24;

export interface ArtOptions {
  /** Of letters that have `room` to themselves. */
  readonly capHeight: (room: Size) => number;
  /** Words all take the size of the longest. */
  readonly isEven?: boolean;
  /** Words may run to this width before they shrink, while single letters keep to the room. */
  readonly widest?: number;
  /** How far marks reach into the room's top corners, both down and across. */
  readonly corners?: number;
  /** It is for a small picture of a piece, where a caption couldn't be read. */
  readonly isMiniature?: boolean;
  /** Captions that are readings follow their words, in place and in size. */
  readonly joinsReadings?: boolean;
}

interface Arrangement extends Record<'words' | 'caption' | 'picture', Rect> {
  readonly lettering: Lettering;
  readonly captions: { readonly among: TextSet; readonly size: number };
}

/** Letters, sounds and numbers, as opposed to words. */
export function areShort(faces: readonly Face[]): boolean {
  return isMostly(
    faces.filter(({ choices, picture }) => choices.length > 0 || !picture),
    (face) => {
      const [first = ''] = face.choices;
      return characterCount(first) === 1 || /^\d{1,3}$/.test(first) || markedKeyword(face);
    },
  );
}

/** It draws from the origin. */
export function faceArt(size: Size, deck: Deck & Casing, theme: Theme, options: ArtOptions) {
  const room = rectOf(size);
  const { allFaces } = deck;
  const { corners = 0 } = options;
  const captionsOf = (faces: readonly Face[]) =>
    options.isMiniature ? [] : faces.flatMap(({ caption }) => caption ?? []);
  const captions = captionsOf(allFaces);
  const hasPictures = allFaces.some(({ picture }) => picture);
  // A low room's share of its height would be too small for tone marks.
  const scale = isWide(room) && !hasPictures ? 1.4 : 1;
  const arePassages = captions.length > 0 && hasPassages(allFaces);
  const usualShare = captions.some(({ length }) => length > LONG_CAPTION) ? 0.27 : 0.16 * scale;
  const captionShare = arePassages
    ? Math.min(passageShare(allFaces, room), hasPictures ? 0.42 : 1)
    : usualShare;
  const captionHeight =
    captions.length > 0 ? Math.max(LEAST_CAPTION, room.height * captionShare) : 0;
  const isShort = areShort(allFaces);
  const areReadings = options.joinsReadings && hasReadings(allFaces);

  /** Faces that have a picture share one arrangement, and those that haven't share another. */
  const arrangement = memoize((hasPicture: boolean): Arrangement => {
    const faces = allFaces.filter(({ picture }) => (picture !== undefined) === hasPicture);
    const texts = faces.map((face) => faceText(face, deck));
    const hasPhrases = texts.some(({ text }) => text.includes('\n') || wordsIn(text).length > 2);
    // One Chinese character is a word, and its reading belongs right under it.
    const areCharacters =
      isShort && (areReadings || isMostly(texts, ({ text }) => /\p{sc=Han}/u.test(text)));
    const kind =
      areCharacters || (hasPhrases && !isShort) ? 'phrases' : isShort ? 'letters' : 'words';
    const tree = hasPicture
      ? withPicture(room, captionHeight, kind, corners)
      : withoutPicture(room, captionHeight, corners);
    const areaOf = areasIn(room, tree, theme);
    const areas = {
      words: areaOf('words'),
      caption: areaOf('caption'),
      picture: areaOf('picture'),
    };

    const limits = hasPicture
      ? [options.capHeight(room), areas.words.height * 0.8]
      : [options.capHeight(areas.words)];
    const keepTo = (other: Lettering) => limits.push(other.size * theme.face.capHeight);
    // A few faces that lack a picture still match the rest.
    if (!hasPicture && faces.length * 2 < allFaces.length) keepTo(arrangement(true).lettering);
    // Words beside a picture have no middle to spread out from.
    const widest = areas.caption.x === room.x ? options.widest : undefined;
    if (widest) {
      // The widest letters are about as wide as m, so sets that are printed apart match too.
      const singles = [...texts.filter(({ isSingle }) => isSingle), plainText('m')];
      keepTo(letteringFor(theme.face, singles, areas.words, Math.min(...limits)));
    }
    const words = inset(areas.words, widest ? (areas.words.width - widest) / 2 : 0, 0);
    const lettering = letteringFor(theme.face, texts, words, Math.min(...limits), options.isEven);
    const isUnderWords = arePassages && texts.some(({ text }) => text);
    const captionSize = Math.min(
      (captionHeight * 0.1 * scale) / captionShare,
      areas.caption.width * (arePassages ? 0.1 : 0.13),
      isUnderWords ? lettering.size * theme.face.capHeight * 0.8 : Infinity,
    );
    const among = textSet(captionsOf(faces).map(plainText), !arePassages);
    const captionBox = { among, size: captionSize / theme.regular.capHeight };
    return { ...areas, words, lettering, captions: captionBox };
  });

  /** The two arrangements share their sizes, where they would have too many between them. */
  const sharedSizes = lazy(() => {
    const all = allFaces.flatMap((face) => {
      const { text } = faceText(face, deck);
      if (text === '') return [];
      const { lettering } = arrangement(face.picture !== undefined);
      return { size: lettering.sizeOf(text), limit: lettering.limitOf(text) };
    });
    const sizes = new Set(all.map((one) => one.size));
    const limits = all.map(({ limit }) => limit);
    return sizes.size > MOST_SIZES ? sizesFor(Math.max(...sizes), limits) : [];
  });

  /** Its letters alone, as they are placed. */
  const lettersOf = (face: Face, hue: Hue) => {
    const { text } = faceText(face, deck);
    const { words, lettering } = arrangement(face.picture !== undefined);
    return text === '' ? [] : lettering.keptTo(sharedSizes()).draw(text, words, hue.strong);
  };
  return {
    lettersOf,
    draw(face: Face, hue: Hue): Drawings {
      const areas = arrangement(face.picture !== undefined);
      const picture = deck.pictures.get(face.picture ?? '');
      const [caption] = captionsOf([face]);
      // A picture with no letters takes their room too, unless its caption is beside it.
      const isAlone = face.choices.length === 0 && (!caption || areas.caption.x === room.x);
      const pictureArea = isAlone
        ? areasIn(room, withoutPicture(room, caption ? captionHeight : 0), theme)('words')
        : areas.picture;
      const letters = lettersOf(face, hue);
      const word = areReadings ? letters.at(-1) : undefined;
      const { among, ...look } = areas.captions;
      return [
        picture && drawPicture(picture, pictureArea, hue, theme),
        theme.largeLetters(letters),
        caption !== undefined &&
          (word
            ? readingUnder(word, caption, areas.caption, among, styleOf(look, theme))
            : drawIn(areas.caption, { ...areas.captions, text: caption }, theme)),
      ];
    },
  };
}
