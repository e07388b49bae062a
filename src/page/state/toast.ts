// What the page has to say of something that is being done or was done, as against what is on the sheets.
import { signal } from '@preact/signals';
import type { Diagnostic } from '../../base/diagnostics.js';
import { failureOf } from '../failure.js';
import { CancelledError } from './workers.js';

export interface Toast {
  readonly text: string;
  readonly canUndo?: boolean;
  readonly errors?: readonly Diagnostic[];
  readonly actions?: readonly { readonly label: string; readonly run: () => void }[];
  /** Shown in a box, to copy. */
  readonly link?: string;
}

export const toast = signal<Toast>();

/** Says what couldn't be done, unless that is because it was cancelled. */
export function showError(text: string, error: unknown): void {
  if (!(error instanceof CancelledError)) toast.value = { text, errors: failureOf(error).errors };
}

/** What the second worker is doing for the person, and how far it has got if it can tell. */
export const busy = signal<{ readonly doing: string; readonly share?: number }>();

export async function whileBusy<Result>(
  doing: string,
  task: () => Promise<Result>,
): Promise<Result> {
  busy.value = { doing };
  try {
    return await task();
  } finally {
    busy.value = undefined;
  }
}
