// The built-in pictures, to pick from.
import { lazy } from '../../base/memoize.js';
import { builtInPictureFor, searchPicturesFor } from '../../engine/index.js';
import { emojiToSvg } from '../../export/svg.js';
import { shippedFile } from './files.js';
import { imageAddress } from './piece-pictures.js';
import { builtInPictures } from './world.js';

const shelves = lazy(async () => {
  const json = new TextDecoder().decode(await shippedFile('shelves.json'));
  // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- the build wrote the file
  return JSON.parse(json) as Record<string, string[]>;
});

const world = { builtInPictures };

/** Those that match what is typed, best first; or with nothing typed, those on a shelf. */
export async function findPictures({ typed, shelf }: { typed: string; shelf: string }) {
  const found = typed.trim() ? await searchPicturesFor(typed, world) : undefined;
  const all = await shelves();
  return { names: found?.map(({ name }) => name) ?? all[shelf] ?? [], shelves: Object.keys(all) };
}

/** As the address of an image. */
export async function showPicture(name: string): Promise<string | undefined> {
  const emoji = await builtInPictureFor(name, world);
  return emoji && imageAddress(emojiToSvg(emoji));
}
