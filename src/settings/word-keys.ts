// The keys that say which alphabet a deck has, and what its sheets say.
import * as z from 'zod';
import { didYouMean, formatList, nearestMatch } from '../base/format.js';
import { languageName } from '../base/languages.js';
import { ParseError } from '../base/lengths.js';
import { ALPHABET_CODES, alphabetFor } from '../words/alphabets.js';
import { PLACEHOLDER, type Catalogue, type EnglishWords, type WordForms } from '../words/words.js';
import * as field from './fields.js';

const LONGEST_MESSAGE = 600;

const notACode = new ParseError('is not a language code');
export const language = field.parsed('a language code such as en, cy or tr', (code) => {
  try {
    return /^[a-z]{2,3}(-|$)/i.test(code) && Intl.getCanonicalLocales(code)[0] ? code : notACode;
  } catch {
    return notACode;
  }
});

export const alphabet = field.parsed('a language code such as cy or de', (code) => {
  if (alphabetFor(code)) return code;
  const names = ALPHABET_CODES.map(languageName);
  const meant = ALPHABET_CODES[names.indexOf(nearestMatch(code, names) ?? '')];
  const known = `choose from ${ALPHABET_CODES.join(', ')}; or list your own letters`;
  return new ParseError(
    'is not a built-in alphabet',
    meant ? `${meant} is nearest; ${known}` : known,
  );
});

const text = field.text(LONGEST_MESSAGE);
const form = text.optional();
const message = z.union([
  text,
  field.keys({ zero: form, one: form, two: form, few: form, many: form, other: text }),
]);

/** Other words for some of `english`. */
export function catalogue(english: EnglishWords): z.ZodType<Catalogue> {
  return z
    .record(z.string(), message, { error: 'a line for each word, such as glue: liima' })
    .check(({ value, issues }) => {
      if (issues.length > 0) return;
      for (const [key, input] of Object.entries(value)) {
        const original = Object.hasOwn(english, key) && english[key];
        const { reason, hint } =
          (original ? checkPlaceholders(input, original) : unknownWord(key, english)) ?? {};
        if (reason) field.refuse({ issues }, reason, hint, [key]);
      }
    });
}

/** People are likely to write the English word in place of its key. */
function unknownWord(key: string, english: EnglishWords): ParseError {
  const keys = Object.keys(english);
  const meant = keys.find((known) => english[known] === key) ?? key;
  return new ParseError('is not one of the fixed words', didYouMean(meant, keys));
}

export function placeholdersIn(given: WordForms): string[] {
  const forms = typeof given === 'string' ? [given] : Object.values(given);
  const placeholders = forms.flatMap((one) => one?.match(PLACEHOLDER) ?? []);
  return [...new Set(placeholders)];
}

function checkPlaceholders(given: WordForms, original: WordForms): ParseError | undefined {
  const isCounted = typeof original !== 'string';
  if (typeof given !== 'string' && !isCounted)
    return new ParseError('counts nothing, so it has no plural forms', 'write one text');
  const known = [...new Set([...placeholdersIn(original), ...(isCounted ? ['{count}'] : [])])];
  const unknown = placeholdersIn(given).filter((one) => !known.includes(one));
  if (unknown.length === 0) return undefined;
  return new ParseError(
    `has nothing to put in ${formatList(unknown, 'or')}`,
    known.length > 0
      ? `use ${formatList(known, 'or')}, as the English does`
      : 'take the braces out',
  );
}
