// The browser's host: what ships comes from the page and its parts, and a person's own files come with each job.
import { deckError } from '../../base/diagnostics.js';
import { quote } from '../../base/format.js';
import { lazy, memoize } from '../../base/memoize.js';
import { isPng, pictureError, type Photo } from '../../base/picture.js';
import { fontError, type World } from '../../base/world.js';
import { nameAmong } from '../../base/file-names.js';
import type { FileInfo, Job } from '../messages.js';
import { PICTURES, SOUNDS } from '../parts.js';
import { SCREEN_WIDTH, shrunkTo } from '../photos/sizes.js';
import { askForFile } from './channel.js';
import { hasFile, shippedFile, shippedFileNow } from './files.js';

// The core keeps what it has opened by these functions, so they are made once.
const builtInFont = (packageName: string, file: string) => shippedFileNow(`${packageName}/${file}`);
const scriptFont = (file: string) => shippedFile(`fonts/${file}`);
export const builtInPictures = () => shippedFile(PICTURES);
const builtInSounds = () => shippedFile(SOUNDS);
const builtInFile = async (path: string) => (hasFile(path) ? shippedFile(path) : undefined);

export const hasLanguage = (code: string) => hasFile(`languages/${code}.yaml`);

const fontBytes = memoize((fileId: string) => askForFile({ fileId }), 2);
const photos = new Map<string, Photo>();

export function pageWorld(files: Job['files'], use: 'screen' | 'paper'): World {
  const fileNamed = (name: string) => files.get(nameAmong(files.keys(), name) ?? '');
  return {
    builtInFont,
    scriptFont,
    builtInFile,
    builtInPictures,
    builtInSounds,
    async userFont(name) {
      const file = fileNamed(name);
      if (!file) throw fontError(name, 'the page has no such file; choose it, or drop it here');
      return fontBytes(file.id);
    },
    async userDesign(name, place) {
      const hint = 'open it together with this deck, or drop it here';
      throw deckError(
        'bad-file',
        place,
        `is the file ${quote(name)}, which the page doesn't have`,
        hint,
      );
    },
    async userPicture(name) {
      const { id, photo } = fileNamed(name) ?? {};
      if (!id || !photo)
        throw pictureError('is missing', 'drop that file on the page, or choose another picture');
      const key = `${id} ${use}`;
      const made = photos.get(key) ?? photoOf(name, id, photo, use);
      photos.set(key, made);
      return made;
    },
  };
}

function photoOf(
  name: string,
  fileId: string,
  { size }: NonNullable<FileInfo['photo']>,
  use: 'screen' | 'paper',
): Photo {
  const small = lazy(() => askForFile({ fileId, size: 'small' }));
  return {
    kind: 'photo',
    name,
    size,
    isVector: false,
    async pixels(width) {
      const wanted = shrunkTo(size, use === 'screen' ? SCREEN_WIDTH : width);
      const bytes = await (use === 'screen' ? small() : askForFile({ fileId, size: wanted }));
      return { format: isPng(bytes) ? 'png' : 'jpeg', bytes, ...wanted };
    },
  };
}
