// Leaves nothing of the person's in this browser.
import * as z from 'zod/mini';
import { lazy } from '../../base/memoize.js';
import { eraseSlots, seal } from '../store/areas.js';
import type { Database } from '../store/database.js';
import { clearOldFiles } from '../store/old-files.js';
import { slot } from '../store/slots.js';
import { revokeAll } from './addresses.js';

/** Is set for a moment, since a tab with no connection to the database doesn't hear it deleted. */
const erasing = slot('browser', 'erasing', z.boolean());

/** Reloading is the one sure way to empty the workers, and each box's own undo. */
export const startAgain = lazy(() => {
  seal();
  revokeAll();
  eraseSlots('tab');
  location.reload();
  return true;
});

export async function eraseEverything(database: Database): Promise<void> {
  // These go first, or another tab could migrate them as it starts again.
  eraseSlots('browser');
  erasing.set(true);
  erasing.remove();
  seal();
  await Promise.allSettled([clearOldFiles(), database.erase()]);
  eraseSlots('browser');
  startAgain();
}

export function followErasing(): void {
  erasing.follow(() => {
    // This tab may have stored something before it heard.
    eraseSlots('browser');
    startAgain();
  });
}
