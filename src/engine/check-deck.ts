// Whatever a reader found in, a checked deck out.
import {
  DiagnosticError,
  Diagnostics,
  deckError,
  dedupe,
  msg,
  setting,
} from '../base/diagnostics.js';
import type { Diagnostic, Locate } from '../base/diagnostics.js';
import { nameParts } from '../base/file-names.js';
import { formatList, quote } from '../base/format.js';
import { hanFormsNamedIn } from '../base/languages.js';
import { valueAt } from '../base/objects.js';
import { fieldName } from '../base/traits.js';
import { casingOf, inCase, lower } from '../deck/casing.js';
import { checkColours } from '../deck/check-colours.js';
import { checkFaces } from '../deck/check-faces.js';
import { namesOf } from '../deck/title.js';
import type { Contents, LetterRow } from '../lists/contents.js';
import { KIT_PIECES, PIECES, needsNoDeck } from '../pieces/index.js';
import { normalizeColourKeys, pathAsWritten } from '../settings/colour.js';
import { applyOverrides, overridePlace, type Override } from '../settings/overrides.js';
import { PARSE_OPTIONS, schemaErrors } from '../settings/schema-errors.js';
import { withAlphabet } from './alphabet.js';
import { resolveSettings, type Origin } from './resolve-settings.js';
import { KEYS, SECTION_NAMES, settingsSchema, type CheckedDeck, type Settings } from './schema.js';
import { withSumsOrLetters } from './sums.js';

export function checkDeck(
  asRead: Contents,
  file: string,
  overrides: readonly Override[],
  diagnostics: Diagnostics,
): CheckedDeck {
  const contents = withAlphabet(
    withSumsOrLetters(asRead, overrides, diagnostics),
    overrides,
    diagnostics,
  );
  const locate: Locate = (path, part) =>
    overridePlace(overrides, path) ?? contents.locate(pathAsWritten(contents.settings, path), part);
  const isGiven = (key: string) => key in contents.settings || !!overridePlace(overrides, [key]);
  // Sums become faces once the deck has the words of its language.
  const rows = isGiven('sums') ? undefined : contents.rows;
  const hasFaces = rows !== undefined || isGiven('sums');
  const sections = sectionsOf(contents.settings, hasFaces);
  const faces = rows ? checkFaces(rows, locate(['letters']), diagnostics) : [];
  const needsLetters = sections.length === 0 || sections.some((piece) => piece.needsLetters);
  // Where pieces are named, printing finds any that needs letters.
  if (!hasFaces && !isGiven('alphabet') && !isGiven('pieces') && needsLetters) {
    const hint = 'add a line such as letters: A B C';
    diagnostics.error('missing', locate(['letters']), 'is missing', hint);
  }
  const settings = parseSettings(
    normalizeColourKeys(contents.settings),
    overrides,
    locate,
    diagnostics,
  );

  const id = nameParts(file).stem.replace(/^\.*$/, 'deck');
  const { table, columns = [] } = contents.rows?.[0] ?? {};
  const letters = faces.flatMap(({ choices }) => choices);
  const listOf = settings.listOf ?? table?.listOf;
  const language =
    settings.language ?? assumedLanguage(letters, { ...settings, listOf }, file, diagnostics);
  const casing = casingOf({ ...settings, language });
  const known = new Set(letters.map((letter) => lower(letter, casing)));
  const unmatched = settings.vowels.filter((vowel) => !known.has(lower(vowel, casing)));
  if (unmatched.length > 0 && (!contents.areRowsReplaced || overridePlace(overrides, ['vowels']))) {
    const message = `no letter matches ${formatList(unmatched.map(quote))}`;
    diagnostics.warn('unknown-name', locate(['vowels']), message);
  }
  const headings = columns.map((role, at) => (role === 'skip' ? '' : table?.headings[at]));
  const han = hanFormsNamedIn(headings);
  // A design may name any heading, and must still find it once the list is a deck file.
  const roles = settings.cards.design && table ? rolesByHeading(contents.rows ?? []) : undefined;
  const headed = {
    ...(han && { han }),
    ...(table?.listOf && { listOf: table.listOf }),
    ...(roles && { headings: roles }),
  };
  const deck = {
    ...settings,
    han: settings.han ?? han,
    headings: settings.headings ?? roles,
    listOf,
    hasPlayers: isGiven('players'),
    id,
    ...namesOf(settings, id),
    language,
    written: { ...headed, ...asRead.settings },
    isLanguageAssumed: language !== settings.language,
    faces,
    allFaces: faces,
    pictures: new Map(),
    sections: sections.map(({ name }) => name),
    warnings: diagnostics.warnings,
    locate,
    files: asRead.files,
  };
  // A design's colours are seldom those of letters on white paper.
  if (!settings.cards.design) checkColours(deck, diagnostics);
  return deck;
}

