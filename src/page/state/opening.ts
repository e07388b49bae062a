// Opens what is chosen or dropped. The work changes only once all of it has been read.
import { signal } from '@preact/signals';
import { usageError, type Diagnostic } from '../../base/diagnostics.js';
import { nameParts } from '../../base/file-names.js';
import { formatCount, formatList, quote } from '../../base/format.js';
import { failureOf } from '../failure.js';
import { nameAmong, safePath } from '../file-names.js';
import type { Failure } from '../messages.js';
import { DECKS, type ListOptions, type Row, type StoredFile, type Work } from '../work.js';
import {
  EMPTY_DRAFT,
  before,
  draft,
  draftOf,
  product,
  replace,
  withDraft,
  work,
} from './current-work.js';
import { saveFiles } from './files.js';
import { rows, setCells, withList, withRows } from './lists.js';
import { FONT_FILE, PICTURE_FILE, importFont, importPhoto } from './own-files.js';
import { ownOutline } from './preview.js';
import { FOR_A_LIST, OPENED } from './products.js';
import { showError, whileBusy } from './toast.js';
import { CancelledError, taskWorker } from './workers.js';

type Named = ReadonlyMap<string, StoredFile>;

/** The last list that was opened: how it was read, and how to read it another way. */
export interface Opening extends Failure {
  readonly name: string;
  readonly purpose: 'letters' | 'players';
  readonly options: ListOptions;
  readonly warnings: readonly Diagnostic[];
  readonly again: (options: ListOptions) => void;
}

export const opening = signal<Opening>();
// Once the work is replaced, what was said of the last file no longer holds.
before.subscribe(() => (opening.value = undefined));

export function openFiles(given: readonly File[]): Promise<void> {
  return whileBusy('Opening', async () => {
    try {
      const all: File[] = [];
      for (const file of given)
        all.push(...(/\.zip$/i.test(file.name) ? await taskWorker.run('unzip', file) : [file]));
      const isOwn = ({ name }: File) => PICTURE_FILE.test(name) || FONT_FILE.test(name);
      const [list, ...others] = all.filter((file) => !isOwn(file));
      if (others.length > 0) {
        const names = formatList([list, ...others].map((file) => quote(file?.name ?? '')));
        throw usageError('usage', {}, `there are several lists: ${names}`, 'open one at a time');
      }
      const folder = list?.name.replace(/[^/]*$/, '') ?? '';
      const named = await importFiles(all.filter(isOwn), folder);
      if (list) await read(list, 'letters', (options) => openList(list, options, named));
      else await addOwnFiles(named);
    } catch (error) {
      showError('Nothing was opened, and your work is as it was.', error);
    }
  });
}

export function openClassList(file: File): Promise<void> {
  return read(file, 'players', async (options) => {
    const { names, warnings } = await taskWorker.run('openNames', { file, options });
    // The line break keeps a lone name with a comma in it whole.
    const settings = { ...draft.value.settings, players: `${names.join('\n')}\n` };
    replace(withDraft(work.value, { settings }), `Read ${formatCount(names.length, 'name')}.`);
    return warnings;
  });
}

export async function choosePhoto(at: number, file: File): Promise<void> {
  const photo = await importPhoto(file);
  const { stem, extension } = nameParts(safePath(file.name));
  let name = stem + (PICTURE_FILE.test(extension) ? extension : '.jpg');
  // Phones call every photo image.jpg.
  for (let copy = 2; name in draft.value.files; copy++)
    name = `${stem}-${copy}${extension || '.jpg'}`;
  await saveFiles([photo]);
  setCells(at, { picture: name }, { files: { ...draft.value.files, [name]: photo.id } });
}

async function read(
  { name }: File,
  purpose: Opening['purpose'],
  use: (options: ListOptions) => Promise<readonly Diagnostic[]>,
): Promise<void> {
  const readIn = async (options: ListOptions) => {
    const about = { name, purpose, options, again: (other: ListOptions) => void readIn(other) };
    try {
      opening.value = { ...about, warnings: await use(options), errors: [], readings: [] };
    } catch (error) {
      if (!(error instanceof CancelledError))
        opening.value = { ...about, warnings: [], ...failureOf(error) };
    }
  };
  await readIn({});
}

async function importFiles(given: readonly File[], folder: string): Promise<Named> {
  const named = new Map<string, StoredFile>();
  for (const file of given) {
    const name = safePath(
      file.name.startsWith(folder) ? file.name.slice(folder.length) : file.name,
    );
    named.set(name, await (FONT_FILE.test(name) ? importFont(file) : importPhoto(file)));
  }
  return named;
}

function withFiles(some: Work, named: Named): Work {
  const added = Object.fromEntries([...named].map(([name, { id }]) => [name, id]));
  return withDraft(some, { files: { ...draftOf(some).files, ...added } });
}

/** A file with settings is a deck of its own. Any other gives its letters to what is being made. */
async function openList(
  file: File,
  options: ListOptions,
  named: Named,
): Promise<readonly Diagnostic[]> {
  const { warnings, isDeck, pieces, groups, ...opened } = await taskWorker.run('openFile', {
    file,
    options,
  });
  const now = work.value;
  const takesLetters = ownOutline.value?.hasLetters && product.value.deck !== DECKS.test;
  const next = isDeck
    ? {
        ...now,
        product: OPENED.id,
        drafts: { ...now.drafts, [OPENED.deck]: { ...EMPTY_DRAFT, opened, pieces, groups } },
      }
    : withList(takesLetters ? now : { ...now, product: FOR_A_LIST.id }, {
        rows: opened.rows,
        file: opened.file,
      });
  await saveFiles([...named.values()]);
  replace(withFiles(next, named), `Opened ${file.name}.`);
  return warnings;
}

/** A photo goes to the row that names it, or whose word is its name, or else to a new row. */
async function addOwnFiles(named: Named): Promise<void> {
  if (named.size === 0) {
    const hint = 'choose another file';
    throw usageError('font', {}, 'there is no list, deck, photo or font in it', hint);
  }
  const photos = [...named.keys()].filter((name) => !FONT_FILE.test(name));
  const font = [...named.keys()].findLast((name) => FONT_FILE.test(name));
  if (photos.length > 0 && !ownOutline.value?.hasLetters) {
    const hint = `choose ${FOR_A_LIST.title} first`;
    throw usageError('usage', {}, 'these sheets have no pictures', hint);
  }
  const isSample = product.value.sample && !draft.value.list && !draft.value.settings['alphabet'];
  const next: Row[] = isSample ? [] : [...rows.value];
  const unnamed = photos.filter(
    (name) => !next.some(({ picture }) => picture && nameAmong([name], picture)),
  );
  for (const picture of unnamed) {
    const letter = nameParts(picture).stem;
    const at = next.findIndex((row) => row.letter.toLowerCase() === letter.toLowerCase());
    next[at < 0 ? next.length : at] = { letter, ...next[at], picture };
  }
  let changed = withFiles(unnamed.length > 0 ? withRows(next) : work.value, named);
  if (font) {
    await taskWorker.run('tryFont', { font, files: named });
    changed = withDraft(changed, { settings: { ...draftOf(changed).settings, font } });
  }
  await saveFiles([...named.values()]);
  replace(changed, `Added ${formatList([...named.keys()])}.`);
}
