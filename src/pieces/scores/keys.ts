import { msg, setting } from '../../base/diagnostics.js';
import { LIMITS } from '../../base/limits.js';
import type { Deck } from '../../deck/deck.js';
import { CASING, COLOUR, GROUPING, PLAYERS } from '../../settings/common-keys.js';
import * as field from '../../settings/fields.js';
import { flag, key, pick, type Values } from '../../settings/keys.js';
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

export const SCORE_KEYS = {
  style: flag(
    field.oneOf(['gates', 'table', 'pad']).optional(),
    'gates to trace, a table each, or one pad for all',
  ),
  gates: flag(field.whole(1, LIMITS.gates).optional(), 'Gates for each player', {
    needs: setting('scores.style', 'gates'),
  }),
  rounds: flag(field.whole(1, LIMITS.rounds).default(8), 'Rows of a table or a pad', {
    needs: msg`${setting('scores.style', 'table')} or pad`,
  }),
  columns: key(
    field.list(field.orJust('title', title, column), 10).optional(),
    "A table's columns",
  ),
  totals: key(
    field.list(field.orJust('title', title, total), 4, 0).optional(),
    'Totals under a table or a pad',
  ),
};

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

export function headingsOf({ columns, totals }: Scores, words: Words): Headings {
  return {
    columns: columns ?? [
      { title: words.say('word'), kind: 'word' },
      { title: words.say('points'), kind: 'number' },
    ],
    totals: totals ?? [{ title: words.say('gameTotal') }],
  };
}
