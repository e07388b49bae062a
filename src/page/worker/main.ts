// A worker's start: it runs the tasks that it is sent.
// oxlint-disable-next-line import/no-unassigned-import -- it must run before any schema is made
import './no-eval.js';
import { filesInZip } from '../../engine/index.js';
import type { ToWorker } from '../messages.js';
import { failureOf } from '../failure.js';
import { receiveFile, send } from './channel.js';
import { setEmbeddedFiles } from './world.js';
import { openFile, openNames, tryFont } from './open.js';
import { readInput } from './lists.js';
import { piecePictures } from './piece-pictures.js';
import { findPictures, matchPictures, showPicture } from './pictures.js';
import { check, firstSheet, ownLetters, preview, sheet } from './preview.js';
import { save } from './save.js';
import { download } from './sheets.js';

/** All that the page can ask of a worker. */
const TASKS = {
  preview,
  sheet,
  firstSheet,
  piecePictures,
  check,
  ownLetters,
  download,
  save,
  readInput,
  openFile,
  openNames,
  tryFont,
  filesInZip,
  findPictures,
  matchPictures,
  showPicture,
};

export type Tasks = typeof TASKS;
type Task = (input: unknown, onProgress: (share: number) => void) => unknown;

async function run(id: number, name: string, input: unknown): Promise<void> {
  try {
    // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- WorkerClient.run checks each call
    const task = Reflect.get(TASKS, name) as Task;
    send({ id, output: await task(input, (share) => send({ id, share })) });
  } catch (error) {
    send({ id, failure: failureOf(error) });
  }
}

addEventListener('message', ({ data }: MessageEvent<ToWorker>) => {
  if ('bytes' in data) return receiveFile(data.id, data.bytes);
  if (data.packed) setEmbeddedFiles(data.packed);
  return void run(data.id, data.task, data.input);
});
