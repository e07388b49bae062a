// The database in which version 1 kept its photos and fonts.
import { openDB, type DBSchema } from 'idb';
import type { OldFile } from './version-1.js';

interface Schema extends DBSchema {
  files: { key: string; value: OldFile };
}

/** Gives nothing if there is none, and doesn't make one. */
async function opened() {
  let isMissing = false;
  try {
    return await openDB<Schema>('letterdeck', undefined, {
      upgrade(_database, _from, _to, making) {
        isMissing = true;
        making.done.catch(() => undefined);
        making.abort();
      },
    });
  } catch (error) {
    if (isMissing) return undefined;
    throw error;
  }
}

export async function readOldFile(id: string): Promise<OldFile | undefined> {
  const database = await opened();
  return database?.get('files', id).finally(() => database.close());
}

/** It is emptied and not deleted, which an older page in another tab would hold up for good. */
export async function clearOldFiles(): Promise<void> {
  const database = await opened();
  await database?.clear('files').finally(() => database.close());
}
