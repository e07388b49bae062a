import { existsSync, readFileSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { Refusal } from '../base/findings.js';
import { checkFontBytes } from '../base/limits.js';
import { once } from '../base/once.js';
import type { Photo } from '../base/picture.js';
import { unusableFont } from '../drawing/fonts.js';
import type { Host } from '../host.js';
import { causeOf } from './file-errors.js';
import { PACKAGE_ROOT, resolvePackage } from './package-root.js';

const folderOf = once((packageName: string) =>
  dirname(resolvePackage(`${packageName}/package.json`)),
);

// These read without yielding: they are a few files, and waiting on each costs more.
const builtInFont: Host['builtInFont'] = (packageName, file) =>
  readFileSync(join(folderOf(packageName), file));
const builtInPictures = async () => readFileSync(join(PACKAGE_ROOT, 'dist/pictures.jsonl'));

async function builtInLanguage(code: string): Promise<Uint8Array | undefined> {
  const path = join(PACKAGE_ROOT, 'templates/languages', `${code}.yaml`);
  return existsSync(path) ? readFileSync(path) : undefined;
}

async function userFont(path: string): Promise<Uint8Array> {
  try {
    const stats = statSync(path);
    if (!stats.isFile()) throw unusableFont(path, 'it is not a file');
    checkFontBytes(stats.size, path);
    return readFileSync(path);
  } catch (error) {
    throw error instanceof Refusal ? error : unusableFont(path, causeOf(error));
  }
}

/** For a deck in `folder`. `uses` is told each picture's path before it is read. */
export function diskHost(folder?: string, uses?: (path: string) => void): Host {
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
