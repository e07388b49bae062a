// The database in which version 1 kept its photos and fonts.
import { deleteDB, openDB, type DBSchema } from 'idb';
import type { OldFile } from './version-1.js';

interface Schema extends DBSchema {
  files: { key: string; value: OldFile };
}

const NAME = 'letterdeck';

/** Gives nothing if there is none. To look is to make one, which is deleted again. */
async function opened() {
  const database = await openDB<Schema>(NAME);
  if (database.objectStoreNames.contains('files')) return database;
  database.close();
  await deleteDB(NAME);
  return undefined;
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
