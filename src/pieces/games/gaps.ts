// A caption that would give an answer away has a gap in its place: "The ___ sat", or "_pple".
import { characterCount } from '../../base/text.js';

const IN_A_WORD = /[\p{L}\p{N}]$/u;
const ENDS_A_WORD = /^(e?s|e?d|ing|['’]s)?(?![\p{L}\p{N}])/iu;

/** A letter or a sound is hidden inside words too. Gives nothing if there is nothing else left. */
export function withGaps(
  caption: string | undefined,
  answers: readonly string[],
  areLetters = false,
): string | undefined {
  if (caption === undefined || answers.length === 0) return caption;
  // A split digraph such as a-e has a letter between its two.
  const [, first, last] = (areLetters && /^(\p{L})-(\p{L})$/u.exec(answers.join())) || [];
  if (first) return caption.replace(new RegExp(`${first}(.)${last}`, 'giu'), '_$1_');
  const longestFirst = answers.toSorted((a, b) => b.length - a.length);
  const any = longestFirst.map((one) => one.replace(/[$()*+.?[\\\]^{|}/]/g, '\\$&')).join('|');
  // Some scripts have no spaces between their words.
  const isInside = areLetters || /\p{Lo}/u.test(any);
  // Its edges are tested apart, as a pattern with Unicode's classes is slow to make for each row.
  const left = caption.replace(new RegExp(any, 'giu'), (found, at: number) => {
    const [before, after] = [caption.slice(0, at), caption.slice(at + found.length)];
    const isAnswer = isInside || (!IN_A_WORD.test(before) && ENDS_A_WORD.test(after));
    return isAnswer ? '_'.repeat(characterCount(found)) : found;
  });
  return left === caption || /[\p{L}\p{N}]/u.test(left) ? left : undefined;
}

/** Such as "Paris, Rome or Oslo", where a gap would point to the answer. */
export function offersChoices(caption: string): boolean {
  return /\sor\s|[/|\n]|,.*,|\b[Bb2][).]\s/.test(caption);
}
