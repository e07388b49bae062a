// Keeps the work in localStorage, which is written at once, so that not even the last key is lost.
import { signal } from '@preact/signals';
import * as z from 'zod/mini';
import { VERSION, workSchema, type Work } from '../work.js';

export const WORK_KEY = 'letterdeck.work';
/** What Undo brings back. */
export const BEFORE_KEY = 'letterdeck.before';

const SAVE_INSTEAD = 'To keep your work, press “Save”.';
const WARNINGS = {
  full: `This browser's store is full, so your latest changes will be gone when the page is closed. ${SAVE_INSTEAD}`,
  blocked: `This browser doesn't let the page remember anything. ${SAVE_INSTEAD}`,
  newer: `A newer letterdeck has work stored in this browser. It is left as it is, so nothing that you do here is remembered. ${SAVE_INSTEAD}`,
  damaged:
    'The work that was stored in this browser is damaged. It was set aside, and the page has started afresh.',
};

export const storeWarning = signal<string>();

const fromNewer = z.object({ version: z.number().check(z.gt(VERSION)) });
let isReadOnly = false;
/** Whether all that is stored was understood, so that files which it doesn't name can go. */
export const isStoreKnown = () =>
  !isReadOnly && localStorage.getItem(`${WORK_KEY}.damaged`) === null;

export function warnOf(error: unknown): void {
  const isFull = error instanceof DOMException && error.name === 'QuotaExceededError';
  storeWarning.value = isFull ? WARNINGS.full : WARNINGS.blocked;
}

export function load(key: string): Work | undefined {
  try {
    const text = localStorage.getItem(key);
    if (text === null) return undefined;
    const data = parsed(text);
    const work = workSchema.safeParse(data).data;
    if (work) return work;
    isReadOnly ||= fromNewer.safeParse(data).success;
    storeWarning.value = isReadOnly ? WARNINGS.newer : WARNINGS.damaged;
    if (isReadOnly) return undefined;
    localStorage.setItem(`${key}.damaged`, text);
    localStorage.removeItem(key);
  } catch (error) {
    warnOf(error);
  }
  return undefined;
}

export function keep(key: string, work: Work | undefined): void {
  if (isReadOnly) return;
  try {
    if (work) localStorage.setItem(key, JSON.stringify(work));
    else localStorage.removeItem(key);
  } catch (error) {
    warnOf(error);
  }
}

function parsed(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
