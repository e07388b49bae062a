// Leaves nothing of the person's in this browser.
import * as z from 'zod/mini';
import { lazy } from '../../base/memoize.js';
import { eraseSlots, seal } from '../store/areas.js';
import { eraseStore, whenStoreIsTaken } from '../store/database.js';
import { slot } from '../store/local.js';
import { clearOldFiles } from '../store/old-files.js';
import { revokeAll } from './addresses.js';

/** Is set for a moment, since a tab with no connection to the database doesn't hear it deleted. */
const erasing = slot('browser', 'erasing', z.boolean());

/** Reloading is the one sure way to empty the workers, and each box's own undo. */
const startAgain = lazy(() => {
  seal();
  revokeAll();
  eraseSlots('tab');
  location.reload();
  return true;
});

export async function eraseEverything(): Promise<void> {
  // These go first, or another tab could migrate them as it starts again.
  eraseSlots('browser');
  erasing.set(true);
  erasing.remove();
  seal();
  await Promise.allSettled([clearOldFiles(), eraseStore()]);
  eraseSlots('browser');
  startAgain();
}

/** Starts again when another tab erases the store, or a newer letterdeck takes it over. */
export function followErasing(): void {
  whenStoreIsTaken(startAgain);
  erasing.follow(() => {
    // This tab may have stored something before it heard.
    eraseSlots('browser');
    startAgain();
  });
}
