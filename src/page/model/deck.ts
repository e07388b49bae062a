// A deck as the page keeps it: a template and a patch, as they were typed and unchecked.
// It is stored as it stands, and later releases must open it: a change
// of shape needs a new version of the store, and a migration.
import type { Diagnostic, Message } from '../../base/diagnostics.js';
import { nameParts } from '../../base/file-names.js';
import type { Size } from '../../base/lengths.js';
import { valueAt, withValueAt, type Data } from '../../base/objects.js';
import { fieldsOf, traitsOf, type Traits } from '../../base/traits.js';
import type { TableOptions } from '../../engine/index.js';
import { productOf, type Product } from './products.js';

// prettier-ignore
export const COLUMNS = ['picture', 'letter', 'count', 'value', 'back', 'caption', 'backCaption', 'backPicture', 'group', 'colour', 'sounds'] as const;

/** A field is a column like any other, under this and its heading. */
export const FIELD = 'field:';

export type Field = `field:${string}`;
export type Column = (typeof COLUMNS)[number] | Field;
export type Role = Column | 'skip';

/** As it is typed in the table, unchecked. Among names, the back is the surname. */
export type Cells = { readonly [Name in Column]?: string } & { readonly letter: string };

export function isField(name: string): name is Field {
  return name.startsWith(FIELD);
}

/** As `--columns` names it. */
export function kindOf(role: Role): Exclude<Role, Field> | 'field' {
  return isField(role) ? 'field' : role;
}

export function fieldsIn(row: Cells): Field[] {
  return Object.keys(row).filter(isField);
}

export function cellsOfTraits(owner: Traits): Omit<Cells, 'letter'> {
  const { fields: _, ...rest } = traitsOf(owner);
  return {
    ...rest,
    ...Object.fromEntries(fieldsOf(owner).map(([name, text]) => [FIELD + name, text])),
  };
}

export interface Row extends Cells {
  readonly id: string;
  /** Until the table is edited, the text of the columns that are left out, by their places. */
  readonly skipped?: Readonly<Record<number, string>>;
}

export const withIds = (rows: readonly Cells[]): Row[] =>
  rows.map((cells, at) => ({ ...cells, id: `${at}` }));

/** How to read a list, as the command's flags would say it. */
export type ListOptions = { readonly [Name in keyof TableOptions]?: string };

/** In the list's own order. One that has nothing in it has no heading, not even an empty one. */
export type Columns = readonly { readonly role: Role; readonly heading?: string }[];

/** What was made of a text or a file. */
export interface Read {
  readonly rows: readonly Row[];
  /** Those that were given, and any that were assumed. */
  readonly options: ListOptions;
  readonly columns: Columns;
  readonly firstRow?: { readonly number: number; readonly isHeader: boolean };
  readonly sheets: readonly string[];
  /** What its headings say that it is. */
  readonly listOf?: string;
  /** The first answer is the one that was assumed. */
  readonly question?: { readonly reason: Message; readonly answers: readonly ListOptions[] };
  readonly errors: readonly Diagnostic[];
  readonly warnings: readonly Diagnostic[];
}

/** What was typed, pasted or opened since the table was last edited. */
export interface Input {
  readonly from: { readonly text: string } | { readonly name: string; readonly fileId: string };
  readonly options: ListOptions;
  /** Photos that came while a question stood, and that go to whichever rows its answer gives. */
  readonly photos?: readonly string[];
  /** It is left out until a worker has read it. */
  readonly read?: Read;
  /** Is shown meanwhile, so that the table holds still. */
  readonly earlier?: Read;
}

/** The rows of a table, and after them those of its input. */
export interface List extends Partial<Pick<Read, 'rows' | 'columns' | 'listOf'>> {
  readonly input?: Input;
}

export const LISTS = ['words', 'names'] as const;
export type ListName = (typeof LISTS)[number];

export interface Draft {
  readonly id: string;
  readonly product: string;
  /** The file that it came from, which names it until it has a title. */
  readonly fileName?: string;
  /** The settings of that file, if it was a deck file. They are then the template. */
  readonly opened?: Data;
  /** Shaped like a deck file. An empty text takes the template's own away. */
  readonly patch: Data;
  /** In place of the template's letters. A game that has been asked to take some has an empty list. */
  readonly words?: List;
  /** In place of the number of players. */
  readonly names?: List;
  /** The id in the store of each photo and font, by the name that the deck calls it. */
  readonly files: Readonly<Record<string, string>>;
  /** "Your decks" says so, until it has a title of its own. */
  readonly isCopy?: boolean;
}

/** A photo, a font, or a list that is still in question. Bytes, as WebKit can't always store a Blob. */
export interface StoredFile {
  readonly id: string;
  readonly bytes: Uint8Array<ArrayBuffer>;
  readonly photo?: {
    readonly format: 'jpeg' | 'png';
    /** In pixels. */
    readonly size: Size;
    /** A small copy for the screen: a JPEG, or a PNG if it is transparent. Nothing else says which it is. */
    readonly small: Uint8Array<ArrayBuffer>;
  };
}

export const CUTTER = 'print.cutter';

/** They belong to the printer, so they hold for every deck that is made here. */
export const PRINTER_KEYS = [
  'print.paper',
  'print.margin',
  'print.flip',
  'print.refeed',
  'print.backShift',
];
/** Those keys, by their names and as typed. */
export type Printer = Readonly<Record<string, string>>;

/** They sort by their age. */
export function newId(): string {
  const parts = [Date.now(), ...crypto.getRandomValues(new Uint32Array(2))];
  return parts.map((part) => part.toString(36)).join('-');
}

/** FNV-1a. The browser's own digests are missing on a page that is served without TLS. */
export function hashOf(text: string): string {
  let hash = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  return `${(hash >>> 0).toString(36)}-${text.length.toString(36)}`;
}

export function blankDeck(product: Product, id: string): Draft {
  return { id, product: product.id, patch: {}, files: {} };
}

export function hasRows(list: List | undefined): boolean {
  return (list?.rows ?? list?.input) !== undefined;
}

/** Whether it is no more than a look at its product. */
export function isBlank({ words, names, opened, patch }: Draft): boolean {
  return !hasRows(words) && !hasRows(names) && !opened && Object.keys(patch).length === 0;
}

export function titleOf(deck: Draft): string {
  const { patch, opened, fileName } = deck;
  const titles = [patch['name'], opened?.['name'], opened?.['madeFrom']].map((name) =>
    typeof name === 'string' || typeof name === 'number' ? String(name).trim() : '',
  );
  return titles.find(Boolean) ?? (fileName ? nameParts(fileName).stem : productOf(deck).title);
}

/** `key` is such as `cards.size`. */
export const patchedAt = ({ patch }: Pick<Draft, 'patch'>, key: string) =>
  valueAt(patch, key.split('.'));

/** With no value, the template's own comes back. */
export function withKey(deck: Draft, key: string, value: unknown): Draft {
  return { ...deck, patch: withValueAt(deck.patch, key.split('.'), value) };
}

/** Its `pieces` or its `groups`, if any were chosen. */
export function ticksOf(deck: Pick<Draft, 'patch'>, key: string): string[] | undefined {
  const ticks = patchedAt(deck, key);
  return Array.isArray(ticks) ? ticks.map(String) : undefined;
}
