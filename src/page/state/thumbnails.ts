// A picture of each deck's first sheet. They are drawn as they are wanted, and never stored.
import { memoize } from '../../base/memoize.js';
import { oneAtATime } from '../one-at-a-time.js';
import { jobOf, onceRead } from './job.js';
import { recordFor } from './library.js';
import { taskWorker } from './workers.js';

/** More than any sheet of a list is likely to hold. */
const ROWS_DRAWN = 100;

const inTurn = oneAtATime();

const drawn = memoize(
  (key: string) =>
    inTurn(async () => {
      const record = await recordFor(key.replace(/ .*/, ''));
      if (!record) return undefined;
      const job = jobOf(await onceRead(record.deck, taskWorker));
      const settings = { ...job.settings, 'print.sets': '1', 'print.turn': 'false' };
      const rows = job.groups ? job.rows : job.rows?.slice(0, ROWS_DRAWN);
      return taskWorker.run('firstSheet', { ...job, settings, rows, isFirstPieceOnly: true });
    }).catch(() => undefined),
  100,
);

/** As the address of an image. Gives nothing for a deck that has a fault. */
export function sheetPicture(id: string, changedAt: number): Promise<string | undefined> {
  return drawn(`${id} ${changedAt}`);
}
