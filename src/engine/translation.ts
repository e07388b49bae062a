// The file that a language ships as: its fixed words, and the text of the built-in decks.
import * as z from 'zod';
import { DiagnosticError } from '../base/diagnostics.js';
import { dataOf, placeIn } from '../lists/parse/tree.js';
import { parseTree } from '../lists/parse/yaml.js';
import * as field from '../settings/fields.js';
import { PARSE_OPTIONS, schemaErrors } from '../settings/schema-errors.js';
import type { Catalogue } from '../words/words.js';
import { wordsSchema } from './schema.js';

const passage = field.keys({ from: field.text(), to: field.text() });
const schema = field.keys({
  words: wordsSchema,
  decks: z.record(z.string(), z.array(passage)).default({}),
});

export interface Translation {
  readonly words: Catalogue;
  /** For each deck, what each of its English passages becomes. */
  readonly decks: readonly ReadonlyMap<string, string>[];
}

export function readTranslation(bytes: Uint8Array, name: string): Translation {
  const file = { source: name };
  const tree = parseTree(new TextDecoder().decode(bytes), file);
  const { data, error } = schema.safeParse(dataOf(tree), PARSE_OPTIONS);
  if (error)
    throw new DiagnosticError(
      'deck',
      schemaErrors(error.issues, (path, part) => placeIn(tree, path, part)),
    );
  const decks = Object.values(data.decks).map(
    (passages) => new Map(passages.map(({ from, to }) => [from, to])),
  );
  return { words: data.words, decks };
}
