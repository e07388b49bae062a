import { counted } from '../../base/wording.js';
import { playersOf, scoreStyle } from '../../deck/deck.js';
import { needPage, type Piece } from '../piece.js';
import { gatePages } from './gates.js';
import { slipPages } from './slips.js';

export const scores: Piece = {
  about: 'Blank score sheets',
  keys: ['scores.style', 'scores.gates', 'scores.rounds', 'players', 'case', 'language'],
  count: (deck) => playersOf(deck).length,
  describe: (count, deck) =>
    `score ${scoreStyle(deck) === 'gates' ? 'gates' : 'slips'} for ${counted(count, 'player')}`,
  draw(job) {
    needPage({ width: 110, height: 110 }, job.room);
    return {
      kind: 'pages',
      pages: scoreStyle(job.deck) === 'gates' ? gatePages(job) : slipPages(job),
    };
  },
};
