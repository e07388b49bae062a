// Moves what version 1 stored into version 2. It may be cut off at any point and run again: nothing
// is written twice, and nothing old is removed until all of the new is written.
import * as z from 'zod/mini';
import type { Draft, StoredFile } from '../model/deck.js';
import { fileIdsOf, recordOf, summaryOf, type DeckRecord } from '../model/record.js';
import { importPhoto } from '../photos/import.js';
import { readFile, readRecord, write } from './database.js';
import { slot } from './local.js';
import { clearOldFiles, readOldFile } from './old-files.js';
import { decksIn, workSchema, type Work } from './version-1.js';

/** The work, and what its Undo held. */
const OLD = ['work', 'before'].map((name) => slot('browser', name, workSchema));
const damaged = slot('browser', 'damaged', z.unknown());

interface Migration {
  /** What was in view. It has no deck's id if its product had only been looked at. */
  readonly view?: { readonly id: string; readonly product: string };
  /** Those that couldn't be written, to use until the page is closed. */
  readonly unsaved: readonly { record: DeckRecord; files: readonly StoredFile[] }[];
  readonly trouble?: 'damaged' | 'files';
}

export function hasOldWork(): boolean {
  return OLD.some((one) => one.text() !== undefined);
}

/** `keepPrinter` gives whether it did. */
export async function migrate(
  keepPrinter: (printer: Work['printer']) => boolean,
): Promise<Migration> {
  const works = OLD.map((one) => one.get());
  const [work] = works;
  const decks = new Map<string, Draft>();
  for (const deck of works.flatMap((one) => (one ? decksIn(one) : [])))
    if (!decks.has(deck.id)) decks.set(deck.id, deck);
  const [first] = work ? decksIn(work) : [];
  const view = work && {
    id: first?.product === work.product ? first.id : '',
    product: work.product,
  };

  const unsaved = [];
  let trouble: Migration['trouble'];
  const now = Date.now();
  for (const [age, deck] of [...decks.values()].entries()) {
    const record = (await readRecord(deck.id)) ?? { ...recordOf(deck), changedAt: now - age };
    const files: StoredFile[] = [];
    for (const id of fileIdsOf(deck))
      try {
        files.push(...(await convertedFile(id)));
      } catch {
        trouble = 'files';
      }
    if (!(await write(record, summaryOf(record), files))) unsaved.push({ record, files });
  }
  const isKept = (!work || keepPrinter(work.printer)) && unsaved.length === 0 && !trouble;
  if (!isKept) return { view, unsaved, trouble };

  const unread = OLD.flatMap((one, at) => (works[at] ? [] : (one.text() ?? [])));
  if (unread.length === 0 || damaged.set([damaged.text(), ...unread]))
    await removeOld().catch(() => undefined);
  return { view, unsaved, trouble: unread.length > 0 ? 'damaged' : undefined };
}

/** Gives none if it is done already, or was never stored. */
async function convertedFile(id: string): Promise<StoredFile[]> {
  const old = (await readFile(id)) ? undefined : await readOldFile(id);
  if (!old) return [];
  if (old.size) return [{ ...(await importPhoto(old.drawn ?? old.blob, id)), id }];
  return [{ id, bytes: new Uint8Array(await old.blob.arrayBuffer()) }];
}

/** The files go first, or a cut between the two would leave them where nothing looks. */
async function removeOld(): Promise<void> {
  // Damaged work may name some of them.
  if (damaged.text() === undefined) await clearOldFiles();
  for (const one of OLD) one.remove();
}
