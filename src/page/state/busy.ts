import { signal } from '@preact/signals';

/** What the second worker is doing for the person, and how far it has got if it can tell. */
export const busy = signal<{ readonly doing: string; readonly share?: number }>();

export async function whileBusy(doing: string, task: () => Promise<void>): Promise<void> {
  busy.value = { doing };
  try {
    await task();
  } finally {
    busy.value = undefined;
  }
}
