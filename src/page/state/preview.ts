// Keeps the preview up with the work. One job runs at a time, and a stale result is dropped.
import { batch, computed, signal } from '@preact/signals';
import type { Job, Outline, Preview, Sheets } from '../messages.js';
import { troubleOf } from '../trouble.js';
import { Stopped, previewer } from './engine.js';
import { job, product, work } from './current-work.js';

/** A stale job that has run this long is ended, though the next must then start a worker. */
const PATIENCE_MS = 1200;
/** What is half typed is often wrong, so a fault waits for a pause. */
const FAULT_DELAY_MS = 600;

export const preview = signal<Preview>();
export const outline = signal<Outline>();
/** The last good ones. */
export const sheets = signal<Sheets>();
/** The first piece alone, while the page opens. */
export const glimpse = signal<Sheets>();
export const progress = signal<'working' | 'done' | 'cancelled'>('working');

export const faults = computed(() => preview.value?.faults ?? []);
export const areSheetsOld = computed(
  () => progress.value === 'cancelled' || faults.value.length > 0,
);
/** The outline of the deck that is chosen, and not of the one before it. */
export const ownOutline = computed(() =>
  outline.value?.deck === product.value.deck ? outline.value : undefined,
);

let revision = 0;
let changedAt = -Infinity;
const startedAt = signal<number>();
export const isRunning = computed(() => startedAt.value !== undefined);

function show(result: Preview): void {
  batch(() => {
    preview.value = result;
    outline.value = result.outline ?? outline.value;
    sheets.value = result.sheets ?? sheets.value;
    progress.value = 'done';
  });
}

async function attempt(asked: Job): Promise<Preview | undefined> {
  try {
    return await previewer.run('preview', {
      job: asked,
      revision,
      shown: (sheets.peek() ?? glimpse.peek())?.revision,
    });
  } catch (error) {
    return error instanceof Stopped ? undefined : { notes: [], ...troubleOf(error) };
  }
}

async function catchUp(): Promise<void> {
  const mine = revision;
  startedAt.value = performance.now();
  const result = await attempt(job.peek());
  startedAt.value = undefined;
  if (progress.peek() === 'cancelled') return;
  const showIfLatest = () => mine === revision && result && show(result);
  if (mine !== revision) void catchUp();
  else if (result?.faults.length === 0) showIfLatest();
  else setTimeout(showIfLatest, changedAt + FAULT_DELAY_MS - performance.now());
}

export function refresh(): void {
  revision++;
  progress.value = 'working';
  const stale = startedAt.peek();
  if (stale === undefined) void catchUp();
  else
    setTimeout(
      () => startedAt.peek() === stale && previewer.stop(),
      stale + PATIENCE_MS - performance.now(),
    );
}

export function cancelPreview(): void {
  progress.value = 'cancelled';
  previewer.stop();
}

export async function followWork(): Promise<void> {
  // Stored work may be a long job, which must be one that can be cancelled.
  if (Object.keys(work.value.drafts).length === 0) {
    glimpse.value = (await attempt({ ...job.value, isGlimpse: true }))?.sheets;
    // The desk asks for its sheets first.
    await new Promise((resume) => setTimeout(resume));
  }
  job.subscribe(() => {
    if (revision > 0) changedAt = performance.now();
    refresh();
  });
}
