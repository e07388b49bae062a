// Finds a deck's picture on the disk, and keeps to the deck's own folder.
import { existsSync, realpathSync, statSync } from 'node:fs';
import { basename, dirname, isAbsolute, resolve } from 'node:path';
import type { DiagnosticError } from '../base/diagnostics.js';
import { withSlashes } from '../base/file-names.js';
import { didYouMean } from '../base/format.js';
import { checkPictureBytes, pictureError } from '../base/picture.js';
import { errorCode, errorReason } from './file-errors.js';
import { filesIn, isWithin } from './folders.js';

export function unreadablePictureError(error: unknown): DiagnosticError {
  return pictureError(`can't be read: ${errorReason(error)}`, 'name a file that you can open');
}

/** Gives where its links lead. `uses` is told the path before it is looked at. */
export function pictureFile(
  name: string,
  folder: string | undefined,
  uses?: (path: string) => void,
): string {
  if (folder === undefined)
    throw pictureError('is a file, and this deck has no folder', 'give the deck a fileName');
  const outside = () =>
    pictureError("is outside the deck's folder", 'move it into that folder, or into one below it');
  const written = withSlashes(name);
  if (/^[a-z]:/i.test(written) && !isAbsolute(written)) throw outside();
  const composed = resolve(folder, written);
  if (!isWithin(folder, composed)) throw outside();
  // A Mac stores accents apart from their letters.
  const path = [composed, resolve(folder, written.normalize('NFD'))].find(existsSync) ?? composed;
  uses?.(path);
  return checkedFile(path, "the deck's folder", (target) => {
    if (!isWithin(realpathSync(folder), target)) throw outside();
  });
}

/** One that a flag names is relative to the working folder, and may lie anywhere. */
export function anyPictureFile(name: string, uses?: (path: string) => void): string {
  uses?.(resolve(name));
  return checkedFile(resolve(name), 'the folder that you are in');
}

function checkedFile(path: string, start: string, checkPlace?: (target: string) => void): string {
  try {
    const target = realpathSync(path);
    checkPlace?.(target);
    const stats = statSync(target);
    if (!stats.isFile()) throw pictureError('is not a file', 'name a JPEG, PNG, WebP or SVG file');
    checkPictureBytes(stats.size);
    return target;
  } catch (error) {
    if (!errorCode(error)?.startsWith('E')) throw error;
    if (errorCode(error) !== 'ENOENT') throw unreadablePictureError(error);
    const hint = didYouMean(basename(path), filesIn(dirname(path)), `give its path from ${start}`);
    throw pictureError('is missing', hint);
  }
}
