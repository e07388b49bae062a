// Looks for built-in pictures by meaning: in our list of words, then in their names, then in keywords.
import leven from 'leven';
import { isEmoji } from '../base/emoji.js';
import { memoizeWeak } from '../base/memoize.js';
import { nameFor, type NamedPicture, type PictureLibrary } from './library.js';
import { formsOf, pictureWordsOf } from './words.js';

const SUGGESTIONS = 3;
const LONGEST = 60;
/** A shorter word is one letter from too many real ones, as "table" is from "cable". */
const LONG_WORD = 7;
const SMALL_WORDS = new Set(['a', 'an', 'the', 'to', 'of', 'and']);

/** Short names come first, as they are the plainer pictures. */
const indexOf = memoizeWeak((library: PictureLibrary) => {
  const keywords = library.keywords();
  const all = library.all().toSorted((a, b) => a.name.length - b.name.length);
  return all.map(({ id, name }) => {
    const inName = nameFor(name).split('-');
    const others = keywords[id]?.split(' ') ?? [];
    return { id, inName, withKeywords: [...inName, ...others] };
  });
});

/** The best first. */
export function searchPictures(library: PictureLibrary, typed: string): NamedPicture[] {
  const words = wordsIn(typed);
  const index = words.length > 0 ? indexOf(library) : [];
  const start = words.join('-');
  const found = [
    ...closeTo(library, typed),
    ...index.filter(({ withKeywords }) => hasAll(withKeywords, words)).map(({ id }) => id),
    // The word may be half typed.
    ...pictureWordsOf(library).listed.flatMap(([word, id]) =>
      start && word.startsWith(start) ? id : [],
    ),
    ...index
      .filter(({ inName }) => words.every((word) => inName.some((one) => one.startsWith(word))))
      .map(({ id }) => id),
  ];
  return found.length > 0 ? named(library, found) : suggestionsFor(library, typed);
}

/** For a name that is no picture's. A keyword alone is too loose: "table" would give ping pong. */
export function suggestionsFor(library: PictureLibrary, written: string): NamedPicture[] {
  if (isEmoji(written)) return named(library, [written.replace(/\p{Emoji_Modifier}/gu, '')]);
  const words = wordsIn(written);
  const mended = words.map((word) => slipFor(library, word) ?? word);
  // In "big apple" it is the last word that says what it is.
  for (const some of [words, mended, mended.slice(-1)]) {
    const found = closeTo(library, some.join(' '));
    if (found.length > 0) return named(library, found).slice(0, SUGGESTIONS);
  }
  return [];
}

/** Those that are listed or named so, and then those that have the words in their names. */
function closeTo(library: PictureLibrary, typed: string): string[] {
  const list = pictureWordsOf(library);
  const words = wordsIn(typed);
  const forms = formsOf(words.join('-'));
  const index = words.length > 0 ? indexOf(library) : [];
  // In "French flag", one word is in the name and the other among the keywords.
  const isFlag = words.length > 1 && words.includes('flag');
  return [
    list.idFor(typed),
    ...forms.flatMap((form) => list.listed.flatMap(([word, id]) => (word === form ? id : []))),
    ...[typed.trim(), ...forms].map((form) => library.named(form)?.id),
    ...index.flatMap((one) =>
      hasAll(isFlag ? one.withKeywords : one.inName, words) ? one.id : [],
    ),
  ].filter((id) => id !== undefined);
}

/** The word that one which isn't known to be English sounds like, or is one letter from. */
function slipFor(library: PictureLibrary, typed: string): string | undefined {
  const list = pictureWordsOf(library);
  if (typed.length < 4 || list.isEnglish(typed)) return undefined;
  const sound = soundOf(typed);
  const isNear = (word: string) =>
    word.length >= LONG_WORD && word[0] === typed[0] && leven(soundOf(word), sound) <= 1;
  const words = [
    ...list.listed.map(([word]) => word),
    ...indexOf(library).flatMap(({ inName }) => inName),
  ];
  return words.find((word) => soundOf(word) === sound) ?? words.find(isNear);
}

function soundOf(word: string): string {
  return word
    .replaceAll('ph', 'f')
    .replace(/ck?(?![eih])/g, 'k')
    .replace(/([^aeiou])\1/g, '$1');
}

function wordsIn(typed: string): string[] {
  const words = typed.length > LONGEST ? [] : nameFor(typed).split('-').filter(Boolean);
  const telling = words.filter((word) => !SMALL_WORDS.has(word));
  return telling.length > 0 ? telling : words;
}

function hasAll(own: readonly string[], words: readonly string[]): boolean {
  return words.every((word) => formsOf(word).some((form) => own.includes(form)));
}

function named(library: PictureLibrary, ids: readonly string[]): NamedPicture[] {
  const pictures = ids.flatMap((one) => library.named(one) ?? []);
  return [...new Map(pictures.map((picture) => [picture.name, picture])).values()];
}
