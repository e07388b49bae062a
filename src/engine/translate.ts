// Gives a deck the words of its language, where letterdeck has them.
import { isMostly } from '../base/arrays.js';
import { msg, setting, warningAt, type Diagnostic } from '../base/diagnostics.js';
import { formatCount, formatList, quote } from '../base/format.js';
import { baseOf, isEnglish, languageName } from '../base/languages.js';
import type { World } from '../base/world.js';
import { collectTexts, mapTexts } from '../pieces/rules/passages.js';
import { asTemplateHasIt } from './reworded.js';
import type { CheckedDeck } from './schema.js';

const OWN_WORDS = msg`give your own with ${setting('words')}`;

export async function translate(deck: CheckedDeck, world: World): Promise<CheckedDeck> {
  const { language } = deck;
  if (language === undefined || isEnglish(language)) return deck;
  const code = baseOf(language);
  const withWarning = (some: CheckedDeck, warning: Diagnostic | false) =>
    warning ? { ...some, warnings: [...some.warnings, warning] } : some;

  const bytes = await world.builtInLanguage(code);
  if (!bytes)
    return withWarning(
      deck,
      !deck.words && !deck.isLanguageAssumed && noWordsWarning(language, deck),
    );
  const { readTranslation } = await import('./translation.js');
  const { words, decks } = readTranslation(bytes, `${code}.yaml`);

  // A copy of a built-in deck is known by its text. A few words in common are the user's own.
  const texts = new Set(collectTexts((meet) => mapDeckTexts(deck, meet)));
  const english = new Set([...texts].map(asTemplateHasIt));
  const copied = decks.filter((list) => isMostly([...list.keys()], (text) => english.has(text)));
  const known = new Map(copied.flatMap((list) => [...list]));
  const passages = new Map(
    [...texts].flatMap((text) => {
      const translated = known.get(asTemplateHasIt(text));
      return translated === undefined ? [] : [[text, translated] as const];
    }),
  );
  const inLanguage = {
    ...mapDeckTexts(deck, (text) => passages.get(text) ?? text),
    translation: { words, passages },
  };
  const captions = deck.faces.flatMap(({ caption, columns }) => (!columns && caption) || []);
  const left = [...texts, ...captions].filter((text) => text !== deck.name && !passages.has(text));
  if (left.length === 0 || baseOf(deck.writtenIn) === code) return inLanguage;
  const message = `there is no ${languageName(language)} for ${formatCount(left.length, 'passage')} of the deck's own text, such as rules and captions`;
  const hints = [
    'they are printed as written',
    { command: 'init', does: 'makes a copy to translate' },
  ];
  return withWarning(inLanguage, warningAt('untranslated', { source: deck.id }, message, ...hints));
}

function noWordsWarning(language: string, { id }: CheckedDeck): Diagnostic {
  const message = `there are no ${languageName(language)} words yet, so those on the sheets are English`;
  const deck = id ? '<deck>' : 'tally';
  const listing = { command: `init ${deck} --language ${language}`, does: 'lists them all' };
  return warningAt('untranslated', undefined, message, OWN_WORDS, listing);
}

/** For a language whose file has yet to be given some of the fixed words. */
export function lackingWordsWarning({ language = '' }: CheckedDeck, keys: Iterable<string>) {
  const message = `there is no ${languageName(language)} yet for ${formatList([...keys].map(quote))}, so the sheets have English`;
  return warningAt('untranslated', undefined, message, OWN_WORDS);
}

function mapDeckTexts(deck: CheckedDeck, change: (text: string) => string): CheckedDeck {
  const { name, scores, rules } = deck;
  const heading = <Heading extends { title: string }>(one: Heading) => ({
    ...one,
    title: change(one.title),
  });
  return {
    ...deck,
    name: change(name),
    scores: {
      ...scores,
      columns: scores.columns?.map(heading),
      totals: scores.totals?.map(heading),
    },
    rules: rules?.map((block) => mapTexts(block, change)),
  };
}
