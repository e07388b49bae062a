// All that a session takes from outside, so that it runs as well in a test as in a browser.
import type { ReadonlySignal } from '@preact/signals';
import type { Framing } from '../../base/picture.js';
import type { Printer, StoredFile } from '../model/deck.js';
import type { Database } from '../store/database.js';
import type { SLOTS } from '../store/slots.js';
import type { Tasks } from '../worker/tasks.js';

export class CancelledError extends Error {}

export interface Runner {
  /** Rejects with a `DiagnosticError`, as the core does, or with a `CancelledError`. */
  run<Name extends keyof Tasks>(
    task: Name,
    input: Parameters<Tasks[Name]>[0],
    onProgress?: (share: number) => void,
  ): Promise<Awaited<ReturnType<Tasks[Name]>>>;
  /** Cancels whatever it is running. */
  stop(): void;
}

export interface Host {
  readonly database: Database;
  readonly slots: typeof SLOTS;
  /** It makes PDFs and reads files, while another keeps the preview live. */
  readonly worker: Runner;
  readonly usualPrinter: Printer;
  /** Whether the built-in pictures have yet to be fetched. */
  readonly lacksPictures?: ReadonlySignal<boolean>;
  importPhoto(file: Blob, name: string, framing?: Framing): Promise<StoredFile>;
}
