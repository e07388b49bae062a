// The decks and their files, in IndexedDB. Whatever fails here is rejected.
import { deleteDB, openDB, type DBSchema, type IDBPDatabase } from 'idb';
import type { StoredFile } from '../model/deck.js';
import { summaryOf, toStored, type DeckRecord, type Summary } from '../model/record.js';
import { isSealed } from './areas.js';
import type { StoredRecord } from './version-2.js';

const NAME = 'letterdeck.decks';
const VERSION = 3;
const STORES = ['summaries', 'records', 'files'] as const;

interface Schema extends DBSchema {
  summaries: { key: string; value: Summary };
  records: { key: string; value: StoredRecord };
  files: { key: string; value: StoredFile };
}

type Connection = IDBPDatabase<Schema>;

export class Database {
  #open?: Connection;
  /** Making the database takes long enough to hold up a first visit, so it waits until it is wanted. */
  #opening?: Promise<Connection>;
  /** The files that are known to be there. */
  readonly #stored = new Set<string>();

  /** `onTaken` is for when another tab erases the store, or a newer letterdeck takes it over. */
  constructor(private readonly onTaken: () => void) {}

  async #connect(): Promise<Connection> {
    const open = await openDB<Schema>(NAME, VERSION, {
      upgrade(fresh, oldVersion) {
        if (oldVersion > 0) return;
        fresh.createObjectStore('summaries', { keyPath: 'id' });
        fresh.createObjectStore('records', { keyPath: 'deck.id' });
        fresh.createObjectStore('files', { keyPath: 'id' });
      },
      blocking: () => {
        open.close();
        this.onTaken();
      },
    });
    return (this.#open = open);
  }

  /** A browser may close the connection at any time, so what fails is tried on a new one. */
  async #using<Result>(
    task: (open: Connection) => Promise<Result>,
    isLast = false,
  ): Promise<Result> {
    const opening = (this.#opening ??= this.#connect());
    try {
      const open = this.#open ?? (await opening);
      // The page is about to be reloaded.
      return await (isSealed() ? new Promise<never>(() => undefined) : task(open));
    } catch (error) {
      if (opening === this.#opening) {
        this.#open?.close();
        this.#open = this.#opening = undefined;
        this.#stored.clear();
      }
      if (isLast) throw error;
      return this.#using(task, true);
    }
  }

  readSummaries(): Promise<Summary[]> {
    return this.#using((open) => open.getAll('summaries'));
  }

  readRecord(id: string): Promise<StoredRecord | undefined> {
    return this.#using((open) => open.get('records', id));
  }

  /** Unless its deck `isListed`, another tab may tidy it away. */
  async readFile(id: string, isListed = false): Promise<StoredFile | undefined> {
    const file = await this.#using((open) => open.get('files', id));
    if (file && isListed) this.#stored.add(id);
    return file;
  }

  /**
   * All of it or none, and begun at once, so that not even the last key is lost. The records are asked
   * for at each try, so that no earlier one is written over a later.
   */
  async write(latest: () => { records: DeckRecord[]; files: ReadonlyMap<string, StoredFile> }) {
    const hasDropped = await this.#using(async (open) => {
      const { records, files } = latest();
      const summaries = records.map(summaryOf);
      const named = new Set(summaries.flatMap(({ fileIds }) => fileIds));
      const added = [...named].flatMap((id) => (!this.#stored.has(id) && files.get(id)) || []);
      const writing = open.transaction(STORES, 'readwrite', { durability: 'strict' });
      const earlier = Promise.all(
        summaries.map(({ id }) => writing.objectStore('summaries').get(id)),
      );
      const requests: Promise<unknown>[] = [writing.done, earlier];
      try {
        for (const file of added) requests.push(writing.objectStore('files').put(file));
        for (const one of records) requests.push(writing.objectStore('records').put(toStored(one)));
        for (const one of summaries) requests.push(writing.objectStore('summaries').put(one));
        writing.commit();
      } catch (error) {
        void Promise.allSettled(requests);
        writing.abort();
        throw error;
      }
      await Promise.all(requests);
      for (const { id } of added) this.#stored.add(id);
      for (const { isListed, fileIds } of summaries)
        if (!isListed) for (const id of fileIds) this.#stored.delete(id);
      return (await earlier).some((one) => one?.fileIds.some((id) => !named.has(id)));
    });
    if (hasDropped) await this.tidy(() => false);
  }

  /** Drops the decks that `isOver`, and then the files that no deck names. */
  tidy(isOver: (summary: Summary) => boolean): Promise<unknown> {
    return this.#using(async (open) => {
      const tidying = open.transaction(STORES, 'readwrite');
      const summaries = await tidying.objectStore('summaries').getAll();
      const kept = new Set(summaries.flatMap((one) => (isOver(one) ? [] : one.fileIds)));
      const unused = (await tidying.objectStore('files').getAllKeys()).filter(
        (id) => !kept.has(id),
      );
      for (const id of unused) this.#stored.delete(id);
      const over = summaries.filter(isOver).map(({ id }) => id);
      const deletions = STORES.flatMap((name) =>
        (name === 'files' ? unused : over).map((id) => tidying.objectStore(name).delete(id)),
      );
      return Promise.all([tidying.done, ...deletions]);
    });
  }

  /** It is emptied first, since a tab that is asleep can hold up the deleting. */
  async erase(): Promise<void> {
    this.#open?.close();
    const open = await this.#connect().catch(() => undefined);
    const emptying = open && Promise.allSettled(STORES.map((name) => open.clear(name)));
    open?.close();
    await emptying;
    await new Promise((blocked) => {
      // A store that can't be reached holds nothing.
      Promise.resolve()
        .then(() => deleteDB(NAME, { blocked }))
        .then(blocked, blocked);
    });
  }
}
