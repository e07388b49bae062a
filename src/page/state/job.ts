// A deck as a worker is given it.
import { computed, signal } from '@preact/signals';
import type { Job } from '../messages.js';
import type { Draft } from '../model/deck.js';
import { rowsOf, settingsOf } from '../model/list.js';
import { productOf } from '../model/products.js';
import { setRead } from './changes.js';
import { files } from './files.js';
import { deck, heldRecord } from './library.js';
import { printer } from './printer.js';
import type { WorkerClient } from './workers.js';

/** The lost cards or tiles to print. It is for one download, and is no part of the deck. */
export const reprint = signal('');
export const isReprinting = computed(() => /[^\s,]/.test(reprint.value));

const shown = computed(() => `${deck.value.id} ${deck.value.product}`);
shown.subscribe(() => (reprint.value = ''));

export function jobOf(some: Draft): Job {
  const { id, opened, fileName, input, groups } = some;
  const settings = settingsOf(some);
  const { template, title, pieces, sample, file: preset } = productOf(some);
  const own = rowsOf(some);
  const isSample = !own && !(settings['alphabet'] ?? opened?.['alphabet']) && sample !== undefined;
  const held = Object.entries(some.files).flatMap(([name, fileId]) => {
    const file = files.value.get(fileId);
    const photo = file?.photo && { format: file.photo.format, size: file.photo.size };
    return file ? [[name, { id: fileId, photo }] as const] : [];
  });
  return {
    deckId: id,
    template,
    opened: preset ? { ...opened, ...preset } : opened,
    fileName,
    productTitle: title,
    rows: isSample ? sample : own,
    isSample,
    listErrors: input?.read?.errors ?? [],
    settings,
    printer: printer.value,
    pieces: some.pieces ?? pieces,
    groups,
    files: new Map(held),
  };
}

export const job = computed((): Job => ({
  ...jobOf(deck.value),
  only: isReprinting.value ? reprint.value.trim() : undefined,
}));

export function isUnread({ input }: Draft): boolean {
  return input !== undefined && !input.read;
}

/** Gives the deck as it stands once its text or its file has been read. */
export async function onceRead(some: Draft, worker: WorkerClient): Promise<Draft> {
  const latest = heldRecord(some.id)?.deck ?? some;
  if (!latest.input || latest.input.read) return latest;
  const { input, rows = [] } = latest;
  const hasPhrases = rows.some(({ letter }) => letter.includes(' '));
  setRead(latest.id, input, await worker.run('readInput', { ...input, hasPhrases }));
  return onceRead(latest, worker);
}
