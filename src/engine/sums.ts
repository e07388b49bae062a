// Puts sums in the place of a deck's letters, each with its answer as its back.
import { msg, setting, usageError, type Diagnostics, type Message } from '../base/diagnostics.js';
import { withoutDirectionMarks } from '../base/direction.js';
import { without } from '../base/objects.js';
import { keyOf, parseSums, type Sum } from '../base/sums.js';
import type { Face } from '../deck/face.js';
import type { Contents } from '../lists/contents.js';
import { overridePlace, type Override } from '../settings/overrides.js';
import { wordsOf, type Words } from '../words/words.js';
import type { CheckedDeck } from './schema.js';

const TITLES = {
  '+': 'sumsAdding',
  '−': 'sumsSubtracting',
  '×': 'sumsMultiplying',
  '÷': 'sumsDividing',
} as const;

/** Of sums, letters and an alphabet, what is given from outside replaces the file's own. Two from one place are refused. */
export function withSumsOrLetters(
  contents: Contents,
  overrides: readonly Override[],
  diagnostics: Diagnostics,
): Contents {
  const { settings, rows, areRowsReplaced } = contents;
  const place = overridePlace(overrides, ['sums']);
  const hasAlphabet = overridePlace(overrides, ['alphabet']) !== undefined;
  const dropAlphabet = msg`leave out the alphabet; ${setting('language')} gives sums their language`;
  if (place) {
    if (hasAlphabet)
      throw usageError('conflict', place, "can't be used with an alphabet", dropAlphabet);
    // Nothing would be left of a bare list.
    if (areRowsReplaced || (rows && Object.keys(settings).length === 0)) {
      const hint = `leave out the ${areRowsReplaced ? 'letters' : 'list'}, or the sums`;
      throw usageError('conflict', place, 'stands in for letters, and both are given', hint);
    }
    return { ...contents, rows: undefined, areRowsReplaced: true };
  }
  if (!('sums' in settings)) return contents;
  if (areRowsReplaced || hasAlphabet) return { ...contents, settings: without(settings, 'sums') };
  const refuse = (...texts: [string, Message]) =>
    diagnostics.error('conflict', contents.locate(['sums']), ...texts);
  if (rows) refuse('stands in for letters, and the deck has both', 'leave one out');
  else if ('alphabet' in settings) refuse("can't be used with an alphabet", dropAlphabet);
  return contents;
}

/** Their digits, signs and title are in the deck's language, so it must have been translated. */
export function withSums(deck: CheckedDeck, isNamed: boolean): CheckedDeck {
  const { sums } = deck;
  if (!sums) return deck;
  const words = wordsOf(deck.language, { ...deck.translation?.words, ...deck.words });
  const signs = {
    '+': '+',
    '−': '−',
    '×': words.say('sumsTimes'),
    '÷': words.say('sumsDividedBy'),
  };
  const place = deck.locate(['sums']);
  const faces = sums.map((sum): Face => ({
    choices: [`${words.number(sum.first)} ${signs[sum.sign]} ${words.number(sum.second)}`],
    back: words.number(sum.answer),
    count: 1,
    place,
    sum,
  }));
  const name = isNamed ? deck.name : withoutDirectionMarks(titleOf(sums, words));
  return { ...deck, name, title: name, faces, allFaces: faces, match: deck.match ?? 'back' };
}

function titleOf([one, ...rest]: readonly Sum[], words: Words): string {
  if (!one || rest.some(({ sign }) => sign !== one.sign)) return words.say('sumsMixed');
  const table = (['first', 'second'] as const).find((side) =>
    rest.every((sum) => sum[side] === one[side]),
  );
  return one.sign === '×' && table && rest.length > 0
    ? words.say('sumsTable', { number: one[table] })
    : words.say(TITLES[one.sign]);
}

/** The deck's sums that a text stands for, as they are printed: 7x8 is "7 × 8". */
export function sumsNamed(text: string, { allFaces }: CheckedDeck): string[] {
  const sums = parseSums(text);
  const wanted = new Set(Array.isArray(sums) ? sums.map(keyOf) : []);
  return allFaces.flatMap(({ sum, choices }) => (sum && wanted.has(keyOf(sum)) ? choices : []));
}
