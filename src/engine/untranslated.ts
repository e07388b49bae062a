// What is said of the sheets' own words, where a language lacks them.
import { msg, setting, warningAt, type Diagnostic } from '../base/diagnostics.js';
import { formatList, quote } from '../base/format.js';
import { languageName } from '../base/languages.js';
import type { CheckedDeck } from './schema.js';

const OWN_WORDS = msg`give your own with ${setting('words')}`;

export function noWordsWarning(language: string, { id }: CheckedDeck): Diagnostic {
  const message = `there are no ${languageName(language)} words yet, so those on the sheets are English`;
  const deck = id ? '<deck>' : 'tally';
  const listing = { command: `init ${deck} --language ${language}`, does: 'lists them all' };
  return warningAt('untranslated', undefined, message, OWN_WORDS, listing);
}

/** For a language whose file has yet to be given some of the fixed words. */
export function lackingWordsWarning({ language = '' }: CheckedDeck, keys: Iterable<string>) {
  const message = `there is no ${languageName(language)} yet for ${formatList([...keys].map(quote))}, so the sheets have English`;
  return warningAt('untranslated', undefined, message, OWN_WORDS);
}
