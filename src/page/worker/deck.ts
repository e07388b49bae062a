// A job as the core's deck: its file, with the person's letters and settings laid over it.
import { usageError, type Diagnostic } from '../../base/diagnostics.js';
import { memoize, memoizeWeak } from '../../base/memoize.js';
import { valueAt } from '../../base/objects.js';
import { cleanText } from '../../base/text.js';
import { traitsFrom } from '../../base/traits.js';
import {
  KEYS,
  load,
  settingsWithAlphabet,
  type LetterRow,
  type LoadedDeck,
  type Override,
  type Source,
} from '../../engine/index.js';
import { SOURCES, type Job } from '../messages.js';
import { DECKS, type DeckFile, type Row } from '../work.js';
import { overridesOf } from './fields.js';
import { openDeck, openTyped } from './open.js';
import { embeddedFile, pageWorld } from './world.js';

/** A stock decides these, so what was chosen before it waits until it is put away. */
const SET_BY_STOCK = ['print.paper', 'print.margin', 'print.gap', 'print.radius', 'cards.size'];

const builtIn = memoize((name: string) =>
  openDeck({ name: `${name}.yaml`, contents: embeddedFile(`${name}.yaml`) }),
);

export async function deckFileOf({ deck, draft }: Job): Promise<DeckFile> {
  if (draft.opened) return draft.opened;
  if (deck !== DECKS.letters && deck !== DECKS.test) return builtIn(deck);
  const file = draft.list && 'file' in draft.list ? draft.list.file : undefined;
  return { file: file ?? deck, settings: {}, rows: [] };
}

/** The letters that replace the deck's own, if any do. */
export const listOf = memoizeWeak(
  async (job: Job): Promise<{ rows?: readonly Row[]; warnings: readonly Diagnostic[] }> => {
    const { list, settings } = job.draft;
    if (list && 'rows' in list) return { rows: list.rows, warnings: [] };
    if (list?.text.trim()) return openTyped(list.text, list.way);
    return { rows: settings['alphabet'] ? undefined : job.sample, warnings: [] };
  },
);

export function writtenFor({ draft }: Job, { settings }: DeckFile): Record<string, unknown> {
  return settingsWithAlphabet(settings, draft.settings['alphabet']?.trim() || undefined);
}

/** Whether the job leaves a key to be set. */
export function isOpen(name: string, { deck, draft }: Job, { settings }: DeckFile): boolean {
  if (deck === DECKS.test)
    return KEYS.some((key) => key.name === name && key.pieces.includes(deck));
  const stock = draft.settings['print.stock'] ?? valueAt(settings, ['print', 'stock']);
  return !stock || !SET_BY_STOCK.includes(name);
}

export function overridesFor(job: Job, file: DeckFile): Override[] {
  const { printer, draft } = job;
  const unset = Object.entries(printer).filter(
    ([name]) => valueAt(file.settings, name.split('.')) === undefined,
  );
  const settings = Object.entries({ ...Object.fromEntries(unset), ...draft.settings });
  const typed = overridesOf(settings.filter(([name]) => isOpen(name, job, file)));
  if (job.deck === DECKS.test) return typed;
  const { pieces, groups } = draft;
  if (pieces?.length === 0) {
    const hint = 'tick at least one';
    throw usageError('no-letters', { option: 'pieces' }, 'there is nothing to print', hint);
  }
  const ticked = Object.entries({ pieces, groups });
  return [
    ...typed,
    ...ticked.flatMap(([name, value]) => (value ? { path: [name], value, source: name } : [])),
  ];
}

export async function loadJob(job: Job, use: 'screen' | 'paper'): Promise<LoadedDeck> {
  const file = await deckFileOf(job);
  const { rows } = await listOf(job);
  const world = pageWorld(job.files, use);
  const overrides = overridesFor(job, file);
  if (job.deck === DECKS.test) return load(undefined, world, { overrides });
  if (!rows) return load(sourceOf(file), world, { overrides });
  // Under a list, an alphabet is the file's own, which gives everything but the letters.
  const alphabet = job.draft.settings['alphabet'];
  const settings = { ...writtenFor(job, file), ...(alphabet && { alphabet }) };
  return load(sourceOf({ ...file, settings, rows: alphabet ? [] : file.rows }), world, {
    overrides: overrides.filter(({ source }) => source !== 'alphabet'),
    letters: { rows: rows.flatMap(letterRowOf), source: SOURCES.table },
  });
}

function sourceOf({ file, settings, rows }: DeckFile): Source {
  return { name: file, contents: rows.length > 0 ? { ...settings, letters: rows } : settings };
}

/** A row that is still empty is no blank. */
function letterRowOf(row: Row, at: number): LetterRow[] {
  const cell = (name: keyof Row) => cleanText(row[name] ?? '');
  if (!cell('letter') && !cell('picture')) return [];
  const place = { source: SOURCES.table, row: at + 1 };
  const cells = { letter: cell('letter'), count: cell('count') || 1, value: cell('value') };
  // It is from a table, though no flag names its columns.
  return [{ place, ...cells, columns: [], ...traitsFrom(cell) }];
}
