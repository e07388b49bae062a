// Opens what is chosen, dropped or linked. Nothing changes until all of it has been read.
import { sumOf } from '../../base/arrays.js';
import { DiagnosticError, usageError } from '../../base/diagnostics.js';
import { ZIP_FILE } from '../../base/file-names.js';
import { formatList, quote } from '../../base/format.js';
import { checkArchiveSize, checkFileSize } from '../../base/limits.js';
import { blankDeck, isBlank, newId, withIds } from '../model/deck.js';
import type { Draft, ListName, ListOptions } from '../model/deck.js';
import { DESIGN, listReadFor } from '../model/design.js';
import { withFiles, withUsedFiles } from '../model/own-files.js';
import { FOR_A_LIST, isForAList, productOf } from '../model/products.js';
import { withCardsDesigned, withList, type Target } from '../state/opening.js';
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

/** With the design that came with it, and the design or the look that its list is read for. */
type Reading = Asked & {
  readonly design?: unknown;
  readonly cards?: ReturnType<typeof listReadFor>;
};

const DESIGN_FILE = /\.(ya?ml|jsonc?)$/i;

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
    const designs = await designsAmong(session.host, loose, asked);
    const all = [...loose.filter((file) => !designs.has(file)), ...zips.flat()];
    const lists = all.filter((file) => !isOwnFile(file));
    const [[designFile, design] = []] = designs;
    if (designFile && designs.size + backups.length + Math.max(1, lists.length) > 2)
      throw usageError(
        'usage',
        {},
        `it isn't clear which deck ${quote(designFile.name)} is for`,
        'open one design with one list at a time',
      );
    if (designFile && !lists[0]) {
      const own = await importFiles(session.host, all, signal);
      session.apply({ type: 'holdFiles', files: own.map(({ file }) => file) });
      return {
        type: 'openDesign',
        id,
        design,
        fileName: designFile.name,
        own,
        isForThis: asked.to !== undefined,
      };
    }
    if (backups.length === 0 && lists.length < 2)
      return lists[0]
        ? openOne(session, id, lists[0], all, { ...asked, design }, signal)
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

/** Each with its data. One that has a fault is refused here, where its lines can be named. */
async function designsAmong({ worker }: Host, files: readonly File[], { to }: Asked) {
  const isExpected = to !== undefined && 'key' in to && to.key === DESIGN;
  const designs = new Map<File, unknown>();
  for (const file of files.filter((one) =>
    isExpected ? !isOwnFile(one) : DESIGN_FILE.test(one.name),
  )) {
    checkFileSize(file.size, { source: file.name });
    const design = await worker.run('openDesign', {
      name: file.name,
      bytes: await bytesOf(file),
      isExpected,
    });
    if (design) designs.set(file, design);
  }
  return designs;
}

/** `all` has the photos and the font that came with it. */
async function read(
  host: Host,
  file: File,
  all: readonly File[],
  asked: Reading,
  signal: AbortSignal,
) {
  const { list = 'words', options = {}, design, cards } = asked;
  const { name } = file;
  checkFileSize(file.size, { source: name });
  const own = await importFiles(host, all.filter(isOwnFile), signal);
  const source = { id: newId(), bytes: await bytesOf(file) };
  const found = await host.worker.run('openFile', {
    name,
    bytes: source.bytes,
    list,
    options,
    cards,
  });
  const packed = await importPacked(host, found.pictures ?? [], signal);
  const input = { from: { name, fileId: source.id }, options, read: found.read };
  const id = `${found.id}-${sumOf(all, ({ size }) => size)}`;
  const opened = found.deck && {
    ...found.deck,
    id,
    ...(found.read.question && { words: { input } }),
  };
  const deck: Draft | undefined =
    opened && withUsedFiles(withFiles(design ? withCardsDesigned(opened, design) : opened, own)[0]);
  const files = [source, ...[...own, ...packed].map((one) => one.file)];
  return { id, deck, fileName: name, input, own, packed, design, files };
}

async function openOne(
  session: Session,
  id: string,
  file: File,
  all: readonly File[],
  asked: Reading,
  signal: AbortSignal,
): Promise<Action> {
  const shown = deckAt(session.now, id);
  const { design } = asked;
  // A new list takes after the deck in view.
  const isLikeThis = asked.list ? asked.list === 'words' : isForAList(productOf(shown));
  const cards = design ? { design } : isLikeThis ? listReadFor(shown) : undefined;
  const { deck, files, ...list } = await read(session.host, file, all, { ...asked, cards }, signal);
  const { takesNames } = productOf(deckAt(session.now, id));
  const isClassList = takesNames === 'any' || (takesNames && list.input.read.listOf === 'names');
  if (isClassList && !deck && !asked.list && !design && all.length === 1)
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
