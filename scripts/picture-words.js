// The words that lead to the built-in pictures, as src/pictures/words.ts reads them.
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { parse } from 'yaml';

const LIST = join(import.meta.dirname, '../data/picture-words.yaml');

/** For each emoji, its name and then its keywords. */
export const KEYWORDS = createRequire(import.meta.url)('emojilib');

const wordsIn = (text) => text.split(',').map((word) => word.trim());
const plain = (emoji) => emoji.replaceAll('\ufe0f', '');

export function plainWords(text) {
  return text
    .normalize('NFD')
    .toLowerCase()
    .replace(/[\p{M}'’]/gu, '')
    .match(/[a-z\d]+/g);
}

/** Our own list, as pairs of a word and its picture's id. `known` holds every id. */
export function pictureWords(known) {
  const { doubtful, twoMeanings, topics, ...parts } = parse(readFileSync(LIST, 'utf8'));
  const pairsOf = (part) =>
    Object.entries(part).flatMap(([id, words]) => {
      if (!known.has(plain(id))) throw new Error(`${LIST}: ${id} has no picture`);
      return wordsIn(words).map((word) => [word, plain(id)]);
    });
  return {
    topics: topics.map(({ signs, pictures = {}, none }) => ({
      signs: wordsIn(signs),
      meanings: [...pairsOf(pictures), ...(none ? wordsIn(none) : []).map((word) => [word, ''])],
    })),
    ...Object.fromEntries(Object.entries(parts).map(([name, part]) => [name, pairsOf(part)])),
    twoMeanings: {
      ofThings: wordsIn(twoMeanings.ofThings),
      orAnother: wordsIn(twoMeanings.orAnother),
    },
    doubtful: Object.values(doubtful).flatMap(wordsIn),
  };
}

/** Each emoji's keywords, as one text of plain words. */
export function pictureKeywords(known) {
  const entries = Object.entries(KEYWORDS)
    .filter(([emoji]) => known.has(plain(emoji)))
    .map(([emoji, all]) => [plain(emoji), [...new Set(plainWords(all.join(' ')))].join(' ')]);
  return Object.fromEntries(entries);
}
