// A job as the core's deck: its file, with the person's letters and settings laid over it.
import { Diagnostics, type Diagnostic } from '../../base/diagnostics.js';
import { memoize } from '../../base/memoize.js';
import { cleanText } from '../../base/text.js';
import { traitsFrom } from '../../base/traits.js';
import { withAlphabet } from '../../engine/alphabet.js';
import { emptyDeck, readDeck } from '../../engine/load.js';
import type { CheckedDeck } from '../../engine/schema.js';
import type { LetterRow } from '../../lists/contents.js';
import { calibrate } from '../../pieces/calibrate.js';
import { normalizeColourKeys } from '../../settings/colour.js';
import { listKeys } from '../../settings/keys.js';
import type { Override } from '../../settings/overrides.js';
import { SOURCES, type Job } from '../messages.js';
import { DECKS, type DeckFile, type Row } from '../work.js';
import { overridesOf, writtenAt } from './fields.js';
import { openTyped, readDeckFile } from './open.js';
import { embeddedFile } from './world.js';

/** A stock decides these, so what was chosen before it waits until it is put away. */
const SET_BY_STOCK = ['print.paper', 'print.margin', 'print.gap', 'print.radius', 'cards.size'];
const FOR_THE_TEST = listKeys(calibrate.uses).map(({ path }) => path.join('.'));

const builtIn = memoize((name: string) =>
  readDeckFile(embeddedFile(`${name}.yaml`), `${name}.yaml`),
);

export async function deckFileOf({ deck, draft }: Job): Promise<DeckFile> {
  if (draft.opened) return draft.opened;
  if (deck !== DECKS.letters && deck !== DECKS.test) return builtIn(deck);
  const file = draft.list && 'file' in draft.list ? draft.list.file : undefined;
  return { file: file ?? deck, settings: {}, rows: [] };
}

/** The letters that replace the deck's own, if any do. */
export async function listOf({
  draft: { list, settings },
  sample,
}: Job): Promise<{ rows?: readonly Row[]; warnings: readonly Diagnostic[] }> {
  if (list && 'rows' in list) return { rows: list.rows, warnings: [] };
  if (list?.text.trim()) return openTyped(list.text, list.way);
  return { rows: settings['alphabet'] ? undefined : sample, warnings: [] };
}

/** The deck's own settings, with what any alphabet brings: its vowels and its language. */
export function writtenFor({ draft }: Job, file: DeckFile): Record<string, unknown> {
  const { alphabet } = draft.settings;
  const overrides = overridesOf(alphabet === undefined ? {} : { alphabet });
  const contents = { settings: normalizeColourKeys(file.settings), locate: () => ({}) };
  return withAlphabet(contents, overrides, new Diagnostics()).settings;
}

/** Whether the job leaves a key to be set. */
export function isOpen(name: string, { deck, draft }: Job, { settings }: DeckFile): boolean {
  if (deck === DECKS.test) return FOR_THE_TEST.includes(name);
  const stock = draft.settings['print.stock'] ?? writtenAt(settings, ['print', 'stock']);
  return !stock || !SET_BY_STOCK.includes(name);
}

export function overridesFor(job: Job, file: DeckFile): Override[] {
  const { printer, draft } = job;
  const unset = Object.entries(printer).filter(
    ([name]) => writtenAt(file.settings, name.split('.')) === undefined,
  );
  const settings = Object.entries({ ...Object.fromEntries(unset), ...draft.settings });
  return overridesOf(Object.fromEntries(settings.filter(([name]) => isOpen(name, job, file))));
}

export async function checkedDeck(
  job: Job,
  file: DeckFile,
  list: readonly Row[] | undefined,
): Promise<CheckedDeck> {
  const overrides = overridesFor(job, file);
  if (job.deck === DECKS.test) return emptyDeck(overrides);
  if (!list) return (await readDeck(dataOf(file), file.file, { overrides })).deck;
  // Under a list, an alphabet is the file's own, which gives everything but the letters.
  const alphabet = job.draft.settings['alphabet'];
  const settings = { ...writtenFor(job, file), ...(alphabet && { alphabet }) };
  const { deck } = await readDeck(
    dataOf({ ...file, settings, rows: alphabet ? [] : file.rows }),
    file.file,
    {
      overrides: overrides.filter(({ source }) => source !== 'alphabet'),
      letters: { rows: list.flatMap(letterRowOf), source: SOURCES.table },
    },
  );
  return deck;
}

function dataOf({ settings, rows }: DeckFile): object {
  return rows.length > 0 ? { ...settings, letters: rows } : settings;
}

/** A row that is still empty is no blank. */
function letterRowOf(row: Row, at: number): LetterRow[] {
  const cell = (name: keyof Row) => cleanText(row[name] ?? '');
  if (!cell('letter') && !cell('picture')) return [];
  return [
    {
      place: { source: SOURCES.table, row: at + 1 },
      letter: cell('letter'),
      count: cell('count') || 1,
      value: cell('value'),
      // It is from a table, though no flag names its columns.
      columns: [],
      ...traitsFrom(cell),
    },
  ];
}
