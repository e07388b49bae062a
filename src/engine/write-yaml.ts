// Writes a deck as YAML to edit, with comments that teach the format.
import { Document, isMap, isScalar, isSeq } from 'yaml';
import { traitsOf } from '../base/traits.js';
import type { Deck } from '../deck/deck.js';
import { spellingOf } from '../deck/face.js';
import { colourName, normalizeColourKeys } from '../settings/colour.js';
import { keysInside, metaOf } from '../settings/keys.js';
import { settingsSchema } from './schema.js';

const LETTERS_NOTE = ` Written order is alphabet order. count is 1 unless given, and value may be left out.
 CH is one letter, B/C is a choice of two, and _ is a blank.
 Each may also have a group, a colour, a picture, a caption and a back.`;

/** `written` holds the settings as their file had them, so that defaults stay defaults. */
export function toYaml(deck: Deck, written: Record<string, unknown>): string {
  const { $schema: _, ...settings } = normalizeColourKeys(written);
  const letters = deck.faces.map((face) => ({
    letter: spellingOf(face.choices, face.isSpaced),
    value: face.value,
    count: face.count,
    ...traitsOf(face),
    ...(face.colour && { colour: colourName(face.colour) }),
  }));
  const document = new Document(
    {
      name: deck.name,
      ...(letters.length > 0 && !('alphabet' in settings) && { letters }),
      ...settings,
    },
    { aliasDuplicateObjects: false },
  );
  const schemas = new Map(Object.entries(settingsSchema.shape));

  for (const { key, value } of isMap(document.contents) ? document.contents.items : []) {
    if (!isScalar(key)) continue;
    const name = String(key.value);
    const schema = schemas.get(name);
    key.spaceBefore = true;
    key.commentBefore = name === 'letters' ? LETTERS_NOTE : ` ${schema?.description}`;
    if (name === 'letters' && isSeq(value))
      for (const row of value.items) if (isMap(row)) row.flow = true;
    const inside = schema && keysInside(schema);
    for (const inner of isMap(value) ? value.items : []) {
      const description = inside?.[String(inner.key)]?.description;
      if (description && isScalar(inner.value)) inner.value.comment = ` ${description}`;
    }
  }
  const unused = [...schemas].flatMap(([name, schema]) => {
    const { sample } = metaOf(schema);
    return sample && !(name in settings) ? `\n# ${schema.description}\n# ${name}: ${sample}\n` : [];
  });
  const invitation =
    '\n# Take the # from before a key to use it. `letterdeck kit` prints the pieces that have a\n# section here; with none, it prints cards, tiles and scores.\n';
  return (
    document.toString({ lineWidth: 0 }) + (unused.length > 0 ? invitation + unused.join('') : '')
  );
}
