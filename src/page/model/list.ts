// A deck's own list: the rows of its table, and after them those of the text or file that was last read.
import { nameAmong, nameParts } from '../../base/file-names.js';
import { hanFormsNamedIn } from '../../base/languages.js';
import { memoizeWeak } from '../../base/memoize.js';
import { isRecord } from '../../base/objects.js';
import { isLined } from '../../base/traits.js';
import { unusedName } from '../file-names.js';
import { COLUMNS, PRINTER_KEYS, fieldsIn, newId, without } from './deck.js';
import type { Column, Draft, Role, Row, Settings, StoredFile } from './deck.js';

/** Gives nothing for a deck that has no list of its own. */
export const rowsOf = memoizeWeak((deck: Draft): readonly Row[] | undefined => {
  const { rows, input } = deck;
  if (!input) return rows;
  const all = [...(rows ?? []), ...(input.read?.rows ?? [])];
  return input.photos ? withPhotosPlaced(all, input.photos, deck) : all;
});

/** The columns of its table that have a place already, from left to right. */
export function columnOrder({ columns = [], input }: Draft): Column[] {
  const read = (input?.read?.columns ?? []).flatMap(({ role }) => (role === 'skip' ? [] : role));
  return [...new Set([...columns, ...read])];
}

/** Its own, and what the headings of its list say. */
export function settingsOf({ settings, input }: Draft): Settings {
  const used = input?.read?.columns.filter(({ role }) => role !== 'skip') ?? [];
  const han = hanFormsNamedIn(used.map(({ heading }) => heading));
  const listOf = input?.read?.listOf;
  return han || listOf ? { ...(han && { han }), ...(listOf && { listOf }), ...settings } : settings;
}

/** Those of a deck's files that its keys or `rows` name. */
function filesUsed(deck: Draft, rows: readonly Row[]): Set<string | undefined> {
  const names = Object.keys(deck.files);
  const written = [
    ...['font', 'logo'].map((name) => deck.settings[name] ?? deck.opened?.[name]),
    ...rows.flatMap((row) => [row.picture, row.backPicture]),
  ];
  const texts = [...new Set(written)].filter((name) => typeof name === 'string');
  return new Set(texts.map((name) => nameAmong(names, name)));
}

export function withUsedFiles(deck: Draft, rows: readonly Row[] = []): Draft {
  const used = filesUsed(deck, rows);
  const unused = Object.keys(deck.files).filter((name) => !used.has(name));
  return { ...deck, files: without(deck.files, ...unused) };
}

/** From here on the rows are the list, and whatever they were read from is let go. */
export function withRows(deck: Draft, rows: readonly Row[]): Draft {
  const isThere = (name: string) =>
    !rowsOf(deck)?.some(({ group }) => group === name) || rows.some(({ group }) => group === name);
  const groups = deck.groups?.filter(isThere);
  return {
    ...withUsedFiles(deck, rows),
    rows: deck.input
      ? rows.map((row) => (row.skipped ? { ...row, skipped: undefined } : row))
      : rows,
    input: undefined,
    settings: settingsOf(deck),
    columns: columnOrder(deck),
    groups: groups?.length ? groups : undefined,
  };
}

/** What was picked among the earlier letters means nothing for others. */
export function withoutList(deck: Draft): Draft {
  const { id, product, opened, pieces, settings, files } = withRows(deck, []);
  const fileName = opened && deck.fileName;
  const kept = without(settings, 'alphabet', 'han', 'listOf');
  return { id, product, opened, fileName, pieces, files, settings: kept };
}

/** Another deck that looks like this one, for another list. It is made here, so it follows this printer. */
export function forNewList(deck: Draft): Draft {
  const { opened, settings, ...rest } = withoutList(deck);
  const { print } = opened ?? {};
  const printers = PRINTER_KEYS.map((name) => name.replace('print.', ''));
  return {
    ...rest,
    id: newId(),
    fileName: undefined,
    opened: opened && {
      ...without(opened, 'name', 'han', 'listOf'),
      print: isRecord(print) ? without(print, ...printers) : {},
    },
    settings: without(settings, 'name', ...PRINTER_KEYS),
  };
}

/**
 * One column is always the front. Text joins any that has its role, while the front and the other
 * roles change places with it, unless it `isAdded` to the front.
 */
export function withRole(roles: readonly Role[], at: number, role: Role, isAdded = false): Role[] {
  const isOnlyFront =
    roles[at] === 'letter' && roles.filter((one) => one === 'letter').length === 1;
  const joins = role === 'skip' || isAdded || (isLined(role) && !isOnlyFront);
  const holder = joins ? -1 : roles.indexOf(role);
  const next = roles.map((one, place) => (place === holder ? (roles[at] ?? one) : one));
  next[at] = role;
  if (next.includes('letter') || next.includes('picture')) return next;
  const other = next.findIndex((one, place) => place !== at && one !== 'skip');
  return next.with(other < 0 ? Number(at === 0 && next.length > 1) : other, 'letter');
}

/** Moves the text of each column in `from` to the one at its place in `to`. */
export function withColumnsMoved(row: Row, from: readonly Column[], to: readonly Role[]): Row {
  const still = [...COLUMNS, ...fieldsIn(row)].filter((column) => !from.includes(column));
  const cells = new Map<Role, string>();
  for (const [at, column] of [...from, ...still].entries()) {
    const role = to[at] ?? column;
    const texts = [cells.get(role), row[column]].filter(Boolean);
    if (role !== 'skip' && texts[0]) cells.set(role, texts.join(role === 'letter' ? ' ' : '\n'));
  }
  return { id: row.id, letter: '', ...Object.fromEntries(cells) };
}

export interface NamedFile {
  readonly name: string;
  readonly file: StoredFile;
}

/** No file replaces another, though phones call every photo image.jpg. Gives the names that they took. */
export function withFiles(deck: Draft, added: readonly NamedFile[]): [Draft, string[]] {
  const files = new Map(Object.entries(deck.files));
  const names = added.map(({ name, file }) => {
    const own = unusedName(files.keys(), name);
    files.set(own, file.id);
    return own;
  });
  return [{ ...deck, files: Object.fromEntries(files) }, names];
}

/** A photo that nothing names goes to the first row with its word and no photo, or else to a new one. */
export function withPhotosPlaced(rows: readonly Row[], photos: readonly string[], deck: Draft) {
  const names = Object.keys(deck.files);
  const photoOf = ({ picture }: Row) => picture && nameAmong(names, picture);
  const named = filesUsed(deck, rows);
  const next = [...rows];
  for (const picture of photos.filter((name) => !named.has(name))) {
    const { stem } = nameParts(picture);
    const letter = stem.replace(/ \(\d+\)$/, '');
    const words = [stem, letter].map((word) => word.toLowerCase());
    const at = next.findIndex((row) => words.includes(row.letter.toLowerCase()) && !photoOf(row));
    next[at < 0 ? next.length : at] = {
      id: deck.files[picture] ?? picture,
      letter,
      ...next[at],
      picture,
    };
  }
  return next;
}
