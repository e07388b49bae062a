// A deck's rounds, categories, columns, totals and players, as the headings of a table.
import type { Face } from '../../deck/face.js';
import { range } from '../../drawing/geometry.js';
import type { Theme } from '../../theme/theme.js';
import type { Words } from '../../words/words.js';
import { lookOf } from '../faces/look.js';
import { playerCount } from '../faces/players.js';
import { faceText } from '../faces/text.js';
import { titleAndPicture, type Pictured } from './pictures.js';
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

export function rowOf({ kind, title, note, picture }: Category, deck: ScoredDeck): Pictured<Row> {
  const words = { ...titleAndPicture(title, picture, deck), note };
  if (!kind || kind === 'number') return words;
  return kind === 'tick' ? { ...words, cell: CELLS.tick } : { ...words, kind };
}

/** The categories; or else the deck's own words and pictures; or else rows to fill in. */
export function listedRows(deck: ScoredDeck, theme: Theme): Pictured<Row>[] {
  const { categories } = deck.scores;
  if (categories) return categories.map((category) => rowOf(category, deck));
  if (deck.faces.length > 0) return deck.faces.map((face) => rowOfFace(face, deck, theme));
  return range(deck.scores.rounds).map(() => ({ isToWrite: true }));
}

function rowOfFace(face: Face, deck: ScoredDeck, theme: Theme): Pictured<Row> {
  const look = lookOf(face, deck, theme);
  const { title, picture } = titleAndPicture(faceText(face, deck).text, face.picture, deck);
  const hue = look.hasOwnColour ? look.hue : undefined;
  return { title, note: face.caption, isToWrite: !title && !picture, picture, hue };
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
