import { msg, setting } from '../../base/diagnostics.js';
import { LIMITS } from '../../base/limits.js';
import { TITLE_COMMA } from '../../base/text.js';
import type { Deck } from '../../deck/deck.js';
import { CLASS, COLOUR, FACES } from '../../settings/common-keys.js';
import * as field from '../../settings/fields.js';
import { key, pick, type Values } from '../../settings/keys.js';
import { CUT_OUT, PRINT_KEYS } from '../../settings/print-keys.js';
import { CARD_KEYS } from '../cards/keys.js';
import { TILE_KEYS } from '../tiles/keys.js';

const title = field.text(60);
const note = field.text(60).optional();
const total = field.keys({ title, note });
const column = field.keys({
  title,
  note,
  kind: field.oneOf(['number', 'word', 'tick']).optional(),
});
const category = field.keys({
  title,
  note,
  kind: field.oneOf(['number', 'tick', 'heading', 'total']).optional(),
  picture: field.text(60).optional(),
});

const columns = (most: number) => field.list(field.orJust('title', title, column), most);
const categories = field.list(field.orJust('title', title, category), LIMITS.categories);

const style = (name: string) => setting('scores.style', name);

// prettier-ignore
export const SCORE_KEYS = {
  style: key(field.oneOf(['gates', 'table', 'pad', 'chart', 'jobs', 'survey']).optional(), 'gates, table, pad, chart, jobs or survey', {
    flag: 'style', label: 'Score sheet', panel: 'look', valueLabels: { table: 'Slips', pad: 'One pad', jobs: 'A child’s jobs' },
  }),
  gates: key(field.whole(1, LIMITS.gates).optional(), 'Gates for each player, or each row of a survey', {
    flag: 'gates', needs: msg`${style('gates')} or survey`, label: 'Gates for each',
  }),
  rounds: key(field.whole(1, LIMITS.rounds).default(8), 'Numbered rows, or columns of a chart', {
    flag: 'rounds', needs: msg`${style('table')}, pad, chart, jobs or survey, in a deck with no categories`, label: 'Rounds',
  }),
  cells: key(field.oneOf(['plain', 'ticks', 'stars']).default('plain'), "What a chart's cells hold: plain, ticks or stars", {
    flag: 'cells', needs: style('chart'), label: 'In each square',
    valueLabels: { plain: 'Nothing', ticks: 'A box to tick', stars: 'A star to colour' },
  }),
  goal: key(field.whole(1, 999).optional(), 'The stars to earn, beside a line for the reward', {
    flag: 'goal', needs: msg`${style('jobs')} or chart`, label: 'Stars to earn', help: 'With none, a child’s jobs have a line to write it on.',
  }),
  categories: key(field.listOrLine(categories, TITLE_COMMA).optional(), 'Names in place of numbered rounds: Birds,Eggs', {
    flag: 'categories', repeated: 'refused', needs: msg`${style('pad')}, table, chart, jobs or survey`,
    label: 'Categories', entry: 'category', help: 'They take the place of numbered rounds: down the side, or across a chart.',
  }),
  playerColumns: key(field.listOrLine(columns(4), TITLE_COMMA).optional(), 'Under each player of a pad: Word,Points', { flag: 'player-columns', repeated: 'refused', needs: style('pad'), label: 'Columns under each player', entry: 'player column', }),
  columns: key(columns(10).optional(), "A table's columns", {
    label: 'Columns of a slip', entry: 'column', help: 'With none, a slip has Word and Points, and jobs have the days of the week.',
  }),
  totals: key(field.list(field.orJust('title', title, total), 4, 0).optional(), 'Totals after the last round or category', {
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
  total: 'Total',
  tally: 'Tally',
  goal: 'Goal',
  reward: 'Reward',
  jobsTitle: 'My star chart',
  jobsWeek: 'Mon, Tue, Wed, Thu, Fri, Sat, Sun',
  blank: 'blank',
  gates: 'Gates',
  pickets: 'Pickets',
  gatesHelp: 'Trace one line for each point. Five lines make a gate.',
  surveyHelp: 'Trace one line for each one that you count. Five lines make a gate.',
  kitGates: { one: '{count} gate each, for {players}', other: '{count} gates each, for {players}' },
  kitPad: 'A score pad for {players} and {rounds}',
  kitSlips: 'Score slips for {players} and {rounds}',
  kitChart: 'A chart for {players} and {rounds}',
  kitJobs: { one: '{count} star chart', other: '{count} star charts' },
  kitSurvey: 'A tally chart',
  forPlayers: { one: '{count} player', other: '{count} players' },
  forRounds: { one: '{count} round', other: '{count} rounds' },
  forCategories: { one: '{count} category', other: '{count} categories' },
} as const;

export const SCORES_USE = {
  ...COLOUR,
  ...FACES,
  ...CLASS,
  print: { ...CUT_OUT.print, ...pick(PRINT_KEYS, 'perSheet') },
  // Unless it is set, the number of gates follows the number of cards or tiles.
  cards: pick(CARD_KEYS, 'each', 'suits'),
  tiles: pick(TILE_KEYS, 'each', 'blanks'),
};

export type Scores = Values<typeof SCORE_KEYS>;
export type ScoredDeck = Deck & Values<typeof SCORES_USE> & { readonly scores: Scores };
