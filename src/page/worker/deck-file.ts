// A job as one deck file, which needs no flags. The preview, the PDF and Save all start from it, so
// what is saved is what was printed.
import { DiagnosticError, dedupe, usageError, type Diagnostic } from '../../base/diagnostics.js';
import { formatLength } from '../../base/format.js';
import { isRecord, valueAt } from '../../base/objects.js';
import { cleanLines } from '../../base/text.js';
import { LINED_TRAITS, traitsFrom } from '../../base/traits.js';
import {
  KEYS,
  applyOverrides,
  load,
  piecesOf,
  type CheckedDeck,
  type LetterRow,
  type LoadedDeck,
  type Override,
} from '../../engine/index.js';
import { SOURCES, type Job } from '../messages.js';
import { FIELD, PRINTER_KEYS, fieldsIn, soundsOf, without, type Cells } from '../model/deck.js';
import { TEMPLATES } from '../model/products.js';
import { overridesOf } from './fields.js';
import { reshape, templateOf, type Template } from './template.js';
import { pageWorld } from './world.js';

type Data = Record<string, unknown>;

export interface DeckFile {
  readonly settings: Data;
  /** None, where an alphabet gives the letters or the deck needs none. */
  readonly rows?: readonly Cells[];
  /** What the template says, in the language of the sheets, for the controls to start from. */
  readonly written: Data;
  readonly warnings: readonly Diagnostic[];
}

/** A stock decides these, so what was chosen before it waits until it is put away. */
const SET_BY_STOCK = [
  'print.paper',
  'print.landscape',
  'print.margin',
  'print.gap',
  'print.radius',
  'cards.size',
];
/** A built-in deck is translated only while most of its text is as it came, so an edit of these fixes its language. */
const PASSAGES = [
  'rules',
  'scores.columns',
  'scores.playerColumns',
  'scores.categories',
  'scores.totals',
];
/** Once the choices are written into the file, the core has no more cause to give these. */
const RESHAPING_WARNINGS = ['untranslated', 'left-out', 'example', 'overridden'];

/** Whether the job leaves a key to be set. */
export function isOpen(name: string, job: Job, template: Template): boolean {
  if (job.template === TEMPLATES.test)
    return (
      PRINTER_KEYS.includes(name) ||
      KEYS.some((key) => key.name === name && key.pieces.includes(job.template))
    );
  // With no mats, a hyphen that is typed is a hyphen.
  if (name === 'spell.sounds')
    return (
      (job.pieces ?? template.kit).includes('spell') ||
      valueAt(template.settings, ['spell', 'sounds']) === true
    );
  const own = valueAt(template.settings, ['print', 'stock']);
  // Every stock on the page's menu is for cards.
  const takesStock = own !== undefined || (job.pieces ?? template.kit).includes('cards');
  if (name === 'print.stock') return takesStock;
  return !(takesStock && (job.settings['print.stock'] ?? own) && SET_BY_STOCK.includes(name));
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
  if (job.template === TEMPLATES.test) return { settings: {}, written: {}, warnings: [] };
  const chosen = chosenIn(job, template);
  const { deck, written, translated } = await reshape(job, template, chosen);
  const pieces = job.pieces ?? piecesOf(deck).map(({ name }) => name);
  const ticked = Object.entries({ pieces, groups: job.groups });
  const settings = merged(PASSAGES.some((name) => name in job.settings) ? translated : written, [
    ...givingWayToStock(deck),
    ...overridesOf(chosen),
    ...ticked.map(([name, value]) => ({ path: [name], value, source: name })),
  ]);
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

function givingWayToStock({ warnings, cards }: CheckedDeck): Override[] {
  return warnings.flatMap(({ code, place }) => {
    const path = (place?.path ?? []).map(String);
    // Cards keep a size, as it also says which way up they stand on the stock.
    const value = path.join('.') === 'cards.size' ? formatLength(cards.size) : undefined;
    return code === 'overridden' ? { path, value, source: '' } : [];
  });
}

/** A key with no value is left out, as it is in a file. */
function merged(settings: Data, changes: readonly Override[]): Data {
  const names = changes.flatMap(({ path, value }) =>
    value === undefined ? [] : path.slice(0, -1),
  );
  const sections = Object.fromEntries(names.map((name) => [name, settings[name] ?? {}]));
  const data: unknown = JSON.parse(
    JSON.stringify(applyOverrides({ ...settings, ...sections }, changes)),
  );
  return isRecord(data) ? data : {};
}

export async function loadFile(
  job: Job,
  file: DeckFile,
  use: 'screen' | 'paper',
): Promise<LoadedDeck> {
  const world = pageWorld(job.files, use);
  const { settings, rows, warnings } = file;
  if (job.template === TEMPLATES.test)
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
  // It is from a table, though no flag names its columns.
  return [
    {
      place,
      letter: cell('letter'),
      count,
      value: cell('value'),
      columns: [],
      ...traitsFrom(
        cell,
        fieldsIn(row).map((name) => [name.slice(FIELD.length), cell(name)]),
      ),
    },
  ];
}
