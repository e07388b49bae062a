// Where a line may break: by Unicode's rules, less the places that would trouble a young reader.
import { LineBreaker } from 'linebreak';
import { lazy, memoize } from '../base/memoize.js';
import { emphasisIn, withoutEmphasis } from './emphasis.js';
import { unspacedRuns } from './unspaced.js';

/** What stands between two places where a line may break. */
export interface Word {
  readonly text: string;
  /** The space that follows it, unless a line ends there. */
  readonly gap: '' | ' ';
  /** What ends with it. A `part` ends after a hyphen or a slash, or in a script without spaces. */
  readonly ends: 'line' | 'sentence' | 'clause' | 'word' | 'part';
}

/** No line breaks inside any of these. Most text is spared them, as they are slow to compile. */
const wholes = lazy(() => {
  const operand =
    /[([]*(?:[-−£$€√]?\p{N}[\p{N}.,]*(?: \d+\/\d+)?(?: ?(?:[%°]|[ckmd]?[mgl]\b)|\p{L}\b)?|[?_☐□▢◻○△]+|\b[a-z]\b|[∠△]?\b[A-Z]{1,4}\b)[)\]²³]*/u
      .source;
  const operator = /(?:[-+−–×÷*/·⋅=<>≤≥≠≈±⊥∥≅☐□○]|(?<= )[x:](?= ))/u.source;
  return [
    // A sum, and a mixed number.
    RegExp(`${operand}(?: ?${operator} ?${operand})+(?: ?=)?|\\b\\d+ \\d+/\\d+`, 'gu'),
    // A flag; ": 3 points"; and the space that French sets before a sign.
    /--\S+|: \d \S|\S %/g,
    // T-shirt, km/h and B/C. Every other word with a hyphen or a slash may break after it.
    /(?<![\p{L}\p{M}])\p{L}{1,2}[-/]\S|[-/]\p{L}{1,2}(?![\p{L}\p{M}])/gu,
  ];
});
const MAY_HAVE_WHOLES = /[-+−–×÷*/·⋅=<>≤≥≠≈±⊥∥≅☐□○%:]|\d [\dx]/;
/** Letters, with single spaces and everyday punctuation. It breaks at its spaces. */
const PLAIN = /^[A-Za-zÀ-ÖØ-öø-ɏ]+(?:[,.]? [A-Za-zÀ-ÖØ-öø-ɏ]+)*[.!?]?$/;

const EAST_ASIAN = /[\u0e00-\u0e7f\u3000-\ud8bf\uf900-\uffef]/;

const SENTENCE_END = /[.!?…。！？؟۔।॥]["'”’»)」』）]*$/;
/** Such as "Mr." or "K.", and the number of an item in a list. */
const NO_SENTENCE = /^(Mr|Mrs|Ms|Dr|St|\D|e\.g|i\.e|vs)\.$/;
const CLAUSE_END = /[,;:，、；：،؛–—]["'”’»)」』）]*$/;

export const wordsIn = memoize((text: string): readonly Word[] => {
  const plain = withoutEmphasis(text);
  if (plain === text) return plainWordsIn(text);
  const marked = emphasisIn(text);
  let start = 0;
  return plainWordsIn(plain).map((word) => {
    const own = { ...word, text: marked(word.text, start) };
    start += word.text.length + (word.ends === 'line' ? 1 : word.gap.length);
    return own;
  });
}, 2_000);

function plainWordsIn(text: string): Word[] {
  return text.split('\n').flatMap((paragraph) => {
    const ends = [...breaksIn(paragraph), paragraph.length];
    return ends.map((end, at): Word => {
      const written = paragraph.slice(ends[at - 1] ?? 0, end);
      const gap = end < paragraph.length && written.endsWith(' ') ? ' ' : '';
      const word = gap ? written.slice(0, -1) : written;
      if (end === paragraph.length) return { text: word, gap, ends: 'line' };
      const isSentence =
        SENTENCE_END.test(word) &&
        !NO_SENTENCE.test(word) &&
        !(at === 0 && /^\d+\.$/.test(word)) &&
        !/^\p{Ll}/u.test(paragraph.charAt(end));
      const lesser = CLAUSE_END.test(word) ? 'clause' : gap ? 'word' : 'part';
      return { text: word, gap, ends: isSentence ? 'sentence' : lesser };
    });
  });
}

/** The places in a paragraph where a new line may start, in order. */
function breaksIn(text: string): number[] {
  if (PLAIN.test(text)) return Array.from(text.matchAll(/ /g), ({ index }) => index + 1);
  const breaks = new Set(Array.from(new LineBreaker(text), ({ position }) => position));
  const join = ({ 0: { length }, index }: RegExpExecArray) => {
    for (let at = index + 1; at < index + length; at++) breaks.delete(at);
  };
  if (EAST_ASIAN.test(text)) {
    for (const { run, isThai, starts } of unspacedRuns(text)) {
      const kept = starts.filter((at) => isThai || breaks.has(at));
      join(run);
      for (const at of kept) breaks.add(at);
    }
    // Korean has spaces, and "3개" or "7点" is one word.
    for (const word of text.matchAll(/[\p{L}\p{N}]*\p{sc=Hangul}[\p{L}\p{N}]*|\p{N}\p{Lo}/gu))
      join(word);
  }
  if (MAY_HAVE_WHOLES.test(text))
    for (const pattern of wholes()) for (const whole of text.matchAll(pattern)) join(whole);
  breaks.delete(text.length);
  return [...breaks].toSorted((a, b) => a - b);
}
