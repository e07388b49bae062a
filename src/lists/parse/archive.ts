// A zip's files. Each is measured before it is unpacked, and unpacked only when it is needed.
import { strFromU8, unzipSync, type UnzipFileInfo } from 'fflate';
import { sumOf } from '../../base/arrays.js';
import { DiagnosticError, deckError, type Place } from '../../base/diagnostics.js';
import {
  BACKUP_INDEX,
  FONT_FILE,
  PICTURE_FILE,
  folderOf,
  safePath,
} from '../../base/file-names.js';
import { formatList, quote } from '../../base/format.js';
import { LIMITS, checkArchiveSize, overSizeLimit } from '../../base/limits.js';

export type Archive = ReturnType<typeof openArchive>;

/** Folders, and what a Mac adds to a zip. */
const NO_FILE = /\/$|(^|\/)(\.|__MACOSX)/;

export function openArchive(zip: Uint8Array, file: Place) {
  const entries: UnzipFileInfo[] = [];
  ifWhole(file, () => unzipSync(zip, { filter: (one) => !entries.push(one) }));
  // Office programs ignore the case of a part's name.
  const byName = new Map(entries.map((one) => [one.name.toLowerCase(), one]));
  const entryAt = (path = '') => byName.get(path.toLowerCase());

  const unpack = (isWanted: (name: string) => boolean, check: (bytes: number) => void) => {
    check(sumOf(entries, (one) => (isWanted(one.name) ? Math.max(one.size, one.originalSize) : 0)));
    const files = ifWhole(file, () => unzipSync(zip, { filter: ({ name }) => isWanted(name) }));
    return new Map(Object.entries(files));
  };
  const checkParts = (bytes: number) => {
    const tooLarge = `unpacked, ${overSizeLimit(bytes, LIMITS.unpackedBytes)}`;
    if (bytes > LIMITS.unpackedBytes)
      throw deckError('over-limit', file, tooLarge, 'copy the list into a new file');
  };
  const all = () =>
    unpack(
      (name) => !NO_FILE.test(name),
      (bytes) => checkArchiveSize(bytes, file),
    );
  return {
    names: entries.map(({ name }) => name),
    entryAt,
    /** Of a part that isn't there, it is an empty element. */
    xmlAt(path: string | undefined): string {
      const { name } = entryAt(path) ?? {};
      const [bytes] = name ? unpack((one) => one === name, checkParts).values() : [];
      return bytes ? strFromU8(bytes) : '<none/>';
    },
    parts: (paths: ReadonlySet<string>) => unpack((name) => paths.has(name), checkParts),
    all,
    /** Of a deck that was saved with its photos: its list, and each file by the name that the list gives it. */
    savedDeck() {
      if (entryAt(BACKUP_INDEX)) {
        const hint = 'open it on the page, and there save the deck that you want';
        throw deckError('file-type', file, "this is a backup of the page's decks", hint);
      }
      const found = all();
      const lists = [...found.keys()].filter(
        (one) => !PICTURE_FILE.test(one) && !FONT_FILE.test(one),
      );
      if (lists.length > 1) throw notOneList(formatList(lists.map(quote)), file);
      const [list = ''] = lists;
      const folder = folderOf(list);
      const nameOf = (path: string) =>
        safePath(path.startsWith(folder) ? path.slice(folder.length) : path);
      const files = Array.from(found, ([path, bytes]) => ({ name: nameOf(path), bytes }));
      return { list, bytes: found.get(list), files };
    },
  };
}

export function notOneList(found: string, file: Place): DiagnosticError {
  const message = `this zip has ${found} in it, and a saved deck has one list`;
  return deckError('file-type', file, message, 'unpack it, and name the list that you mean');
}

/** The libraries' own errors say nothing that a person could use. */
export function ifWhole<Result>(file: Place, read: () => Result): Result {
  try {
    return read();
  } catch (error) {
    if (error instanceof DiagnosticError) throw error;
    throw deckError('file-type', file, 'the file is damaged or cut short', 'save or copy it again');
  }
}
