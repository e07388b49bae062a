// Photos and fonts, which are too large for localStorage. The work names each by its id.
import { signal } from '@preact/signals';
import { lazy } from '../../base/memoize.js';
import type { StoredFile } from '../work.js';
import { warnOf } from './store.js';

const STORE = 'files';

export const files = signal<ReadonlyMap<string, StoredFile>>(new Map());

const database = lazy<Promise<IDBDatabase>>(
  () =>
    new Promise((resolve, reject) => {
      const opening = indexedDB.open('letterdeck', 1);
      opening.addEventListener('upgradeneeded', () =>
        opening.result.createObjectStore(STORE, { keyPath: 'id' }),
      );
      opening.addEventListener('success', () => resolve(opening.result));
      opening.addEventListener('error', () => reject(opening.error));
    }),
);

async function inStore<Result>(mode: IDBTransactionMode, use: (store: IDBObjectStore) => Result) {
  const transaction = (await database()).transaction(STORE, mode);
  const result = use(transaction.objectStore(STORE));
  await new Promise((resolve, reject) => {
    transaction.addEventListener('complete', resolve);
    transaction.addEventListener('abort', () => reject(transaction.error));
  });
  return result;
}

function cacheFiles(more: readonly StoredFile[]): void {
  files.value = new Map([...files.value, ...more.map((file) => [file.id, file] as const)]);
}

/** A file that can't be stored can still be printed, until the page is closed. */
export async function saveFiles(more: readonly StoredFile[]): Promise<void> {
  if (more.length === 0) return;
  cacheFiles(more);
  await inStore('readwrite', (store) => more.map((file) => store.put(file))).catch(
    (error: unknown) => warnOf(STORE, error),
  );
}

export async function loadFiles(ids: readonly string[]): Promise<void> {
  const wanted = ids.filter((id) => !files.value.has(id));
  if (wanted.length === 0) return;
  try {
    const requests = await inStore('readonly', (store) =>
      // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- saveFiles put them there
      wanted.map((id) => store.get(id) as IDBRequest<StoredFile | undefined>),
    );
    cacheFiles(requests.flatMap(({ result }) => result ?? []));
  } catch (error) {
    warnOf(STORE, error);
  }
}

export async function dropFilesBut(ids: readonly string[]): Promise<void> {
  await inStore('readwrite', (store) => {
    const listing = store.getAllKeys();
    listing.addEventListener('success', () => {
      for (const id of listing.result) if (!ids.some((kept) => kept === id)) store.delete(id);
    });
  });
}
