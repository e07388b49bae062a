// A deck as YAML to edit, with comments that teach the format.
import { Document, isMap, isScalar, isSeq, parseDocument, visit } from 'yaml';
import { writtenFace } from '../deck/face.js';
import { dataOf } from '../lists/parse/tree.js';
import { parseTree } from '../lists/parse/yaml.js';
import { colourName, normalizeColourKeys } from '../settings/colour.js';
import { keysInside, metaOf } from '../settings/keys.js';
import { FIXED_WORDS, settingsSchema, type CheckedDeck } from './schema.js';

const LETTERS_NOTE = ` Written order is alphabet order. count is 1 unless given, and value may be left out.
 CH is one letter, B/C is a choice of two, and _ is a blank.
 Each may also have a group, a colour, a picture, a caption, a back, a backCaption, a backPicture,
 its sounds and other fields.`;

const TO_TRANSLATE = ` The fixed words on the sheets. Keep each word in {braces}: it is filled in when printing.
 A plural may have the forms zero, one, two, few, many and other. Lines that you remove keep their default.`;
const TO_CHECK = `
 These and any translated rules are model-translated, and no native speaker has checked them.`;

/** `written` holds the settings as their file had them, so that defaults stay defaults. */
export function toYaml(deck: CheckedDeck, written = deck.written): string {
  const { $schema: _, ...settings } = normalizeColourKeys(written);
  const letters = deck.allFaces.map((face) => ({
    ...writtenFace(face),
    ...(face.colour && { colour: colourName(face.colour) }),
  }));
  const document = new Document(
    {
      // The title of sums follows them.
      ...(!deck.sums && { [deck.title === deck.name ? 'name' : 'madeFrom']: deck.name }),
      ...(letters.length > 0 && !('alphabet' in settings) && !deck.sums && { letters }),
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
  // In braces, any other style would spread a cell's lines over the file's.
  visit(document, {
    Scalar(_key, node, path) {
      const isInBraces = path.some((one) => isMap(one) && one.flow);
      if (isInBraces && String(node.value).includes('\n')) node.type = 'QUOTE_DOUBLE';
    },
  });
  const invitation =
    '\n# Take the # from before a key to use it. `letterdeck kit` prints the pieces that have a\n# section here; with none, it prints cards, tiles and scores. `pieces` overrules that.\n';
  return (
    document.toString({ lineWidth: 0, doubleQuotedAsJSON: true }) +
    (unused.length > 0 ? invitation + unused.join('') : '')
  );
}

/** Puts a deck's YAML in its language, and keeps its comments. `asked` names the keys that were set from outside the file. */
export function translateYaml(yaml: string, deck: CheckedDeck, asked: readonly string[]): string {
  const document = parseDocument(yaml);
  const { language = 'en', translation } = deck;
  const isNewAlphabet =
    asked.includes('alphabet') && deck.allFaces.every(({ value }) => value === undefined);
  if (isNewAlphabet) {
    const pairs = isMap(document.contents) ? document.contents.items : [];
    const letters = pairs.find(({ key }) => isScalar(key) && key.value === 'letters')?.key;
    if (isScalar(letters) && !document.has('alphabet'))
      Object.assign(letters, {
        value: 'alphabet',
        commentBefore: ' Gives the letters, the vowels and the language.',
      });
    document.set('alphabet', document.createNode(deck.alphabet));
    for (const key of ['letters', 'sums', 'vowels', 'language']) document.delete(key);
    if (isMap(document.get('scores'))) document.deleteIn(['scores', 'gates']);
  }
  if (asked.includes('language')) document.set('language', language);

  visit(document, {
    Pair: (_, { key }) => (isScalar(key) && key.value === 'letters' ? visit.SKIP : undefined),
    Scalar(_, node) {
      node.value = translation?.passages.get(String(node.value)) ?? node.value;
    },
  });

  const key = document.createNode('words');
  key.spaceBefore = true;
  key.commentBefore = TO_TRANSLATE + (translation ? TO_CHECK : '');
  document.delete('words');
  document.set(key, document.createNode({ ...FIXED_WORDS, ...translation?.words, ...deck.words }));
  return document.toString({ lineWidth: 100 });
}

/** Gives a deck's cards a look or a design in place of what they had. `designText` keeps its comments. */
export function withCardsYaml(
  yaml: string,
  given?: { look?: string; design?: string; designText?: string },
): string {
  if (!given) return yaml;
  const document = parseDocument(yaml);
  const { look, designText, design = designText && parseDocument(designText).contents } = given;
  if (!isMap(document.get('cards'))) {
    const key = document.createNode('cards');
    key.spaceBefore = true;
    document.delete('cards');
    document.set(key, document.createNode({}));
  }
  const cards = document.get('cards');
  if (isMap(cards)) cards.flow = false;
  for (const name of ['look', 'design']) document.deleteIn(['cards', name]);
  document.setIn(['cards', look ? 'look' : 'design'], look ?? design);
  return document
    .toString({ lineWidth: 0, doubleQuotedAsJSON: true })
    .replace(/^# .*\n# cards: .*\n\n/m, '');
}

/** One key's value, as it is typed on the page. */
export function parseYaml(text: string, source: string): unknown {
  return dataOf(parseTree(text, { source }));
}
