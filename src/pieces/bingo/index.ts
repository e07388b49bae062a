// Fair bingo: a board for each player, then the caller's sheets, then calling cards.
import { msg, setting } from '../../base/diagnostics.js';
import { formatCount, formatList } from '../../base/format.js';
import { checkMatches, nameOf } from '../games/matches.js';
import { definePiece } from '../piece.js';
import { playerCount } from '../players.js';
import { boardPages } from './boards.js';
import { callerPages, callingCards } from './caller.js';
import { callsIn } from './calls.js';
import { findGames } from './games.js';
import { BINGO_KEYS, BINGO_USE, BINGO_WORDS } from './keys.js';
import { boardsOf, gridOf } from './plan.js';

export const bingo = definePiece({
  name: 'bingo',
  label: 'Bingo',
  about: 'Bingo boards, and calls with one winner at a time',
  examples: [
    'bingo abc --players 24 --games 24',
    'bingo --letters 1..30 --players "Ann,Ben" --free --per-sheet 2',
  ],
  keys: BINGO_KEYS,
  sample: '{ games: 3, free: false }',
  words: BINGO_WORDS,
  uses: BINGO_USE,
  needsLetters: true,
  isForLists: true,
  smallTypeHint: {
    smaller: [setting('bingo.grid'), setting('print.perSheet')],
    other: 'shorter text',
  },
  count: playerCount,
  describe(count, deck) {
    const { side } = gridOf(deck);
    return `${formatCount(count, 'bingo board')} of ${side} × ${side}, ${formatCount(deck.bingo.games, 'game')} and calling cards`;
  },
  contents: (deck, words) => words.say('kitBingo', { count: playerCount(deck) }),
  draw(deck, context) {
    checkMatches(deck);
    const calls = callsIn(deck);
    const boards = boardsOf(deck);
    const dealt = new Set(boards.flatMap(({ squares }) => squares));
    const left = calls.flatMap(({ squares }, at) => (dealt.has(at) ? [] : squares));
    if (left.length > 0)
      context.warn(
        'left-out',
        `the boards have no room for ${formatList(left.map(nameOf))}`,
        msg`more ${setting('players')} would hold them`,
      );
    const games = findGames(boards, deck.bingo.games, deck.shuffle);
    return [
      boardPages({ boards, calls, grid: gridOf(deck) }, deck, context),
      callerPages(games, calls, deck, context),
      callingCards(deck, context.theme),
    ];
  },
});
