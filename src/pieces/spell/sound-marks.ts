// How schools mark a word's sounds: a dot for one letter, a bar for several, and an arc for the a-e of "cake".
import { characterCount } from '../../base/text.js';
import type { Dictionary } from '../../words/dictionary.js';

/**
 * An arc runs from a `vowel` to the next `e`. A `consonant` shares its square with a silent e, which
 * is left unmarked unless it ends an arc.
 */
export type Mark = 'dot' | 'bar' | 'vowel' | 'consonant' | 'e';

export interface Marked {
  readonly part: string;
  readonly marks: readonly Mark[];
  /** What the word has there, if not the part itself. */
  readonly written?: string;
}

const SPLIT = /^([aeiouy])-(e)$/i;
const VOWEL = /^[aeiouy]$/i;
const WITH_E = /^([^aeiouwy]|th)e$/i;

/** The e of a tile such as a-e gets a place of its own, with an empty `part`. */
export function withMarks(
  parts: readonly string[],
  word: string,
  { isEnglish, dictionary }: { isEnglish: boolean; dictionary?: Dictionary },
): Marked[] {
  const marks = parts.map(plainMarks);
  for (const at of isEnglish ? parts.keys() : []) {
    // The e of "taste" reaches over two consonants.
    const end = at + (/^ste$/i.test(`${parts[at + 1]}${parts[at + 2]}`) ? 2 : 1);
    if (!VOWEL.test(parts[at] ?? '') || !WITH_E.test(parts[end] ?? '')) continue;
    const before = /\p{L}*$/u.exec(parts.slice(0, at).join(''))?.[0] ?? '';
    const rest = /^\p{L}*/u.exec(parts.slice(at).join(''))?.[0] ?? '';
    const isLong = dictionary?.isLongVowel(before + rest, before.length);
    if (isLong) marks[at] = ['vowel'];
    if (isLong !== false) marks[end] = isLong ? ['consonant', 'e'] : ['consonant'];
  }

  const marked: Marked[] = [];
  let left = word.toLowerCase();
  let waiting: string | undefined;
  for (const [at, part] of [...parts, ''].entries()) {
    const [, vowel, e] = left.startsWith(part.toLowerCase()) ? [] : (SPLIT.exec(part) ?? []);
    const written = vowel ?? part;
    if (waiting && (part === '' || !left.startsWith(written.toLowerCase()))) {
      marked.push({ part: '', written: waiting, marks: ['e'] });
      [left, waiting] = [left.slice(1), undefined];
    }
    if (part) marked.push({ part, written, marks: vowel ? ['vowel'] : (marks[at] ?? []) });
    [left, waiting] = [left.slice(written.length), e ?? waiting];
  }
  return marked;
}

function plainMarks(part: string): Mark[] {
  const letters = characterCount(part.replace(/[^\p{L}\p{M}]/gu, ''));
  return letters === 0 ? [] : [letters === 1 ? 'dot' : 'bar'];
}
