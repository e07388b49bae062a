// Fair bingo: a board for each player, then the caller's sheets, then calling cards.
import { info, msg, setting } from '../../base/diagnostics.js';
import { formatCount, formatList } from '../../base/format.js';
import { seededShuffle } from '../../base/shuffle.js';
import { checkPlayable, pictureClashes } from '../games/clashes.js';
import { areSums, checkMatches, matchesIn, nameOf } from '../games/matches.js';
import { definePiece } from '../piece.js';
import { playerCount } from '../faces/players.js';
import { boardPages } from './boards.js';
import { callerPages, callingCards } from './caller.js';
import { callsIn, type Call } from './calls.js';
import { findGames } from './games.js';
import { BINGO_KEYS, BINGO_USE, BINGO_WORDS } from './keys.js';
import { boardsOf, gridOf } from './plan.js';

const GAME = {
  harm: 'one call would mark two pictures',
  matchesOf: matchesIn,
  clashesIn: pictureClashes,
};

/** Another list gives another number, so that next week's games have other winners. */
function numberFor(calls: readonly Call[]): number {
  const text = calls.map(({ squares }) => squares.map(nameOf).join()).join();
  return Array.from(text).reduce((sum, one) => (sum * 31 + (one.codePointAt(0) ?? 0)) % 999_983, 0);
}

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
  when: { symbols: () => true },
  needsLetters: true,
  isForLists: true,
  isPlayedByEar: true,
  smallTypeHint: {
    smaller: [setting('bingo.grid'), setting('print.perSheet')],
    other: 'shorter text',
  },
  thumbnail: (deck) => ({
    bingo: { grid: 3 as const, free: deck.bingo.free || deck.faces.length < 9, games: 1 },
  }),
  count: playerCount,
  describe(count, deck) {
    const { side } = gridOf(deck);
    return `${formatCount(count, 'bingo board')} of ${side} × ${side}, ${formatCount(deck.bingo.games, 'game')} and calling cards`;
  },
  contents: (deck, words) => words.say('kitBingo', { count: playerCount(deck) }),
  draw(deck, context) {
    checkMatches(deck);
    checkPlayable(GAME, deck, { emoji: context.theme.emoji });
    const calls = callsIn(deck);
    const boards = boardsOf(deck);
    const dealt = new Set(boards.flatMap(({ squares }) => squares));
    const left = calls.flatMap(({ squares }, at) => (dealt.has(at) ? [] : squares));
    if (left.length > 0)
      context.warn(
        'left-out',
        `the boards have no room for ${formatList(left.map(nameOf))}`,
        msg`more ${typeof deck.players === 'number' ? setting('players') : 'players'} would hold them`,
      );
    const games = findGames(
      boards,
      deck.bingo.games,
      seededShuffle(deck.shuffle, numberFor(calls)),
    );
    const grid = gridOf(deck);
    const lengths = games.map((game) => game.calls.length);
    const [least, most] = [Math.min(...lengths), Math.max(...lengths)];
    const length = `each game takes ${least < most ? `${least} to ` : ''}${most} calls`;
    const isBrief = least < 2 * grid.side;
    const advice = [
      info(
        'game-length',
        isBrief
          ? `${length}; more ${areSums(deck) ? 'answers' : 'words'}, or fewer boards, make longer games`
          : length,
      ),
    ];
    return [
      { ...boardPages(boards, deck, context), advice },
      callerPages(games, calls, deck, context),
      callingCards(deck, context.theme),
    ];
  },
});
