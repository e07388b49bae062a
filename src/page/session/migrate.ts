// Moves what version 1 stored into today's store. It may be cut off at any point and run again: nothing
// is written twice, and nothing old is removed until all of the new is written.
import * as z from 'zod/mini';
import type { StoredFile } from '../model/deck.js';
import { recordOf } from '../model/record.js';
import { clearOldFiles, readOldFile } from '../store/old-files.js';
import { slot } from '../store/slots.js';
import { decksIn, workSchema } from '../store/version-1.js';
import type { Session } from './session.js';

/** The work, and what its Undo held. */
const OLD = ['work', 'before'].map((name) => slot('browser', name, workSchema));
const damaged = slot('browser', 'damaged', z.unknown());

const TROUBLES = {
  damaged:
    'Some of the work that was stored in this browser is damaged. It is set aside, until “Erase everything” clears it.',
  files:
    "Some of your earlier photos couldn't be moved. They are still stored, and are tried again when the page is next opened.",
};

export async function migrate(session: Session, onMigrating: () => void): Promise<void> {
  if (OLD.every((one) => one.text() === undefined)) return;
  onMigrating();
  const { worker, slots } = session.host;
  const works = OLD.map((one) => one.get());
  const [work] = works;
  const decks = works.flatMap((one) => (one ? decksIn(one) : []));
  let trouble: keyof typeof TROUBLES | undefined;
  const start = Date.now();
  for (const [age, flat] of decks.entries()) {
    if (decks.findIndex(({ id }) => id === flat.id) < age) continue;
    const record =
      (await session.read(flat.id)) ?? (await worker.run('upgrade', recordOf(flat, start - age)));
    const files: StoredFile[] = [];
    for (const id of Object.values(flat.files))
      try {
        files.push(...(await convertedFile(session, id)));
      } catch {
        trouble = 'files';
      }
    session.apply({ type: 'holdFiles', files });
    session.apply({ type: 'adopt', record, isUnstored: true });
    await session.store();
  }
  if (work) {
    // It has no deck if its product had only been looked at.
    const [first] = decksIn(work);
    const { product } = work;
    session.apply({ type: 'show', id: first?.product === product ? first.id : '', product });
    if (!slots.printer.get()) session.set({ printer: work.printer });
  }
  const unread = OLD.flatMap((one, at) => (works[at] ? [] : (one.text() ?? [])));
  if (!trouble && (await session.store()) && (!work || slots.printer.get())) {
    await removeOld(unread).catch(() => undefined);
    if (unread.length > 0) trouble = 'damaged';
  }
  if (trouble) session.set({ notice: { text: TROUBLES[trouble], errors: [] } });
}

/** Gives none if it was never stored. */
async function convertedFile(session: Session, id: string): Promise<StoredFile[]> {
  const done = await session.readFiles([id]).catch(() => []);
  const old = done.length > 0 ? undefined : await readOldFile(id);
  if (!old) return done;
  if (old.size) return [{ ...(await session.host.importPhoto(old.drawn ?? old.blob, id)), id }];
  return [{ id, bytes: new Uint8Array(await old.blob.arrayBuffer()) }];
}

/** The files go first, or a cut between the two would leave them where nothing looks. */
async function removeOld(unread: readonly string[]): Promise<void> {
  if (unread.length > 0) damaged.set([damaged.text(), ...unread]);
  // Damaged work may name some of them.
  if (damaged.text() === undefined) await clearOldFiles();
  for (const one of OLD) one.remove();
}
