// The work in hand. Every change passes through here, to be stored and, if it takes something away,
// to be undone.
import { batch, computed, signal } from '@preact/signals';
import type { Job } from '../messages.js';
import { VERSION, type Draft, type Work } from '../work.js';
import { dropFilesBut, files, loadFiles } from './files.js';
import { FIRST, productFor, type Product } from './products.js';
import { BEFORE_KEY, WORK_KEY, eraseDamaged, isStoreKnown, loadWork, saveWork } from './store.js';
import { toast } from './toast.js';

const LETTER_PAPER = /-(US|CA|MX|PR|PH|CL|CO|VE|CR|GT|PA|DO|SV|NI|BZ)\b/i;

export const EMPTY_DRAFT: Draft = { settings: {}, files: {} };

function freshWork(): Work {
  const paper = LETTER_PAPER.test(navigator.language) ? 'letter' : 'a4';
  return { version: VERSION, product: FIRST.id, drafts: {}, printer: { 'print.paper': paper } };
}

export const work = signal(loadWork(WORK_KEY) ?? freshWork());
export const before = signal(loadWork(BEFORE_KEY));

export const productOf = (some: Work): Product => productFor(some.product) ?? FIRST;
export const draftOf = (some: Work, deck = productOf(some).deck): Draft =>
  some.drafts[deck] ?? EMPTY_DRAFT;

export const product = computed(() => productOf(work.value));
export const draft = computed(() => draftOf(work.value));

export function jobOf(some: Work): Job {
  const { deck, pieces, sample } = productOf(some);
  const own = draftOf(some);
  const held = Object.entries(own.files).flatMap(([name, id]) => {
    const file = files.value.get(id);
    return file ? [[name, file] as const] : [];
  });
  return {
    deck,
    sample,
    draft: { ...own, pieces: own.pieces ?? pieces },
    printer: some.printer,
    files: new Map(held),
  };
}

export const job = computed(() => jobOf(work.value));

export function withDraft(some: Work, changes: Partial<Draft>, deck = productOf(some).deck): Work {
  return { ...some, drafts: { ...some.drafts, [deck]: { ...draftOf(some, deck), ...changes } } };
}

export function change(next: Work): void {
  saveWork(WORK_KEY, next);
  work.value = next;
}

export function edit(changes: Partial<Draft>): void {
  change(withDraft(work.value, changes));
}

function setBefore(earlier: Work | undefined): void {
  saveWork(BEFORE_KEY, earlier);
  before.value = earlier;
}

/** For a change that takes something away. `text` says what was done. */
export function replace(next: Work, text: string): void {
  batch(() => {
    setBefore(work.value);
    change(next);
    toast.value = { text, canUndo: true };
  });
}

/** What was done since is not lost either: undoing again brings it back. */
export function undo(): void {
  if (before.value) replace(before.value, 'Your earlier work is back.');
}

export function startAfresh(): void {
  const fresh = freshWork();
  // Pressing it twice must not leave only an empty page to go back to.
  if (JSON.stringify(fresh) !== JSON.stringify(work.value)) replace(fresh, '');
  const forget = () => {
    setBefore(undefined);
    toast.value = { text: 'Your earlier work is erased from this browser.' };
    eraseDamaged();
    void tidyFiles([]);
  };
  toast.value = before.value
    ? {
        text: 'Started afresh.',
        canUndo: true,
        actions: [{ label: 'Erase it for good', run: forget }],
      }
    : { text: 'Started afresh.' };
}

function fileIds(): string[] {
  const drafts = [work.value, before.value].flatMap((some) => Object.values(some?.drafts ?? {}));
  return drafts.flatMap((one) => Object.values(one.files));
}

/** Drops the photos and fonts that nothing names any more. */
export async function tidyFiles(justAdded = [...files.value.keys()]): Promise<void> {
  try {
    if (isStoreKnown()) await dropFilesBut([...fileIds(), ...justAdded]);
  } catch {
    // A blocked store has nothing to tidy, and has had its warning.
  }
}

export async function resume(): Promise<void> {
  // Another tab's changes are taken up here, or the next key in this one would write over them.
  addEventListener('storage', () => {
    work.value = loadWork(WORK_KEY) ?? work.value;
    before.value = loadWork(BEFORE_KEY);
    void loadFiles(fileIds());
  });
  await loadFiles(fileIds());
}
