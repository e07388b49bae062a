// How English words are said, and the spellings of each sound, as scripts/dictionary.js writes them.
import { memoize } from '../base/memoize.js';
import type { World } from '../base/world.js';

/** The dictionary's own names for them, such as `SH IH P`, with spaces between. */
export type Sounds = string;

export interface Spelling {
  /** The usual one first. */
  readonly sounds: readonly Sounds[];
  readonly isCommon: boolean;
}

/** Kept from run to run. */
export const dictionaryFrom = memoize(
  async (load: World['builtInSounds']) => new Dictionary(await load()),
);

export class Dictionary {
  /** From data/spellings.yaml. */
  readonly spellings = new Map<string, Spelling>();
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
    for (const [part, spellings] of Object.entries(table))
      for (const [letters, sounds] of Object.entries(spellings))
        this.spellings.set(letters, { sounds: sounds.split(', '), isCommon: part === 'common' });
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

  has(word: string): boolean {
    return this.waysToSay(word).length > 0;
  }
}

/** As the dictionary spells it: in small letters, with no accents, and with plain apostrophes and hyphens. */
export function plainLetters(word: string): string {
  const small = word.toLowerCase().normalize('NFD').replace(/\p{M}/gu, '');
  return small.replaceAll('’', "'").replace(/[‐‑–]/g, '-');
}