/** Of every table that the rows came from. */
function rolesByHeading(rows: readonly LetterRow[]): Settings['headings'] {
  const firsts = new Map(rows.map((row) => [row.table, row])).values();
  const pairs = [...firsts].flatMap(({ table: { headings = [] } = {}, columns = [] }) =>
    headings.flatMap((heading, at) =>
      heading ? [[fieldName(headings, at), columns[at] ?? 'skip'] as const] : [],
    ),
  );
  return Object.fromEntries(pairs);
}

export function sectionsOf(settings: Contents['settings'], hasLetters: boolean) {
  return KIT_PIECES.filter(
    ({ name, isAskedFor }) =>
      name in settings && (isAskedFor?.(settings[name], hasLetters) ?? true),
  );
}

/** Settings alone, for a piece that needs no deck. */
export function emptyDeck(overrides: readonly Override[]): CheckedDeck {
  const locate: Locate = (path) => overridePlace(overrides, path) ?? { path };
  const settings = parseSettings({}, overrides, locate, new Diagnostics());
  const about = { id: '', name: 'letterdeck', written: {}, warnings: [], locate };
  const sections = PIECES.map(({ name }) => name).filter(needsNoDeck);
  return { ...settings, ...about, faces: [], allFaces: [], pictures: new Map(), sections };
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
    return isOverride || valueAt(written, path) !== undefined
      ? { place: locate(path), isOverride }
      : undefined;
  };
  // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- a key left out reads as undefined
  const parsed = result.data as Settings | undefined;
  const resolved = parsed && resolveSettings(parsed, originOf, written, diagnostics);
  const paths = KEYS.map(({ path }) => path);
  const errors = [
    ...diagnostics.errors,
    ...schemaErrors(result.error?.issues ?? [], locate, paths),
  ];
  if (resolved && errors.length === 0) return resolved;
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
  settings: Pick<Settings, 'case' | 'listOf'>,
  file: string,
  diagnostics: Diagnostics,
): string | undefined {
  if (!letters.some((letter) => /[İı]/.test(letter))) return undefined;
  // One Turkish child says nothing of the rest of a class.
  if (settings.listOf === 'names') {
    const inCaseOf = (name: string, language: string) =>
      inCase(name, { case: settings.case, language, alphabet: undefined });
    const name = letters.find((one) => inCaseOf(one, 'tr') !== inCaseOf(one, 'en'));
    if (name === undefined) return undefined;
    const message = `${quote(name)} is ${quote(inCaseOf(name, 'en'))} in English and ${quote(inCaseOf(name, 'tr'))} in Turkish, and the list could be in either`;
    const hint = msg`say which, with ${setting('language', 'en')} or ${setting('language', 'tr')}`;
    throw deckError('invalid', { source: file }, message, hint);
  }
  diagnostics.warn('assumed', { source: file }, [
    'there is an İ or ı, so case follows Turkish; ',
    setting('language'),
    ' changes that',
  ]);
  return 'tr';
}
