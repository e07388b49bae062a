// A worker, as functions to call. Drawing can't be interrupted, so to cancel is to end the worker.
import { DiagnosticError } from '../../base/diagnostics.js';
import { lazy } from '../../base/memoize.js';
import type { FromWorker, ToWorker } from '../messages.js';
import type { Tasks } from '../worker/main.js';
import { packedFiles, workerCode } from './embedded.js';
import { fileBytes } from './files.js';

interface Call {
  readonly resolve: (output: never) => void;
  readonly reject: (error: Error) => void;
  readonly onProgress?: (share: number) => void;
}

export class CancelledError extends Error {}

// A classic worker from a blob, as Chromium starts no other kind from a file.
const address = lazy(() =>
  URL.createObjectURL(new Blob([workerCode()], { type: 'text/javascript' })),
);

export class WorkerClient {
  #worker?: Worker;
  #hasFiles = false;
  #lastId = 0;
  readonly #calls = new Map<number, Call>();

  /** Rejects with a `DiagnosticError`, as the core does, or with a `CancelledError`. */
  run<Name extends keyof Tasks>(
    task: Name,
    input: Parameters<Tasks[Name]>[0],
    onProgress?: Call['onProgress'],
  ): Promise<Awaited<ReturnType<Tasks[Name]>>> {
    return new Promise((resolve, reject) => {
      const id = ++this.#lastId;
      this.#calls.set(id, { resolve, reject, onProgress });
      const packed = this.#hasFiles ? undefined : packedFiles();
      this.start().postMessage({ id, task, input, packed } satisfies ToWorker, []);
      this.#hasFiles = true;
    });
  }

  start(): Worker {
    if (this.#worker) return this.#worker;
    const worker = new Worker(address());
    worker.addEventListener('message', ({ data }: MessageEvent<FromWorker>) =>
      this.#hear(data, worker),
    );
    worker.addEventListener('error', ({ message }) => this.stop(new Error(message)));
    return (this.#worker = worker);
  }

  stop(reason: Error = new CancelledError()): void {
    this.#worker?.terminate();
    this.#worker = undefined;
    this.#hasFiles = false;
    for (const { reject } of this.#calls.values()) reject(reason);
    this.#calls.clear();
  }

  #hear(message: FromWorker, worker: Worker): void {
    if ('fileId' in message || 'latePath' in message) {
      const answer = (bytes?: Uint8Array) =>
        worker.postMessage({ id: message.id, bytes } satisfies ToWorker, []);
      fileBytes(message).then(answer, () => answer());
      return;
    }
    const call = this.#calls.get(message.id);
    if ('share' in message) {
      call?.onProgress?.(message.share);
      return;
    }
    this.#calls.delete(message.id);
    // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- it is what that task gave
    if ('output' in message) call?.resolve(message.output as never);
    else
      call?.reject(new DiagnosticError('deck', message.failure.errors, message.failure.readings));
  }
}

/** Keeps the preview live, while the other makes PDFs and reads files. */
export const previewWorker = new WorkerClient();
export const taskWorker = new WorkerClient();
