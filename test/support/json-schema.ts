// The JSON Schema that editors use for completion. templates/deck.schema.json is its snapshot.
import * as z from 'zod';
import { LIMITS } from '../../src/base/limits.js';
import { ALPHABET_CODES } from '../../src/words/alphabets.js';
import { FIXED_WORDS, settingsSchema } from '../../src/engine/schema.js';

const face = z
  .union([z.string(), z.number()])
  .describe('A letter, a word, a choice such as B/C, or _ for a blank');
const words = z.union([z.string(), z.number()]).optional();
const colour = z.string().optional().describe('Of its letters; it beats that of its group');
const fields = {
  value: z.number().min(-9999).max(9999).optional().describe('Its points'),
  count: z.int().min(0).max(LIMITS.pieces).optional().describe('How many; 1 unless given'),
  group: words.describe('Faces of one group share a colour and a symbol'),
  colour,
  picture: z
    .string()
    .optional()
    .describe('An emoji or its name, "7 dots", or a file in or below this folder'),
  caption: words.describe('A few words, under the picture'),
  back: words.describe('What its back says'),
  backCaption: words.describe('Smaller text under the back, such as a reading or an example'),
  backPicture: z.string().optional().describe('As picture, for its back'),
  sounds: z
    .union([z.string(), z.array(z.string())])
    .optional()
    .describe('Its sounds, such as sh-i-p'),
  fields: z.record(z.string(), words).optional().describe('Any other text, by its heading'),
};

/** The plain forms. The reader also forgives other names for the fields. */
const letters = z
  .union([
    z.string(),
    z.array(z.union([face, z.strictObject({ letter: face, ...fields })])).max(LIMITS.rows),
    z.record(z.string(), z.strictObject(fields).nullable()),
  ])
  .describe('The letters, in alphabet order');

export function deckJsonSchema() {
  const deck = settingsSchema
    .extend({ letters: letters.optional() })
    .meta({ title: 'letterdeck deck' });
  const sections = Object.values(settingsSchema.shape).flatMap((schema) =>
    schema instanceof z.ZodPrefault ? schema.unwrap() : [],
  );
  return z.toJSONSchema(deck, {
    io: 'input',
    target: 'draft-7',
    // A bare `box:` asks for a box with the defaults.
    override: ({ zodSchema, jsonSchema }) => {
      if (sections.includes(zodSchema)) Object.assign(jsonSchema, { type: ['object', 'null'] });
      const { properties } = jsonSchema;
      if (properties?.['alphabet'])
        Object.assign(properties['alphabet'], { examples: ALPHABET_CODES });
      if (properties?.['words'])
        Object.assign(properties['words'], { propertyNames: { enum: Object.keys(FIXED_WORDS) } });
      if (properties?.['colour']) properties['color'] = properties['colour'];
      if (properties?.['colours']) properties['colors'] = properties['colours'];
    },
  });
}
