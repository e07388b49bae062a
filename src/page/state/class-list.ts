// Takes the players' names from a class list. The file itself is never stored.
import { signal } from '@preact/signals';
import { formatCount } from '../../base/format.js';
import { failureOf } from '../failure.js';
import type { Failure } from '../messages.js';
import type { ListOptions } from '../model/deck.js';
import { playersFrom } from '../model/players.js';
import { change } from './changes.js';
import { listBytes } from './files.js';
import { deck } from './library.js';
import { whileBusy } from './toast.js';
import { CancelledError, taskWorker } from './workers.js';

/** Why the last one gave no names, and how to read it another way. */
export const unreadClassList = signal<
  Failure & { name: string; again: (more: ListOptions) => void }
>();
deck.subscribe(() => (unreadClassList.value = undefined));

export function openClassList(file: File, options: ListOptions = {}): Promise<void> {
  return whileBusy('Opening', async () => {
    try {
      const { names } = await taskWorker.run('openNames', { ...(await listBytes(file)), options });
      // The line break keeps a lone name with a comma in it whole.
      const players = playersFrom(`${names.join('\n')}\n`) ?? '';
      const text = `Read ${formatCount(names.length, 'name')}.`;
      change({ ...deck.value, settings: { ...deck.value.settings, players } }, { text });
    } catch (error) {
      const again = (more: ListOptions) => void openClassList(file, { ...options, ...more });
      if (!(error instanceof CancelledError))
        unreadClassList.value = { ...failureOf(error), name: file.name, again };
    }
  });
}
