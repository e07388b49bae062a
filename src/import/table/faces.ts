// How many faces a letter cell holds: "A, O, T" is three, and "ice cream" one.
import type { Findings } from '../../base/findings.js';
import { phrase, setting } from '../../base/phrase.js';
import type { Place } from '../../base/place.js';
import { areDistinct, most, shareOf } from '../../base/shares.js';
import { characterCount } from '../../base/text.js';
import { quote, series } from '../../base/wording.js';
import { checkLimit } from '../bounds.js';
import { SURE, choose, type Proposal } from '../choose.js';
import type { LetterRow } from '../contents.js';
import type { TableOptions } from '../options.js';
import { isBlankWord } from './body.js';

const COMMAS = /[,;、，،] ?/;
/** The space in "E ×12" parts nothing. */
const SPACES = /[,;]? (?![×x]\d)|[,;](?=\S)/;
const WITH_COUNT = /^(.*?[^\d ])(?: ?×| x)(\d+)$/;
const BRACKETED = /^[[({<]([\p{L}·]{2,4})[\])}>]$/u;
/** A list is judged by its first rows, and each by its start. */
const ROWS_JUDGED = 300;
const START = 500;
/** A longer line that is no sentence may well be a row of words. */
const LONG_PHRASE = 40;

/** What is known of the column that the faces are in. */
export interface FaceColumn {
  readonly place: Place;
  /** It is whole lines of text, or what follows their labels. */
  readonly isTyped: boolean;
  readonly isLabelled: boolean;
  /** Bullets or numbers have already marked each item. */
  readonly isListed: boolean;
  readonly hasHeader: boolean;
  /** Its heading promises words or phrases. */
  readonly promisesWords: boolean;
}

export function facesIn(
  rows: readonly LetterRow[],
  about: FaceColumn,
  given: TableOptions,
  findings: Findings,
): LetterRow[] {
  const { place } = about;
  const texts = rows.slice(0, ROWS_JUDGED).map(({ letter }) => letter.slice(0, START));
  const doubt = { place, reason: 'a row could hold one face or several' };
  const { split } = given.split ? given : choose(proposeSplits(texts, about), doubt, given);
  const separator = split === 'commas' ? COMMAS : split === 'spaces' ? SPACES : undefined;
  // Among lines of letters, "ice cream" is still one face.
  const keepsPhrases = !given.split && split === 'spaces' && texts.some(isListOfLetters);
  const parts = rows.map(({ letter }) => {
    const isKept =
      keepsPhrases && letter.length < START && /\p{L}{5}/u.test(letter) && !/\S+ \S+ /.test(letter);
    const some =
      separator && !isKept ? withoutDividers(letter.split(separator).filter(Boolean)) : [];
    return some.length > 0 ? some : [letter];
  });
  checkLimit(
    'rows',
    parts.reduce((sum, { length }) => sum + length, 0),
    place,
  );
  if (separator && !given.split) findings.note(place, `took ${split} to stand between the faces`);
  if (!separator && !given.split && about.isTyped && !about.promisesWords && texts.some(hasSpace)) {
    const whole = 'took each line as one face, though some hold several words';
    findings.note(place, phrase`${whole}; ${setting('split', 'spaces')} parts them`);
  }
  const faces = rows.flatMap((row, at) => (parts[at] ?? []).map((letter) => ({ ...row, letter })));
  return withoutBrackets(withCounts(faces, place, findings), place, findings);
}

/** The signs in "cat / dog / hen" only part the words. */
function withoutDividers(parts: string[]): string[] {
  const [, sign = ''] = parts;
  const alternates =
    parts.length > 4 && parts.every((part, at) => (part === sign) === (at % 2 === 1));
  return alternates && /^[•·/|–-]$/.test(sign) ? parts.filter((part) => part !== sign) : parts;
}

function proposeSplits(texts: readonly string[], about: FaceColumn): Proposal[] {
  const commas = oddsOfCommas(texts, about);
  return [
    { options: { split: 'none' }, odds: 1 },
    { options: { split: 'commas' }, odds: commas },
    { options: { split: 'spaces' }, odds: commas > 0 ? 0 : oddsOfSpaces(texts, about) },
  ];
}

