// The one way in: every deck, built in or not, and whatever its format, is checked here.
import {
  DiagnosticError,
  Diagnostics,
  dedupe,
  setting,
  type Diagnostic,
  type Locate,
} from '../base/diagnostics.js';
import { nameParts } from '../base/file-names.js';
import { formatList, quote } from '../base/format.js';
import { casingOf, lower } from '../deck/casing.js';
import { checkColours } from '../deck/check-colours.js';
import { checkFaces } from '../deck/check-faces.js';
import { defaultName } from '../deck/deck.js';
import type { Contents, LetterRow } from '../lists/contents.js';
import type { TableOptions } from '../lists/options.js';
import { readerOf } from '../lists/source.js';
import { typedRows } from '../lists/typed-letters.js';
import { PIECES } from '../pieces/index.js';
import { normalizeColourKeys, pathAsWritten } from '../settings/colour.js';
import { applyOverrides, isRecord, overridePlace, type Override } from '../settings/overrides.js';
import { PARSE_OPTIONS, schemaErrors } from '../settings/schema-errors.js';
import { languageOf, withAlphabet } from './alphabet.js';
import { offerReading, readOrAsk, type Attempt } from './readings.js';
import { resolveSettings, type Origin } from './resolve-settings.js';
import { SECTION_NAMES, settingsSchema, type CheckedDeck, type Settings } from './schema.js';

export interface ReadOptions {
  readonly table?: TableOptions;
  readonly overrides?: readonly Override[];
  /** To replace the deck's own: typed on one line, or in rows. `source` is the host's name for them. */
  readonly letters?: { readonly source: string } & (
    { readonly line: string } | { readonly rows: readonly LetterRow[] }
  );
  /** Prints only the faces of these groups. */
  readonly groups?: readonly string[];
  /** Refuses a deck that the host couldn't print, so that no such reading is offered. */
  readonly verify?: (deck: CheckedDeck) => Promise<unknown>;
}

interface DeckRead {
  readonly deck: CheckedDeck;
  /** Its settings as the file has them, unchecked. */
  readonly written: Contents['settings'];
}

export const DECK_KEYS = ['letters', 'color', 'colors', ...Object.keys(settingsSchema.shape)];

/** `source` is a file's bytes, its text, or the data itself. */
export async function readDeck(
  source: unknown,
  file: string,
  { table = {}, overrides = [], letters, verify }: ReadOptions = {},
): Promise<DeckRead> {
  const read = readerOf(source, file, DECK_KEYS);
  const attempt: Attempt<DeckRead> = async (options) => {
    const diagnostics = new Diagnostics();
    const own = await read(options, diagnostics);
    const contents = letters ? withLetters(own, letters) : own;
    try {
      return {
        deck: checkDeck(contents, file, overrides, diagnostics),
        written: contents.settings,
      };
    } catch (error) {
      if (!(error instanceof DiagnosticError) || !contents.otherwise) throw error;
      throw await offerReading(error, attempt, { ...options, ...contents.otherwise });
    }
  };
  return readOrAsk(attempt, table, verify && (({ deck }) => verify(deck)));
}

/** The rest of the deck stays as it is. */
function withLetters(contents: Contents, letters: Required<ReadOptions>['letters']): Contents {
  const { source } = letters;
  return {
    ...contents,
    rows: 'rows' in letters ? letters.rows : typedRows(letters.line, { source }),
    areRowsReplaced: true,
    locate: (path, part) => (path[0] === 'letters' ? { source } : contents.locate(path, part)),
  };
}

