// What a face's `picture` means: so many dots, a file, or an emoji or its name.
import { LIMITS, overLimit } from '../base/limits.js';
import { memoize } from '../base/memoize.js';
import { pictureError, type Picture } from '../base/picture.js';
import type { World } from '../base/world.js';
import { PictureLibrary } from './picture-library.js';

const URL = /^([a-z][a-z\d+.-]*:\/\/|data:|file:|[\\/]{2}|www\.)/i;
const FILE = /[\\/]|\.[a-z\d]{2,5}$/i;

/** A near name takes milliseconds to find, and a table may have thousands of cells that are no pictures. */
const MOST_SEARCHES = 100;

/** Kept from run to run, with the pictures that it has made. */
export const libraryFrom = memoize(
  async (load: World['builtInPictures']) => new PictureLibrary(await load()),
);

/** Gives a way to find the pictures of one deck. */
export function pictureFinder(world: World): (written: string) => Promise<Picture> {
  let searches = 0;
  return (written) => findPicture(written, world, () => ++searches <= MOST_SEARCHES);
}

async function findPicture(
  written: string,
  world: World,
  maySearch: () => boolean,
): Promise<Picture> {
  const [, dots] = /^(\d{1,9}) ?dots?$/i.exec(written) ?? [];
  if (dots) {
    const count = Number(dots);
    if (count <= LIMITS.dots) return { kind: 'dots', count };
    throw pictureError(`is too many: ${overLimit(count, 'dots', LIMITS.dots)}`, 'use fewer');
  }
  if (URL.test(written)) {
    const hint = "save it in the deck's folder, and give its file name";
    throw pictureError('is an address, and nothing is fetched', hint);
  }
  if (FILE.test(written)) return world.userPicture(written);

  const library = await libraryFrom(world.builtInPictures);
  const emoji = library.find(written);
  if (emoji) return emoji;
  const meant = maySearch() && library.nearest(written);
  throw pictureError(
    'is not a built-in picture',
    meant
      ? `did you mean ${meant}?`
      : 'write an emoji, its English name, or a file such as cat.jpg',
  );
}
