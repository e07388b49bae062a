// A deck's rounds, categories, columns, totals and players, as the headings of a table.
import { range } from '../../drawing/geometry.js';
import type { Theme } from '../../theme/theme.js';
import type { Words } from '../../words/words.js';
import { playerCount } from '../faces/players.js';
import { SCORE_WORDS, type ScoredDeck, type Scores } from './keys.js';
import { CELLS } from './cells.js';
import type { Column, Heading, Row } from '../../boxes/table/model.js';

export type Category = NonNullable<Scores['categories']>[number] & {
  /** One of the totals at the end, which belong to no section. */
  readonly isOverall?: boolean;
};

/** The categories, or else the rounds by their numbers, and then the totals. */
export function categoriesOf({ scores }: ScoredDeck, theme: Theme, usualTotal: string): Category[] {
  const scored =
    scores.categories ??
    range(scores.rounds).map((at): Category => ({ title: theme.words.number(at + 1) }));
  const isAddedUp = scored.findIndex(({ kind }) => kind === 'total') === scored.length - 1;
  const totals = scores.totals ?? (isAddedUp ? [] : [{ title: usualTotal }]);
  return [
    ...scored,
    ...totals.map((total): Category => ({ ...total, kind: 'total', isOverall: true })),
  ];
}

export function rowOf({ kind, title, note }: Category): Row {
  const words = { title, note };
  if (!kind || kind === 'number') return words;
  return kind === 'tick' ? { ...words, cell: CELLS.tick } : { ...words, kind };
}

/** A flag can't give a kind, so a column that is headed Word holds one. */
export function columnsOf(written: NonNullable<Scores['columns']>, theme: Theme): Column[] {
  const forWords = [SCORE_WORDS.word, theme.words.with(SCORE_WORDS).say('word')].map(plain);
  return written.map(({ kind, ...words }) => ({
    ...words,
    cell: CELLS[kind ?? (forWords.includes(plain(words.title)) ? 'word' : 'number')],
  }));
}

function plain(text: string): string {
  return text.toLowerCase().replace(/\P{L}/gu, '');
}

export function nameOf(name: string | undefined): Heading {
  return { title: name, isToWrite: name === undefined };
}

/** Such as "4 players" and "8 rounds", for the list of the kit. */
export function playersAndRounds(deck: ScoredDeck, words: Words<typeof SCORE_WORDS>) {
  const scored = deck.scores.categories?.filter(
    ({ kind }) => kind !== 'heading' && kind !== 'total',
  );
  return {
    players: words.say('forPlayers', { count: playerCount(deck) }),
    rounds: scored
      ? words.say('forCategories', { count: scored.length })
      : words.say('forRounds', { count: deck.scores.rounds }),
  };
}
