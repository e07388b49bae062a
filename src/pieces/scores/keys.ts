import { msg, setting } from '../../base/diagnostics.js';
import { LIMITS } from '../../base/limits.js';
import type { Deck } from '../../deck/deck.js';
import { CASING, COLOUR, GROUPING, PLAYERS } from '../../settings/common-keys.js';
import * as field from '../../settings/fields.js';
import { key, pick, type Values } from '../../settings/keys.js';
import { CUT_OUT } from '../../settings/print-keys.js';
import type { Words } from '../../words/words.js';
import { CARD_KEYS } from '../cards/keys.js';
import { TILE_KEYS } from '../tiles/keys.js';

const title = field.text(60);
const note = field.text(60).optional();
const total = field.keys({ title, note });
const column = field.keys({
  title,
  note,
  kind: field.oneOf(['number', 'word', 'tick']).default('number'),
});

// prettier-ignore
export const SCORE_KEYS = {
  style: key(field.oneOf(['gates', 'table', 'pad']).optional(), 'gates to trace, a table each, or one pad for all', {
    flag: 'style', label: 'Score sheet', panel: 'look', valueLabels: { table: 'Slips', pad: 'One pad' },
  }),
  gates: key(field.whole(1, LIMITS.gates).optional(), 'Gates for each player', {
    flag: 'gates', needs: setting('scores.style', 'gates'), label: 'Gates for each player',
  }),
  rounds: key(field.whole(1, LIMITS.rounds).default(8), 'Rows of a table or a pad', {
    flag: 'rounds', needs: msg`${setting('scores.style', 'table')} or pad`, label: 'Rounds',
  }),
  columns: key(field.list(field.orJust('title', title, column), 10).optional(), "A table's columns", {
    label: 'Columns of a slip', entry: 'column', help: 'With none, a slip has Word and Points.',
  }),
  totals: key(field.list(field.orJust('title', title, total), 4, 0).optional(), 'Totals under a table or a pad', {
    label: 'Totals', entry: 'total',
  }),
};

export const SCORE_WORDS = {
  player: 'Player',
  date: 'Date',
  round: 'Round',
  word: 'Word',
  points: 'Points',
  gameTotal: 'Game total',
  blank: 'blank',
  gates: 'Gates',
  pickets: 'Pickets',
  gatesHelp: 'Trace one line for each point. Five lines make a gate.',
  kitGates: { one: '{count} gate each, for {players}', other: '{count} gates each, for {players}' },
  kitPad: 'A score pad for {players} and {rounds}',
  kitSlips: 'Score slips for {players} and {rounds}',
  forPlayers: { one: '{count} player', other: '{count} players' },
  forRounds: { one: '{count} round', other: '{count} rounds' },
} as const;

export const SCORES_USE = {
  ...CASING,
  ...COLOUR,
  ...GROUPING,
  ...PLAYERS,
  ...CUT_OUT,
  // Unless it is set, the number of gates follows the number of cards or tiles.
  cards: pick(CARD_KEYS, 'each', 'suits'),
  tiles: pick(TILE_KEYS, 'each', 'blanks'),
};

type Scores = Values<typeof SCORE_KEYS>;
export type ScoredDeck = Deck & Values<typeof SCORES_USE> & { readonly scores: Scores };

export interface Headings {
  readonly columns: NonNullable<Scores['columns']>;
  readonly totals: NonNullable<Scores['totals']>;
}

export function headingsOf(scores: Scores, shared: Words): Headings {
  const words = shared.with(SCORE_WORDS);
  return {
    // A pad never asks, so for a pad that key doesn't count.
    get columns(): Headings['columns'] {
      const usual = [
        { title: words.say('word'), kind: 'word' },
        { title: words.say('points'), kind: 'number' },
      ] as const;
      return scores.columns ?? [...usual];
    },
    totals: scores.totals ?? [{ title: words.say('gameTotal') }],
  };
}
