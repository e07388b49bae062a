import { setting } from '../../base/diagnostics.js';
import { formatCount } from '../../base/format.js';
import { hasValues } from '../../deck/deck.js';
import { square } from '../../drawing/boxes.js';
import { section } from '../../settings/keys.js';
import { definePiece, requirePageSize } from '../piece.js';
import { playerCount } from '../players.js';
import { gateCount, gatePages } from './gates.js';
import { SCORES_USE, SCORE_KEYS, SCORE_WORDS, type ScoredDeck } from './keys.js';
import { padPages } from './pad.js';
import { slips } from './slips.js';

const NAMES = { gates: 'score gates', table: 'score slips', pad: 'a score pad' };

function styleOf(deck: ScoredDeck): keyof typeof NAMES {
  return deck.scores.style ?? (hasValues(deck) ? 'table' : 'gates');
}

export const scores = definePiece({
  name: 'scores',
  label: 'Score sheets',
  about: 'Blank score sheets',
  examples: [
    'scores kidscrabble --players "Ann,Ben"',
    'scores alphabet-runner --rounds 6',
    'scores tally --name "Friday quiz" --rounds 25',
  ],
  keys: section(SCORE_KEYS),
  sample: '{ style: table, rounds: 8 }',
  words: SCORE_WORDS,
  uses: SCORES_USE,
  smallTypeHint: { larger: [setting('print.paper')], other: 'shorter text or fewer columns' },
  count: playerCount,
  describe: (count, deck) => `${NAMES[styleOf(deck)]} for ${formatCount(count, 'player')}`,
  contents(deck, words) {
    const players = words.say('forPlayers', { count: playerCount(deck) });
    const style = styleOf(deck);
    if (style === 'gates') return words.say('kitGates', { count: gateCount(deck), players });
    const rounds = words.say('forRounds', { count: deck.scores.rounds });
    return words.say(style === 'pad' ? 'kitPad' : 'kitSlips', { players, rounds });
  },
  draw(deck, context) {
    requirePageSize(square(110), context.room);
    const style = styleOf(deck);
    if (style === 'table') return slips(deck, context);
    return { kind: 'pages', pages: (style === 'pad' ? padPages : gatePages)(deck, context) };
  },
});
