// The keys that say which alphabet a deck has, and what its sheets say.
import * as z from 'zod';
import { formatList, nearestMatch } from '../base/format.js';
import { ParseError } from '../base/lengths.js';
import { ALPHABET_CODES, alphabetFor } from '../words/alphabets.js';
import { ENGLISH, isWordKey, type WordKey } from '../words/english.js';
import { languageName } from '../words/languages.js';
import { PLACEHOLDER, type Catalogue, type WordForms } from '../words/words.js';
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

export const catalogue = field.typed<Catalogue>()<Catalogue>(
  z
    .record(z.string(), message, { error: 'a line for each word, such as glue: liima' })
    .check(({ value, issues }) => {
      if (issues.length > 0) return;
      for (const [key, given] of Object.entries(value)) {
        const fault = isWordKey(key) ? checkPlaceholders(given, key) : unknown(key);
        if (fault)
          issues.push({
            code: 'custom',
            input: given,
            path: [key],
            message: fault.reason,
            params: { hint: fault.hint },
          });
      }
    }),
);

/** People are likely to write the English word in place of its key. */
function unknown(key: string): ParseError {
  const meant =
    Object.entries(ENGLISH).find(([, english]) => english === key)?.[0] ??
    nearestMatch(key, Object.keys(ENGLISH));
  const hint = meant ? `did you mean ${meant}?` : `choose from ${Object.keys(ENGLISH).join(', ')}`;
  return new ParseError('is not one of the fixed words', hint);
}

export function placeholdersIn(given: WordForms): string[] {
  const forms = typeof given === 'string' ? [given] : Object.values(given);
  const slots = forms.flatMap((one) => one?.match(PLACEHOLDER) ?? []);
  return [...new Set(slots)];
}

function checkPlaceholders(given: WordForms, key: WordKey): ParseError | undefined {
  const isCounted = typeof ENGLISH[key] !== 'string';
  if (typeof given !== 'string' && !isCounted)
    return new ParseError('counts nothing, so it has no plural forms', 'write one text');
  const known = [...new Set([...placeholdersIn(ENGLISH[key]), ...(isCounted ? ['{count}'] : [])])];
  const strays = placeholdersIn(given).filter((slot) => !known.includes(slot));
  if (strays.length === 0) return undefined;
  return new ParseError(
    `has nothing to put in ${formatList(strays, 'or')}`,
    known.length > 0
      ? `use ${formatList(known, 'or')}, as the English does`
      : 'take the braces out',
  );
}
