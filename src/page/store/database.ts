// The decks and their files, in IndexedDB. Whatever fails here is warned of, and the page goes on
// with what it has in memory.
import { deleteDB, openDB, type DBSchema, type IDBPDatabase } from 'idb';
import { lazy } from '../../base/memoize.js';
import type { StoredFile } from '../model/deck.js';
import { toStored, type DeckRecord, type Summary } from '../model/record.js';
import { isSealed } from './areas.js';
import { clearWarning, warnOf } from './warning.js';

const NAME = 'letterdeck.decks';
const VERSION = 2;
const STORES = ['summaries', 'records', 'files'] as const;

interface Schema extends DBSchema {
  summaries: { key: string; value: Summary };
  records: { key: string; value: DeckRecord };
  files: { key: string; value: StoredFile };
}

let database: IDBPDatabase<Schema> | undefined;
let onTaken: (() => void) | undefined;

/** `run` is for when another tab erases the store, or a newer letterdeck takes it over. */
export function whenStoreIsTaken(run: () => void): void {
  onTaken = run;
}

/** Making the database takes long enough to hold up a first visit, so it waits until it is wanted. */
const connected = lazy(() => connect().catch((error: unknown) => warnOf(NAME, error)));

async function connect(): Promise<void> {
  database = await openDB<Schema>(NAME, VERSION, {
    upgrade(fresh) {
      fresh.createObjectStore('summaries', { keyPath: 'id' });
      fresh.createObjectStore('records', { keyPath: 'deck.id' });
      fresh.createObjectStore('files', { keyPath: 'id' });
    },
    blocking() {
      close();
      onTaken?.();
    },
  });
}

function close(): void {
  database?.close();
  database = undefined;
}

async function using<Result>(about: string, task: (open: IDBPDatabase<Schema>) => Promise<Result>) {
  if (!database) await connected();
  if (isSealed()) return undefined;
  try {
    const result = database && (await task(database));
    if (database) clearWarning(about);
    return result;
  } catch (error) {
    warnOf(about, error);
    return undefined;
  }
}

export const readSummaries = () => using(NAME, (open) => open.getAll('summaries'));
export const readRecord = (id: string) => using(NAME, (open) => open.get('records', id));
export const readFile = (id: string) => using(NAME, (open) => open.get('files', id));

/** All of it or none, and begun at once, so that not even the last key is lost. Gives whether it was kept. */
export function write(record: DeckRecord, summary: Summary, files: readonly StoredFile[]) {
  return using(summary.id, async (open) => {
    const writing = open.transaction(STORES, 'readwrite', { durability: 'strict' });
    // The summary comes last, so that a deck is never listed without being there.
    const puts = [
      ...files.map((file) => writing.objectStore('files').put(file)),
      writing.objectStore('records').put(toStored(record)),
      writing.objectStore('summaries').put(summary),
    ];
    writing.commit();
    await Promise.all([writing.done, ...puts]);
    return true;
  });
}

/** Drops the decks that `isOver`, and then the files that no deck names. */
export async function tidy(isOver: (summary: Summary) => boolean): Promise<void> {
  await using(NAME, async (open) => {
    const tidying = open.transaction(STORES, 'readwrite');
    const summaries = await tidying.objectStore('summaries').getAll();
    const kept = new Set(summaries.flatMap((one) => (isOver(one) ? [] : one.fileIds)));
    const unused = (await tidying.objectStore('files').getAllKeys()).filter((id) => !kept.has(id));
    await Promise.all([
      tidying.done,
      ...unused.map((id) => tidying.objectStore('files').delete(id)),
      ...summaries
        .filter(isOver)
        .flatMap(({ id }) =>
          (['summaries', 'records'] as const).map((name) => tidying.objectStore(name).delete(id)),
        ),
    ]);
  });
}

/** It is emptied first, since a tab that is asleep can hold up the deleting. */
export async function eraseStore(): Promise<void> {
  await connected();
  const open = database;
  const emptying = open && Promise.all(STORES.map((name) => open.clear(name)));
  close();
  await emptying;
  await new Promise((blocked) => {
    // A store that can't be reached holds nothing.
    Promise.resolve()
      .then(() => deleteDB(NAME, { blocked }))
      .then(blocked, blocked);
  });
}
