// What this tab has done among the decks, which is in no one deck's history: adding one, deleting one,
// or renaming one that is not in view. Undo takes these in turn with the steps of the deck in view.
import { signal } from '@preact/signals';
import * as z from 'zod/mini';
import { slot } from '../store/local.js';
import { viewSchema } from './library.js';

const MOST_MOVES = 50;

const moveSchema = z.object({
  kind: z.enum(['add', 'delete', 'rename']),
  id: z.string(),
  /** What to show when it is undone, and when it is done again. */
  before: z.optional(viewSchema),
  after: z.optional(viewSchema),
  /** When it was put on its stack. */
  at: z.number(),
});
export type Move = z.infer<typeof moveSchema>;

const stored = slot(
  'tab',
  'moves',
  z.object({ past: z.array(moveSchema), future: z.array(moveSchema) }),
);

export const moves = signal(stored.get() ?? { past: [], future: [] });

export function setMoves(changes: Partial<typeof moves.value>): void {
  moves.value = { ...moves.value, ...changes };
  stored.set(moves.value);
}

export function addMove(move: Omit<Move, 'at'>): void {
  setMoves({ past: [...moves.value.past, { ...move, at: now() }].slice(-MOST_MOVES), future: [] });
}

let last = 0;

/** The time, but never the same twice, nor before `since`. */
export function now(since = 0): number {
  return (last = Math.max(Date.now(), last + 1, since + 1));
}
