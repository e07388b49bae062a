// A deck's photos and its font: the names that they take, and the rows that they go to.
import { nameAmong, nameParts } from '../../base/file-names.js';
import { without } from '../../base/objects.js';
import { unusedName } from '../file-names.js';
import { withKey, type Draft, type Row, type StoredFile } from './deck.js';
import { iconsAmong, keptDesignOf, picturesIn } from './design.js';

export interface NamedFile {
  readonly name: string;
  readonly file: StoredFile;
}

/** Those of a deck's files that its keys or `rows` name, or that its design may. */
function filesUsed(deck: Draft, rows: readonly Row[] = []): Set<string | undefined> {
  const names = Object.keys(deck.files);
  const design = names.length > 0 ? keptDesignOf(deck) : undefined;
  const written = [
    ...['font', 'logo'].map((name) => deck.patch[name] ?? deck.opened?.[name]),
    ...rows.flatMap((row) => [row.picture, row.backPicture]),
    ...picturesIn(design, rows),
    ...iconsAmong(names, design),
  ];
  const texts = [...new Set(written)].filter((name) => typeof name === 'string');
  return new Set(texts.map((name) => nameAmong(names, name)));
}

/** While its words may yet be read in another way, any of them may be wanted. */
export function withUsedFiles(deck: Draft): Draft {
  if (deck.words?.input) return deck;
  const used = filesUsed(deck, deck.words?.rows);
  const unused = Object.keys(deck.files).filter((name) => !used.has(name));
  return { ...deck, files: without(deck.files, ...unused) };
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

/** For pictures that a design calls by their names. */
export function withFilesReplaced(deck: Draft, added: readonly NamedFile[]): Draft {
  return withFiles(
    { ...deck, files: without(deck.files, ...added.map(({ name }) => name)) },
    added,
  )[0];
}

/** A font among them becomes the deck's. Gives the names of the photos, which are yet to be placed. */
export function withOwnFiles(deck: Draft, added: readonly NamedFile[]): [Draft, string[]] {
  const [next, names] = withFiles(deck, added);
  const photos = names.filter((_, at) => added[at]?.file.photo);
  const font = names.findLast((name) => !photos.includes(name));
  return [font ? withKey(next, 'font', font) : next, photos];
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
    const id = deck.files[picture] ?? picture;
    next[at < 0 ? next.length : at] = { id, letter, ...next[at], picture };
  }
  return next;
}
