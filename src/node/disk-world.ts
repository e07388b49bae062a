import { existsSync, readFileSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { DiagnosticError } from '../base/diagnostics.js';
import { checkFontBytes } from '../base/limits.js';
import { memoize } from '../base/memoize.js';
import type { Photo } from '../base/picture.js';
import type { World } from '../base/world.js';
import { fontError } from '../drawing/fonts.js';
import { errorReason } from './file-errors.js';
import { PACKAGE_ROOT, resolvePackage } from './package-root.js';

const folderOf = memoize((packageName: string) =>
  dirname(resolvePackage(`${packageName}/package.json`)),
);

// These read without yielding: they are a few files, and waiting on each costs more.
const builtInFont: World['builtInFont'] = (packageName, file) =>
  readFileSync(join(folderOf(packageName), file));
const builtInPictures = async () => readFileSync(join(PACKAGE_ROOT, 'dist/pictures.jsonl'));

async function builtInLanguage(code: string): Promise<Uint8Array | undefined> {
  const path = join(PACKAGE_ROOT, 'templates/languages', `${code}.yaml`);
  return existsSync(path) ? readFileSync(path) : undefined;
}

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

/** For a deck in `folder`. `uses` is told each picture's path before it is read. */
export function diskWorld(folder?: string, uses?: (path: string) => void): World {
  const photos = new Map<string, Promise<Photo>>();
  return {
    builtInFont,
    builtInLanguage,
    builtInPictures,
    userFont,
    async userPicture(name) {
      const { pictureFile } = await import('./picture-files.js');
      const path = pictureFile(name, folder, uses);
      const photo =
        photos.get(path) ?? import('./photos.js').then(({ openPhoto }) => openPhoto(name, path));
      photos.set(path, photo);
      return photo;
    },
  };
}
