// Puts a built-in alphabet in the place of a deck's letters, with its vowels and its language.
import { Diagnostics, msg, setting, usageError, type Place } from '../base/diagnostics.js';
import { baseOf, languageName } from '../base/languages.js';
import { TRAITS } from '../base/traits.js';
import { choicesIn } from '../deck/face.js';
import type { Contents, LetterRow } from '../lists/contents.js';
import { KIT_PIECES } from '../pieces/index.js';
import { normalizeColourKeys } from '../settings/colour.js';
import type { Override } from '../settings/overrides.js';
import { alphabetFor, type Alphabet } from '../words/alphabets.js';

/** A file that names none is taken to be in English, as its fixed words are. */
export function languageOf({ language, alphabet }: Contents['settings']): string {
  return [language, alphabet].find((code) => typeof code === 'string')?.trim() ?? 'en';
}

/** A code that isn't known changes nothing, and is for the schema to refuse. */
export function withAlphabet(
  contents: Contents,
  overrides: readonly Override[],
  diagnostics: Diagnostics,
): Contents {
  const override = overrides.findLast(({ path }) => path[0] === 'alphabet');
  const written = override ? override.value : contents.settings['alphabet'];
  const code = typeof written === 'string' ? written.trim() : '';
  const alphabet = alphabetFor(code);
  if (!alphabet) return contents;
  const place = override ? { source: override.source } : contents.locate(['alphabet']);
  const brought = { language: code, vowels: alphabet.vowels };
  const rows = alphabet.letters.map((letter) => ({ place, letter }));
  const hint = msg`leave one out; ${setting('language', code)} gives other letters its words`;

  if (!override) {
    if (contents.rows && !contents.areRowsReplaced)
      diagnostics.error('conflict', place, 'stands in for letters, and the deck has both', hint);
    return {
      ...contents,
      settings: { ...brought, ...contents.settings },
      rows: contents.rows ?? rows,
    };
  }
  if (contents.areRowsReplaced)
    throw usageError('conflict', place, 'stands in for letters, and both are given', hint);
  const own = contents.rows ?? [];
  if (own.some(({ value = '' }) => value !== '')) {
    checkValues(own, languageOf(contents.settings), alphabet, code, place);
    return contents;
  }
  if (own.some((row) => TRAITS.some((trait) => row[trait]))) {
    const message = "the deck's own letters are left out, and so are their pictures and words";
    diagnostics.warn('left-out', place, message);
  }
  const settings: Contents['settings'] = { ...contents.settings, ...brought };
  for (const { name, withAlphabet: change } of KIT_PIECES)
    if (change && name in settings)
      settings[name] = change(settings[name], (...texts) =>
        diagnostics.warn('example', place, ...texts),
      );
  return { ...contents, settings, rows };
}

/** A deck's settings as they are written, with what any `alphabet` brings: its vowels and its language. */
export function settingsWithAlphabet(settings: Contents['settings'], alphabet: string | undefined) {
  const overrides =
    alphabet === undefined ? [] : [{ path: ['alphabet'], value: alphabet, source: 'alphabet' }];
  const contents = { settings: normalizeColourKeys(settings), locate: () => ({}) };
  return withAlphabet(contents, overrides, new Diagnostics()).settings;
}

/** Letters that have values can only stay, and only if they are that very alphabet. */
function checkValues(
  rows: readonly LetterRow[],
  language: string,
  { letters }: Alphabet,
  code: string,
  place: Place,
): void {
  const spelling = (some: readonly string[] = []) => some.join(' ').toLowerCase();
  const own = spelling(rows.flatMap(({ letter }) => choicesIn(letter)));
  if (baseOf(code) === baseOf(language) && own === spelling(letters)) return;
  const owner =
    own === spelling(alphabetFor(language)?.letters)
      ? languageName(language)
      : "this game's own letters";
  const tip = { command: `kit kidscrabble --alphabet ${code}`, does: 'works in every alphabet' };
  throw usageError(
    'no-letters',
    place,
    `the points are for ${owner}, and there are none for ${languageName(code)}`,
    'choose a game that has no points, or list your own letters with theirs',
    tip,
  );
}
