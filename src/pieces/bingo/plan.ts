// The grid and the boards for a deck, or a refusal that says what would work.
import { anyOf, deckError, msg, setting, type Message } from '../../base/diagnostics.js';
import { formatCount } from '../../base/format.js';
import { range } from '../../drawing/geometry.js';
import { areSums, matchesIn } from '../games/matches.js';
import { playerCount } from '../faces/players.js';
import { callsIn } from './calls.js';
import { dealBoards, squareCount, type Board, type Grid } from './deal.js';
import type { BingoDeck } from './keys.js';

const SIDES = [5, 4, 3];
/** Unless one is asked for, a grid is used from so many calls. */
const CALLS_FOR = { 5: 40, 4: 16, freeOf5: 24 };
/** More words are always enough well before this. */
const MOST_ADDED = 40;

export function gridOf(deck: BingoDeck): Grid {
  const { grid, free: isFree } = deck.bingo;
  const { length } = callsIn(deck);
  if (grid) return { side: grid, isFree };
  if (isFree) return { side: length >= CALLS_FOR.freeOf5 ? 5 : 3, isFree };
  return { side: length >= CALLS_FOR[5] ? 5 : length >= CALLS_FOR[4] ? 4 : 3, isFree };
}

export function boardsOf(deck: BingoDeck): Board[] {
  const grid = gridOf(deck);
  const wanted = playerCount(deck);
  const calls = callsIn(deck).length;
  const dealt = (count: number, other = grid) =>
    count < squareCount(other) ? [] : dealBoards(count, other, wanted, deck.shuffle);
  const boards = dealt(calls);
  if (boards.length === wanted) return boards;

  const works = (count: number, other = grid) => dealt(count, other).length === wanted;
  const added = range(MOST_ADDED).find((more) => more > 0 && works(calls + more));
  const side = SIDES.find(
    (other) =>
      other !== grid.side &&
      !(grid.isFree && other === 4) &&
      works(calls, { ...grid, side: other }),
  );
  const cures: Message[] = [
    ...(added
      ? [
          areSums(deck)
            ? `add sums with ${formatCount(added, 'more answer')}`
            : `add ${added} more to the list`,
        ]
      : []),
    ...(side ? [msg`use ${setting('bingo.grid', side)}`] : []),
    ...(grid.isFree && works(calls, { ...grid, isFree: false })
      ? [msg`leave out ${setting('bingo.free')}`]
      : []),
    ...(!grid.isFree && grid.side !== 4 && works(calls, { ...grid, isFree: true })
      ? [msg`use ${setting('bingo.free')}`]
      : []),
    ...(boards.length > 0 ? [fewerPlayers(boards.length, deck)] : []),
  ];
  const hint = anyOf(cures);
  const noun = calls < matchesIn(deck).length ? 'calls' : 'words';
  const things = `different ${areSums(deck) ? 'answers' : noun}`;
  const size = `${grid.side} × ${grid.side}`;
  const message =
    boards.length === 0
      ? `a board of ${size} needs ${squareCount(grid)} ${things}, and the list has ${calls}`
      : `${calls} ${things} gave only ${formatCount(boards.length, 'board')} of ${size} that can each win alone, and not ${wanted}`;
  throw deckError('no-letters', undefined, message, hint);
}

/** A number would take the place of their names. */
function fewerPlayers(most: number, { players }: BingoDeck): Message {
  return typeof players === 'number'
    ? msg`use ${setting('players', most)}`
    : `name at most ${formatCount(most, 'player')}`;
}
