// A backup: a zip of every deck as the page keeps it, without its history. Later releases must open it.
import { strFromU8, strToU8 } from 'fflate';
import * as z from 'zod';
import { deckError } from '../../base/diagnostics.js';
import { BACKUP_INDEX } from '../../base/file-names.js';
import { isRecord } from '../../base/objects.js';
import { TABLE_OPTIONS } from '../../engine/index.js';
import { COLUMNS, FIELD, LISTS, type Draft, type Printer, type StoredFile } from '../model/deck.js';
import { toRead, withInput } from '../model/list.js';
import { tried } from '../store/areas.js';
import { readInput } from './lists.js';
import { zipped } from './save.js';

const VERSION = 3;

export interface Backup {
  readonly decks: readonly { readonly deck: Draft; readonly changedAt: number }[];
  readonly files: readonly StoredFile[];
  readonly printer?: Printer;
}

const text = z.string();
const data = z.record(text, z.unknown());
const role = z.union([z.enum([...COLUMNS, 'skip']), z.templateLiteral([FIELD, text])]);
const list = z.object({
  rows: z.array(z.object({ id: text, letter: text }).catchall(text)).optional(),
  columns: z.array(z.object({ role, heading: text.optional() })).optional(),
  listOf: text.optional(),
  input: z.optional(
    z.object({
      from: z.union([z.object({ text }), z.object({ name: text, fileId: text })]),
      options: z.partialRecord(z.enum(TABLE_OPTIONS), text),
      photos: z.array(text).optional(),
    }),
  ),
});
const draft = z
  .object({ fileName: text, opened: data, words: list, names: list, isCopy: z.boolean() })
  .partial()
  .extend({ id: text, product: text, patch: data, files: z.record(text, text) });
const size = z.object({ width: z.int().positive(), height: z.int().positive() });
const photo = z.object({ format: z.enum(['jpeg', 'png']), size });
const indexSchema = z.object({
  version: z.literal(VERSION),
  decks: z.array(z.object({ deck: draft, changedAt: z.int().positive() })),
  files: z.array(z.object({ id: text, photo: photo.optional() })),
  printer: z.record(text, text),
});

export function writeBackup({ decks, files, printer }: Backup): Uint8Array<ArrayBuffer> {
  const entries: Record<string, Uint8Array> = {};
  const listed = files.map(({ id, bytes, photo: own }, at) => {
    Object.assign(entries, { [`files/${at}`]: bytes }, own && { [`small/${at}`]: own.small });
    return { id, photo: own && { format: own.format, size: own.size } };
  });
  const index = JSON.stringify({ version: VERSION, decks, files: listed, printer });
  return zipped({ [BACKUP_INDEX]: strToU8(index), ...entries });
}

export async function readBackup(
  entries: ReadonlyMap<string, Uint8Array<ArrayBuffer>>,
  source: string,
): Promise<Backup> {
  const damaged = deckError('file-type', { source }, 'the backup is damaged', 'copy it again');
  const entry = (path: string) => {
    const bytes = entries.get(path);
    if (!bytes) throw damaged;
    return bytes;
  };
  const written = tried((): unknown => JSON.parse(strFromU8(entry(BACKUP_INDEX))));
  if (isRecord(written) && Number(written['version']) > VERSION)
    throw deckError('file-type', { source }, 'a newer letterdeck made it', 'open it with that one');
  const index = indexSchema.safeParse(written).data;
  if (!index) throw damaged;
  const files = index.files.map((file, at) => ({
    ...file,
    bytes: entry(`files/${at}`),
    photo: file.photo && { ...file.photo, small: entry(`small/${at}`) },
  }));
  const decks = [];
  for (const one of index.decks) decks.push({ ...one, deck: await withTextsRead(one.deck) });
  return { decks, files, printer: index.printer };
}

/** So that "Your decks" can show their words. */
async function withTextsRead(packed: Draft): Promise<Draft> {
  let deck = packed;
  for (const name of LISTS) {
    const [input, request] = [deck[name]?.input, toRead(deck, name)];
    if (input && request && 'text' in input.from)
      deck = withInput(deck, name, { ...input, read: await readInput(request) });
  }
  return deck;
}
