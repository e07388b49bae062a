// A deck as the page keeps it: a draft, as it was typed and unchecked.
// It is stored as it stands, and later releases must open it: a change
// of shape needs a new version of the store, and a migration.
import type { Diagnostic, Message } from '../../base/diagnostics.js';
import { nameParts } from '../../base/file-names.js';
import type { Size } from '../../base/lengths.js';
import { partsSpelling } from '../../base/parting.js';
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

/** As it is typed in the table, unchecked. */
export type Cells = { readonly [Name in Column]?: string } & {
  readonly letter: string;
  /** Where a stored row has its sounds under this name, they count only while they spell its word. */
  readonly parting?: string;
};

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

export function soundsOf({ letter, sounds, parting }: Cells): string | undefined {
  return sounds ?? (parting && partsSpelling(letter.trim(), parting) ? parting : undefined);
}

export interface Row extends Cells {
  readonly id: string;
  /** Until the table is edited, the text of the columns that are left out, by their places. */
  readonly skipped?: Readonly<Record<number, string>>;
}

/** By key, such as `cards.size`, and as typed. */
export type Settings = Readonly<Record<string, string>>;

/** How to read a list, as the command's flags would say it. */
export type ListOptions = { readonly [Name in keyof TableOptions]?: string };

export interface ListQuestion {
  readonly reason: Message;
  /** The first is the one that was assumed. */
  readonly answers: readonly ListOptions[];
}

/** What was made of a text or a file. */
export interface Read {
  readonly rows: readonly Row[];
  /** Those that were given, and any that were assumed. */
  readonly options: ListOptions;
  /** In the list's own order. One that has nothing in it has no heading, not even an empty one. */
  readonly columns: readonly { readonly role: Role; readonly heading?: string }[];
  readonly firstRow?: { readonly number: number; readonly isHeader: boolean };
  readonly sheets: readonly string[];
  /** What its headings say that it is. */
  readonly listOf?: string;
  readonly question?: ListQuestion;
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
}

export interface Draft {
  readonly id: string;
  readonly product: string;
  /** The file that it came from, which names it until it has a title. */
  readonly fileName?: string;
  /** The settings of that file, if it was a deck file. */
  readonly opened?: Readonly<Record<string, unknown>>;
  /** These, and then those of `input`, take the place of the template's own letters. */
  readonly rows?: readonly Row[];
  readonly input?: Input;
  /** The order of the table's columns. */
  readonly columns?: readonly Column[];
  /** Laid over the template or the opened file. An empty one takes its own away. */
  readonly settings: Settings;
  readonly pieces?: readonly string[];
  readonly groups?: readonly string[];
  /** The id in the store of each photo and font, by the name that the deck calls it. */
  readonly files: Readonly<Record<string, string>>;
}

/** A photo, a font, or a list that is still in question. Bytes, as WebKit can't always store a Blob. */
export interface StoredFile {
  readonly id: string;
  readonly bytes: Uint8Array<ArrayBuffer>;
  readonly photo?: {
    readonly format: 'jpeg' | 'png';
    /** In pixels. */
    readonly size: Size;
    /** A small JPEG of it, for the screen. */
    readonly small: Uint8Array<ArrayBuffer>;
  };
}

/** They belong to the printer, so they hold for every deck that is made here. */
export const PRINTER_KEYS = ['print.paper', 'print.margin', 'print.flip', 'print.backShift'];

export function newId(): string {
  return Array.from(crypto.getRandomValues(new Uint32Array(2)), (part) => part.toString(36)).join(
    '-',
  );
}

export function blankDeck({ id }: Product): Draft {
  return { id: newId(), product: id, settings: {}, files: {} };
}

export function hasList({ rows, input }: Draft): boolean {
  return (rows ?? input) !== undefined;
}

/** Whether it has been read, with no question and no fault. */
export function isCertain(input: Input | undefined): boolean {
  return input?.read !== undefined && !input.read.question && input.read.errors.length === 0;
}

/** Whether it is no more than a look at its product. */
export function isBlank(deck: Draft): boolean {
  const { opened, pieces, groups, settings } = deck;
  return !hasList(deck) && !(opened ?? pieces ?? groups) && Object.keys(settings).length === 0;
}

export function titleOf(deck: Draft): string {
  const { settings, opened, fileName } = deck;
  const own = opened?.['name'];
  const written = typeof own === 'string' || typeof own === 'number' ? String(own) : undefined;
  const untitled = fileName ? nameParts(fileName).stem : productOf(deck).title;
  return settings['name']?.trim() || (written ?? untitled);
}

export function without<Value>(record: Readonly<Record<string, Value>>, ...names: string[]) {
  return Object.fromEntries(Object.entries(record).filter(([name]) => !names.includes(name)));
}

/** With no value, the key is taken out. */
export function withKey(settings: Settings, name: string, value: string | undefined): Settings {
  return value === undefined ? without(settings, name) : { ...settings, [name]: value };
}
