// What version 1 of the store held, and the decks of version 2 that it becomes. It had one draft for each template.
import * as z from 'zod/mini';
import { without } from '../../base/objects.js';
import { PRINTER_KEYS, hashOf, type Row } from '../model/deck.js';
import {
  FOR_A_LIST,
  TEMPLATES,
  isForAList,
  productMaking,
  productOf,
  productWith,
} from '../model/products.js';
import type { FlatDraft } from './version-2.js';

const text = z.optional(z.string());
const texts = z.record(z.string(), z.string());
const names = z.optional(z.array(z.string()));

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

const listOptions = z.object({
  encoding: text,
  sheet: text,
  header: text,
  columns: text,
  split: text,
  strays: text,
});

const list = z.union([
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
  list: z.optional(list),
  settings: texts,
  pieces: names,
  groups: names,
  only: text,
  files: texts,
});

export const workSchema = z.object({
  version: z.literal(1),
  product: z.string(),
  drafts: z.record(z.string(), draft),
  printer: texts,
});

export type Work = z.infer<typeof workSchema>;

export interface OldFile {
  readonly blob: Blob;
  /** Only a photo has one. */
  readonly size?: object;
  /** An SVG as pixels. */
  readonly drawn?: Blob;
}

/** The one that was in view comes first. The same draft always gives the same id. */
export function decksIn(work: Work): FlatDraft[] {
  const shown = productOf(work).template;
  return Object.entries(work.drafts)
    .toSorted(([a], [b]) => Number(b === shown) - Number(a === shown))
    .flatMap(([template, one]) => {
      // A list or an alphabet that lay over an opened file's letters is a deck beside them.
      const own = { ...one, list: undefined, settings: without(one.settings, 'alphabet') };
      const isCovered = one.opened?.rows.length && (one.list ?? one.settings['alphabet']);
      const drafts = isCovered ? [one, own] : [one];
      return drafts.map((each) => deckOf(template, each, work));
    })
    .filter(({ rows, input, opened, pieces, groups, settings }) =>
      [rows, input, opened, pieces, groups, ...Object.keys(settings)].some(Boolean),
    );
}

function deckOf(template: string, old: z.infer<typeof draft>, work: Work): FlatDraft {
  const { opened, list: letters, pieces, groups, files } = old;
  const isOwn = ([name, value]: [string, string]) =>
    !PRINTER_KEYS.includes(name) || opened !== undefined || work.printer[name] !== value;
  const settings = Object.fromEntries(Object.entries(old.settings).filter(isOwn));
  const table = letters && 'rows' in letters ? letters : undefined;
  const typed = letters && 'text' in letters && letters.text.trim() ? letters : undefined;
  const isReplaced = typed ?? settings['alphabet'];
  const rows = table?.rows ?? (opened?.rows.length && !isReplaced ? opened.rows : undefined);
  const contents = {
    fileName: opened?.file ?? (template === TEMPLATES.letters ? table?.file : undefined),
    opened: opened?.settings,
    rows: rows?.map(({ count, ...cells }, at): Row => ({
      ...cells,
      ...(count && { count }),
      id: `${at}`,
    })),
    input: typed && { from: { text: typed.text }, options: typed.way },
    settings,
    pieces,
    groups,
    files,
  };
  const id = `1-${hashOf(JSON.stringify([template, contents]))}`;
  return { id, product: productIn(template, pieces, work), ...contents };
}

/** Three products shared the draft of a person's own letters. */
function productIn(template: string, pieces: string[] | undefined, work: Work): string {
  if (template !== TEMPLATES.letters) return productWith(template)?.id ?? template;
  return isForAList(productOf(work)) ? work.product : (productMaking(pieces) ?? FOR_A_LIST).id;
}
