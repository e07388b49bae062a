// Takes up the work where it was left.
import type { Summary } from '../model/record.js';
import { tidy } from '../store/database.js';
import { hasOldWork, migrate } from '../store/migrate.js';
import { followErasing } from './erase.js';
import { holdFiles } from './files.js';
import {
  followOtherTabs,
  hold,
  lastView,
  recordToShow,
  refreshSummaries,
  resumeView,
  showRecord,
} from './library.js';
import { moves } from './moves.js';
import { adoptPrinter } from './printer.js';
import { toast } from './toast.js';

/** A deck that is deleted or empty is kept this long, as another tab's Undo may want it. */
const GRACE_MS = 60 * 60 * 1000;

const TROUBLES = {
  damaged:
    'Some of the work that was stored in this browser is damaged. It is set aside, until “Erase everything” clears it.',
  files:
    "Some of your earlier photos couldn't be moved. They are still stored, and are tried again when the page is next opened.",
};

/** `onMigrating` runs before a wait that may be long. */
export async function resume(onMigrating: () => void): Promise<void> {
  followErasing();
  if (hasOldWork()) {
    onMigrating();
    await takeUpOldWork();
  }
  await resumeView(lastView());
  followOtherTabs();
}

async function takeUpOldWork(): Promise<void> {
  const { view, unsaved, trouble } = await migrate(adoptPrinter);
  for (const { record, files } of unsaved) {
    holdFiles(files);
    hold(record);
  }
  if (view) showRecord(await recordToShow(view));
  if (trouble) toast.value = { text: TROUBLES[trouble], errors: [] };
}

/** For once the first sheet is in view. */
export async function tidyStore(): Promise<void> {
  const { past, future } = moves.value;
  const wanted = new Set([...past, ...future, lastView()].map((one) => one?.id));
  const isOver = ({ id, isListed, changedAt }: Summary) =>
    !isListed && !wanted.has(id) && Date.now() - changedAt > GRACE_MS;
  await tidy(isOver);
  await refreshSummaries();
}
