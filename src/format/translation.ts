// The file that a language ships as: its fixed words, and the text of the built-in decks.
import * as z from 'zod';
import { Refusal } from '../base/findings.js';
import * as field from '../deck/fields.js';
import { PARSING, schemaFaults } from '../deck/schema-faults.js';
import { catalogue } from '../deck/word-keys.js';
import { dataOf, placeIn } from '../import/parse/tree.js';
import { parseTree } from '../import/parse/yaml.js';
import type { Catalogue } from '../words/words.js';

const passage = field.keys({ from: field.text(), to: field.text() });
const schema = field.keys({
  words: catalogue,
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
  const { data, error } = schema.safeParse(dataOf(tree), PARSING);
  if (error)
    throw new Refusal(
      'deck',
      schemaFaults(error.issues, (path, part) => placeIn(tree, path, part)),
    );
  const decks = Object.values(data.decks).map(
    (passages) => new Map(passages.map(({ from, to }) => [from, to])),
  );
  return { words: data.words, decks };
}
