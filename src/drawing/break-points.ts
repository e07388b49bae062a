// Where a line may break: by Unicode's rules, less the places that would trouble a young reader.
import { LineBreaker } from 'linebreak';
import { lazy, memoize } from '../base/memoize.js';

/** What stands between two places where a line may break. */
export interface Word {
  readonly text: string;
  /** The space that follows it, unless a line ends there. */
  readonly gap: '' | ' ';
  /** What ends with it. A `part` ends after a hyphen or a slash, or in a script without spaces. */
  readonly ends: 'line' | 'sentence' | 'clause' | 'word' | 'part';
}

const OPERAND =
  /[([]*(?:[-−£$€√]?\p{N}[\p{N}.,]*(?: \d+\/\d+)?(?: ?(?:[%°]|[ckmd]?[mgl]\b)|\p{L}\b)?|[?_☐□▢◻○△]+|\b[a-z]\b|[∠△]?\b[A-Z]{1,4}\b)[)\]²³]*/u
    .source;
const OPERATOR = /(?:[-+−–×÷*/·⋅=<>≤≥≠≈±⊥∥≅☐□○]|(?<= )[x:](?= ))/u.source;

/** No line breaks inside any of these. Most text is spared them, as they are slow to compile. */
const wholes = lazy(() => [
  // A sum, and a mixed number.
  RegExp(`${OPERAND}(?: ?${OPERATOR} ?${OPERAND})+(?: ?=)?|\\b\\d+ \\d+/\\d+`, 'gu'),
  // A flag; ": 3 points"; and the space that French sets before a sign.
  /--\S+|: \d \S|\S %/g,
  // T-shirt, km/h and B/C. Every other word with a hyphen or a slash may break after it.
  /(?<![\p{L}\p{M}])\p{L}{1,2}[-/]\S|[-/]\p{L}{1,2}(?![\p{L}\p{M}])/gu,
]);
const MAY_HAVE_WHOLES = /[-+−–×÷*/·⋅=<>≤≥≠≈±⊥∥≅☐□○%:]|\d [\dx]/;
/** Letters, with single spaces and everyday punctuation. It breaks at its spaces. */
const PLAIN = /^[A-Za-zÀ-ÖØ-öø-ɏ]+(?:[,.]? [A-Za-zÀ-ÖØ-öø-ɏ]+)*[.!?]?$/;

const UNSPACED = /[\p{scx=Han}\p{scx=Hiragana}\p{scx=Katakana}\p{sc=Thai}]/u;
const UNSPACED_RUN =
  /(?:(?=\p{L}|\p{M})[\p{scx=Han}\p{scx=Hiragana}\p{scx=Katakana}\p{sc=Thai}])+/gu;
/** Books for Japanese children have spaces between their words. */
const SPACED_KANA = /\p{sc=Hiragana} [\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Han}]/u;
/** A run no longer than this is taken for one word. */
const ONE_WORD = { han: 5, thai: 10 };
/** A particle or an ending belongs to the word before it, and Thai's sign for "again" too. */
const SUFFIX = /^(\p{sc=Hiragana}{1,2}|ました|ません|でした|かった|[的了吗嗎呢吧们們着著地得ๆฯ])$/u;

const SENTENCE_END = /[.!?…。！？؟۔।॥]["'”’»)」』）]*$/;
/** Such as "Mr." or "K.", and the number of an item in a list. */
const NO_SENTENCE = /^(Mr|Mrs|Ms|Dr|St|\p{L}|e\.g|i\.e|vs)\.$/u;
const CLAUSE_END = /[,;:，、；：،؛–—]["'”’»)」』）]*$/;

export const wordsIn = memoize((text: string): readonly Word[] => {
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
}, 2_000);

/** The places in a paragraph where a new line may start, in order. */
function breaksIn(text: string): number[] {
  if (PLAIN.test(text)) return Array.from(text.matchAll(/ /g), ({ index }) => index + 1);
  const breaks = new Set(Array.from(new LineBreaker(text), ({ position }) => position));
  const join = ({ 0: { length }, index }: RegExpExecArray) => {
    for (let at = index + 1; at < index + length; at++) breaks.delete(at);
  };
  if (UNSPACED.test(text))
    for (const run of text.matchAll(UNSPACED_RUN)) {
      const allowed = (at: number) => breaks.has(at) || /\p{sc=Thai}/u.test(text.charAt(at));
      const starts = SPACED_KANA.test(text) ? [] : wordStartsIn(run[0]);
      const kept = starts.map((at) => run.index + at).filter(allowed);
      join(run);
      for (const at of kept) breaks.add(at);
    }
  // Korean has spaces, and "3개" or "7点" is one word.
  for (const word of text.matchAll(/[\p{L}\p{N}]*\p{sc=Hangul}[\p{L}\p{N}]*|\p{N}\p{Lo}/gu))
    join(word);
  if (MAY_HAVE_WHOLES.test(text))
    for (const pattern of wholes()) for (const whole of text.matchAll(pattern)) join(whole);
  breaks.delete(text.length);
  return [...breaks].toSorted((a, b) => a - b);
}

const segmenter = lazy(() => new Intl.Segmenter(undefined, { granularity: 'word' }));

/** Unicode's rules would break Chinese and Japanese anywhere, and leave Thai to a dictionary. */
function wordStartsIn(run: string): number[] {
  const isThai = /\p{sc=Thai}/u.test(run);
  if (run.length <= ONE_WORD[isThai ? 'thai' : 'han']) return [];
  // Firefox has had it since 125.
  if (!('Segmenter' in Intl)) return isThai ? [] : Array.from(run, (_, at) => at + 1).slice(0, -1);
  const words = [...segmenter().segment(run)].slice(1);
  // を is only ever a particle, so a word follows it.
  const starts = words.filter(
    ({ segment, index }) => !SUFFIX.test(segment) || run[index - 1] === 'を',
  );
  return starts.map(({ index }) => index);
}
