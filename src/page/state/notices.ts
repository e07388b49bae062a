// What the page has to say about something that was done, as against what is on the sheets.
import { signal } from '@preact/signals';
import type { Finding } from '../../base/findings.js';
import { troubleOf } from '../trouble.js';
import { Stopped } from './engine.js';

export interface Notice {
  readonly text: string;
  readonly canUndo?: boolean;
  readonly faults?: readonly Finding[];
  readonly actions?: readonly { readonly label: string; readonly run: () => void }[];
  /** Shown in a box, to copy. */
  readonly link?: string;
}

export const notice = signal<Notice>();

/** Says what couldn't be done, unless that is because it was cancelled. */
export function complain(text: string, error: unknown): void {
  if (!(error instanceof Stopped)) notice.value = { text, faults: troubleOf(error).faults };
}