function oddsOfCommas(texts: readonly string[], { isLabelled, isTyped }: FaceColumn): number {
  const lists = texts.filter((text) => partsOf(text, COMMAS).length > 1);
  if (lists.length === 0 || lists.some(isSentence)) return 0;
  const faces = texts.flatMap((text) => partsOf(text, COMMAS));
  const isPairs = !areDistinct(faces.map((face) => face.toLowerCase())) && !isLabelled;
  if (isPairs || most(faces, hasSpace) || lists.some((text) => /^[\d.,]+$/.test(text))) return 0;
  const areLetters =
    shareOf(faces, (face) => isShort(face) || isBlankWord(face)) >= 0.7 &&
    (lists.length > 1 || isLabelled || lists.some(isListOfWords));
  if (areLetters || (isLabelled && lists.some(isListOfWords))) return SURE;
  // "go, went, gone" on every row is a face, while groups come in all sizes.
  const sizes = new Set(texts.map((text) => partsOf(text, COMMAS).length));
  return lists.length * 2 >= texts.length &&
    (isTyped || sizes.size > 1) &&
    lists.some(isListOfWords)
    ? 2
    : 0;
}

function oddsOfSpaces(texts: readonly string[], about: FaceColumn): number {
  const spaced = texts.filter(hasSpace);
  const words = spaced.flatMap((text) => partsOf(text, SPACES));
  if (spaced.length === 0 || most(spaced, isSentence)) return 0;
  const isOneLine = about.isTyped && texts.length === 1 && (!about.isListed || words.includes('•'));
  if (isOneLine && !about.hasHeader) return SURE;
  const areSingle = shareOf(words, (word) => characterCount(word) === 1) >= 0.7;
  const areLetters = about.isTyped
    ? shareOf(spaced, isListOfLetters) >= 0.5 && (areSingle || areDistinct(words))
    : spaced.some(isListOfLetters) && areSingle && areDistinct(words) && !about.promisesWords;
  if (areLetters) return SURE;
  if (isOneLine && words.length > 3) return 2;
  if (!about.isTyped || about.promisesWords) return 0;

  const sizes = spaced.map((text) => partsOf(text, SPACES).length);
  const [size = 0] = sizes;
  const isTooLong = spaced.some((text) => characterCount(text) > LONG_PHRASE);
  if (about.isLabelled || isTooLong) return sizes.some((one) => one > 2) ? 2 : 0;
  // Words in rows of one length, with none of the small ones that phrases need, or too many.
  const isGrid =
    spaced.length >= texts.length - 1 &&
    spaced.length > 1 &&
    sizes.slice(0, -1).every((one) => one === size) &&
    (sizes.at(-1) ?? 0) <= size &&
    areDistinct(words);
  const arePlain = words.every((word) => /^(?!the$|and$|you$)\p{Ll}{3,}$/u.test(word));
  return isGrid && ((arePlain && size > 2) || (size > 4 && spaced.length > 2)) ? 2 : 0;
}

/** "E ×12" is twelve of E. */
function withCounts(faces: readonly LetterRow[], place: Place, findings: Findings): LetterRow[] {
  const isCounted = ({ letter, count }: LetterRow) =>
    count === undefined && letter.length < START && WITH_COUNT.test(letter);
  if (shareOf(faces, isCounted) < 0.5) return [...faces];
  findings.note(place, 'took the number after each × for a count');
  return faces.map((face) => {
    const [, letter, count] = (isCounted(face) && WITH_COUNT.exec(face.letter)) || [];
    return letter ? { ...face, letter, count } : face;
  });
}

/** Among single letters, the brackets in [SH] only say that it is one face. */
function withoutBrackets(faces: readonly LetterRow[], place: Place, findings: Findings) {
  const bracketed = faces.filter(({ letter }) => BRACKETED.test(letter));
  const others = faces.filter(({ letter }) => !BRACKETED.test(letter));
  if (bracketed.length === 0 || !most(others, ({ letter }) => characterCount(letter) < 2))
    return [...faces];
  findings.note(
    place,
    `left out the brackets of ${series(bracketed.map(({ letter }) => quote(letter)))}`,
  );
  return faces.map((face) => ({ ...face, letter: face.letter.replace(BRACKETED, '$1') }));
}

export function isListOfLetters(text: string): boolean {
  const parts = partsOf(text, SPACES);
  return parts.length > 2 && shareOf(parts, isShort) >= 0.7 && !isSentence(text);
}

export function isListOfWords(text: string): boolean {
  return partsOf(text, COMMAS).length > 2 && !isSentence(text);
}

export function isSentence(text: string): boolean {
  return /^["“¿¡]?\p{Lu}/u.test(text) && / \p{L}*\p{Ll}[.!?…]+["”]?$/u.test(text.slice(-60));
}

function partsOf(text: string, separator: RegExp): string[] {
  const parts = text.slice(0, START).split(separator).filter(Boolean);
  return parts.map((part) => part.replace(WITH_COUNT, '$1'));
}

function hasSpace(text: string): boolean {
  return text.replace(WITH_COUNT, '$1').includes(' ');
}

function isShort(text: string): boolean {
  return characterCount(text) < 3;
}
