// Leaves nothing of the person's in this browser.
import { eraseSlots } from '../store/areas.js';
import { eraseStore } from '../store/database.js';
import { clearOldFiles } from '../store/old-files.js';
import { revokeAll } from './addresses.js';

/** The other tabs hear that the store is being deleted, and each then starts again. */
export async function eraseEverything(): Promise<void> {
  // These go first, or another tab could migrate them as it starts again.
  eraseSlots('browser');
  await Promise.allSettled([clearOldFiles(), eraseStore()]);
  eraseSlots('browser');
  startAgain();
}

/** Reloading is the one sure way to empty the workers, and each box's own undo. */
export function startAgain(): void {
  revokeAll();
  eraseSlots('tab');
  location.reload();
}
