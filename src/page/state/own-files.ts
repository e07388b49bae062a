// Adds a person's photos and font to the deck in view.
import { usageError } from '../../base/diagnostics.js';
import { formatCount, formatList } from '../../base/format.js';
import { checkFontBytes } from '../../base/limits.js';
import { FONT_FILE, PICTURE_FILE, safePath } from '../../base/file-names.js';
import type { PackedFile } from '../../base/world.js';
import { isCertain, newId, withKey, type Draft } from '../model/deck.js';
import { rowsOf, withFiles, withPhotosPlaced, withRows, type NamedFile } from '../model/list.js';
import { FOR_A_LIST } from '../model/products.js';
import { importPhoto } from '../photos/import.js';
import { change } from './changes.js';
import { holdFiles } from './files.js';
import { jobOf, onceRead } from './job.js';
import { deck } from './library.js';
import { taskWorker } from './workers.js';

export function isOwnFile({ name, type }: File): boolean {
  return PICTURE_FILE.test(name) || type.startsWith('image/') || FONT_FILE.test(name);
}

export async function importFiles(given: readonly File[]): Promise<NamedFile[]> {
  const named: NamedFile[] = [];
  for (const file of given) {
    const name = safePath(file.name);
    named.push(await (FONT_FILE.test(name) ? namedFont(file, name) : namedPhoto(file, name)));
  }
  holdFiles(named.map(({ file }) => file));
  return named;
}

/** The pictures inside a workbook or a document. One that can't be used is a fault only if a row has it. */
export async function importPacked(
  pictures: readonly [string, PackedFile][],
): Promise<NamedFile[]> {
  const named: NamedFile[] = [];
  for (const [name, { bytes, framing }] of pictures) {
    const file = await importPhoto(new Blob([bytes]), name, framing).catch(() => undefined);
    if (file) named.push({ name, file });
  }
  holdFiles(named.map(({ file }) => file));
  return named;
}

async function namedFont(file: File, name: string): Promise<NamedFile> {
  checkFontBytes(file.size, file.name);
  return { name, file: { id: newId(), bytes: new Uint8Array(await file.arrayBuffer()) } };
}

/** A picture whose name has no extension would be taken for a built-in one. */
async function namedPhoto(file: File, name: string): Promise<NamedFile> {
  return {
    name: PICTURE_FILE.test(name) ? name : `${name}.jpg`,
    file: await importPhoto(file, file.name),
  };
}

export async function addOwnFiles(own: readonly NamedFile[]): Promise<void> {
  if (own.length === 0)
    throw usageError(
      'usage',
      {},
      'there is no list, deck, photo or font in it',
      'choose another file',
    );
  const photos = own.filter(({ file }) => file.photo);
  const font = own.findLast(({ file }) => !file.photo);
  if (font)
    await taskWorker.run('tryFont', {
      font: font.name,
      files: new Map([[font.name, { id: font.file.id }]]),
    });
  const shown = deck.value;
  const given = photos.length > 0 && !rowsOf(shown) ? await givenRows(shown) : [];
  let next = await onceRead(shown, taskWorker);
  if (font) {
    const [withFont, [name]] = withFiles(next, [font]);
    next = { ...withFont, settings: withKey(next.settings, 'font', name) };
  }
  let added = 0;
  if (photos.length > 0) {
    const [withPhotos, names] = withFiles(next, photos);
    const { input } = withPhotos;
    const earlier = rowsOf(withPhotos) ?? given;
    const placed = withPhotosPlaced(earlier, names, withPhotos);
    added = placed.length - earlier.length;
    next =
      input && !isCertain(input)
        ? { ...withPhotos, input: { ...input, photos: [...(input.photos ?? []), ...names] } }
        : withRows(withPhotos, placed);
  }
  const asRows =
    added > 0
      ? ` That made ${formatCount(added, 'new row')}; + in a row gives a word its photo.`
      : '';
  change(next, { text: `Added ${formatList(own.map(({ name }) => name))}.${asRows}` });
}

/** The letters of a deck that has no list of its own. A sample makes way for the photos. */
async function givenRows(shown: Draft) {
  const { hasLetters, rows } = await taskWorker.run('ownLetters', jobOf(shown));
  if (hasLetters) return rows.map((cells, at) => ({ ...cells, id: `${at}` }));
  throw usageError(
    'usage',
    {},
    'these sheets have no pictures',
    `choose ${FOR_A_LIST.title} first`,
  );
}

/** Gives the deck in view with that file, and the name that it has there. */
export async function addPhoto(file: File): Promise<[Draft, string | undefined]> {
  const photo = await namedPhoto(file, safePath(file.name));
  holdFiles([photo.file]);
  const [next, [name]] = withFiles(deck.value, [photo]);
  return [next, name];
}
