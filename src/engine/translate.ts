// Gives a deck the words of its language, where letterdeck has them.
import { warningAt, type Diagnostic } from '../base/diagnostics.js';
import { formatCount } from '../base/format.js';
import { baseOf, languageName } from '../base/languages.js';
import type { World } from '../base/world.js';
import { collectTexts, mapTexts } from '../pieces/rules/passages.js';
import { asTemplateHasIt } from './reworded.js';
import { settingsSchema, type CheckedDeck } from './schema.js';
import { readTranslation, type Translation } from './translation.js';
import { noWordsWarning } from './untranslated.js';

/** So many passages in common may be everyday words, such as the days of the week. */
const FEW = 10;

export async function translate(
  deck: CheckedDeck,
  language: string,
  world: World,
): Promise<CheckedDeck> {
  const code = baseOf(language);
  const withWarning = (some: CheckedDeck, warning: Diagnostic | false) =>
    warning ? { ...some, warnings: [...some.warnings, warning] } : some;

  const bytes = await world.builtInFile(`languages/${code}.yaml`);
  if (!bytes)
    return withWarning(
      deck,
      !deck.words && !deck.isLanguageAssumed && noWordsWarning(language, deck),
    );
  const { words, decks } = readTranslation(bytes, `${code}.yaml`);

  const written = asWritten(deck);
  const [inFile, printed] = [textsOf(written), textsOf(deck)];
  const passages = passagesFor([...inFile, ...printed], written.name, decks);
  const translated = mapDeckTexts(deck, (text) => passages.get(text) ?? text);
  // A list from outside the file is the user's own, whatever words it shares with the file.
  const scoresFor = (name: 'categories' | 'playerColumns' | 'columns' | 'totals') =>
    titlesOf(deck.scores[name]) === titlesOf(written.scores[name])
      ? translated.scores
      : deck.scores;
  const inLanguage = {
    ...translated,
    scores: {
      ...deck.scores,
      categories: scoresFor('categories').categories,
      playerColumns: scoresFor('playerColumns').playerColumns,
      columns: scoresFor('columns').columns,
      totals: scoresFor('totals').totals,
    },
    translation: { words, passages },
  };
  const captions = deck.faces.flatMap(({ caption, columns }) => (!columns && caption) || []);
  // Whoever gives a text along with a language has chosen its words.
  const left = [...[...printed].filter((text) => inFile.has(text)), ...captions].filter(
    (text) => text !== deck.name && /\p{L}/u.test(text) && !passages.has(text),
  );
  if (left.length === 0 || baseOf(deck.writtenIn) === code) return inLanguage;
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
  const { name, scores, rules } = settingsSchema.shape;
  const noLists = { categories: [], playerColumns: [], columns: [], totals: [] };
  return {
    ...deck,
    name: name.safeParse(written['name']).data ?? deck.name,
    scores: { ...deck.scores, ...noLists, ...scores.safeParse(written['scores']).data },
    rules: rules.safeParse(written['rules']).data,
  };
}

function titlesOf(list: readonly { title: string }[] | undefined): string | undefined {
  return list?.map(({ title }) => title).join('\n');
}

function textsOf(deck: CheckedDeck): Set<string> {
  return new Set(collectTexts((meet) => mapDeckTexts(deck, meet)));
}

/** A copy of a built-in deck is known by its text. A few words in common are the user's own. */
function passagesFor(
  texts: readonly string[],
  name: string,
  decks: Translation['decks'],
): Map<string, string> {
  const english = new Set(texts.map(asTemplateHasIt));
  const sharedWith = (list: ReadonlyMap<string, string>) =>
    [...list.keys()].filter((text) => english.has(text)).length;
  const copied = decks
    .filter((list) => {
      const shared = sharedWith(list);
      const isCopy = shared > FEW || list.has(name) || shared >= list.size - 1;
      return shared > list.size / 2 && isCopy;
    })
    // Where two have a passage, it is the closer one's.
    .toSorted((a, b) => sharedWith(b) - sharedWith(a));
  const find = (from: string) => copied.find((list) => list.has(from))?.get(from);
  return new Map(
    texts.flatMap((text) => {
      const from = asTemplateHasIt(text);
      // A copy may have as one passage what its template adds for a piece.
      const [, start = '', added = ''] = /^(.+\.) ([^.]+\.)$/.exec(from) ?? [];
      const [first, second] = [find(start), find(added)];
      const to = find(from) ?? (first && second && `${first} ${second}`);
      return to === undefined ? [] : [[text, to] as const];
    }),
  );
}

function mapDeckTexts(deck: CheckedDeck, change: (text: string) => string): CheckedDeck {
  const { name, scores, rules } = deck;
  const heading = <Heading extends { title: string; note?: string }>(one: Heading) => ({
    ...one,
    title: change(one.title),
    note: one.note && change(one.note),
  });
  return {
    ...deck,
    name: change(name),
    scores: {
      ...scores,
      categories: scores.categories?.map(heading),
      playerColumns: scores.playerColumns?.map(heading),
      columns: scores.columns?.map(heading),
      totals: scores.totals?.map(heading),
    },
    rules: rules?.map((block) => mapTexts(block, change)),
  };
}
