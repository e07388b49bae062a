// The words of scripts that have no spaces. Unicode's rules would break Chinese and Japanese
// anywhere, and leave Thai to a dictionary.
import { lazy } from '../base/memoize.js';

/** A run no longer than this is taken for one word. */
const ONE_WORD = { han: 5, thai: 10 };

const segmenter = lazy(() => new Intl.Segmenter(undefined, { granularity: 'word' }));

/** Each run of such letters, with the places in `text` where its further words start. */
export function unspacedRuns(text: string) {
  const runs = text.matchAll(
    /(?:(?=[\p{L}\p{M}])[\p{scx=Han}\p{scx=Hiragana}\p{scx=Katakana}\p{sc=Thai}])+/gu,
  );
  // Books for Japanese children have spaces between their words.
  const hasSpaces = /\p{sc=Hiragana} [\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Han}]/u.test(text);
  return Array.from(runs, (run) => {
    const isThai = /\p{sc=Thai}/u.test(run[0]);
    const starts = hasSpaces ? [] : wordStartsIn(run[0], isThai);
    return { run, isThai, starts: starts.map((at) => run.index + at) };
  });
}

function wordStartsIn(run: string, isThai: boolean): number[] {
  if (run.length <= ONE_WORD[isThai ? 'thai' : 'han']) return [];
  // Firefox has had it since 125.
  if (!('Segmenter' in Intl)) return isThai ? [] : Array.from(run, (_, at) => at + 1).slice(0, -1);
  const words = [...segmenter().segment(run)].slice(1);
  // を is only ever a particle, so a word follows it.
  const starts = words.filter(
    ({ segment, index }) => !isSuffix(segment) || run[index - 1] === 'を',
  );
  return starts.map(({ index }) => index);
}

/** A particle or an ending belongs to the word before it, and Thai's sign for "again" too. */
function isSuffix(word: string): boolean {
  return /^([ぁ-ゖ]{1,2}|ました|ません|でした|かった|[的了吗嗎呢吧们們着著地得ๆฯ])$/.test(word);
}
