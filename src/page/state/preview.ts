// Keeps the preview up with the work. One job runs at a time, and a stale result is dropped.
import { batch, computed, signal } from '@preact/signals';
import { failureOf } from '../failure.js';
import type { Job, Setup, Preview, Proof } from '../messages.js';
import { isUnread, job, onceRead } from './job.js';
import { deck } from './library.js';
import { CancelledError, previewWorker } from './workers.js';

/** A stale job that has run this long is ended, though the next must then start a worker. */
const STALE_TIMEOUT_MS = 1200;
/** What is half typed is often wrong, so a fault waits for a pause. */
const ERROR_DELAY_MS = 600;

export const preview = signal<Preview>();
export const setup = signal<Setup>();
/** The last good ones. */
export const sheets = signal<Proof>();
/** The first piece alone, until the rest have been drawn. */
export const firstSheets = signal<Proof>();
export const progress = signal<'working' | 'done' | 'cancelled'>('working');

export const errors = computed(() => preview.value?.errors ?? []);
export const areSheetsOld = computed(
  () => progress.value === 'cancelled' || errors.value.length > 0,
);
/** The setup of the deck that is chosen, and not of the one before it. */
export const ownSetup = computed(() =>
  setup.value?.deckId === deck.value.id ? setup.value : undefined,
);

let revision = 0;
let changedAt = -Infinity;
/** A new worker is slow, so its first job is the first piece alone. */
let isCold = true;
const startedAt = signal<number>();
export const isRunning = computed(() => startedAt.value !== undefined);

function show(result: Preview): void {
  batch(() => {
    preview.value = result;
    setup.value = result.setup ?? setup.value;
    sheets.value = result.sheets ?? sheets.value;
    firstSheets.value = undefined;
    progress.value = 'done';
  });
}

async function attempt(asked: Job): Promise<Preview | undefined> {
  try {
    // Its rows make another job.
    if (isUnread(deck.peek()))
      return await onceRead(deck.peek(), previewWorker).then(() => undefined);
    return await previewWorker.run('preview', {
      job: asked,
      revision,
      shown: (firstSheets.peek() ?? sheets.peek())?.revision,
    });
  } catch (error) {
    return error instanceof CancelledError
      ? undefined
      : { warnings: [], errors: failureOf(error).errors };
  }
}

async function catchUp(): Promise<void> {
  const mine = revision;
  startedAt.value = performance.now();
  const result = await attempt({ ...job.peek(), isFirstPieceOnly: isCold });
  isCold = false;
  startedAt.value = undefined;
  if (progress.peek() === 'cancelled') return;
  const showIfLatest = () => mine === revision && result && show(result);
  if (mine !== revision) void catchUp();
  else if (result?.isPartial) {
    firstSheets.value = result.sheets;
    // The desk asks for its sheets first.
    setTimeout(() => mine === revision && progress.peek() === 'working' && refresh());
  } else if (result?.errors.length === 0) showIfLatest();
  else setTimeout(showIfLatest, changedAt + ERROR_DELAY_MS - performance.now());
}

export function refresh(): void {
  revision++;
  progress.value = 'working';
  const stale = startedAt.peek();
  if (stale === undefined) void catchUp();
  else
    setTimeout(
      () => startedAt.peek() === stale && previewWorker.stop(),
      stale + STALE_TIMEOUT_MS - performance.now(),
    );
}

export function cancelPreview(): void {
  progress.value = 'cancelled';
  previewWorker.stop();
}

export function followWork(): void {
  job.subscribe(() => {
    if (revision > 0) changedAt = performance.now();
    refresh();
  });
}
