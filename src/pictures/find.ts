// What a face's `picture` means: so many dots, some dice, a file, an emoji, its name, or an everyday word for it.
import { sumOf } from '../base/arrays.js';
import { isEmoji } from '../base/emoji.js';
import { formatList } from '../base/format.js';
import { LIMITS, overLimit } from '../base/limits.js';
import { memoize } from '../base/memoize.js';
import { pictureError, type Dots, type Emoji, type Picture } from '../base/picture.js';
import type { World } from '../base/world.js';
import { PictureLibrary } from './library.js';
import { suggestionsFor } from './search.js';
import { pictureWordsOf } from './words.js';

const URL = /^([a-z][a-z\d+.-]*:\/\/|data:|file:|[\\/]{2}|www\.)/i;
const FILE = /[\\/]|\.[a-z\d]{2,5}$/i;
const DICE = /^(?:die|dice) ?(\d[\d ,]*)$/i;
const MOST_DICE = 6;

/** A near name takes milliseconds to find, and a table may have thousands of cells that are no pictures. */
const MOST_SEARCHES = 100;

/** Kept from run to run, with the pictures that it has made. */
export const libraryFrom = memoize(
  async (load: World['builtInPictures']) => new PictureLibrary(await load()),
);

/** Gives a way to find the pictures of one deck. */
export function pictureFinder(world: World): (written: string) => Promise<Picture> {
  let searches = 0;
  return async (written) => {
    const [, dots] = /^(\d{1,9}) ?dots?$/i.exec(written) ?? [];
    if (dots) {
      const count = Number(dots);
      if (count <= LIMITS.dots) return { kind: 'dots', count };
      throw pictureError(`is too many: ${overLimit(count, 'dots', LIMITS.dots)}`, 'use fewer');
    }
    const [, roll] = DICE.exec(written) ?? [];
    if (roll) return diceShowing(roll);
    if (URL.test(written)) {
      const hint = "save it in the deck's folder, and give its file name";
      throw pictureError('is an address, and nothing is fetched', hint);
    }
    if (FILE.test(written)) return world.userPicture(written);

    const library = await libraryFrom(world.builtInPictures);
    const emoji = builtInPicture(library, written);
    if (emoji) return emoji;
    const meant = ++searches <= MOST_SEARCHES ? suggestionsFor(library, written) : [];
    const names = formatList(
      meant.map(({ name }) => `"${name}"`),
      'or',
    );
    const otherwise = isEmoji(written)
      ? 'not every emoji has one, so use another, or a file of your own such as cat.jpg'
      : 'write an emoji, its English name, or a file such as cat.jpg';
    throw pictureError('is not a built-in picture', names ? `did you mean ${names}?` : otherwise);
  };
}

function diceShowing(roll: string): Dots {
  const dice = roll.match(/\d+/g)?.map(Number) ?? [];
  if (dice.some((dots) => dots < 1 || dots > 6))
    throw pictureError("can't be rolled", 'give each die a number from 1 to 6, as in dice 2 5');
  if (dice.length > MOST_DICE)
    throw pictureError(`is too many: ${overLimit(dice.length, 'dice', MOST_DICE)}`, 'use fewer');
  return { kind: 'dots', count: sumOf(dice, Number), dice };
}

/** A picture's own name comes before the list of words, which most runs then never read. */
export function builtInPicture(library: PictureLibrary, written: string): Emoji | undefined {
  return library.find(written) ?? library.find(pictureWordsOf(library).idFor(written) ?? '');
}
