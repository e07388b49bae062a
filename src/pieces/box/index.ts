// A box for what the kit has: a tuck box for cards, or a tray with a lid for loose tiles.
import { msg, setting } from '../../base/diagnostics.js';
import { capitalised, formatCount, formatLength } from '../../base/format.js';
import type { Deck } from '../../deck/deck.js';
import { COLOUR, FACES, LOGO } from '../../settings/common-keys.js';
import { section } from '../../settings/keys.js';
import { SHAPED } from '../../settings/print-keys.js';
import { CARD_KEYS, WHEN_DESIGNED } from '../cards/keys.js';
import { definePiece } from '../piece.js';
import { TILE_KEYS } from '../tiles/keys.js';
import { heldBy, type Held } from './held.js';
import { BOX_KEYS, BOX_WORDS, type BoxedDeck } from './keys.js';
import { describeTiles, tray } from './tray.js';
import { stackOf, tuckBox } from './tuck.js';

const holds = (deck: Deck, ...kinds: Held['kind'][]) => kinds.includes(heldBy(deck).kind);

export const box = definePiece({
  name: 'box',
  label: 'Box',
  about: 'A box for the cards or the tiles',
  examples: ['box --depth 28mm', 'box --card-size 58x88mm', 'box kidscrabble'],
  keys: section(BOX_KEYS),
  sample: '{ depth: 30mm, subtitle: A word game, players: 2–4, age: 6+ }',
  words: BOX_WORDS,
  uses: { ...FACES, ...COLOUR, ...LOGO, ...SHAPED, cards: CARD_KEYS, tiles: TILE_KEYS },
  when: {
    cards: (deck) => holds(deck, 'cards', 'nothing'),
    'cards.size': (deck) => !holds(deck, 'tiles'),
    'cards.corners': (deck) => holds(deck, 'cards') && WHEN_DESIGNED['cards.corners'](deck),
    'cards.shows': (deck: BoxedDeck) => holds(deck, 'cards') && WHEN_DESIGNED['cards.shows'](deck),
    tiles: (deck) => holds(deck, 'tiles'),
    logo: () => true,
  },
  needsLetters: true,
  prepare: (_, wanted) => ({ wanted: wanted.map(({ name }) => name) }),
  count: () => 1,
  describe(count, deck) {
    const held = heldBy(deck);
    const what =
      held.kind === 'tiles'
        ? describeTiles(deck)
        : `a stack of ${formatLength(stackOf(held, deck))}`;
    return `${formatCount(count, 'box', 'boxes')} for ${what}`;
  },
  contents(deck, words) {
    if (holds(deck, 'cards')) return words.say('kitBox');
    if (holds(deck, 'tiles')) return words.say('kitTileBox');
    return capitalised(words.with({ box: 'box' }).say('box'));
  },
  draw(deck, context) {
    const held = heldBy(deck);
    if (held.kind === 'tiles') return tray(deck, context);
    if (held.kind === 'nothing')
      context.warn(
        'assumed',
        'this kit has no cards or tiles, so its box has the size for cards, and no number on it',
        msg`for a box that fits, add cards or tiles to ${setting('pieces')}`,
      );
    return tuckBox(held, deck, context);
  },
});
