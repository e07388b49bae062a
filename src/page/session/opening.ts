// Opens what is chosen, dropped or linked. Nothing changes until all of it has been read.
import { sumOf } from '../../base/arrays.js';
import { DiagnosticError, usageError } from '../../base/diagnostics.js';
import { ZIP_FILE } from '../../base/file-names.js';
import { formatList, quote } from '../../base/format.js';
import { checkArchiveSize, checkFileSize } from '../../base/limits.js';
import { blankDeck, isBlank, newId, withIds } from '../model/deck.js';
import type { Draft, ListName, ListOptions } from '../model/deck.js';
import { withFiles, withUsedFiles } from '../model/own-files.js';
import { FOR_A_LIST, productOf } from '../model/products.js';
import { withList, type Target } from '../state/opening.js';
import type { Action } from '../state/reduce.js';
import { deckAt } from '../state/state.js';
import type { Backup } from '../worker/backup.js';
import { addMissing } from './backup.js';
import type { Host } from './host.js';
import { bytesOf, importFiles, importPacked, isOwnFile } from './own-files.js';
import type { Session } from './session.js';
import type { Work } from './work.js';

export interface Asked {
  /** The list that it was opened for, if it wasn't just opened or dropped. */
  readonly list?: ListName;
  readonly options?: ListOptions;
  readonly to?: Target;
}

export function openFiles(work: Work, id: string, given: readonly File[], asked: Asked = {}) {
  const { session } = work;
  const does = () => void openFiles(work, id, given, { ...asked, options: { sheet: 'letters' } });
  const task = {
    doing: 'Opening',
    failed: 'Nothing was opened, and your work is as it was.',
    remedies: (error: unknown) =>
      error instanceof DiagnosticError && error.readings.length > 0
        ? [{ label: 'Open its letters alone', does }]
        : undefined,
  };
  return work.perform(task, async (signal): Promise<Action | void> => {
    const backups: Backup[] = [];
    const zips: File[][] = [];
    for (const zip of given.filter(({ name }) => ZIP_FILE.test(name))) {
      checkArchiveSize(zip.size, { source: zip.name });
      const whole = { name: zip.name, bytes: await bytesOf(zip) };
      const { backup, files } = await session.host.worker.run('unzip', whole);
      if (backup) backups.push(backup);
      else zips.push(files.map(({ name, bytes }) => new File([bytes], name)));
    }
    const loose = given.filter(({ name }) => !ZIP_FILE.test(name));
    const all = [...loose, ...zips.flat()];
    const lists = all.filter((file) => !isOwnFile(file));
    if (backups.length === 0 && lists.length < 2)
      return lists[0]
        ? openOne(session, id, lists[0], all, asked, signal)
        : addOwnFiles(session, id, all, asked, signal);

    for (const files of [...loose.map((file) => [file]), ...zips]) {
      const list = files.find((file) => !isOwnFile(file));
      const names = formatList(files.map(({ name }) => quote(name)));
      const hint = 'open photos or a font with one list at a time';
      if (!list) throw usageError('usage', {}, `it isn't clear which deck ${names} is for`, hint);
      const opened = await read(session.host, list, files, asked, signal);
      const deck = opened.deck ?? withList(blankDeck(FOR_A_LIST, opened.id), opened);
      backups.push({ decks: [{ deck, changedAt: 0 }], files: opened.files });
    }
    return addMissing(session, backups, signal);
  });
}

/** `all` has the photos and the font that came with it. */
async function read(
  host: Host,
  file: File,
  all: readonly File[],
  asked: Asked,
  signal: AbortSignal,
) {
  const { list = 'words', options = {} } = asked;
  const { name } = file;
  checkFileSize(file.size, { source: name });
  const own = await importFiles(host, all.filter(isOwnFile), signal);
  const source = { id: newId(), bytes: await bytesOf(file) };
  const found = await host.worker.run('openFile', { name, bytes: source.bytes, list, options });
  const packed = await importPacked(host, found.pictures ?? [], signal);
  const input = { from: { name, fileId: source.id }, options, read: found.read };
  const id = `${found.id}-${sumOf(all, ({ size }) => size)}`;
  const deck: Draft | undefined =
    found.deck &&
    withUsedFiles(
      withFiles({ ...found.deck, id, ...(found.read.question && { words: { input } }) }, own)[0],
    );
  const files = [source, ...[...own, ...packed].map((one) => one.file)];
  return { id, deck, fileName: name, input, own, packed, files };
}

async function openOne(
  session: Session,
  id: string,
  file: File,
  all: readonly File[],
  asked: Asked,
  signal: AbortSignal,
): Promise<Action> {
  const { deck, files, ...list } = await read(session.host, file, all, asked, signal);
  const { takesNames } = productOf(deckAt(session.now, id));
  const isClassList = takesNames === 'any' || (takesNames && list.input.read.listOf === 'names');
  if (isClassList && !deck && !asked.list && all.length === 1)
    return openOne(session, id, file, all, { ...asked, list: 'names' }, signal);
  session.apply({ type: 'holdFiles', files });
  if (deck) return { type: 'openDeck', id, deck, text: `Opened ${file.name}.` };
  if (asked.list === 'names') return { type: 'openNames', id, input: list.input };
  return { type: 'openWords', ...list, id, isForThis: asked.list !== undefined };
}

async function addOwnFiles(
  session: Session,
  id: string,
  all: readonly File[],
  { to }: Asked,
  signal: AbortSignal,
): Promise<Action> {
  const { worker } = session.host;
  const nothing = 'there is no list, deck, photo or font in it';
  if (all.length === 0) throw usageError('usage', {}, nothing, 'choose another file');
  const own = await importFiles(session.host, all, signal);
  session.apply({ type: 'holdFiles', files: own.map(({ file }) => file) });
  for (const { name, file } of own.filter((one) => !one.file.photo))
    await worker.run('tryFont', { font: name, files: new Map([[name, { id: file.id }]]) });
  const letters = await worker.run('ownLetters', session.jobOf(deckAt(session.now, id)));
  await session.onceRead(id);
  return { type: 'addFiles', id, own, given: letters && withIds(letters), to };
}

/** A link makes a deck of its own. */
export function openLink(work: Work, id: string, fragment: string): Promise<void> {
  const failed = "The link can't be used, and your work is as it was.";
  return work.perform({ doing: 'Opening the link', failed }, async () => {
    const deck = await work.session.host.worker.run('openLink', fragment);
    const text = isBlank(deck) ? undefined : 'The link has opened as a new deck.';
    return { type: 'openDeck', id, deck, text };
  });
}
