// The one way in: every deck, built in or not, and whatever its format, is checked here.
import { nameParts } from '../base/file-names.js';
import { Findings, Refusal, distinct, type Finding } from '../base/findings.js';
import { phrase, setting } from '../base/phrase.js';
import type { KeyPath, Locate, Place } from '../base/place.js';
import { cleanText } from '../base/text.js';
import { printable, quote, series } from '../base/wording.js';
import type { Role } from '../import/column-names.js';
import type { Contents } from '../import/contents.js';
import { readSource } from '../import/source.js';
import { lower } from './casing.js';
import { alphabetOf, checkLetters } from './check-faces.js';
import type { Deck } from './deck.js';
import { PARSING, schemaFaults } from './schema-faults.js';
import { PIECE_NAMES, SECTIONS, settingsSchema, type Settings } from './schema.js';

/** A setting from outside the file, which beats the file's own. */
export interface Override {
  readonly path: readonly [key: string] | readonly [section: string, key: string];
  readonly value: unknown;
  /** What to blame if the value is wrong, by the host's name for it. */
  readonly source: string;
}

export interface Reading {
  readonly columns?: readonly Role[];
  readonly overrides?: readonly Override[];
}

export const DECK_KEYS = ['letters', ...Object.keys(settingsSchema.shape)];

export async function parseDeck(
  source: unknown,
  file: string,
  reading: Reading = {},
): Promise<Deck> {
  const findings = new Findings();
  const contents = await readSource(
    source,
    file,
    { columns: reading.columns, deckKeys: DECK_KEYS },
    findings,
  );
  return checkDeck(contents, file, reading.overrides ?? [], findings);
}

export function checkDeck(
  contents: Contents,
  file: string,
  overrides: readonly Override[],
  findings: Findings,
): Deck {
  const locate: Locate = (path, part) => placeAmong(overrides, path) ?? contents.locate(path, part);
  const letters = checkLetters(contents.rows, contents.locate(['letters']), findings);
  const settings = checkSettings(contents.settings, overrides, locate, findings.faults);

  const id = nameParts(file).stem.replace(/^\.*$/, 'deck');
  const alphabet = alphabetOf(letters);
  const language = settings.language ?? assumedLanguage(alphabet, file, findings);
  const known = new Set(alphabet.map((letter) => lower(letter, language)));
  const strays = settings.vowels.filter((vowel) => !known.has(lower(vowel, language)));
  if (strays.length > 0) {
    findings.note(locate(['vowels']), `no letter matches ${series(strays.map(quote))}`);
  }
  return {
    ...settings,
    id,
    name: settings.name ?? (cleanText(printable(id)) || 'deck'),
    language,
    letters,
    sections: PIECE_NAMES.filter((name) => name in contents.settings),
    notes: findings.notes,
    locate,
  };
}

/** Settings from flags alone, for a sheet that has no deck. */
export function parseSettings(overrides: readonly Override[]): Settings {
  return checkSettings({}, overrides, (path) => placeAmong(overrides, path) ?? {}, []);
}

/** Throws every fault at once: those in the settings, and the `earlier` ones. */
function checkSettings(
  written: Contents['settings'],
  overrides: readonly Override[],
  locate: Locate,
  earlier: readonly Finding[],
): Settings {
  const result = settingsSchema.safeParse(overridden(written, overrides), PARSING);
  if (result.success && earlier.length === 0) return result.data;
  const faults = [...earlier, ...schemaFaults(result.error?.issues ?? [], locate)];
  const isMisuse = faults.some((fault) =>
    overrides.some(({ source }) => source === fault.place?.source),
  );
  throw new Refusal(
    isMisuse ? 'usage' : 'deck',
    // One flag may set two keys, and should be blamed once.
    distinct(faults).toSorted((a, b) => lineOf(a) - lineOf(b)),
  );
}

function lineOf({ place }: Finding): number {
  return place?.line ?? place?.row ?? 0;
}

// Raw values are merged and then parsed once, so that a default never beats the file.
function overridden(written: Contents['settings'], overrides: readonly Override[]): object {
  const merged = { ...written };
  for (const name of Object.keys(SECTIONS)) merged[name] ??= {};
  for (const { path, value } of overrides) {
    const [name, key] = path;
    const section = merged[name];
    if (key === undefined) merged[name] = value;
    else if (isRecord(section)) merged[name] = { ...section, [key]: value };
  }
  return merged;
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

function placeAmong(overrides: readonly Override[], path: KeyPath): Place | undefined {
  const found = overrides.findLast((one) => one.path.every((key, depth) => key === path[depth]));
  return found && { source: found.source };
}

function assumedLanguage(alphabet: string[], file: string, findings: Findings): string | undefined {
  if (!alphabet.some((letter) => /[İı]/.test(letter))) return undefined;
  findings.note(
    { source: file },
    phrase`there is an İ or ı, so case follows Turkish; ${setting('language')} changes that`,
  );
  return 'tr';
}
