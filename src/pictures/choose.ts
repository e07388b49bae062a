// Chooses pictures for a list unseen, so a wrong one is worse than none. Only our list of words is
// trusted, and only on a side of the cards that is in English.
import { emojiIn } from '../base/emoji.js';
import { isEnglish } from '../base/languages.js';
import { memoize } from '../base/memoize.js';
import type { PictureRow } from '../base/picture-rows.js';
import { cleanText } from '../base/text.js';
import type { ListKind } from '../base/traits.js';
import { nameOfNumber } from '../words/number-names.js';
import type { PictureLibrary } from './library.js';
import { pictureWordsOf, type PictureWords } from './words.js';

const CAPITALISED = /^[A-Z][a-z]/;
const QUESTION = /[?？؟_…=\d]/;
/** A side with this share of English words is English, however many another side has. */
const BEYOND_DOUBT = 2 / 3;

type Side = 'letter' | 'caption' | 'back';
type Texts = Readonly<Record<Side, string>>;

export interface ListAbout {
  readonly language: string;
  readonly listOf?: ListKind;
}

/** For each row that has no picture, the name of the one that it should have. */
export function choosePictures(
  library: PictureLibrary,
  rows: readonly PictureRow[],
  about: ListAbout,
): (string | undefined)[] {
  const words = pictureWordsOf(library);
  const all = rows.map(textsOf);
  const choose = chooserFor(all, about, library);
  const nameOf = (written = '') =>
    (library.named(written) ?? library.named(words.idFor(written) ?? ''))?.name;
  const shown = all.map((texts, at) => nameOf(rows[at]?.picture || choose(texts)));
  const wordsWith = memoize<string | undefined, Set<string>>(() => new Set());
  for (const [at, { letter }] of all.entries()) wordsWith(shown[at]).add(letter.toLowerCase());
  // A picture that would do for two words, or that is on the back already, would teach neither.
  return shown.map((name, at) => {
    const { picture, backPicture } = rows[at] ?? {};
    return picture || wordsWith(name).size > 1 || name === nameOf(backPicture) ? undefined : name;
  });
}

/** Those that have a picture for one of their meanings, which the rest of the list doesn't settle. */
export function unsettledWords(library: PictureLibrary, rows: readonly PictureRow[]): string[] {
  const words = pictureWordsOf(library);
  const find = words.among(rows.map(({ letter }) => cleanText(letter)));
  const left = rows.flatMap(({ letter, picture }) => (picture ? [] : cleanText(letter)));
  return [...new Set(left)].filter((word) => words.idFor(word) && !find(word));
}

/** Of the two sides of a list of translations. */
export function areBacksTheEnglish(library: PictureLibrary, rows: readonly PictureRow[]): boolean {
  const [all, words] = [rows.map(textsOf), pictureWordsOf(library)];
  const backs = evidenceOn('back', all, words);
  return backs.isPlain && backs.known > evidenceOn('letter', all, words).known;
}

function textsOf({ letter, caption = '', back = '' }: PictureRow): Texts {
  return { letter: cleanText(letter), caption: cleanText(caption), back: cleanText(back) };
}

function chooserFor(
  all: readonly Texts[],
  { language, listOf }: ListAbout,
  library: PictureLibrary,
) {
  const words = pictureWordsOf(library);
  const evidence = {
    letter: evidenceOn('letter', all, words),
    caption: evidenceOn('caption', all, words),
    back: evidenceOn('back', all, words),
  };
  const isDeckEnglish = isEnglish(language);
  const isOutdone = (side: Side, by: Side) =>
    evidence[side].share < BEYOND_DOUBT && evidence[by].known > evidence[side].known;
  const isFrontEnglish =
    isDeckEnglish && !isOutdone('letter', 'back') && !isOutdone('letter', 'caption');
  const isCaptionEnglish = isDeckEnglish && !isOutdone('caption', 'back');
  const isBackEnglish = evidence.back.isPlain || (!isFrontEnglish && evidence.back.known > 0);
  // A list such as "car, van" has no other words to tell by. Capitals would make it names, or German.
  const isAllListed = all.every(
    ({ letter, back }) => !back && !CAPITALISED.test(letter) && words.idFor(letter),
  );
  /** Only the headings or the person can say so. A back may as well be an answer, or an opposite. */
  const isTranslated = ({ letter }: Texts) =>
    listOf
      ? listOf === 'translations'
      : !isDeckEnglish &&
        !QUESTION.test(letter) &&
        (!words.isEnglish(letter) || words.isDoubtful(letter));

  const finderOn = memoize((side: Side) =>
    words.among(
      all.map((texts) => texts[side]),
      side === 'back',
    ),
  );

  const on = (side: Side, texts: Texts) => {
    const { isPlain, hasEverydayWords } = evidence[side];
    const mayBeName = !hasEverydayWords && CAPITALISED.test(texts[side]);
    const isSure = (isPlain && !mayBeName) || isAllListed || isShared(side, texts);
    // "Sofa/couch" has a picture, and "cat/dog" has none.
    const [first, ...rest] = choicesOf(texts[side]).map((word) =>
      isSure || !words.isDoubtful(word) ? finderOn(side)(word) : undefined,
    );
    return rest.every((id) => id === first) ? first : undefined;
  };

  return (texts: Texts): string | undefined => {
    const { letter, caption, back } = texts;
    // A sum would be given its answer, and an emoji is a picture already.
    if (listOf === 'names' || !/\p{L}/u.test(letter) || emojiIn(letter).length > 0)
      return undefined;
    // The caption is a word that has this sound, as "beard" has "ear".
    const isSound =
      (letter.length < 3 || !caption.includes(' ')) &&
      caption.length > letter.length &&
      caption.toLowerCase().includes(letter.toLowerCase());
    const own = isSound
      ? isCaptionEnglish && on('caption', texts)
      : isFrontEnglish && on('letter', texts);
    if (isTranslated(texts))
      return (
        own ||
        (isBackEnglish && !(isFrontEnglish && evidence.letter.isPlain)
          ? on('back', texts)
          : undefined)
      );
    // A lamb over "lamb" would be the answer "sheep", a 6 over "six" the answer 6, and a "dog face" the answer "dog".
    const answer = words.idFor(nameOfNumber(back) ?? back) ?? back.replaceAll('\ufe0f', '');
    if (!own) return undefined;
    const inName = library.named(own)?.name.split(' ') ?? [];
    const showsAnswer = own === answer || inName.some((word) => words.idFor(word) === answer);
    return showsAnswer && !isShared('back', texts) ? undefined : own;
  };
}

/** What one side of a whole list shows of its language. */
function evidenceOn(side: Side, all: readonly Texts[], words: PictureWords) {
  const cells = all.flatMap((texts) => (isShared(side, texts) ? [] : choicesOf(texts[side])));
  const long = [...new Set(cells)].filter((text) => /\p{L}{3}|\p{Lo}/u.test(text));
  const telling = long.filter((text) => !words.isDoubtful(text));
  const known = telling.filter((text) => words.isEnglish(text)).length;
  const listed = telling.filter((text) => words.idFor(text)).length;
  // Enough of them are on our list that capitals don't make the rest names, or German.
  const hasEverydayWords = listed * 2 >= long.length - telling.length;
  // Of the words that could tell, those that are known to be English.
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
