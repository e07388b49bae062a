import { writeBackup } from './backup.js';
import { download, toPrint } from './download.js';
import { withParts } from './files.js';
import { openLink } from './link.js';
import { readInput } from './lists.js';
import { lookPictures } from './look-pictures.js';
import { openDesign, openFile, tryFont, unzip } from './open.js';
import { piecePictures } from './piece-pictures.js';
import { findPictures, showPicture } from './pictures.js';
import { firstSheet, outline, ownLetters, preview, sheet } from './preview.js';
import { save } from './save.js';
import { upgrade } from './upgrade.js';

/** All that the page can ask of a worker. */
// prettier-ignore
export const TASKS = {
  preview, outline, sheet, firstSheet, piecePictures, lookPictures, ownLetters, findPictures, showPicture,
  readInput, openFile, openDesign, openLink, unzip, tryFont, upgrade,
  download, toPrint, save, writeBackup,
};

export type Tasks = typeof TASKS;

type OnProgress = (share: number) => void;

export function runTask(name: string, input: unknown, onProgress: OnProgress): Promise<unknown> {
  // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- WorkerClient.run checks each call
  const task = Reflect.get(TASKS, name) as (input: unknown, onProgress: OnProgress) => unknown;
  return withParts(() => task(input, onProgress));
}
