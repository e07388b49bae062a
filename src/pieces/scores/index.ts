import { phrase, setting } from '../../base/phrase.js';
import { counted } from '../../base/wording.js';
import { hasValues } from '../../deck/deck.js';
import { section } from '../../deck/keys.js';
import { square } from '../../drawing/boxes.js';
import { definePiece, needPage } from '../piece.js';
import { playerCount } from '../players.js';
import { gatePages } from './gates.js';
import { SCORES_USE, SCORE_KEYS, type ScoredDeck } from './keys.js';
import { slips } from './slips.js';

function styleOf(deck: ScoredDeck): 'gates' | 'table' {
  return deck.scores.style ?? (hasValues(deck) ? 'table' : 'gates');
}

export const scores = definePiece({
  name: 'scores',
  about: 'Blank score sheets',
  examples: ['scores kidscrabble --players "Ann,Ben"', 'scores alphabet-runner --rounds 6'],
  keys: section(SCORE_KEYS),
  sample: '{ style: table, rounds: 8 }',
  uses: SCORES_USE,
  smallTypeCure: phrase`use shorter text, fewer columns or a larger ${setting('print.paper')}`,
  count: playerCount,
  describe: (count, deck) =>
    `score ${styleOf(deck) === 'gates' ? 'gates' : 'slips'} for ${counted(count, 'player')}`,
  draw(deck, tools) {
    needPage(square(110), tools.room);
    if (styleOf(deck) === 'table') return slips(deck, tools);
    return { kind: 'pages', pages: gatePages(deck, tools) };
  },
});
