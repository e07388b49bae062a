// What the page has to say of something that is being done or was done, as against what is on the sheets.
import { signal } from '@preact/signals';
import type { Diagnostic } from '../../base/diagnostics.js';
import { failureOf } from '../failure.js';
import { oneAtATime } from '../one-at-a-time.js';
import { CancelledError } from './workers.js';

interface Toast {
  readonly text: string;
  readonly canUndo?: boolean;
  readonly errors?: readonly Diagnostic[];
  readonly actions?: readonly { readonly label: string; readonly run: () => void }[];
  /** Shown in a box, to copy. */
  readonly link?: string;
}

export const toast = signal<Toast>();

/** Says what couldn't be done, unless that is because it was cancelled. */
export function showError(text: string, error: unknown, actions?: Toast['actions']): void {
  if (!(error instanceof CancelledError))
    toast.value = { text, errors: failureOf(error).errors, actions };
}

/** What the second worker is doing for the person, and how far it has got if it can tell. */
export const busy = signal<{ readonly doing: string; readonly share?: number }>();

const inTurn = { busy: oneAtATime(), switching: oneAtATime() };

/** It waits for whatever was asked for before it. */
export function whileBusy<Result>(doing: string, task: () => Promise<Result>): Promise<Result> {
  return inTurn.busy(() => {
    busy.value = { doing };
    return task().finally(() => (busy.value = undefined));
  });
}

/** How many presses still wait for the store to give a deck, or a step of one. */
export const switching = signal(0);

export function whileSwitching(task: () => Promise<void>): Promise<void> {
  switching.value++;
  return inTurn.switching(task).finally(() => switching.value--);
}
