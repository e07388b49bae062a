// Whether a child would take one side for another: by what is on the paper, or by what is called.
import { groups } from 'd3-array';
import { isMostly } from '../../base/arrays.js';
import { aroundEmoji } from '../../base/emoji.js';
import { memoize } from '../../base/memoize.js';
import type { Emoji } from '../../base/picture.js';
import { characterCount, onOneLine } from '../../base/text.js';
import type { Deck } from '../../deck/deck.js';
import { choicesIn, type Face } from '../../deck/face.js';
import type { Dictionary } from '../../words/dictionary.js';
import { nameOfNumber, numberNamed, valueOf, withPlainFigures } from '../../words/number-names.js';

export interface Senses {
  /** A built-in picture as the ink shows it. Unless it is given, in colour. */
  readonly emoji?: (picture: Emoji) => Emoji;
  /** It is read out, to a child who doesn't see it. */
  readonly isCalled?: boolean;
  /** The alphabet is called by its letters' names, so that c is no k. */
  readonly areLettersNamed?: boolean;
}

export interface Compared extends Face {
  /** It stands for what it means, however that is written. */
  readonly isAnswer?: boolean;
}

/** Gives a side's keys. Two sides are alike if they share one. */
export type Likeness = (side: Compared) => string[];

/** As in "alto/a", "heureux/euse" and "km/h". */
const ENDING = /^(-.*|.{1,2}|euse|ive|trice|i?ère|i?enne)$/u;

/** "Ice cream" is "ice-cream", but "i-e" is no "ie". */
const BETWEEN_WORDS = / |(?<=\p{L})-(?=\p{L}{2})/gu;

export function likenessIn(deck: Deck, senses: Senses = {}): Likeness {
  const { emoji = (picture: Emoji) => picture, isCalled } = senses;
  let photos = 0;
  const photoId = memoize<unknown, number>(() => ++photos);
  const lookOf = (name: string | undefined) => {
    const picture = deck.pictures.get(name ?? '');
    if (!picture) return name ?? '';
    if (picture.kind === 'emoji') return emoji(picture).look;
    return picture.kind === 'dots' ? `${picture.count} dots` : `photo ${photoId(picture)}`;
  };
  const soundsOf = isCalled ? listenerFor(deck, senses) : undefined;

  return (side) => {
    const { choices, picture, caption = '', isAnswer } = side;
    if (choices.length === 0) return [lookOf(picture)];
    // A question about a picture has to be shown.
    const isHeard = soundsOf && !asksOfPicture(side);
    const keys = alternativesIn(side).flatMap((written) => {
      const text = aroundEmoji(written).map((part, at) => (at % 2 ? lookOf(part) : part));
      const plain = plainText(text.join(''));
      const value = isAnswer ? valueOf(plain) : isHeard ? numberNamed(plain) : undefined;
      const keepsCase = characterCount(written) === 1 && !isAnswer && !isHeard && !text[1];
      return [
        keepsCase ? written : withPlainFigures(plain).replace(BETWEEN_WORDS, ''),
        ...(value === undefined ? [] : [String(Number(value.toPrecision(12)))]),
        ...(isHeard ? soundsOf(written, caption).map((sounds) => `said ${sounds}`) : []),
      ];
    });
    return isHeard || isAnswer ? keys : keys.map((key) => `${key}\t${caption}\t${lookOf(picture)}`);
  };
}

export function asksOfPicture({ choices, picture }: Face): boolean {
  return Boolean(picture && choices.at(-1)?.endsWith('?'));
}

/** The whole, and each answer of one such as "big/tall". "He/she eats" is only one. */
function alternativesIn({ choices, isSpaced, isAnswer }: Compared): string[] {
  const whole = choices.join('/');
  const [first = '', ...rest] = isAnswer ? choicesIn(whole) : choices;
  const wordsIn = (text: string) => text.split(' ').length;
  const isOwn = (one: string) =>
    (isSpaced ?? whole.includes(' / ')) ||
    (wordsIn(one) === wordsIn(first) && !(ENDING.test(one) && one.length < first.length));
  const areSeveral = rest.length > 0 && rest.every(isOwn) && !/\d ?\/ ?\d/.test(whole);
  if (areSeveral) return [first, ...rest];
  const listed = isAnswer ? whole.split(/[,;] /) : [];
  // "Big, tall" is two answers, while "Paris, France" and "Yes, it is" are one.
  const isList = listed.length > 1 && listed.every((one) => /^(to )?\p{Ll}+$/u.test(one));
  return isList ? listed : [whole];
}

function plainText(text: string): string {
  return onOneLine(text)
    .toLowerCase()
    .replace(/[‐‑–−]/g, '-')
    .replace(/(?<=\d ?)[x*·](?= ?\d)/g, '×')
    .replaceAll('’', "'")
    .replace(/(?<=[\p{L}\p{N}])[.!]+$/u, '');
}

/** Gives the ways in which a text may be said, as far as they are known. */
function listenerFor({ dictionary, allFaces }: Deck, { areLettersNamed }: Senses) {
  const all = allFaces.flatMap(({ choices }) => choices);
  const areSpellings = isMostly(all, (one) => dictionary?.spellings.has(one.toLowerCase()));
  const isAlphabet = all.every((one, at) => one.length === 1 && one > (all[at - 1] ?? ''));
  const areSounds = isMostly(all, (one) => /[a-z]/.test(one)) && !(isAlphabet && areLettersNamed);
  return (text: string, caption: string): string[] => {
    // Its caption is how it is read.
    if (/^\p{sc=Han}+$/u.test(text)) return caption ? [plainText(caption)] : [];
    if (!dictionary) return [];
    const isSpelling = areSpellings && dictionary.spellings.has(text.toLowerCase());
    if (isSpelling && !areSounds) return [];
    const ways = isSpelling ? [dictionary.usualSounds(text) ?? text] : waysToSay(text, dictionary);
    // Much of the world says "sore" and "poor" as it does "saw" and "paw".
    return ways.map((sounds) => sounds.replace(/\b(AO|UH|UW) R\b(?! [AEIOU])/g, 'AO'));
  };
}

function waysToSay(text: string, dictionary: Dictionary): string[] {
  const words = text.replace(/[.,!?]+(?= |$)/g, '').split(/\s|(?<=\p{L})-(?=\p{L})/u);
  const ways = words.map((written) => {
    const word = nameOfNumber(written) ?? written;
    const known = /^[a-z'’]+$/i.test(word) ? dictionary.waysToSay(word) : [word];
    return known.length > 0 ? known : [dictionary.usualSounds(word) ?? word];
  });
  return ways.length > 1 ? [ways.map(([usual]) => usual).join(' ')] : ways.flat();
}

/** Puts together the items that share a key, or are linked by others that do. Each is in one group. */
export function groupsOfAlike<Item>(
  items: readonly Item[],
  keysOf: (item: Item) => readonly string[],
): Item[][] {
  const leaders = items.map((_, at) => at);
  const leaderOf = (at: number): number =>
    leaders[at] === at ? at : (leaders[at] = leaderOf(leaders[at] ?? at));
  const firstWith = new Map<string, number>();
  for (const [at, item] of items.entries())
    for (const key of keysOf(item)) {
      const both = [leaderOf(at), leaderOf(firstWith.get(key) ?? at)];
      leaders[Math.max(...both)] = Math.min(...both);
      firstWith.set(key, at);
    }
  return groups(items, (_, at) => leaderOf(at)).map(([, some]) => some);
}
