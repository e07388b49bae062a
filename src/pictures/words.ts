// The everyday words that have a picture, in all the forms that they are written in.
import { fractionOf } from '../base/arrays.js';
import { lazy, memoizeWeak } from '../base/memoize.js';
import { nameFor, type PictureLibrary, type WordList } from './library.js';

const ARTICLE = /^(an?|the)-/;
const PLURALS = [
  [/([^aeiou])ies$/, '$1y'],
  [/(s|x|z|ch|sh|o)es$/, '$1'],
  [/ves$/, 'f'],
  [/ves$/, 'fe'],
  [/([^s])s$/, '$1'],
] as const;

/** A list is about a topic if this share of its words are signs of it. */
const TOPIC_SHARE = 0.25;

/** A word, and then whatever it may be the plural of. */
export function formsOf(word: string): string[] {
  const endings = PLURALS.filter(([ending]) => ending.test(word));
  return [word, ...endings.map(([ending, singular]) => word.replace(ending, singular))];
}

export const pictureWordsOf = memoizeWeak((library: PictureLibrary) => new PictureWords(library));

export class PictureWords {
  /** Every word that is listed, as `nameFor` spells it, with its picture's id. The surest come first. */
  readonly listed: readonly (readonly [string, string])[];
  readonly #library: PictureLibrary;
  readonly #asWritten: ReadonlyMap<string, string>;
  readonly #nouns: ReadonlyMap<string, string>;
  readonly #searchOnly: ReadonlySet<string>;
  readonly #doubtful: ReadonlySet<string>;

  constructor(library: PictureLibrary) {
    const list = library.wordList();
    const spelt = (pairs: WordList['nouns'], before = '') =>
      pairs.map(([word, id]) => [before + nameFor(word), id] as const);
    const [nouns, searchOnly] = [spelt(list.nouns), spelt(list.searchOnly)];
    const sure = [...nouns, ...spelt(list.verbs), ...spelt(list.others)];
    this.listed = [...sure, ...searchOnly];
    this.#library = library;
    this.#asWritten = new Map([...sure, ...spelt(list.verbs, 'to-')]);
    this.#nouns = new Map(nouns.map(([word, id]) => [word.replace(ARTICLE, ''), id]));
    this.#searchOnly = new Set(searchOnly.map(([word]) => word));
    this.#doubtful = new Set(list.doubtful);
  }

  /** The picture that the word usually means, if it is English. */
  idFor(written: string): string | undefined {
    const word = keyFor(written);
    const listed = this.#asWritten.get(word);
    if (listed) return listed;
    const noun = word.replace(ARTICLE, '');
    // "Leaves" and "woods" are more than plurals.
    if (this.#searchOnly.has(noun)) return noun === word ? undefined : this.#nouns.get(noun);
    const singular = formsOf(noun).find((form) => this.#nouns.has(form));
    // One that needs its article, as "a can" does, needs it in the plural too.
    const isEnough = singular && (noun !== word || this.#asWritten.has(singular));
    return isEnough ? this.#nouns.get(singular) : undefined;
  }

  /**
   * As `idFor`, in a list of these words, which may settle a word of two meanings: a mouse among
   * printers is no animal, and a ring among fruit and furniture is no sound. A back stands for its front,
   * which may have either meaning, so only a topic settles that.
   */
  among(all: readonly string[], areBacks = false): (written: string) => string | undefined {
    const { topics, twoMeanings } = this.#library.wordList();
    const formsIn = (written: string) => formsOf(nameFor(written).replace(/^(an?|the|to)-/, ''));
    const isIn = (words: readonly string[]) => (written: string) =>
      formsIn(written).some((form) => words.includes(form));
    const [isEitherThing, isAlsoAnother] = [
      isIn(twoMeanings.ofThings),
      isIn(twoMeanings.orAnother),
    ];
    const listed = [...new Set(all)].filter(Boolean);
    const meanings = new Map(
      topics
        .filter(
          ({ signs }) =>
            listed.filter(isIn(signs)).length >= Math.max(2, listed.length * TOPIC_SHARE),
        )
        .flatMap((topic) => topic.meanings),
    );
    const plain = listed.filter((one) => !isEitherThing(one) && !isAlsoAnother(one));
    const isThing = (written: string) => formsIn(written).some((form) => this.#nouns.has(form));
    const areThings = !areBacks && fractionOf(plain, isThing) >= 1 / 2;
    return (written) => {
      const usual = this.idFor(written);
      const word = usual && formsIn(written).find((form) => meanings.has(form));
      if (word) return meanings.get(word) || undefined;
      const isSettled = areThings || /^(an?|the|to) /i.test(written);
      return isEitherThing(written) || (isAlsoAnother(written) && !isSettled) ? undefined : usual;
    };
  }

  /** It is also a first name, or a word of another language. */
  isDoubtful(written: string): boolean {
    return formsOf(nameFor(written)).some((form) => this.#doubtful.has(form));
  }

  /** As far as the list and the keywords can tell: they have a few thousand words. */
  isEnglish(written: string): boolean {
    const known = this.#known();
    const words = nameFor(written).split('-');
    return words.every((word) => formsOf(word).some((form) => known.has(form)));
  }

  readonly #known = lazy(() => {
    const texts = [
      ...Object.values(this.#library.keywords()),
      ...this.listed.map(([word]) => word),
    ];
    return new Set(texts.flatMap((text) => text.split(/[ -]/)));
  });
}

/** An accent, an apostrophe or a gap makes another word: "bébé" is French, and "she'll" is no shell. */
function keyFor(written: string): string {
  const isPlain = /^[a-z][a-zñ '’-]*[.!]?$/i.test(written) && !/-$|[^o]['’]/i.test(written);
  return isPlain ? nameFor(written) : '';
}