function checkDeck(
  asRead: Contents,
  file: string,
  overrides: readonly Override[],
  diagnostics: Diagnostics,
): CheckedDeck {
  const contents = withAlphabet(asRead, overrides, diagnostics);
  const locate: Locate = (path, part) =>
    overridePlace(overrides, path) ?? contents.locate(pathAsWritten(contents.settings, path), part);
  const sections = sectionsOf(contents.settings, contents.rows !== undefined);
  const faces = contents.rows ? checkFaces(contents.rows, locate(['letters']), diagnostics) : [];
  const namesAlphabet = 'alphabet' in contents.settings || overridePlace(overrides, ['alphabet']);
  if (
    !contents.rows &&
    !namesAlphabet &&
    (sections.length === 0 || sections.some(({ needsLetters }) => needsLetters))
  )
    diagnostics.error(
      'missing',
      locate(['letters']),
      'is missing',
      'add a line such as letters: A B C',
    );
  const settings = parseSettings(
    normalizeColourKeys(contents.settings),
    overrides,
    locate,
    diagnostics,
  );

  const id = nameParts(file).stem.replace(/^\.*$/, 'deck');
  const letters = faces.flatMap(({ choices }) => choices);
  const language = settings.language ?? assumedLanguage(letters, file, diagnostics);
  const casing = casingOf({ ...settings, language });
  const known = new Set(letters.map((letter) => lower(letter, casing)));
  const strays = settings.vowels.filter((vowel) => !known.has(lower(vowel, casing)));
  if (strays.length > 0 && (!contents.areRowsReplaced || overridePlace(overrides, ['vowels']))) {
    diagnostics.warn(
      'unknown-name',
      locate(['vowels']),
      `no letter matches ${formatList(strays.map(quote))}`,
    );
  }
  const deck = {
    ...settings,
    id,
    name: settings.name ?? defaultName(id),
    language,
    writtenIn: languageOf(asRead.settings),
    isLanguageAssumed: language !== settings.language,
    faces,
    allFaces: faces,
    pictures: new Map(),
    sections: sections.map(({ name }) => name),
    warnings: diagnostics.warnings,
    locate,
  };
  checkColours(deck, diagnostics);
  return deck;
}

/** In a deck with no letters, `tiles` may be there only to give a board or racks their size. */
export function sectionsOf(settings: Contents['settings'], hasLetters: boolean) {
  const { tiles } = settings;
  const isSize = !hasLetters && isRecord(tiles) && Object.keys(tiles).join() === 'size';
  return PIECES.filter(({ name }) => name in settings && !(name === 'tiles' && isSize));
}

/** Settings alone, for a sheet that is about no game. */
export function emptyDeck(overrides: readonly Override[]): CheckedDeck {
  const locate: Locate = (path) => overridePlace(overrides, path) ?? { path };
  const settings = parseSettings({}, overrides, locate, new Diagnostics());
  return {
    ...settings,
    id: '',
    name: 'letterdeck',
    writtenIn: 'en',
    faces: [],
    allFaces: [],
    pictures: new Map(),
    sections: [],
    warnings: [],
    locate,
  };
}

/** Throws every error at once: those in the settings, and those found earlier. */
function parseSettings(
  written: Contents['settings'],
  overrides: readonly Override[],
  locate: Locate,
  diagnostics: Diagnostics,
): Settings {
  // A bare `box:` asks for a box with the defaults.
  const sections = Object.fromEntries(SECTION_NAMES.map((name) => [name, written[name] ?? {}]));
  const result = settingsSchema.safeParse(
    applyOverrides({ ...written, ...sections }, overrides),
    PARSE_OPTIONS,
  );
  const originOf: Origin = (key) => {
    const path = key.split('.');
    const isOverride = overridePlace(overrides, path) !== undefined;
    const inFile = path.reduce<unknown>(
      (value, step) => (isRecord(value) ? value[step] : undefined),
      written,
    );
    return isOverride || inFile !== undefined ? { place: locate(path), isOverride } : undefined;
  };
  // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- a key left out reads as undefined
  const settled = result.data && resolveSettings(result.data as Settings, originOf);
  const errors = [
    ...diagnostics.errors,
    ...(settled?.errors ?? schemaErrors(result.error?.issues ?? [], locate, SECTION_NAMES)),
  ];
  diagnostics.warnings.push(...(settled?.warnings ?? []));
  if (settled && errors.length === 0) return settled.settings;
  const isUsage = errors.some((one) =>
    overrides.some(({ source }) => source === one.place?.source),
  );
  throw new DiagnosticError(
    isUsage ? 'usage' : 'deck',
    // One flag may set two keys, and should be blamed once.
    dedupe(errors).toSorted((a, b) => lineOf(a) - lineOf(b)),
  );
}

function lineOf({ place }: Diagnostic): number {
  return place?.line ?? place?.row ?? 0;
}

function assumedLanguage(
  letters: string[],
  file: string,
  diagnostics: Diagnostics,
): string | undefined {
  if (!letters.some((letter) => /[İı]/.test(letter))) return undefined;
  diagnostics.warn('assumed', { source: file }, [
    'there is an İ or ı, so case follows Turkish; ',
    setting('language'),
    ' changes that',
  ]);
  return 'tr';
}
