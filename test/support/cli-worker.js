// Runs command lines one after another in the built bundle, which spares each the start of a process.
import { closeSync, openSync, readFileSync, writeFileSync } from 'node:fs';
import { parentPort, workerData } from 'node:worker_threads';

const { port, done, capture } = workerData;

async function outcomeOf(words) {
  const { run } = await import('../../dist/run.js');
  const fd = openSync(capture, 'w');
  let stderr = '';
  Object.defineProperties(process, {
    stdout: { configurable: true, value: { fd, write: (data) => writeFileSync(fd, data) } },
    stderr: { configurable: true, value: { write: (text) => (stderr += text) } },
  });
  const status = await run(words);
  closeSync(fd);
  return { status, stdout: readFileSync(capture), stderr };
}

parentPort.on('message', async (words) => {
  port.postMessage(await outcomeOf(words).catch((error) => ({ error })), []);
  Atomics.store(done, 0, 1);
  Atomics.notify(done, 0);
});
