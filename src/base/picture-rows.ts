// What finding pictures needs to know of a list, whether it is a deck's faces or the page's table.
import { quote } from './format.js';
import type { Traits } from './traits.js';

/** As a face's picture, it keeps one from being found. */
export const NO_PICTURE = 'none';

export interface PictureRow extends Pick<Traits, 'picture' | 'caption' | 'back' | 'backPicture'> {
  readonly letter: string;
}

/** Tells a list of words, for which pictures may be found, from a bag of letters or of sums. */
export function isWordWithoutPicture({ letter, picture, caption, back }: PictureRow): boolean {
  return !picture && [letter, caption, back].some((text) => /[a-z]{3}/i.test(text ?? ''));
}

/** Names every one that has letters, however many there are, or gives nothing. */
export function wordsWithoutPictures(rows: readonly PictureRow[]): string {
  const left = rows.filter(({ letter, picture }) => !picture && /\p{L}/u.test(letter));
  const words = [...new Set(left.map(({ letter }) => quote(letter)))];
  const last = words.pop() ?? '';
  return words.length > 0 ? `${words.join(', ')} or ${last}` : last;
}
