import { phrase, setting } from '../../base/phrase.js';
import { counted } from '../../base/wording.js';
import { hasValues } from '../../deck/deck.js';
import { section } from '../../deck/keys.js';
import { square } from '../../drawing/boxes.js';
import { definePiece, needPage } from '../piece.js';
import { playerCount } from '../players.js';
import { gateCount, gatePages } from './gates.js';
import { SCORES_USE, SCORE_KEYS, type ScoredDeck } from './keys.js';
import { padPages } from './pad.js';
import { slips } from './slips.js';

const NAMES = { gates: 'score gates', table: 'score slips', pad: 'a score pad' };

function styleOf(deck: ScoredDeck): keyof typeof NAMES {
  return deck.scores.style ?? (hasValues(deck) ? 'table' : 'gates');
}

export const scores = definePiece({
  name: 'scores',
  about: 'Blank score sheets',
  examples: [
    'scores kidscrabble --players "Ann,Ben"',
    'scores alphabet-runner --rounds 6',
    'scores tally --name "Friday quiz" --rounds 25',
  ],
  keys: section(SCORE_KEYS),
  sample: '{ style: table, rounds: 8 }',
  uses: SCORES_USE,
  smallTypeCure: phrase`use shorter text, fewer columns or a larger ${setting('print.paper')}`,
  count: playerCount,
  describe: (count, deck) => `${NAMES[styleOf(deck)]} for ${counted(count, 'player')}`,
  contents(deck) {
    const players = playerCount(deck);
    const style = styleOf(deck);
    if (style === 'gates')
      return `${counted(gateCount(deck), 'gate')} each, for ${counted(players, 'player')}`;
    const rounds = counted(deck.scores.rounds, 'round');
    return style === 'pad'
      ? `A score pad for ${counted(players, 'player')} and ${rounds}`
      : `Score slips for ${counted(players, 'player')} and ${rounds}`;
  },
  draw(deck, tools) {
    needPage(square(110), tools.room);
    const style = styleOf(deck);
    if (style === 'table') return slips(deck, tools);
    return { kind: 'pages', pages: (style === 'pad' ? padPages : gatePages)(deck, tools) };
  },
});
