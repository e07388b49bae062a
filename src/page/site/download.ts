// One of a site's parts, on its way to this tab.
import { signal } from '@preact/signals';
import type { Part } from '../parts.js';
import { GoneError, keptOrFetched, keptPart } from './cache.js';

export class Download {
  readonly state = signal<'unasked' | 'fetching' | 'held' | 'failed' | 'gone'>('unasked');
  readonly share = signal(0);
  /** It never fails: whatever needs the part waits for a try that works, and so loses nothing. */
  readonly blob: Promise<Blob>;
  #resolve?: (blob: Blob) => void;
  #attempt?: Promise<void>;
  #control?: AbortController;

  constructor(readonly part: Part) {
    this.blob = new Promise((resolve) => (this.#resolve = resolve));
  }

  get hasFailed(): boolean {
    return this.state.value === 'failed' || this.state.value === 'gone';
  }

  /** Once a tab holds a part, no new release can take it away. */
  async holdIfKept(): Promise<void> {
    const kept = await keptPart(this.part);
    if (kept) this.#hold(kept);
  }

  /** Joins a try that is under way. */
  async attempt(): Promise<void> {
    if (this.state.peek() !== 'held') await (this.#attempt ??= this.#fetch());
  }

  /** The next try then starts afresh, which a stalled one needs. */
  cancel(): void {
    this.#control?.abort();
  }

  async #fetch(): Promise<void> {
    this.share.value = 0;
    this.state.value = 'fetching';
    this.#control = new AbortController();
    const onProgress = (share: number) => (this.share.value = share);
    try {
      this.#hold(await keptOrFetched(this.part, { onProgress, control: this.#control }));
    } catch (error) {
      this.state.value = error instanceof GoneError ? 'gone' : 'failed';
    }
    this.#attempt = undefined;
  }

  #hold(blob: Blob): void {
    this.#resolve?.(blob);
    this.state.value = 'held';
  }
}
