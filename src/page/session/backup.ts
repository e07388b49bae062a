// Backing up every deck, and adding those of a backup that are missing.
import { sumOf } from '../../base/arrays.js';
import { fileError } from '../../base/diagnostics.js';
import { formatCount, formatList } from '../../base/format.js';
import { LIMITS } from '../../base/limits.js';
import type { NamedBytes } from '../messages.js';
import { hashOf, newId, type Draft, type StoredFile } from '../model/deck.js';
import {
  draftsOf,
  fileIdsOf,
  isSameDeck,
  packedDeck,
  recordOf,
  summaryOf,
} from '../model/record.js';
import type { DeckRecord } from '../model/record.js';
import { listedIn } from '../state/state.js';
import type { Backup } from '../worker/backup.js';
import type { Session } from './session.js';
import type { Work } from './work.js';

/** What wouldn't open as one zip is parted into several. The rest of the limit is for their lists. */
const MOST_BYTES = 0.8 * LIMITS.archiveBytes;

const bytesIn = (files: Iterable<StoredFile>) =>
  sumOf([...files], ({ bytes, photo }) => bytes.length + (photo?.small.length ?? 0));

export function backUp(work: Work, give: (file: NamedBytes) => void): Promise<void> {
  const { session } = work;
  const task = { doing: 'Backing up', failed: 'The backup was not finished.', wish: true };
  return work.perform(task, async (signal) => {
    await session.catchUp();
    const { summaries, printer } = session.now;
    const listed = listedIn(summaries);
    const day = new Date().toLocaleDateString('sv');
    const names: string[] = [];
    const decks: Backup['decks'][number][] = [];
    const files = new Map<string, StoredFile>();
    const finishPart = async () => {
      const part = { decks: decks.splice(0), files: [...files.values()], printer };
      const name = `letterdeck-backup-${day}${names.length > 0 ? `-${names.length + 1}` : ''}.zip`;
      const bytes = await session.host.worker.run('writeBackup', part);
      signal.throwIfAborted();
      give({ name, bytes });
      names.push(name);
      files.clear();
    };
    for (const [at, { id, title }] of listed.entries()) {
      signal.throwIfAborted();
      session.set({ task: { doing: task.doing, share: at / listed.length } });
      const record = await session.read(id);
      if (!record)
        throw fileError('not-found', title, "it couldn't be read", 'reload, and try again');
      const deck = packedDeck(record.deck);
      const own = await session.readFiles(fileIdsOf(deck));
      if (decks.length > 0 && bytesIn(files.values()) + bytesIn(own) > MOST_BYTES)
        await finishPart();
      decks.push({ deck, changedAt: record.changedAt });
      for (const file of own) files.set(file.id, file);
    }
    await finishPart();
    const text = `Backed up ${formatCount(listed.length, 'deck')}, in your downloads as ${formatList(names)}. “Open” brings them back, in any browser.`;
    session.set({ backedUpAt: Date.now(), notice: { text } });
  });
}

/** They go into the store all at once, or not at all. A deck whose `changedAt` is 0 is from a file of its own. */
export async function addMissing(
  session: Session,
  backups: readonly Backup[],
  signal: AbortSignal,
) {
  const { database, slots } = session.host;
  const all = backups.flatMap(({ decks }) => decks);
  const added = new Map<string, DeckRecord>();
  const add = async (deck: Draft, changedAt: number, isById: boolean): Promise<void> => {
    const here = added.get(deck.id) ?? (await session.read(deck.id));
    const packed = packedDeck(deck);
    if (!here || !summaryOf(here).isListed)
      added.set(deck.id, recordOf(deck, Math.max(changedAt, (here?.changedAt ?? 0) + 1)));
    else if (!isById && !draftsOf(here).some((one) => isSameDeck(packedDeck(one), packed))) {
      // It was changed elsewhere, so both are kept.
      const id = `${deck.id}-${hashOf(JSON.stringify(packed))}`;
      await add({ ...deck, id, isCopy: true }, changedAt, true);
    }
  };
  for (const { deck, changedAt } of all) await add(deck, changedAt || Date.now(), !changedAt);
  signal.throwIfAborted();

  const records = [...added.values()];
  const files = new Map(backups.flatMap((one) => one.files).map((file) => [file.id, file]));
  await database
    .write(() => ({ records, files }))
    .catch(() => {
      const cause = "this browser's store is full, or is blocked";
      throw fileError(
        'over-limit',
        'Your decks',
        cause,
        'make room on this device, or try another browser',
      );
    });
  session.apply({
    type: 'addStored',
    found: records.map(summaryOf),
    others: all.length - added.size,
  });
  const printer = backups.find((one) => one.printer)?.printer;
  if (printer && !slots.printer.get()) session.set({ printer });
  await session.tryStore('changed', () => slots.changed.set(newId()));
  await session.catchUp();
}
