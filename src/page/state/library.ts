// Your decks, and the one that is in view. Whatever is kept here is stored at once, and other tabs are told.
import { batch, computed, signal } from '@preact/signals';
import * as z from 'zod/mini';
import { blankDeck, newId, type Draft } from '../model/deck.js';
import { FIRST, productOf } from '../model/products.js';
import { fileIdsOf, recordOf, summaryOf, type DeckRecord, type Summary } from '../model/record.js';
import { readRecord, readSummaries, tidy, write } from '../store/database.js';
import { slot } from '../store/local.js';
import { files, loadFiles } from './files.js';

/** A deck to show; or if there is none with that id, a product to look at. */
export const viewSchema = z.object({ id: z.string(), product: z.string() });
export type View = z.infer<typeof viewSchema>;

const lastViews = [slot('tab', 'view', viewSchema), slot('browser', 'view', viewSchema)];
const lastChange = slot('browser', 'changed', z.object({ id: z.string(), nonce: z.string() }));

export const current = signal(recordOf(blankDeck(FIRST)));
export const deck = computed(() => current.value.deck);
export const product = computed(() => productOf(deck.value));

const summaries = signal<ReadonlyMap<string, Summary>>(new Map());
/** The latest first. */
export const listed = computed(() =>
  [...summaries.value.values()]
    .filter(({ isListed }) => isListed)
    .toSorted((a, b) => b.changedAt - a.changedAt),
);

/** Those that this tab has met. Where the store is full or blocked, they are all that there is. */
const records = new Map<string, DeckRecord>();
/** By deck, the files that this tab knows to be stored for it. */
const storedFiles = new Map<string, readonly string[]>();

export function viewOf({ id, product: name }: Draft): View {
  return { id, product: name };
}

export function lastView(): View | undefined {
  return lastViews.map((one) => one.get()).find(Boolean);
}

/** Puts it in memory alone. */
export function hold(record: DeckRecord): void {
  const { id } = record.deck;
  records.set(id, record);
  batch(() => {
    if (record.changedAt > 0) summaries.value = new Map(summaries.value).set(id, summaryOf(record));
    if (current.value.deck.id === id) current.value = record;
  });
}

export async function keep(record: DeckRecord): Promise<void> {
  const { id } = record.deck;
  hold(record);
  if (current.value === record) rememberView();
  const summary = summaries.value.get(id);
  if (!summary) return;
  const unstored = summary.fileIds.filter((one) => !storedFiles.get(id)?.includes(one));
  const held = unstored.flatMap((one) => files.value.get(one) ?? []);
  if (!(await write(record, summary, held))) return;
  if (storedFiles.get(id)?.some((one) => !summary.fileIds.includes(one))) void tidy(() => false);
  // Another tab may tidy away the files of a deck that isn't listed.
  storedFiles.set(id, summary.isListed ? summary.fileIds : []);
  lastChange.set({ id, nonce: newId() });
}

/** Gives it as it was last changed, here or in another tab. */
export async function recordFor(id: string): Promise<DeckRecord | undefined> {
  const stored = await readRecord(id);
  const isNewer = () => stored && stored.changedAt > (records.get(id)?.changedAt ?? 0);
  if (stored && isNewer()) {
    await loadFiles(fileIdsOf(stored.deck));
    if (isNewer()) {
      hold(stored);
      storedFiles.set(id, stored.isDeleted ? [] : summaryOf(stored).fileIds);
    }
  }
  return records.get(id);
}

/** For one that has been shown, or that `recordFor` has given. */
export function heldRecord(id: string): DeckRecord | undefined {
  return records.get(id);
}

export function showRecord(record: DeckRecord): void {
  records.set(record.deck.id, record);
  current.value = record;
  rememberView();
}

export async function recordToShow(view: View): Promise<DeckRecord> {
  const record = await recordFor(view.id);
  return record && !record.isDeleted ? record : recordOf(blankDeck(productOf(view)));
}

/** For the start, which is no choice of the person's and so stores nothing. */
export async function resumeView(view: View | undefined): Promise<void> {
  if (view) current.value = await recordToShow(view);
  records.set(deck.value.id, current.value);
}

function rememberView(): void {
  for (const one of lastViews) one.set(viewOf(deck.value));
}

export async function refreshSummaries(): Promise<void> {
  const stored = (await readSummaries()) ?? [];
  const newer = stored.filter(
    ({ id, changedAt }) => changedAt > (summaries.value.get(id)?.changedAt ?? 0),
  );
  if (newer.length > 0)
    summaries.value = new Map([...summaries.value, ...newer.map((one) => [one.id, one] as const)]);
}

export function followOtherTabs(): void {
  const catchUp = async (id: string) => {
    if (id === deck.value.id) await recordFor(id);
    if (current.value.isDeleted) showRecord(recordOf(blankDeck(product.value)));
    await refreshSummaries();
  };
  lastChange.follow(({ id }) => void catchUp(id));
  // A tab that was asleep has heard nothing.
  document.addEventListener(
    'visibilitychange',
    () => document.hidden || void catchUp(deck.value.id),
  );
}
