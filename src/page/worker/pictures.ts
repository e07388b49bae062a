// The built-in pictures, to pick from.
import { lazy } from '../../base/memoize.js';
import { LIST_KINDS } from '../../base/traits.js';
import {
  builtInPictureFor,
  choosePicturesFor,
  couldBacksFindMore,
  languageOf,
  searchPicturesFor,
} from '../../engine/index.js';
import { emojiToSvg } from '../../export/svg.js';
import type { Job } from '../messages.js';
import type { Cells } from '../model/deck.js';
import { deckFileOf } from './deck-file.js';
import { imageAddress } from './piece-pictures.js';
import { templateOf } from './template.js';
import { builtInPictures, embeddedFile } from './world.js';

const shelves = lazy(() => {
  const json = new TextDecoder().decode(embeddedFile('shelves.json'));
  // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- the build wrote the file
  return JSON.parse(json) as Record<string, string[]>;
});

const world = { builtInPictures };

/** Those that match what is typed, best first; or with nothing typed, those on a shelf. */
export async function findPictures({ typed, shelf }: { typed: string; shelf: string }) {
  const found = typed.trim() ? await searchPicturesFor(typed, world) : undefined;
  const names = found?.map(({ name }) => name) ?? shelves()[shelf] ?? [];
  return { names, shelves: Object.keys(shelves()) };
}

/** What `findPictures` in a deck file would give these rows, and whether their backs could give more. */
export async function matchPictures({ job, rows }: { job: Job; rows: readonly Cells[] }) {
  const { settings } = await deckFileOf(job, await templateOf(job));
  const listOf = LIST_KINDS.find((kind) => kind === settings['listOf']);
  const about = { language: languageOf(settings), listOf };
  const found = await choosePicturesFor(rows, about, world);
  return { found, mayBeTranslations: await couldBacksFindMore(rows, found, about, world) };
}

/** As the address of an image. */
export async function showPicture(name: string): Promise<string | undefined> {
  const emoji = await builtInPictureFor(name, world);
  return emoji && imageAddress(emojiToSvg(emoji));
}
