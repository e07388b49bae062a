import { msg, setting } from '../../base/diagnostics.js';
import { LIMITS } from '../../base/limits.js';
import type { Deck } from '../../deck/deck.js';
import { COLOUR, FACES, MATCH, PLAYERS, SHUFFLE } from '../../settings/common-keys.js';
import * as field from '../../settings/fields.js';
import { key, pick, section, type Values } from '../../settings/keys.js';
import { PRINT_KEYS } from '../../settings/print-keys.js';

// prettier-ignore
const KEYS = {
  grid: key(field.oneNumberOf([3, 4, 5]).optional(), 'Squares a side: 3, 4 or 5; to suit the list unless set', {
    flag: 'grid', label: 'Squares on a bingo board', panel: 'look',
    valueLabels: { '': 'To suit', 3: '3 × 3', 4: '4 × 4', 5: '5 × 5' },
  }),
  free: key(field.yesOrNo().default(false), 'A free square in the middle', {
    flag: 'free', label: 'A free square in the middle',
  }),
  games: key(field.whole(1, LIMITS.games).default(3), 'Orders of calling, each with another winner', {
    flag: 'games', label: 'Games of bingo', help: 'With as many games as players, everyone wins once.',
  }),
};

export const BINGO_KEYS = section(KEYS, ({ grid, free }, report) => {
  const hint = msg`use ${setting('bingo.grid', 3)} or ${setting('bingo.grid', 5)}`;
  if (free && grid === 4) report(['free'], 'a board of 4 × 4 has no middle square', hint);
});

export const BINGO_USE = {
  ...FACES,
  ...MATCH,
  ...SHUFFLE,
  ...COLOUR,
  ...PLAYERS,
  print: pick(PRINT_KEYS, 'perSheet', 'turn', 'marks', 'gap', 'cutter'),
};

export type BingoDeck = Deck & Values<typeof BINGO_USE> & { readonly bingo: Values<typeof KEYS> };

export const BINGO_WORDS = {
  bingo: 'bingo',
  bingoBoard: 'Board {board}',
  bingoBoardHelp: 'Cover each one that is called. A full row, column or diagonal is bingo!',
  bingoFree: 'Free',
  bingoCaller: 'Bingo: for the caller',
  bingoHelp:
    'Give each child a board and some counters. Choose a game, and read out its calls in order. The first to cover a row, a column or a diagonal wins. For a game of pure chance, draw the calling cards instead.',
  bingoFair:
    'No two boards are alike, and the calls are shared evenly between them. In each game just one board wins, on the last call, and no board wins again until all have won.',
  bingoGame: 'Game {game}',
  bingoWinner: 'Winner: {board}, on call no. {call}.',
  kitBingo: { one: '{count} bingo board', other: '{count} bingo boards' },
} as const;
