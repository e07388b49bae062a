// A worker's start: it runs the tasks that it is sent.
// oxlint-disable-next-line import/no-unassigned-import -- it must run before any schema is made
import './no-eval.js';
import type { FromWorker, ToWorker } from '../messages.js';
import { failureOf } from '../failure.js';
import { setEmbeddedFiles } from './world.js';
import { openFile, openNames, tryFont, unzip } from './open.js';
import { findPictures, matchPictures, showPicture } from './pictures.js';
import { preview, sheet } from './preview.js';
import { save } from './save.js';
import { download } from './sheets.js';

/** All that the page can ask of a worker. */
const TASKS = {
  preview,
  sheet,
  download,
  save,
  openFile,
  openNames,
  tryFont,
  unzip,
  findPictures,
  matchPictures,
  showPicture,
};

export type Tasks = typeof TASKS;
type Task = (input: unknown, onProgress: (share: number) => void) => unknown;

// oxlint-disable-next-line unicorn/require-post-message-target-origin -- a worker has none
const reply = (message: FromWorker) => postMessage(message);

async function run(id: number, name: string, input: unknown): Promise<void> {
  try {
    // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- WorkerClient.run checks each call
    const task = Reflect.get(TASKS, name) as Task;
    reply({ id, output: await task(input, (share) => reply({ id, share })) });
  } catch (error) {
    reply({ id, failure: failureOf(error) });
  }
}

addEventListener('message', ({ data }: MessageEvent<ToWorker>) => {
  if (data.packed) setEmbeddedFiles(data.packed);
  void run(data.id, data.task, data.input);
});
