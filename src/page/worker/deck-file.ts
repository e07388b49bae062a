// A job as one deck file, which needs no flags. The preview, the PDF and Save all start from it, so
// what is saved is what was printed.
import { DiagnosticError, dedupe, usageError } from '../../base/diagnostics.js';
import { valueAt, without } from '../../base/objects.js';
import { cleanLines } from '../../base/text.js';
import { LINED_TRAITS, traitsFrom } from '../../base/traits.js';
import { load, overridesIn, resolvePatch } from '../../engine/index.js';
import type { LetterRow, LoadedDeck } from '../../engine/index.js';
import { SOURCES, type Job } from '../messages.js';
import { FIELD, fieldsIn, ticksOf, type Cells } from '../model/deck.js';
import { DESIGN } from '../model/design.js';
import { productOf } from '../model/products.js';
import { patchFrom } from './fields.js';
import { templateOf } from './template.js';
import { pageWorld } from './world.js';

export type DeckFile = Awaited<ReturnType<typeof deckFileOf>>;

/** It has no `rows` where an alphabet gives the letters, or the deck needs none. */
export async function deckFileOf(job: Job) {
  const template = await templateOf(job);
  const { errors, ...patch } = patchFrom(job);
  const world = pageWorld(job.files, 'screen');
  const resolved = await resolvePatch(template, { ...patch, letters: job.rows }, world);
  const rows = job.rows ?? (resolved.keepsLetters ? template.letters : undefined);
  // In a file, an alphabet can't stand beside letters. Its vowels and its language stay.
  const settings = rows ? without(resolved.settings, 'alphabet') : resolved.settings;
  return { ...resolved, template, settings, rows, errors: [...errors, ...resolved.errors] };
}

export async function loadFile(
  job: Job,
  { settings, rows, keys, warnings, errors }: DeckFile,
  use: 'screen' | 'paper',
): Promise<LoadedDeck> {
  const world = pageWorld(job.files, use);
  const { needsNoDeck, title } = productOf(job);
  if (needsNoDeck) return load(undefined, world, { overrides: overridesIn(keys) });
  if (errors.length + job.listErrors.length > 0)
    throw new DiagnosticError('deck', [...errors, ...job.listErrors]);
  if (ticksOf(job, 'pieces')?.length === 0) {
    const hint = 'tick at least one';
    throw usageError('no-letters', { option: 'pieces' }, 'there is nothing to print', hint);
  }
  // With that key it is plainly a deck. Telling it from a map of words is slow.
  const contents = rows ? { ...settings, letters: [] } : settings;
  const isDesigned = valueAt(settings, DESIGN.split('.')) !== undefined;
  const deck = await load({ name: job.fileName ?? title, contents }, world, {
    letters: rows && {
      rows: rows.flatMap((row, at) => letterRowOf(isDesigned ? withFront(row) : row, at)),
      source: SOURCES.table,
    },
  });
  return { ...deck, warnings: dedupe([...warnings, ...deck.warnings]) };
}

export async function loadJob(job: Job, use: 'screen' | 'paper') {
  const file = await deckFileOf(job);
  return { file, deck: await loadFile(job, file, use) };
}

/** The row that a face of that file was made from. */
export const rowFor = ({ rows }: DeckFile, { place }: LoadedDeck['faces'][number]) =>
  rows?.[(place.row ?? 0) - 1];

/** To a design, a row that has only fields is a card. */
function withFront(row: Cells): Cells {
  const hasFields = fieldsIn(row).some((name) => row[name]?.trim());
  return hasFields && !row.letter.trim() && !row.picture ? { ...row, letter: '_' } : row;
}

/** A row that is still empty is no blank, and one with only a back is a fault. */
function letterRowOf(row: Cells, at: number): LetterRow[] {
  const cell = (name: keyof Cells) => cleanLines(row[name] ?? '');
  const hasFront = cell('letter') || cell('picture');
  if (!hasFront && !LINED_TRAITS.some(cell) && !cell('backPicture')) return [];
  const place = { source: SOURCES.table, row: at + 1 };
  const count = hasFront && row.count !== undefined ? cell('count') : undefined;
  const fields = fieldsIn(row).map((name) => [name.slice(FIELD.length), cell(name)] as const);
  const traits = traitsFrom(cell, fields);
  // It is from a table, though no flag names its columns.
  return [{ place, letter: cell('letter'), count, value: cell('value'), columns: [], ...traits }];
}
