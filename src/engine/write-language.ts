// Turns a deck's YAML into another language, for a user to edit. Its comments stay.
import { isMap, isScalar, parseDocument, visit } from 'yaml';
import { ENGLISH } from '../words/english.js';
import type { CheckedDeck } from './schema.js';

const TO_TRANSLATE = ` The fixed words on the sheets. Keep each word in {braces}: it is filled in when printing.
 A plural may have the forms zero, one, two, few, many and other. Lines that you remove keep their default.`;
const TO_CHECK = `
 These and any translated rules are model-translated, and no native speaker has checked them.`;

/** `asked` names the keys that were set from outside the file. */
export function translateYaml(yaml: string, deck: CheckedDeck, asked: readonly string[]): string {
  const document = parseDocument(yaml);
  const { language = 'en', translation } = deck;
  const isNewAlphabet =
    asked.includes('alphabet') && deck.faces.every(({ value }) => value === undefined);
  if (isNewAlphabet) {
    const pairs = isMap(document.contents) ? document.contents.items : [];
    const letters = pairs.find(({ key }) => isScalar(key) && key.value === 'letters')?.key;
    if (isScalar(letters) && !document.has('alphabet'))
      Object.assign(letters, {
        value: 'alphabet',
        commentBefore: ' Gives the letters, the vowels and the language.',
      });
    document.set('alphabet', document.createNode(deck.alphabet));
    for (const key of ['letters', 'vowels', 'language']) document.delete(key);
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
  document.set(key, document.createNode({ ...ENGLISH, ...translation?.words, ...deck.words }));
  return document.toString({ lineWidth: 100 });
}
