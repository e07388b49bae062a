// Takes up the work where it was left, and from then on keeps the store and other tabs up with it.
import { computed } from '@preact/signals';
import type { Summary } from '../model/record.js';
import { recordAt, viewOf, withView, type State } from '../state/state.js';
import { migrate } from './migrate.js';
import type { Session } from './session.js';

/** A deck that is deleted or empty is kept this long, as another tab's Undo may want it. */
const GRACE_MS = 60 * 60 * 1000;

/** `onMigrating` runs before a wait that may be long. */
export async function resume(session: Session, onMigrating: () => void): Promise<void> {
  const { slots } = session.host;
  /** How things stand at the start is no choice of the person's, and so is not stored. */
  const follow = <Value>(pick: (state: State) => Value, run: (value: Value) => unknown) => {
    const picked = computed(() => pick(session.state.value));
    const first = picked.peek();
    let hasChanged = false;
    picked.subscribe((value) => (hasChanged ||= value !== first) && void run(value));
  };
  const keepIn = <Value>(name: keyof typeof slots, set: (value: Value) => void) => {
    return (value: Value) => session.tryStore(name, () => set(value));
  };

  const lastView = slots.tabView.get() ?? slots.view.get();
  if (lastView) {
    await Promise.all([session.catchUp(), session.load(lastView.id)]).catch(() => undefined);
    session.state.value = withView(session.now, lastView);
  }
  follow(
    ({ records }) => records,
    // Once the preview's worker has its job.
    () => queueMicrotask(() => void session.store()),
  );
  follow(({ moves }) => moves, keepIn('moves', slots.moves.set));
  follow(({ backedUpAt = 0 }) => backedUpAt, keepIn('backedUpAt', slots.backedUpAt.set));
  for (const name of ['view', 'tabView'] as const)
    follow(
      recordAt,
      keepIn(name, ({ deck }) => slots[name].set(viewOf(deck))),
    );
  // To store what another tab has set could undo what it has set since.
  let heard: State['printer'] | undefined;
  slots.printer.follow((printer) => session.set({ printer: (heard = printer) }));
  follow(
    ({ printer }) => printer,
    keepIn('printer', (now) => now === heard || slots.printer.set(now)),
  );
  slots.backedUpAt.follow((backedUpAt) => session.set({ backedUpAt }));
  slots.changed.follow(() => void session.catchUp());
  await migrate(session, onMigrating);
}

/** For once the first sheet is in view. */
export async function tidyStore(session: Session): Promise<void> {
  const { moves, shown } = session.now;
  const wanted = new Set([shown, ...[...moves.past, ...moves.future].flatMap(({ ids }) => ids)]);
  const isOver = ({ id, isListed, changedAt }: Summary) =>
    !isListed && !wanted.has(id) && Date.now() - changedAt > GRACE_MS;
  await session.tryStore('reading', () => session.host.database.tidy(isOver));
  await session.catchUp();
}
