// Opens a file that was chosen or dropped: a list, a deck file, a zip or a font.
import { DiagnosticError, deckError } from '../../base/diagnostics.js';
import { BACKUP_INDEX } from '../../base/file-names.js';
import {
  designIn,
  loadFonts,
  openZip,
  piecesOf,
  readDeck,
  readDesign,
  type CheckedDeck,
} from '../../engine/index.js';
import type { Job, NamedBytes } from '../messages.js';
import { blankDeck, hashOf, withIds, withKey } from '../model/deck.js';
import type { Draft, ListName, ListOptions } from '../model/deck.js';
import type { listReadFor } from '../model/design.js';
import { FOR_SUMS, OPENED, productFor, productMaking, productNamed } from '../model/products.js';
import { sumsOf } from '../model/sums.js';
import { readBackup } from './backup.js';
import { readSource } from './lists.js';
import { MADE_AS } from './save.js';
import { templateFrom } from './template.js';
import { withNamesListed } from './upgrade.js';
import { pageWorld } from './world.js';

interface Request extends NamedBytes {
  readonly list: ListName;
  readonly options: ListOptions;
  readonly cards?: ReturnType<typeof listReadFor>;
}

/**
 * A list's cells can be mended in the table. A deck file is checked here, where its lines can be named.
 * The same file always gives the same `id`.
 */
export async function openFile({ name, bytes, ...request }: Request) {
  const source = { name, contents: bytes };
  const { found, read } = await readSource(source, request);
  const text = new TextDecoder().decode(bytes);
  const id = `file-${hashOf(name + text)}`;
  if (found.hasSettings && request.list === 'words') {
    const checked = await readDeck(source, { table: found.options });
    const madeAs = text.startsWith(MADE_AS) ? text.slice(MADE_AS.length).split(/\s/, 1)[0] : '';
    return { id, read, deck: { ...draftOf(checked, id, madeAs), fileName: name } };
  }
  if (found.errors.length > 0) throw new DiagnosticError('deck', found.errors);
  if (found.rows.length > 0) return { id, read, pictures: [...(found.files?.() ?? [])] };
  throw deckError('empty', { source: name }, 'has nothing to print', 'choose another file');
}

/** Gives nothing for a file that is no design. With `isExpected`, a deck file gives its own, and any other is refused. */
export async function openDesign({
  name,
  bytes,
  isExpected,
}: NamedBytes & { isExpected: boolean }) {
  return isExpected ? (await readDesign(name, bytes)).data : designIn(name, bytes);
}

function draftOf(deck: CheckedDeck, id: string, madeAs = ''): Draft {
  const { settings: opened, letters } = templateFrom(deck);
  const pieces = piecesOf(deck).map(({ name }) => name);
  const words = letters.length > 0 ? { rows: withIds(letters) } : undefined;
  const kinds = [
    deck.sums && FOR_SUMS,
    productFor(madeAs),
    productNamed(deck.name),
    words && productMaking(pieces),
  ];
  const product = kinds.find((one) => one && !one.needsNoDeck) ?? OPENED;
  const draft = { ...blankDeck(product, id), opened, words, patch: { pieces } };
  // In the patch, a link carries them.
  const summed = withKey(draft, 'sums', sumsOf(draft));
  return withNamesListed(withKey(summed, 'groups', deck.groups));
}

/** A backup, or else the files of a deck that was saved with its photos. */
export async function unzip({ name, bytes }: NamedBytes) {
  const archive = await openZip(bytes, name);
  return archive.entryAt(BACKUP_INDEX)
    ? { backup: await readBackup(archive.all(), name), files: [] }
    : { files: archive.savedDeck().files };
}

export async function tryFont({ font, files }: { font: string; files: Job['files'] }) {
  await loadFonts(pageWorld(files, 'screen'), { font }, () => undefined);
}
