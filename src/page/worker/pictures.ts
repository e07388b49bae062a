// The built-in pictures, to pick from.
import { lazy } from '../../base/memoize.js';
import { pictureLibrary } from '../../engine/index.js';
import { emojiToSvg } from '../../export/svg.js';
import { builtInPictures, embeddedFile } from './world.js';

const shelves = lazy(() => {
  const json = new TextDecoder().decode(embeddedFile('shelves.json'));
  // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- the build wrote the file
  return JSON.parse(json) as Record<string, string[]>;
});

const spaced = (name: string) => name.replaceAll('-', ' ');

/** Those that match what is typed, or with nothing typed, those on a shelf. */
export async function findPictures({ typed, shelf }: { typed: string; shelf: string }) {
  const library = await pictureLibrary({ builtInPictures });
  const text = typed.trim();
  const found = text ? library.search(text) : (shelves()[shelf] ?? []);
  const names = found.length === 0 && library.find(text) ? [text] : found.map(spaced);
  return { names, shelves: Object.keys(shelves()) };
}

/** For each word, the picture of that very name. */
export async function matchPictures(words: readonly string[]): Promise<(string | undefined)[]> {
  const library = await pictureLibrary({ builtInPictures });
  return words.map((word) =>
    /\p{L}/u.test(word) && library.find(word) ? word.toLowerCase() : undefined,
  );
}

/** As the address of an image. */
export async function showPicture(name: string): Promise<string | undefined> {
  const emoji = (await pictureLibrary({ builtInPictures })).find(name);
  return emoji && `data:image/svg+xml,${encodeURIComponent(emojiToSvg(emoji))}`;
}
