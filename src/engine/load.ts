// The one way in: every deck, built in or not, and whatever its format, is read and checked here.
import { DiagnosticError, Diagnostics } from '../base/diagnostics.js';
import { isEnglish } from '../base/languages.js';
import type { World } from '../base/world.js';
import { facesInGroups } from '../deck/groups.js';
import { loadFonts } from '../type/fonts.js';
import type { Contents, LetterRow } from '../lists/contents.js';
import type { Purpose, TableOptions } from '../lists/options.js';
import { readerOf } from '../lists/source.js';
import { typedRows } from '../lists/typed-letters.js';
import { PIECES } from '../pieces/index.js';
import { overridePlace, type Override } from '../settings/overrides.js';
import { checkDeck, emptyDeck } from './check-deck.js';
import { checkCharacters } from './check-pages.js';
import {
  designOf,
  givenDesign,
  givenLook,
  purposeOf,
  waitingDesign,
  withDesign,
} from './design.js';
import {
  hasForeignFronts,
  hasWordsToPicture,
  withFoundPictures,
  withoutDeclinedPictures,
} from './found-pictures.js';
import { findLogo, findPictures } from './pictures.js';
import { offerReading, readOrAsk, type Attempt } from './readings.js';
import { settingsSchema, type CheckedDeck } from './schema.js';
import { withPartings } from './sounds.js';
import { withSums } from './sums.js';
import { textOf } from './text-of.js';

export interface Source {
  /** It names the deck, and its extension tells the format. */
  readonly name: string;
  /** A file's bytes, its text, or the data itself. */
  readonly contents: unknown;
}

export interface ReadOptions {
  readonly table?: TableOptions;
  readonly overrides?: readonly Override[];
  /** To replace the deck's own: typed on one line, or in rows. `source` is the host's name for them. */
  readonly letters?: { readonly source: string } & (
    { readonly line: string } | { readonly rows: readonly LetterRow[] }
  );
  /** `load` works it out from the overrides. */
  readonly purpose?: Purpose;
  /** Offers no reading of a list that has a character which no font has. */
  readonly checksGlyphs?: boolean;
}

export type LoadedDeck = CheckedDeck & { readonly world: World };

export const DECK_KEYS = ['letters', 'color', 'colors', ...Object.keys(settingsSchema.shape)];

/** With no source, it gives the settings alone, for a piece that needs no deck. */
export async function load(
  source: Source | undefined,
  outside: World,
  options: ReadOptions = {},
): Promise<LoadedDeck> {
  const { overrides = [] } = options;
  const given = await givenDesign(overrides, outside);
  const purpose = await purposeOf(given, givenLook(overrides), outside);
  const complete = async (read: CheckedDeck): Promise<LoadedDeck> => {
    const world = (read.files && outside.withFiles?.(read.files)) ?? outside;
    const isOverride = (name: string) => overridePlace(overrides, [name]) !== undefined;
    const font =
      read.font && world.resolveFont?.(read.font, read.locate(['font']), isOverride('font'));
    const kind = isOverride('groups') ? 'usage' : 'deck';
    const isParted = PIECES.some(({ partsWords }) => partsWords?.(read));
    const told = { ...read, hasForeignFronts: await hasForeignFronts(read, world, isParted) };
    const parted = isParted ? await withPartings(told, world) : told;
    const isNamed = isOverride('name') || 'name' in read.written;
    const written = withSums(await inItsLanguage(parted, world), isNamed);
    const found = read.findPictures ? await withFoundPictures(written, world, kind) : written;
    const lacksPictures = found.allFaces !== written.allFaces || hasWordsToPicture(written);
    const plain = withoutDeclinedPictures(found);
    const design = await designOf(plain, given, overrides, world);
    const deck = design ? await withDesign(plain, design, world) : plain;
    const pictures = await findPictures(deck, world);
    const logoPicture = await findLogo(deck, world, isOverride('logo'));
    const faces = facesInGroups(deck, kind);
    const warnings = [...deck.warnings, ...waitingDesign(deck, overrides)];
    const opened = { font: font ?? read.font, pictures, logoPicture };
    return { ...deck, ...opened, faces, world, lacksPictures, warnings };
  };
  // A reading is offered only if it would load.
  const verify = async (read: CheckedDeck) => {
    const deck = await complete(read);
    if (options.checksGlyphs)
      checkCharacters(deck, await loadFonts(deck.world, deck, () => undefined, textOf(deck)));
  };
  return complete(
    source ? await readDeck(source, { ...options, purpose }, verify) : emptyDeck(overrides),
  );
}

export async function inItsLanguage(deck: CheckedDeck, world: World): Promise<CheckedDeck> {
  const { language = 'en' } = deck;
  if (isEnglish(language)) return deck;
  const { translate } = await import('./translate.js');
  return translate(deck, language, world);
}

/** The half of `load` that needs no world, for an editor: a deck's pictures may be yet to come. */
export async function readDeck(
  { name, contents }: Source,
  { table = {}, overrides = [], letters, purpose }: ReadOptions = {},
  verify?: (deck: CheckedDeck) => Promise<void>,
): Promise<CheckedDeck> {
  const read = readerOf(contents, name, DECK_KEYS, purpose);
  const attempt: Attempt = async (options) => {
    const diagnostics = new Diagnostics();
    const own = await read(options, diagnostics);
    try {
      return checkDeck(letters ? withLetters(own, letters) : own, name, overrides, diagnostics);
    } catch (error) {
      if (!(error instanceof DiagnosticError) || !own.otherwise) throw error;
      throw await offerReading(error, attempt, { ...options, ...own.otherwise });
    }
  };
  return readOrAsk(attempt, table, verify);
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
