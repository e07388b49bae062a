// The browser's host: what ships is packed in the page, and a person's own files come with each job.
import { deckError } from '../../base/diagnostics.js';
import { quote } from '../../base/format.js';
import { lazy, memoize } from '../../base/memoize.js';
import { isPng, pictureError, type Photo } from '../../base/picture.js';
import { fontError, type World } from '../../base/world.js';
import { nameAmong } from '../../base/file-names.js';
import type { FileInfo, Job } from '../messages.js';
import { inflate, unpack } from '../packed.js';
import { SCREEN_WIDTH, shrunkTo } from '../photos/sizes.js';
import { askForFile } from './channel.js';

let packed = new Map<string, string>();

export function setEmbeddedFiles(files: Readonly<Record<string, string>>): void {
  packed = new Map(Object.entries(files));
}

export function embeddedFile(path: string): Uint8Array {
  const text = packed.get(path);
  if (text === undefined) throw new Error(`the page has no ${path}`);
  return unpack(text);
}

// The core keeps what it has opened by these functions, so they are made once.
const builtInFont = (packageName: string, file: string) => embeddedFile(`${packageName}/${file}`);
const lateFile = async (path: string) => inflate(await askForFile({ latePath: path }));
const scriptFont = (file: string) => lateFile(`fonts/${file}`);
export const builtInPictures = () => lateFile('pictures.jsonl');
const builtInSounds = () => lateFile('sounds.txt');

export function hasLanguage(code: string): boolean {
  return packed.has(`languages/${code}.yaml`);
}

const builtInFile = async (path: string) => (packed.has(path) ? embeddedFile(path) : undefined);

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
