// The file that a language ships as: its fixed words, and each built-in deck's passages by their ids.
import * as z from 'zod';
import { DiagnosticError } from '../base/diagnostics.js';
import { dataOf, placeIn } from '../lists/parse/tree.js';
import { parseTree } from '../lists/parse/yaml.js';
import * as field from '../settings/fields.js';
import { PARSE_OPTIONS, schemaErrors } from '../settings/schema-errors.js';
import { wordsSchema } from './schema.js';

const schema = field.keys({
  words: wordsSchema,
  decks: z.record(z.string(), z.record(z.string(), field.text())).default({}),
});

export type Translation = z.output<typeof schema>;

export function readTranslation(bytes: Uint8Array, source: string): Translation {
  const tree = parseTree(new TextDecoder().decode(bytes), { source });
  const { data, error } = schema.safeParse(dataOf(tree), PARSE_OPTIONS);
  if (!error) return data;
  const errors = schemaErrors(error.issues, (path, part) => placeIn(tree, path, part));
  throw new DiagnosticError('deck', errors);
}
