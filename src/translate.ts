// Gives a deck the words of its language, where letterdeck has them.
import type { Finding } from './base/findings.js';
import { phrase } from './base/phrase.js';
import { most } from './base/shares.js';
import { counted } from './base/wording.js';
import type { CheckedDeck } from './format/schema.js';
import type { Host } from './host.js';
import { reworded, textsMet } from './pieces/rules/passages.js';
import { baseOf, isEnglish, languageName } from './words/languages.js';

export async function translated(deck: CheckedDeck, host: Host): Promise<CheckedDeck> {
  const { language } = deck;
  if (language === undefined || isEnglish(language)) return deck;
  const code = baseOf(language);
  const noting = (some: CheckedDeck, note: Finding | false) =>
    note ? { ...some, notes: [...some.notes, note] } : some;

  const bytes = await host.builtInLanguage(code);
  if (!bytes)
    return noting(deck, !deck.words && !deck.isLanguageAssumed && noWordsIn(language, deck));
  const { readTranslation } = await import('./format/translation.js');
  const { words, decks } = readTranslation(bytes, `${code}.yaml`);

  // A copy of a built-in deck is known by its text. A few words in common are the user's own.
  const texts = new Set(textsMet((meet) => withTexts(deck, meet)));
  const passages = new Map(
    decks.flatMap((some) => (most([...some.keys()], (text) => texts.has(text)) ? [...some] : [])),
  );
  const inLanguage = {
    ...withTexts(deck, (text) => passages.get(text) ?? text),
    translation: { words, passages },
  };
  const captions = deck.faces.flatMap(({ caption, columns }) => (!columns && caption) || []);
  const left = [...texts, ...captions].filter((text) => text !== deck.name && !passages.has(text));
  return noting(
    inLanguage,
    left.length > 0 &&
      baseOf(deck.writtenIn) !== code && {
        place: { source: deck.id },
        message: `there is no ${languageName(language)} for ${counted(left.length, 'passage')} of the deck's own text, such as rules and captions`,
        hint: phrase`they are printed as written${{ command: 'init', does: 'makes a copy to translate' }}`,
      },
  );
}

function noWordsIn(language: string, { id }: CheckedDeck): Finding {
  const tip = {
    command: `init ${id ? '<deck>' : 'tally'} --language ${language}`,
    does: 'lists them all',
  };
  return {
    message: `there are no ${languageName(language)} words yet, so those on the sheets are English`,
    hint: phrase`give your own under "words" in a deck file${tip}`,
  };
}

function withTexts(deck: CheckedDeck, change: (text: string) => string): CheckedDeck {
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
    rules: rules?.map((block) => reworded(block, change)),
  };
}
