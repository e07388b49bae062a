// Keeps the work in localStorage, which is written at once, so that not even the last key is lost.
import { computed, signal } from '@preact/signals';
import * as z from 'zod/mini';
import { VERSION, workSchema, type Work } from '../work.js';
import { toast } from './toast.js';

export const WORK_KEY = 'letterdeck.work';
/** What Undo brings back. */
export const BEFORE_KEY = 'letterdeck.before';
const DAMAGED_KEY = 'letterdeck.damaged';

const WARNINGS = {
  full: "This browser's store is full, so your latest changes will be gone when the page is closed.",
  blocked: "This browser doesn't let the page remember anything.",
  newer:
    'A newer letterdeck has work stored in this browser. That is left as it is, so nothing that you do here is remembered.',
};

/** By what could not be stored, until it can be again. */
const warnings = signal<Record<string, string | undefined>>({});
export const storeWarning = computed(() => {
  const warning = Object.values(warnings.value).find(Boolean);
  return warning && `${warning} To keep your work, press “Save”.`;
});

const fromNewer = z.object({ version: z.number().check(z.gt(VERSION)) });
let isReadOnly = false;

function warn(key: string, warning: string | undefined): void {
  if (warnings.peek()[key] !== warning) warnings.value = { ...warnings.peek(), [key]: warning };
}

export function warnOf(key: string, error: unknown): void {
  const isFull = error instanceof DOMException && error.name === 'QuotaExceededError';
  warn(key, isFull ? WARNINGS.full : WARNINGS.blocked);
}

/** Whether all that is stored was understood, so that files which it doesn't name can go. */
export function isStoreKnown(): boolean {
  return !isReadOnly && localStorage.getItem(DAMAGED_KEY) === null;
}

export function loadWork(key: string): Work | undefined {
  try {
    const text = localStorage.getItem(key);
    if (text === null) return undefined;
    const data = parsed(text);
    const work = workSchema.safeParse(data).data;
    if (work) return work;
    isReadOnly ||= fromNewer.safeParse(data).success;
    if (isReadOnly) warn(key, WARNINGS.newer);
    else if (key === WORK_KEY) backUpDamaged(text);
  } catch (error) {
    warnOf(key, error);
  }
  return undefined;
}

function backUpDamaged(text: string): void {
  localStorage.setItem(DAMAGED_KEY, text);
  localStorage.removeItem(WORK_KEY);
  const said =
    'The work that was stored in this browser is damaged. It is set aside, and the page has started afresh.';
  toast.value = { text: said, errors: [] };
}

export function saveWork(key: string, work: Work | undefined): void {
  if (isReadOnly) return;
  try {
    if (work) localStorage.setItem(key, JSON.stringify(work));
    else localStorage.removeItem(key);
    warn(key, undefined);
  } catch (error) {
    warnOf(key, error);
  }
}

export function eraseDamaged(): void {
  saveWork(DAMAGED_KEY, undefined);
}

function parsed(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
