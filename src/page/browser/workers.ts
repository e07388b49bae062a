// A worker, as functions to call. Drawing can't be interrupted, so to cancel is to end the worker.
import { signal } from '@preact/signals';
import { DiagnosticError } from '../../base/diagnostics.js';
import { lazy } from '../../base/memoize.js';
import { isPng } from '../../base/picture.js';
import type { FileRequest, FromWorker, ToWorker } from '../messages.js';
import type { StoredFile } from '../model/deck.js';
import { pixelsOf, redraw, withBitmap } from '../photos/draw.js';
import { CancelledError, type Runner } from '../session/host.js';
import type { Download } from '../site/download.js';
import { packedFiles, partList, ready, workerCode } from './embedded.js';
import { downloadOf, partBytes } from './parts.js';

interface Call {
  readonly resolve: (output: never) => void;
  readonly reject: (error: Error) => void;
  readonly onProgress?: (share: number) => void;
}

// A classic worker from a blob, as Chromium starts no other kind from a file.
const address = lazy(() =>
  URL.createObjectURL(new Blob([workerCode()], { type: 'text/javascript' })),
);
const post = (worker: Worker, message: ToWorker) => worker.postMessage(message, []);

export class WorkerClient implements Runner {
  readonly #asked = signal<readonly Download[]>([]);
  #worker?: Worker;
  #lastId = 0;
  readonly #calls = new Map<number, Call>();

  constructor(private readonly fileWith: (id: string) => StoredFile | undefined) {}

  run: Runner['run'] = (task, input, onProgress) =>
    new Promise((resolve, reject) => {
      const id = ++this.#lastId;
      this.#calls.set(id, { resolve, reject, onProgress });
      post(this.start(), { id, task, input });
    });

  /** A part of the site that it is waiting for. */
  get awaited(): Download | undefined {
    const late = this.#asked.value.filter(({ state }) => state.value !== 'held');
    return late.find(({ hasFailed }) => hasFailed) ?? late.at(-1);
  }

  start(): Worker {
    if (this.#worker) return this.#worker;
    const worker = new Worker(address());
    worker.addEventListener('message', ({ data }: MessageEvent<FromWorker>) =>
      this.#hear(data, worker),
    );
    worker.addEventListener('error', ({ message }) => this.stop(new Error(message)));
    void ready.then(() => post(worker, { packed: packedFiles(), parts: partList() }));
    return (this.#worker = worker);
  }

  stop(reason: Error = new CancelledError()): void {
    this.#worker?.terminate();
    this.#worker = undefined;
    this.#asked.value = [];
    for (const { reject } of this.#calls.values()) reject(reason);
    this.#calls.clear();
  }

  #hear(message: FromWorker, worker: Worker): void {
    if ('fileId' in message || 'part' in message || 'svg' in message) {
      const answer = (bytes?: Uint8Array) => post(worker, { id: message.id, bytes });
      this.#bytesFor(message).then(answer, () => answer());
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

  async #bytesFor(request: FileRequest): Promise<Uint8Array | undefined> {
    if ('part' in request) {
      const download = downloadOf(request.part);
      if (download) this.#asked.value = [...this.#asked.peek(), download];
      return partBytes(request.part);
    }
    if ('svg' in request) return pixelsOf(request.svg, request.size);
    const { fileId, size } = request;
    const file = this.fileWith(fileId);
    if (!file || !size) return file?.bytes;
    if (size === 'small') return file.photo?.small;
    const format = file.photo && isPng(file.photo.small) ? 'clear' : 'jpeg';
    return withBitmap(new Blob([file.bytes]), (bitmap) => redraw(bitmap, size, format));
  }
}
