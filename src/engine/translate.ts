// Gives a deck the words of its language, where letterdeck has them.
import { warningAt } from '../base/diagnostics.js';
import { formatCount } from '../base/format.js';
import { baseOf, languageName } from '../base/languages.js';
import type { World } from '../base/world.js';
import { withWarning } from '../deck/deck.js';
import { KIT_PIECES } from '../pieces/index.js';
import { languageOf } from './alphabet.js';
import { translatedPassages } from './passages.js';
import { settingsSchema, type CheckedDeck } from './schema.js';
import { readTranslation } from './translation.js';
import { noWordsWarning } from './untranslated.js';

const WITH_TEXTS = KIT_PIECES.filter(({ texts }) => texts);

export async function translate(
  deck: CheckedDeck,
  language: string,
  world: World,
): Promise<CheckedDeck> {
  const code = baseOf(language);
  const bytes = await world.builtInFile(`languages/${code}.yaml`);
  if (!bytes) {
    if (deck.words || deck.isLanguageAssumed) return deck;
    return withWarning(deck, noWordsWarning(language, deck));
  }
  const { words, decks } = readTranslation(bytes, `${code}.yaml`);

  const written = asWritten(deck);
  const [inFile, printed] = [textsOf(written), textsOf(deck)];
  const texts = [...new Set([...inFile, ...printed])];
  const passages = await translatedPassages(texts, written.name, decks, world);
  const inLanguage = {
    ...withTexts(deck, (text) => passages.get(text) ?? text, written),
    translation: { words, passages },
  };
  // Keywords that only some pieces show may well not be printed.
  const captioned = deck.keywordsOn ? [] : deck.faces;
  const captions = captioned.flatMap(({ caption, columns }) => (!columns && caption) || []);
  // Whoever gives a text along with a language has chosen its words.
  const left = [...[...printed].filter((text) => inFile.has(text)), ...captions].filter(
    (text) => text !== deck.name && /\p{L}/u.test(text) && !passages.has(text),
  );
  if (left.length === 0 || baseOf(languageOf(deck.written)) === code) return inLanguage;
  const message = `there is no ${languageName(language)} for ${formatCount(left.length, 'passage')} of the deck's own text, such as rules and captions`;
  const hints = [
    'they are printed as written',
    { command: 'init', does: 'makes a copy to translate' },
  ];
  return withWarning(inLanguage, warningAt('untranslated', { source: deck.id }, message, ...hints));
}

/** With the text that its file has, where an override has taken its place. */
function asWritten(deck: CheckedDeck): CheckedDeck {
  const { written } = deck;
  const sections = WITH_TEXTS.map(({ name, keys }): [string, unknown] => [
    name,
    keys.safeParse(written[name]).data ?? keys.parse(undefined),
  ]);
  const name = settingsSchema.shape.name.safeParse(written['name']).data ?? deck.name;
  return { ...deck, ...Object.fromEntries(sections), name };
}

function textsOf(deck: CheckedDeck): Set<string> {
  const texts = new Set<string>();
  withTexts(deck, (text) => {
    texts.add(text);
    return text;
  });
  return texts;
}

function withTexts(deck: CheckedDeck, change: (text: string) => string, inFile = deck) {
  const name = change(deck.name);
  return WITH_TEXTS.reduce<CheckedDeck>(
    (changed, { texts }) => ({ ...changed, ...texts?.(deck, change, inFile) }),
    { ...deck, name, title: deck.title === deck.name ? name : deck.title },
  );
}
