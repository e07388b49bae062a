// The few small things that are kept beside the decks, in the browser's store or the tab's.
import type * as z from 'zod/mini';
import { AREAS, PREFIX, isSealed, tried, type Area } from './areas.js';
import { clearWarning, warnOf } from './warning.js';

export function slot<Value>(area: Area, name: string, schema: z.ZodMiniType<Value>) {
  const key = PREFIX + name;
  const parsed = (text?: string | null) =>
    schema.safeParse(tried((): unknown => JSON.parse(text ?? ''))).data;
  const text = () => tried(() => AREAS[area]().getItem(key)) ?? undefined;
  return {
    text,
    /** Gives nothing for what is missing or damaged. */
    get: () => parsed(text()),
    /** Gives whether it was stored. */
    set(value: Value) {
      if (isSealed()) return false;
      try {
        AREAS[area]().setItem(key, JSON.stringify(value));
        clearWarning(key);
        return true;
      } catch (error) {
        warnOf(key, error);
        return false;
      }
    },
    remove: () => tried(() => AREAS[area]().removeItem(key)),
    /** Runs when another tab has set it. */
    follow(run: (value: Value) => void) {
      addEventListener('storage', (event) => {
        const value = event.key === key ? parsed(event.newValue) : undefined;
        if (value !== undefined) run(value);
      });
    },
  };
}
