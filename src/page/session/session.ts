// One tab's work: its state, the one way to change that, and the decks' way to and from the store.
import { batch, signal, type Signal } from '@preact/signals';
import { failureOf } from '../failure.js';
import type { Job } from '../messages.js';
import { LISTS, blankDeck, newId, type Draft, type StoredFile } from '../model/deck.js';
import { jobOf } from '../model/job.js';
import { toRead } from '../model/list.js';
import { FIRST } from '../model/products.js';
import { summaryOf, type DeckRecord } from '../model/record.js';
import { oneAtATime } from '../one-at-a-time.js';
import { decksFor, reduce, type Action } from '../state/reduce.js';
import { deckAt, firstState, isHeld, recordAt, type Notice, type State } from '../state/state.js';
import { isFlat } from '../store/version-2.js';
import { CancelledError, type Host } from './host.js';

export class Session {
  readonly state: Signal<State>;
  readonly #inTurn = oneAtATime();
  readonly #writes = new WeakMap<DeckRecord, Promise<boolean>>();

  constructor(readonly host: Host) {
    const { printer, moves, backedUpAt } = host.slots;
    const first = firstState(blankDeck(FIRST, newId()), printer.get() ?? host.usualPrinter);
    this.state = signal({
      ...first,
      moves: moves.get() ?? first.moves,
      backedUpAt: backedUpAt.get(),
    });
  }

  get now(): State {
    return this.state.peek();
  }

  /** For what is no deck's. */
  set(changes: Partial<State>): void {
    this.state.value = { ...this.now, ...changes };
  }

  /** Says what couldn't be done, unless that is because it was cancelled. */
  fail(text: string, error: unknown, buttons?: Notice['buttons']): void {
    if (!(error instanceof CancelledError))
      this.set({ notice: { text, errors: failureOf(error).errors, buttons } });
  }

  /** For an action whose decks are in memory. */
  apply(action: Action, run?: number): void {
    this.state.value = reduce(this.now, action, { at: Date.now(), id: newId(), run });
  }

  /** It is done at once, unless it or an earlier one must wait for the store to give a deck. */
  async act(action: Action, run?: number): Promise<void> {
    const missing = () => decksFor(this.now, action).filter((id) => !isHeld(this.now, id));
    if (this.now.awaited.length + missing().length === 0) return this.apply(action, run);
    this.set({ awaited: [...this.now.awaited, action] });
    return this.#inTurn(() =>
      Promise.all(missing().map((id) => this.load(id)))
        .then(() => this.apply(action, run))
        .catch((error: unknown) => this.fail("That deck couldn't be opened.", error))
        .finally(() => this.set({ awaited: this.now.awaited.slice(1) })),
    );
  }

  /** Whatever fails in the store is warned of, and the page goes on with what it has in memory. */
  async tryStore<Result>(about: string, task: () => Result | Promise<Result>) {
    const note = (trouble?: string) =>
      this.now.troubles[about] !== trouble &&
      this.set({ troubles: { ...this.now.troubles, [about]: trouble } });
    try {
      const result = await task();
      note();
      return result;
    } catch (error) {
      note(error instanceof Error ? error.name : 'Error');
      return undefined;
    }
  }

  /** Gives a deck as it was last changed, here or in another tab. */
  async read(id: string): Promise<DeckRecord | undefined> {
    const stored = await this.tryStore('reading', () => this.host.database.readRecord(id));
    const held = this.now.records.get(id);
    if (!stored || stored.changedAt <= (held?.changedAt ?? 0)) return held;
    return isFlat(stored) ? this.host.worker.run('upgrade', stored) : stored;
  }

  async readFiles(ids: readonly string[], isListed?: boolean): Promise<StoredFile[]> {
    const read = async (id: string) =>
      this.now.files.get(id) ?? (await this.host.database.readFile(id, isListed)) ?? [];
    return (await Promise.all(ids.map(read))).flat();
  }

  /** With all its files in memory, it can be restored even after another tab has tidied it away. */
  async load(id: string): Promise<void> {
    const record = await this.read(id);
    if (!record || record === this.now.records.get(id)) return;
    const { fileIds, isListed } = summaryOf(record);
    const files = await this.readFiles(fileIds, isListed);
    batch(() => {
      this.apply({ type: 'holdFiles', files });
      this.apply({ type: 'adopt', record });
    });
  }

  /** Hears what other tabs have stored. */
  async catchUp(): Promise<void> {
    const found = await this.tryStore('reading', () => this.host.database.readSummaries());
    if (found) this.apply({ type: 'adoptSummaries', found });
    if (!isHeld(this.now, this.now.shown)) await this.load(this.now.shown);
  }

  /** Writes each deck that has changed. Gives whether all are stored. */
  async store(): Promise<boolean> {
    const unstored = [...this.now.changed].filter(([, how]) => how === 'unstored');
    const writes = unstored.map(([id]) => {
      const record = recordAt(this.now, id);
      const write = this.#writes.get(record) ?? this.#write(id, record);
      this.#writes.set(record, write);
      return write;
    });
    return (await Promise.all(writes)).every(Boolean);
  }

  async #write(id: string, record: DeckRecord): Promise<boolean> {
    const { database, slots } = this.host;
    const announce = () => void this.tryStore('changed', () => slots.changed.set(newId()));
    const writing = this.tryStore(id, async () => {
      await database.write(() => ({ records: [recordAt(this.now, id)], files: this.now.files }));
      return true;
    });
    // This tab may be closed before it hears that the write has ended. A read waits for that anyway.
    announce();
    const isStored = await writing;
    if (isStored) {
      this.apply({ type: 'setStored', record });
      announce();
    } else this.#writes.delete(record);
    return isStored === true;
  }

  /** Gives a deck as it stands once its lists have been read. */
  async onceRead(id: string, worker = this.host.worker): Promise<Draft> {
    const deck = deckAt(this.now, id);
    for (const list of LISTS) {
      const request = toRead(deck, list);
      if (!request) continue;
      const read = await worker.run('readInput', request);
      this.apply({ type: 'setRead', id, list, input: deck[list]?.input, read });
      return this.onceRead(id, worker);
    }
    return deck;
  }

  jobOf(deck: Draft, printer = this.now.printer, files = this.now.files): Job {
    const job = jobOf(deck, printer, files);
    return job.isSample && this.host.lacksPictures?.value ? { ...job, isSamplePlain: true } : job;
  }
}
