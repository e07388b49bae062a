// A caption that would give an answer away has a gap in its place: "The ___ sat", or "_pple".
import { characterCount } from '../../base/text.js';

const ENDING = String.raw`(?:e?s|e?d|ing|['\u2019]s)?(?![\p{L}\p{N}])`;

/** A letter or a sound is hidden inside words too. Gives nothing if there is nothing else left. */
export function withGaps(
  caption: string | undefined,
  answers: readonly string[],
  areLetters = false,
): string | undefined {
  if (caption === undefined || answers.length === 0) return caption;
  const any = answers.map((one) => one.replace(/[$()*+.?[\\\]^{|}/]/g, '\\$&')).join('|');
  // Some scripts have no spaces between their words.
  const isInside = areLetters || /\p{Lo}/u.test(any);
  const pattern = isInside ? any : String.raw`(?<![\p{L}\p{N}])(?:${any})(?=${ENDING})`;
  const left = caption.replace(new RegExp(pattern, 'giu'), (found) =>
    '_'.repeat(characterCount(found)),
  );
  return left === caption || /[\p{L}\p{N}]/u.test(left) ? left : undefined;
}

/** Such as "Paris, Rome or Oslo", where a gap would point to the answer. */
export function offersChoices(caption: string): boolean {
  return /\sor\s|[/|\n]|,.*,|\b[Bb2][).]\s/.test(caption);
}
