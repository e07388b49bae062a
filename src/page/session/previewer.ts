// Keeps the preview up with the work. One job runs at a time, and a stale result is dropped.
import { signal, type ReadonlySignal } from '@preact/signals';
import { failureOf } from '../failure.js';
import type { Job, Preview, Proof, Setup } from '../messages.js';
import { LISTS } from '../model/deck.js';
import { isUnread } from '../model/list.js';
import { deckAt } from '../state/state.js';
import { CancelledError, type Runner } from './host.js';
import type { Session } from './session.js';

/** A stale job that has run this long is ended, though the next must then start a worker. */
const STALE_TIMEOUT_MS = 1200;
/** What is half typed is often wrong, so a fault waits for a pause. */
const ERROR_DELAY_MS = 600;

interface Shown {
  readonly preview?: Preview;
  /** The last good ones. */
  readonly setup?: Setup;
  readonly sheets?: Proof;
  readonly found?: Preview['found'];
  /** The first piece alone, until the rest have been drawn. */
  readonly firstSheets?: Proof;
  readonly progress: 'working' | 'done' | 'cancelled';
  /** Of the job that is running. */
  readonly startedAt?: number;
}

export class Previewer {
  readonly shown = signal<Shown>({ progress: 'working' });
  #revision = 0;
  #changedAt = -Infinity;
  /** A new worker is slow, so its first job is the first piece alone. */
  #isCold = false;

  constructor(
    private readonly session: Session,
    private readonly job: ReadonlySignal<Job>,
    readonly worker: Runner,
  ) {}

  /** Behind a still picture, nothing is seen until every piece is drawn. */
  start(isBehindStill: boolean): void {
    this.#isCold = !isBehindStill;
    this.job.subscribe(() => {
      if (this.#revision > 0) this.#changedAt = performance.now();
      this.refresh();
    });
  }

  refresh(): void {
    this.#revision++;
    const { startedAt } = this.#set({ progress: 'working' });
    const end = () => this.shown.peek().startedAt === startedAt && this.worker.stop();
    if (startedAt === undefined) void this.#catchUp();
    else setTimeout(end, startedAt + STALE_TIMEOUT_MS - performance.now());
  }

  cancel(): void {
    this.#set({ progress: 'cancelled' });
    this.worker.stop();
  }

  /** For a job that must wait, so that its settings can be changed meanwhile. */
  async showOutline(): Promise<void> {
    const { startedAt } = this.shown.peek();
    const job = this.job.peek();
    const preview = await this.worker.run('outline', job).catch(() => undefined);
    const isStillWaiting = startedAt !== undefined && this.shown.peek().startedAt === startedAt;
    if (preview && isStillWaiting && job === this.job.peek())
      this.#set({ preview, setup: preview.setup });
  }

  #set(changes: Partial<Shown>): Shown {
    return (this.shown.value = { ...this.shown.peek(), ...changes });
  }

  async #catchUp(): Promise<void> {
    const mine = this.#revision;
    const isLatest = () => mine === this.#revision && this.shown.peek().progress === 'working';
    this.#set({ startedAt: performance.now() });
    const preview = await this.#attempt();
    this.#isCold = false;
    const { progress, setup, sheets, found } = this.#set({ startedAt: undefined });
    if (progress === 'cancelled') return;
    const latest = {
      setup: preview?.setup ?? setup,
      sheets: preview?.sheets ?? sheets,
      found: preview?.found ?? found,
    };
    const show = () =>
      isLatest() &&
      preview &&
      this.#set({ preview, ...latest, firstSheets: undefined, progress: 'done' });
    if (!isLatest()) void this.#catchUp();
    else if (preview?.isPartial) {
      this.#set({ firstSheets: preview.sheets });
      // The desk asks for its sheets first.
      setTimeout(() => isLatest() && this.refresh());
    } else if (preview?.errors.length === 0) show();
    else setTimeout(show, this.#changedAt + ERROR_DELAY_MS - performance.now());
  }

  async #attempt(): Promise<Preview | undefined> {
    const { session, worker } = this;
    const [deck, revision] = [deckAt(session.now), this.#revision];
    const { firstSheets, sheets } = this.shown.peek();
    const job = { ...this.job.peek(), isFirstPieceOnly: this.#isCold };
    try {
      // The rows of a list that is read make another job.
      if (LISTS.some((list) => isUnread(deck[list]))) {
        await session.onceRead(deck.id, worker);
        return undefined;
      }
      return await worker.run('preview', {
        job,
        revision,
        shown: (firstSheets ?? sheets)?.revision,
      });
    } catch (error) {
      if (error instanceof CancelledError) return undefined;
      return { warnings: [], errors: failureOf(error).errors };
    }
  }
}
