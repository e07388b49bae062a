// What a person has made on the page. It is stored as it stands, and later releases must open it: a
// change of shape needs a new version, and a migration in state/store.ts.
import * as z from 'zod/mini';

export const VERSION = 1;

/** Decks that are no built-in file: a person's own letters, a file that they opened, and the printer test. */
export const DECKS = { letters: 'letters', opened: 'opened', test: 'calibrate' } as const;

const text = z.optional(z.string());
const texts = z.record(z.string(), z.string());
const names = z.optional(z.array(z.string()));

/** As it is typed in the table, unchecked. */
const row = z.object({
  letter: z.string(),
  count: text,
  value: text,
  group: text,
  colour: text,
  picture: text,
  caption: text,
  back: text,
});

/** How to read a list, as the command's flags would say it. */
const listOptions = z.object({
  encoding: text,
  sheet: text,
  header: text,
  columns: text,
  split: text,
  strays: text,
});

const list = z.union([
  // The store knows its options as `way`.
  z.object({ text: z.string(), way: listOptions }),
  z.object({ rows: z.array(row), file: text }),
]);

const deckFile = z.object({
  file: z.string(),
  settings: z.record(z.string(), z.unknown()),
  rows: z.array(row),
});

const draft = z.object({
  opened: z.optional(deckFile),
  /** In place of the deck's own letters. */
  list: z.optional(list),
  /** By key, such as `cards.size`, and as typed. An empty one takes the deck's own away. */
  settings: texts,
  pieces: names,
  groups: names,
  only: text,
  /** The id in the store of each photo and font, by the name that the deck calls it. */
  files: texts,
});

export const workSchema = z.object({
  version: z.literal(VERSION),
  product: z.string(),
  /** One for each deck, so that looking at another loses nothing. */
  drafts: z.record(z.string(), draft),
  /** Settings for every deck that has none of its own. */
  printer: texts,
});

export type Row = z.infer<typeof row>;
export type ListOptions = z.infer<typeof listOptions>;
export type List = z.infer<typeof list>;
export type DeckFile = z.infer<typeof deckFile>;
export type Draft = z.infer<typeof draft>;
export type Work = z.infer<typeof workSchema>;

/** A photo or a font. This too is stored as it stands. */
export interface StoredFile {
  readonly id: string;
  readonly blob: Blob;
  /** Of a picture, in pixels. */
  readonly size?: { readonly width: number; readonly height: number };
  /** An SVG as pixels, since a worker can't draw one. */
  readonly drawn?: Blob;
}
