// Opens what is chosen or dropped. A list or a deck file makes a new deck, once all of it has been read.
import { DiagnosticError, usageError } from '../../base/diagnostics.js';
import { ZIP_FILE } from '../../base/file-names.js';
import { formatList, quote } from '../../base/format.js';
import { checkArchiveSize } from '../../base/limits.js';
import { blankDeck, hasList, newId, withKey, type Input, type ListOptions } from '../model/deck.js';
import { forNewList, withFiles, withRows, type NamedFile } from '../model/list.js';
import { FOR_A_LIST, OPENED, isForAList, productMaking, productOf } from '../model/products.js';
import { change } from './changes.js';
import { openClassList } from './class-list.js';
import { addDeck } from './decks.js';
import { holdFiles, listBytes } from './files.js';
import { deck } from './library.js';
import { addOwnFiles, importFiles, importPacked, isOwnFile } from './own-files.js';
import { showError, whileBusy } from './toast.js';
import { taskWorker } from './workers.js';

interface Options {
  readonly list?: ListOptions;
  /** A list is then for the game in view, where it would otherwise become flashcards. */
  readonly isForThisGame?: boolean;
}

export function openFiles(given: readonly File[], options: Options = {}): Promise<void> {
  return whileBusy('Opening', async () => {
    try {
      const all: File[] = [];
      for (const file of given)
        all.push(...(ZIP_FILE.test(file.name) ? await unzipped(file) : [file]));
      const lists = all.filter((file) => !isOwnFile(file));
      if (lists.length > 1) {
        const names = formatList(lists.map(({ name }) => quote(name)));
        throw usageError('usage', {}, `there are several lists: ${names}`, 'open one at a time');
      }
      const own = await importFiles(all.filter(isOwnFile));
      await (lists[0] ? openList(lists[0], options, own) : addOwnFiles(own));
    } catch (error) {
      const run = () => void openFiles(given, { ...options, list: { sheet: 'letters' } });
      const isForeign = error instanceof DiagnosticError && error.readings.length > 0;
      const actions = isForeign ? [{ label: 'Open its letters alone', run }] : undefined;
      showError('Nothing was opened, and your work is as it was.', error, actions);
    }
  });
}

async function unzipped(archive: File): Promise<File[]> {
  checkArchiveSize(archive.size, { source: archive.name });
  const whole = { name: archive.name, bytes: new Uint8Array(await archive.arrayBuffer()) };
  return (await taskWorker.run('filesInZip', whole)).map(
    ({ name, bytes }) => new File([bytes], name),
  );
}

async function openList(
  file: File,
  { list: options = {}, isForThisGame }: Options,
  own: readonly NamedFile[],
): Promise<void> {
  const { name, bytes } = await listBytes(file);
  const {
    read,
    deck: parts,
    pictures = [],
  } = await taskWorker.run('openFile', { name, bytes, options });
  const source = { id: newId(), bytes };
  holdFiles([source]);
  const input: Input = { from: { name, fileId: source.id }, options, read };
  const text = `Opened ${name}.`;
  if (parts) {
    const { settings, rows, pieces, groups } = parts;
    const product = (rows.length > 0 && productMaking(pieces)) || OPENED;
    const [fresh] = withFiles(
      { ...blankDeck(product), fileName: name, opened: settings, pieces, groups },
      own,
    );
    const listed = rows.map((cells, at) => ({ ...cells, id: `${at}` }));
    if (read.question) addDeck({ ...fresh, input }, { text });
    else addDeck(rows.length > 0 ? withRows(fresh, listed) : fresh, { text });
    return;
  }
  const shown = deck.value;
  if (productOf(shown).takesNames) {
    // It takes its turn after this.
    void openClassList(file);
    return;
  }
  // A title that was typed before there was a list is meant for this one.
  const isWaiting = isForAList(productOf(shown)) && !hasList(shown) && !shown.settings['alphabet'];
  const another =
    isForThisGame || isForAList(productOf(shown)) ? forNewList(shown) : blankDeck(FOR_A_LIST);
  const [withPacked] = withFiles(isWaiting ? shown : another, await importPacked(pictures));
  const [fresh, names] = withFiles(withPacked, own);
  const photos = names.filter((_, at) => own[at]?.file.photo);
  const font = names.findLast((one) => !photos.includes(one)) ?? fresh.settings['font'];
  const next = {
    ...fresh,
    fileName: name,
    input: { ...input, photos: photos.length > 0 ? photos : undefined },
    settings: withKey(fresh.settings, 'font', font),
  };
  if (isWaiting) change(next, { text });
  else addDeck(next, { text });
}
