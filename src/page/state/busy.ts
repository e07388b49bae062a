import { signal } from '@preact/signals';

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
