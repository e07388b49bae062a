// Chooses pictures for a list unseen, so a wrong one is worse than none. Only our list of words is
// trusted, and only on a side of the cards that is in English.
import { emojiIn } from '../base/emoji.js';
import { isEnglish } from '../base/languages.js';
import { memoize } from '../base/memoize.js';
import type { PictureRow } from '../base/picture-rows.js';
import { cleanText } from '../base/text.js';
import type { PictureLibrary } from './picture-library.js';
import { pictureWordsOf, type PictureWords } from './picture-words.js';

const CAPITALISED = /^[A-Z][a-z]/;
/** A side with this share of English words is English, however many another side has. */
const BEYOND_DOUBT = 2 / 3;

type Side = 'letter' | 'caption' | 'back';
type Texts = Readonly<Record<Side, string>>;

/** What one side of a whole list shows of its language. */
interface Evidence {
  /** How many of its words are known to be English. */
  readonly known: number;
  /** Their share of those that could tell. */
  readonly share: number;
  /** That is at least half. */
  readonly isPlain: boolean;
  /** Enough of them are on our list that capitals don't make the rest names, or German. */
  readonly hasEverydayWords: boolean;
}

/** For each row that has no picture, the name of the one that it should have. */
export function choosePictures(
  library: PictureLibrary,
  rows: readonly PictureRow[],
  language: string,
): (string | undefined)[] {
  const words = pictureWordsOf(library);
  const all = rows.map(({ letter, caption = '', back = '' }) => ({
    letter: cleanText(letter),
    caption: cleanText(caption),
    back: cleanText(back),
  }));
  const choose = chooserFor(all, isEnglish(language), words);
  return all.map((texts, at) => {
    const emoji = rows[at]?.picture ? undefined : choose(texts);
    return emoji && library.named(emoji)?.name;
  });
}

function chooserFor(all: readonly Texts[], isDeckEnglish: boolean, words: PictureWords) {
  const evidence = {
    letter: evidenceOn('letter', all, words),
    caption: evidenceOn('caption', all, words),
    back: evidenceOn('back', all, words),
  };
  const isOutdone = (side: Side, by: Side) =>
    evidence[side].share < BEYOND_DOUBT && evidence[by].known > evidence[side].known;
  const isFrontEnglish =
    isDeckEnglish && !isOutdone('letter', 'back') && !isOutdone('letter', 'caption');
  const isCaptionEnglish = isDeckEnglish && !isOutdone('caption', 'back');
  const isBackEnglish = evidence.back.isPlain || (!isFrontEnglish && evidence.back.known > 0);
  // A list such as "car, van" has no other words to tell by. Capitals would make it names, or German.
  const isAllListed = all.every(
    ({ letter, back }) => !back && !CAPITALISED.test(letter) && words.emojiFor(letter),
  );

  const finderOn = memoize((side: Side) => words.among(all.map((texts) => texts[side])));

  const on = (side: Side, texts: Texts) => {
    const { isPlain, hasEverydayWords } = evidence[side];
    const mayBeName = !hasEverydayWords && CAPITALISED.test(texts[side]);
    const isSure = (isPlain && !mayBeName) || isAllListed || isShared(side, texts);
    // "Sofa/couch" has a picture, and "cat/dog" has none.
    const [first, ...rest] = choicesOf(texts[side]).map((word) =>
      isSure || !words.isDoubtful(word) ? finderOn(side)(word) : undefined,
    );
    return rest.every((emoji) => emoji === first) ? first : undefined;
  };

  return (texts: Texts): string | undefined => {
    const { letter, caption } = texts;
    // A sum would be given its answer, and an emoji is a picture already.
    if (!/\p{L}/u.test(letter) || emojiIn(letter).length > 0) return undefined;
    // The caption is a word that has this sound, as "beard" has "ear".
    const isSound =
      !caption.includes(' ') &&
      caption.length > letter.length &&
      caption.toLowerCase().includes(letter.toLowerCase());
    if (isFrontEnglish && !isSound) {
      const own = on('letter', texts);
      // The other side of an English word is no translation. It may be its opposite.
      if (own || (letter.length > 2 && evidence.letter.isPlain)) return own;
    }
    const fromCaption = isCaptionEnglish ? on('caption', texts) : undefined;
    return fromCaption ?? (isBackEnglish ? on('back', texts) : undefined);
  };
}

function evidenceOn(side: Side, all: readonly Texts[], words: PictureWords): Evidence {
  const cells = all.flatMap((texts) => (isShared(side, texts) ? [] : choicesOf(texts[side])));
  const long = [...new Set(cells)].filter((text) => /\p{L}{3}|\p{Lo}/u.test(text));
  const telling = long.filter((text) => !words.isDoubtful(text));
  const known = telling.filter((text) => words.isEnglish(text)).length;
  const listed = telling.filter((text) => words.emojiFor(text)).length;
  const hasEverydayWords = listed * 2 >= long.length - telling.length;
  const share = known / (telling.length || 1);
  return { known, share, isPlain: share >= 1 / 2, hasEverydayWords };
}

/** A word that is the same on both sides, as "lion" is in French, says nothing of either. */
function isShared(side: Side, { letter, back }: Texts): boolean {
  return side !== 'caption' && letter.toLowerCase() === back.toLowerCase();
}

function choicesOf(text: string): string[] {
  return text.split('/').map((choice) => choice.trim());
}
