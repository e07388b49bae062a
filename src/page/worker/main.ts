// A worker's start: it runs the tasks that it is sent.
// oxlint-disable-next-line import/no-unassigned-import -- it must run before any schema is made
import './no-eval.js';
import { lazy } from '../../base/memoize.js';
import { failureOf } from '../failure.js';
import type { ToWorker } from '../messages.js';
import { receiveFile, send } from './channel.js';
import { setShipped, shippedFile } from './files.js';
import { runTask } from './tasks.js';

declare function importScripts(address: string): void;

/** For loader.ts, on a site. */
export const addReaders = lazy(async () => {
  const code = new Blob([await shippedFile('readers.js')], { type: 'text/javascript' });
  importScripts(URL.createObjectURL(code));
});

const hasFiles = new Promise((resolve) =>
  addEventListener('message', ({ data }: MessageEvent<ToWorker>) => {
    if ('packed' in data) resolve(setShipped(data));
    else if ('bytes' in data) receiveFile(data.id, data.bytes);
    else void run(data.id, data.task, data.input);
  }),
);

async function run(id: number, name: string, input: unknown): Promise<void> {
  await hasFiles;
  try {
    send({ id, output: await runTask(name, input, (share) => send({ id, share })) });
  } catch (error) {
    send({ id, failure: failureOf(error) });
  }
}
