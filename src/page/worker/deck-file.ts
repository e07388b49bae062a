// A job as one deck file, which needs no flags. The preview, the PDF and Save all start from it, so
// what is saved is what was printed.
import { DiagnosticError, dedupe, usageError, type Diagnostic } from '../../base/diagnostics.js';
import { valueAt } from '../../base/objects.js';
import { cleanLines } from '../../base/text.js';
import { LINED_TRAITS, traitsFrom } from '../../base/traits.js';
import {
  KEYS,
  PIECES,
  applyOverrides,
  keysSetBy,
  load,
  needsNoDeck,
  piecesOf,
  type LetterRow,
  type LoadedDeck,
  type Override,
} from '../../engine/index.js';
import { SOURCES, type Job } from '../messages.js';
import { FIELD, PRINTER_KEYS, fieldsIn, soundsOf, without, type Cells } from '../model/deck.js';
import { overridesOf } from './fields.js';
import { reshape, templateOf, throughJson, type Data, type Template } from './template.js';
import { pageWorld } from './world.js';

interface DeckFile {
  readonly settings: Data;
  /** None, where an alphabet gives the letters or the deck needs none. */
  readonly rows?: readonly Cells[];
  /** What the template says, in the language of the sheets, for the controls to start from. */
  readonly written: Data;
  readonly warnings: readonly Diagnostic[];
}

/** A built-in deck is translated only while most of its text is as it came, so an edit of these fixes its language. */
const PASSAGES = KEYS.filter(
  ({ path, entry }) =>
    (entry ?? !path[1]) && PIECES.some(({ name, texts }) => texts && name === path[0]),
);
/** Once the choices are written into the file, the core has no more cause to give these. */
const RESHAPING_WARNINGS = ['untranslated', 'left-out', 'example', 'overridden'];

/** Whether the job leaves a key to be set. */
export function isOpen(name: string, job: Job, template: Template): boolean {
  const path = name.split('.');
  const own = valueAt(template.settings, path);
  const ticked = PIECES.filter((piece) => (job.pieces ?? template.kit).includes(piece.name));
  if (name === 'print.stock')
    return own !== undefined || ticked.some(({ isForStock }) => isForStock);
  // A piece's key that changes the faces goes with its tick: with no mats, a hyphen is a hyphen.
  const changesFaces = path[1] && KEYS.some((key) => key.name === name && key.alsoWhen);
  return !changesFaces || own === true || ticked.some((piece) => piece.name === path[0]);
}

/** The person's settings, and the printer's where an opened file has none of its own. */
function chosenIn(job: Job, template: Template): [string, string][] {
  const { printer, settings } = job;
  const printers = PRINTER_KEYS.flatMap((name): [string, string][] => {
    const own = settings[name];
    if (own === undefined && valueAt(template.settings, name.split('.')) !== undefined) return [];
    return [[name, own || (printer[name] ?? '')]];
  });
  // With no title typed, a deck has its template's or its file's.
  const unset = settings['name']?.trim() ? [] : ['name'];
  const others = Object.entries(without(settings, ...PRINTER_KEYS, ...unset));
  return [...printers, ...others].filter(([name]) => isOpen(name, job, template));
}

export async function deckFileOf(job: Job, template: Template): Promise<DeckFile> {
  if (needsNoDeck(job.template)) return { settings: {}, written: {}, warnings: [] };
  const chosen = chosenIn(job, template);
  const { deck, written, translated } = await reshape(job, template, chosen);
  const pieces = job.pieces ?? piecesOf(deck).map(({ name }) => name);
  const ticked = Object.entries({ pieces, groups: job.groups });
  const givingWay = deck.warnings.flatMap(({ code, fixes }) =>
    code === 'overridden' ? fixes : [],
  );
  const settings = merged(
    PASSAGES.some(({ name }) => name in job.settings) ? translated : written,
    [
      ...givingWay.map(({ key, value }) => ({ path: key.split('.'), value, source: '' })),
      // What was chosen before a stock waits until that is put away.
      ...overridesOf(chosen.filter(([name]) => !keysSetBy(deck.print.stock).includes(name))),
      ...ticked.map(([name, value]) => ({ path: [name], value, source: name })),
    ],
  );
  const keepsOwn = !settings['alphabet'] || deck.allFaces.some(({ value }) => value !== undefined);
  const typed = job.rows?.map((row) => (row.parting ? { ...row, sounds: soundsOf(row) } : row));
  const rows = typed ?? (keepsOwn && template.rows.length > 0 ? template.rows : undefined);
  return {
    // In a file, an alphabet can't stand beside letters. Its vowels and its language stay.
    settings: rows ? without(settings, 'alphabet') : settings,
    rows,
    written: translated,
    warnings: deck.warnings.filter(({ code }) => RESHAPING_WARNINGS.includes(code)),
  };
}

/** A key with no value is left out, as it is in a file. */
function merged(settings: Data, changes: readonly Override[]): Data {
  const names = changes.flatMap(({ path, value }) =>
    value === undefined ? [] : path.slice(0, -1),
  );
  const sections = Object.fromEntries(names.map((name) => [name, settings[name] ?? {}]));
  return throughJson(applyOverrides({ ...settings, ...sections }, changes));
}

export async function loadFile(
  job: Job,
  file: DeckFile,
  use: 'screen' | 'paper',
): Promise<LoadedDeck> {
  const world = pageWorld(job.files, use);
  const { settings, rows, warnings } = file;
  if (needsNoDeck(job.template))
    return load(undefined, world, { overrides: overridesOf(chosenIn(job, await templateOf(job))) });
  if (job.listErrors.length > 0) throw new DiagnosticError('deck', job.listErrors);
  if (job.pieces?.length === 0) {
    const hint = 'tick at least one';
    throw usageError('no-letters', { option: 'pieces' }, 'there is nothing to print', hint);
  }
  // With that key it is plainly a deck. Telling it from a map of words is slow.
  const contents = rows ? { ...settings, letters: [] } : settings;
  const deck = await load({ name: job.fileName ?? job.productTitle, contents }, world, {
    letters: rows && { rows: rows.flatMap(letterRowOf), source: SOURCES.table },
  });
  return { ...deck, warnings: dedupe([...warnings, ...deck.warnings]) };
}

export async function loadJob(job: Job, use: 'screen' | 'paper') {
  const file = await deckFileOf(job, await templateOf(job));
  return { file, deck: await loadFile(job, file, use) };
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
