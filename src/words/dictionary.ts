// How English words are said, and the spellings of each sound, as scripts/dictionary.js writes them.
import { memoize } from '../base/memoize.js';
import type { World } from '../base/world.js';
import { isLongVowel } from './graphemes.js';
import { plainLetters, soundsByRule, type Sounds, type Spellings } from './spellings.js';

/** Kept from run to run. */
export const dictionaryFrom = memoize(
  async (load: World['builtInSounds']) => new Dictionary(await load()),
);

export class Dictionary {
  readonly spellings: Spellings;
  readonly #text: string;
  readonly #start: number;

  constructor(bytes: Uint8Array) {
    this.#text = new TextDecoder().decode(bytes);
    this.#start = this.#text.indexOf('\n') + 1;
    // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- the build wrote the file
    const table = JSON.parse(this.#text.slice(0, this.#start)) as Record<
      'common' | 'rare',
      Record<string, string>
    >;
    this.spellings = new Map(
      Object.entries(table).flatMap(([part, spellings]) =>
        Object.entries(spellings).map(([letters, sounds]) => [
          letters,
          { sounds: sounds.split(', '), isCommon: part === 'common' },
        ]),
      ),
    );
  }

  /** Each way to say it, the usual one first. Parsing all its lines would take longer than most runs. */
  waysToSay(word: string): Sounds[] {
    const text = this.#text;
    const wanted = `${plainLetters(word)}\t`;
    let [low, high] = [this.#start, text.length];
    while (low < high) {
      const start = text.lastIndexOf('\n', ((low + high) >> 1) - 1) + 1;
      const end = text.indexOf('\n', start);
      const line = text.slice(start, end);
      if (line.startsWith(wanted)) return line.slice(wanted.length).split(',');
      if (line < wanted) low = end + 1;
      else high = start;
    }
    return [];
  }

  /** How a child says a spelling on its own, or a word that the dictionary lacks. */
  usualSounds(word: string): Sounds | undefined {
    return soundsByRule(plainLetters(word), this.spellings);
  }

  isLongVowel(word: string, at: number): boolean | undefined {
    return isLongVowel(word, at, this);
  }

  has(word: string): boolean {
    return this.waysToSay(word).length > 0;
  }
}
