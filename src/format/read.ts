// The one way in: every deck, built in or not, and whatever its format, is checked here.
import { nameParts } from '../base/file-names.js';
import { Findings, Refusal, distinct, type Finding } from '../base/findings.js';
import { setting } from '../base/phrase.js';
import type { Locate } from '../base/place.js';
import { quote, series } from '../base/wording.js';
import { casingOf, lower } from '../deck/casing.js';
import { checkFaces } from '../deck/check-faces.js';
import { pathAsWritten, withColour } from '../deck/colour.js';
import { nameFor } from '../deck/deck.js';
import { noteColours } from '../deck/colour-notes.js';
import { isRecord, overridden, placeAmong, type Override } from '../deck/overrides.js';
import { PARSING, schemaFaults } from '../deck/schema-faults.js';
import type { Contents, LetterRow } from '../import/contents.js';
import type { TableOptions } from '../import/options.js';
import { typedRows } from '../import/typed-letters.js';
import { readerOf } from '../import/source.js';
import { PIECES } from '../pieces/index.js';
import { languageOf, withAlphabet } from './alphabet.js';
import { offering, readOrAsk, type Attempt } from './readings.js';
import { SECTION_NAMES, settingsSchema, type CheckedDeck, type Settings } from './schema.js';
import { settle, type Origin } from './settle.js';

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
    const findings = new Findings();
    const own = await read(options, findings);
    const contents = letters ? withLetters(own, letters) : own;
    try {
      return { deck: checkDeck(contents, file, overrides, findings), written: contents.settings };
    } catch (error) {
      if (!(error instanceof Refusal) || !contents.otherwise) throw error;
      throw await offering(error, attempt, { ...options, ...contents.otherwise });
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
  findings: Findings,
): CheckedDeck {
  const contents = withAlphabet(asRead, overrides, findings);
  const locate: Locate = (path, part) =>
    placeAmong(overrides, path) ?? contents.locate(pathAsWritten(contents.settings, path), part);
  const sections = sectionsOf(contents.settings, contents.rows !== undefined);
  const faces = contents.rows ? checkFaces(contents.rows, locate(['letters']), findings) : [];
  const namesAlphabet = 'alphabet' in contents.settings || placeAmong(overrides, ['alphabet']);
  if (
    !contents.rows &&
    !namesAlphabet &&
    (sections.length === 0 || sections.some(({ needsLetters }) => needsLetters))
  )
    findings.fault(locate(['letters']), 'is missing', 'add a line such as letters: A B C');
  const settings = checkSettings(withColour(contents.settings), overrides, locate, findings);

  const id = nameParts(file).stem.replace(/^\.*$/, 'deck');
  const letters = faces.flatMap(({ choices }) => choices);
  const language = settings.language ?? assumedLanguage(letters, file, findings);
  const casing = casingOf({ ...settings, language });
  const known = new Set(letters.map((letter) => lower(letter, casing)));
  const strays = settings.vowels.filter((vowel) => !known.has(lower(vowel, casing)));
  if (strays.length > 0 && (!contents.areRowsReplaced || placeAmong(overrides, ['vowels']))) {
    findings.note(locate(['vowels']), `no letter matches ${series(strays.map(quote))}`);
  }
  const deck = {
    ...settings,
    id,
    name: settings.name ?? nameFor(id),
    language,
    writtenIn: languageOf(asRead.settings),
    isLanguageAssumed: language !== settings.language,
    faces,
    allFaces: faces,
    pictures: new Map(),
    sections: sections.map(({ name }) => name),
    notes: findings.notes,
    locate,
  };
  noteColours(deck, findings);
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
  const locate: Locate = (path) => placeAmong(overrides, path) ?? { path };
  const settings = checkSettings({}, overrides, locate, new Findings());
  return {
    ...settings,
    id: '',
    name: 'letterdeck',
    writtenIn: 'en',
    faces: [],
    allFaces: [],
    pictures: new Map(),
    sections: [],
    notes: [],
    locate,
  };
}

/** Throws every fault at once: those in the settings, and those found earlier. */
function checkSettings(
  written: Contents['settings'],
  overrides: readonly Override[],
  locate: Locate,
  findings: Findings,
): Settings {
  // A bare `box:` asks for a box with the defaults.
  const sections = Object.fromEntries(SECTION_NAMES.map((name) => [name, written[name] ?? {}]));
  const result = settingsSchema.safeParse(
    overridden({ ...written, ...sections }, overrides),
    PARSING,
  );
  const originOf: Origin = (key) => {
    const path = key.split('.');
    const isOverride = placeAmong(overrides, path) !== undefined;
    const inFile = path.reduce<unknown>(
      (value, step) => (isRecord(value) ? value[step] : undefined),
      written,
    );
    return isOverride || inFile !== undefined ? { place: locate(path), isOverride } : undefined;
  };
  // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- a key left out reads as undefined
  const settled = result.data && settle(result.data as Settings, originOf);
  const faults = [
    ...findings.faults,
    ...(settled?.faults ?? schemaFaults(result.error?.issues ?? [], locate)),
  ];
  findings.notes.push(...(settled?.notes ?? []));
  if (settled && faults.length === 0) return settled.settings;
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

function assumedLanguage(letters: string[], file: string, findings: Findings): string | undefined {
  if (!letters.some((letter) => /[İı]/.test(letter))) return undefined;
  findings.note({ source: file }, [
    'there is an İ or ı, so case follows Turkish; ',
    setting('language'),
    ' changes that',
  ]);
  return 'tr';
}
