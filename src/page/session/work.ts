// Slow work, one piece at a time. What it comes to is an action that names its deck, unless it is cancelled.
import { isSameData } from '../../base/objects.js';
import { oneAtATime } from '../one-at-a-time.js';
import type { Action } from '../state/reduce.js';
import type { Notice } from '../state/state.js';
import type { Session } from './session.js';

interface Task {
  readonly doing: string;
  readonly failed: string;
  readonly remedies?: (error: unknown) => Notice['buttons'];
  /** With this it replaces any older of its kind, unless that has the same wish. */
  readonly wish?: unknown;
}

export class Work {
  readonly #inTurn = oneAtATime();
  readonly #tasks = new Map<Task, AbortController>();

  constructor(readonly session: Session) {}

  async perform(task: Task, run: (signal: AbortSignal) => Promise<Action | void>): Promise<void> {
    const { session } = this;
    for (const [older, control] of this.#tasks) {
      if (!task.wish || older.doing !== task.doing || control.signal.aborted) continue;
      if (isSameData(older.wish, task.wish)) return;
      control.abort();
    }
    const control = new AbortController();
    const { signal } = control;
    this.#tasks.set(task, control);
    await this.#inTurn(async () => {
      try {
        signal.throwIfAborted();
        signal.addEventListener('abort', () => session.host.worker.stop());
        session.set({ task: { doing: task.doing } });
        const action = await run(signal);
        if (action && !signal.aborted) await session.act(action);
      } catch (error) {
        if (!signal.aborted) session.fail(task.failed, error, task.remedies?.(error));
      } finally {
        this.#tasks.delete(task);
        if (this.#tasks.size === 0) session.set({ task: undefined });
      }
    });
  }

  cancel(): void {
    for (const control of this.#tasks.values()) control.abort();
  }
}
