import { existsSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { basename, dirname, isAbsolute, join, resolve } from 'node:path';
import { DiagnosticError, deckError, fileError, type Place } from '../base/diagnostics.js';
import { nameAmong, withSlashes } from '../base/file-names.js';
import { didYouMean } from '../base/format.js';
import { checkFileSize, checkFontBytes } from '../base/limits.js';
import { memoize } from '../base/memoize.js';
import { checkPictureBytes, type Photo } from '../base/picture.js';
import { fontError, type World } from '../base/world.js';
import { errorReason } from './file-errors.js';
import { filesIn, isWithin } from './folders.js';
import { PACKAGE_ROOT, resolvePackage } from './package-root.js';

const folderOf = memoize((packageName: string) =>
  dirname(resolvePackage(`${packageName}/package.json`)),
);

// These read without yielding: they are a few files, and waiting on each costs more.
const builtInFont: World['builtInFont'] = (packageName, file) =>
  readFileSync(join(folderOf(packageName), file));
const scriptFont = async (file: string) => readFileSync(join(PACKAGE_ROOT, 'dist/fonts', file));
const builtInPictures = async () => readFileSync(join(PACKAGE_ROOT, 'dist/pictures.jsonl'));
const builtInSounds = async () => readFileSync(join(PACKAGE_ROOT, 'dist/sounds.txt'));

async function builtInFile(file: string): Promise<Uint8Array | undefined> {
  const path = join(PACKAGE_ROOT, 'templates', file);
  return existsSync(path) ? readFileSync(path) : undefined;
}

const bytesAt = async (path: string): Promise<Buffer> =>
  (await import('node:fs/promises')).readFile(path);

async function userFont(path: string): Promise<Uint8Array> {
  try {
    const stats = statSync(path);
    if (!stats.isFile()) throw fontError(path, 'it is not a file');
    checkFontBytes(stats.size, path);
    return readFileSync(path);
  } catch (error) {
    throw error instanceof DiagnosticError ? error : fontError(path, errorReason(error));
  }
}

function designBytes(path: string, name: string): Uint8Array {
  try {
    const stats = statSync(path);
    if (!stats.isFile())
      throw fileError('bad-file', name, 'is not a file', "name a design's YAML file");
    checkFileSize(stats.size, { source: name });
    return readFileSync(path);
  } catch (error) {
    if (error instanceof DiagnosticError) throw error;
    const hint = didYouMean(basename(path), filesIn(dirname(path)), 'check its path');
    throw fileError('bad-file', name, `this design can't be read: ${errorReason(error)}`, hint);
  }
}

interface DeckFiles {
  /** The deck's own. With none, it can name no picture on the disk. */
  readonly folder?: string;
  /** The deck may be a stranger's, and must not reach other fonts or designs on the disk. */
  readonly isConfined?: boolean;
  /** Is told each font's and picture's path before it is read. */
  readonly uses?: (path: string) => void;
}

function checkConfined(path: string, folder: string | undefined, place: Place): void {
  const isInside =
    folder !== undefined &&
    isWithin(folder, path) &&
    (!existsSync(path) || isWithin(realpathSync(folder), realpathSync(path)));
  const message = folder
    ? "is outside the deck's folder"
    : 'is a file, and this deck has no folder';
  const hint = `${folder ? 'move it into that folder' : 'give the deck a fileName'}, or name it in settings`;
  if (!isInside) throw deckError('not-allowed', place, message, hint);
}

export function diskWorld({ folder: given, isConfined, uses }: DeckFiles = {}): World {
  const folder = given && resolve(given);
  const photos = new Map<string, Promise<Photo>>();
  const photoAt = (path: string, name: string, read = () => bytesAt(path)) => {
    const photo =
      photos.get(path) ?? import('./photos.js').then(({ openPhoto }) => openPhoto(name, read));
    photos.set(path, photo);
    return photo;
  };
  // A file that a deck names is relative to its own; one that a flag names, to the working folder.
  const pathOf = (written: string, place: Place, isOverride: boolean) => {
    const path = isOverride ? written : resolve(folder ?? '', withSlashes(written));
    if (isConfined && !isOverride) checkConfined(path, folder, place);
    uses?.(path);
    return path;
  };
  const world: World = {
    builtInFont,
    scriptFont,
    builtInFile,
    builtInPictures,
    builtInSounds,
    resolveFont: pathOf,
    userFont,
    async userDesign(written, place, isOverride) {
      const path = pathOf(written, place, isOverride);
      const name =
        isOverride || isAbsolute(written) ? written : join(given ?? '', withSlashes(written));
      const beside = resolve(dirname(path));
      return {
        name,
        bytes: designBytes(path, name),
        world: beside === folder ? world : diskWorld({ folder: beside, uses }),
      };
    },
    async userPicture(name) {
      return photoAt((await import('./picture-files.js')).pictureFile(name, folder, uses), name);
    },
    async outsidePicture(name) {
      return photoAt((await import('./picture-files.js')).anyPictureFile(name, uses), name);
    },
    withFiles: memoize((files) => {
      const packed = (name: string) => {
        const path = files().has(name) ? name : (nameAmong(files().keys(), name) ?? '');
        const file = files().get(path);
        return file && { path, ...file };
      };
      return {
        ...world,
        resolveFont: (written, place, isOverride) =>
          (!isOverride && packed(written)
            ? written
            : world.resolveFont?.(written, place, isOverride)) ?? written,
        async userFont(name) {
          const bytes = isAbsolute(name) ? undefined : packed(name)?.bytes;
          if (bytes) checkFontBytes(bytes.length, name);
          return bytes ?? userFont(name);
        },
        async userPicture(name) {
          const { path, bytes, framing } = packed(name) ?? {};
          if (!path || !bytes) return world.userPicture(name);
          checkPictureBytes(bytes.length);
          return photoAt(path, name, async () =>
            (await import('./photos.js')).framed(bytes, framing),
          );
        },
      };
    }),
  };
  return world;
}
