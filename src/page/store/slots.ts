// The few small things that are kept beside the decks, in the browser's store or the tab's.
import * as z from 'zod/mini';
import { AREAS, PREFIX, isSealed, tried, type Area } from './areas.js';

export function slot<Value>(area: Area, name: string, schema: z.ZodMiniType<Value>) {
  const key = PREFIX + name;
  const parsed = (text?: string | null) =>
    schema.safeParse(tried((): unknown => JSON.parse(text ?? ''))).data;
  const text = () => tried(() => AREAS[area]().getItem(key)) ?? undefined;
  return {
    text,
    /** Gives nothing for what is missing or damaged. */
    get: () => parsed(text()),
    /** It throws if the store is full or blocked. */
    set: (value: Value) => {
      if (!isSealed()) AREAS[area]().setItem(key, JSON.stringify(value));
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

const view = z.object({ id: z.string(), product: z.string() });
const moves = z.readonly(
  z.array(
    z.object({
      kind: z.enum(['add', 'delete', 'step']),
      ids: z.readonly(z.array(z.string())),
      before: z.optional(view),
      after: z.optional(view),
      at: z.number(),
    }),
  ),
);

export const SLOTS = {
  tabView: slot('tab', 'view', view),
  view: slot('browser', 'view', view),
  moves: slot('tab', 'moves', z.object({ past: moves, future: moves })),
  printer: slot('browser', 'printer', z.record(z.string(), z.string())),
  backedUpAt: slot('browser', 'backup', z.number()),
  /** It is set to something new whenever a deck is stored, so that other tabs hear. */
  changed: slot('browser', 'changed', z.unknown()),
};
