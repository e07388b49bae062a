// A worker's start: it runs the tasks that it is sent.
// oxlint-disable-next-line import/no-unassigned-import -- it must run before any schema is made
import './no-eval.js';
import { failureOf } from '../failure.js';
import type { ToWorker } from '../messages.js';
import { receiveFile, send } from './channel.js';
import { TASKS } from './tasks.js';
import { setEmbeddedFiles } from './world.js';

type Task = (input: unknown, onProgress: (share: number) => void) => unknown;

const hasFiles = new Promise((resolve) =>
  addEventListener('message', ({ data }: MessageEvent<ToWorker>) => {
    if ('packed' in data) resolve(setEmbeddedFiles(data.packed));
    else if ('bytes' in data) receiveFile(data.id, data.bytes);
    else void run(data.id, data.task, data.input);
  }),
);

async function run(id: number, name: string, input: unknown): Promise<void> {
  await hasFiles;
  try {
    // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- WorkerClient.run checks each call
    const task = Reflect.get(TASKS, name) as Task;
    send({ id, output: await task(input, (share) => send({ id, share })) });
  } catch (error) {
    send({ id, failure: failureOf(error) });
  }
}
