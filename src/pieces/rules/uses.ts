import type { Hint } from '../../base/diagnostics.js';
import { isRecord } from '../../base/objects.js';
import { isCardGame, type Deck } from '../../deck/deck.js';
import { CLASS, COLOUR, FACES } from '../../settings/common-keys.js';
import { BOARD_KEYS } from '../board/keys.js';
import { CARD_KEYS, WHEN_DESIGNED } from '../cards/keys.js';
import { RACK_KEYS } from '../racks/keys.js';
import { SCORE_KEYS } from '../scores/keys.js';
import { TILE_KEYS } from '../tiles/keys.js';
import { pick, type Values, type When } from '../../settings/keys.js';
import { HOLDS } from './deal.js';
import type { RulesBlock } from './keys.js';

/** Examples are drawn with the deck's real cards or tiles, and the contents list its real kit. */
export const RULES_USE = {
  ...COLOUR,
  ...FACES,
  ...CLASS,
  cards: CARD_KEYS,
  tiles: pick(TILE_KEYS, 'size', 'each', 'blanks', 'values', 'line'),
  scores: pick(SCORE_KEYS, 'style', 'gates', 'rounds', 'categories', 'playerColumns', 'cells'),
  racks: RACK_KEYS,
  board: pick(BOARD_KEYS, 'columns', 'rows', 'squares', 'legend', 'lettered'),
};

export type RuledDeck = Deck & Values<typeof RULES_USE>;

type WithRules = RuledDeck & { readonly rules: readonly RulesBlock[] | undefined };

const has = ({ rules }: WithRules, kind: string) => rules?.some((block) => block.kind === kind);
const showsCards = (deck: WithRules) => has(deck, 'word') && isCardGame(deck);
const showsTiles = (deck: WithRules) =>
  has(deck, 'grid') || (has(deck, 'word') && !isCardGame(deck));
const isListed: When<WithRules> = (deck, run) => run.countsInKit && has(deck, 'contents');

export const RULES_WHEN: Record<string, When<WithRules>> = {
  cards: (deck, run) => isListed(deck, run) || showsCards(deck),
  tiles: (deck, run) => isListed(deck, run) || showsTiles(deck),
  'cards.corners': (deck) => showsCards(deck) && WHEN_DESIGNED['cards.corners'](deck),
  'cards.shows': (deck) => showsCards(deck) && WHEN_DESIGNED['cards.shows'](deck),
  racks: (deck, run) =>
    isListed(deck, run) ||
    deck.rules?.some((block) =>
      block.kind === 'grid' ? block.isHand : JSON.stringify(block).includes(HOLDS),
    ),
  scores: isListed,
  board: isListed,
  players: isListed,
  listOf: isListed,
};

export function checkExamples(rules: unknown, warn: (message: string, ...hints: Hint[]) => void) {
  if (
    [rules].flat().some((block) => isRecord(block) && 'grid' in block && block['byPlace'] !== true)
  )
    warn(
      "the rules picture the deck's own letters, which may not be runs in this alphabet",
      'check the examples before you print',
      { command: 'init kidscrabble', does: 'shows how byPlace makes them suit any alphabet' },
    );
  return rules;
}
