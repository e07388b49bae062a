// "I have … Who has …?" cards, for a class.
import { info, type Diagnostic } from '../../base/diagnostics.js';
import { formatCount, formatLength, formatList } from '../../base/format.js';
import { below, bottomOf, endOf, startOf, topOf } from '../../drawing/boxes.js';
import { stamp, type Rect, type Drawings } from '../../drawing/drawing.js';
import { rectOf, centreOf, inset } from '../../drawing/geometry.js';
import { widthOf } from '../../type/line-breaks.js';
import { directionOver } from '../../boxes/mirror.js';
import { rectangle } from '../../drawing/shapes.js';
import { symbol } from '../../drawing/symbols.js';
import { SMALLEST_TYPE, label } from '../../type/text.js';
import { deckHue, type Theme } from '../../theme/theme.js';
import { SHUFFLE } from '../../settings/common-keys.js';
import { section } from '../../settings/keys.js';
import { CLEAR } from '../cards/sizes.js';
import { GAME_CARDS_USE, LARGE_CARD, gameCards, sizeOr } from '../games/cards.js';
import { nameOf } from '../games/matches.js';
import { linkArt, linkCount, ringKey, ringOf, type Ring } from '../games/ring.js';
import { definePiece } from '../piece.js';

const RING = { part: 2, isCalled: true };

const WORDS = {
  loop: 'loop cards',
  loopHelp:
    'Hand out every card; a child may have several. Whoever has the Start card asks its question. Whoever has the answer reads it out, and asks their own question. The game ends when it comes back to the Start card.',
  loopKey: 'From the Start card: what each card has, and what it asks for.',
  loopHave: 'I have',
  loopWho: 'Who has …?',
  loopStart: 'Start',
  kitLoop: { one: '{count} loop card', other: '{count} loop cards' },
} as const;

export const loop = definePiece({
  name: 'loop',
  label: 'Loop cards',
  about: '"I have … Who has …?" cards, and a key',
  examples: ['loop numbers', 'loop dolch --group pre-primer --card-size poker'],
  keys: section({}),
  sample: '{}',
  words: WORDS,
  uses: { ...GAME_CARDS_USE, ...SHUFFLE },
  needsLetters: true,
  isForLists: true,
  isPlayedByEar: true,
  count: (deck) => linkCount(deck, RING),
  describe: (count, deck) =>
    `${formatCount(count, 'loop card')} of ${formatLength(sizeOr(LARGE_CARD, deck))} and a key`,
  contents: (deck, words) => words.say('kitLoop', { count: linkCount(deck, RING) }),
  draw(deck, context) {
    const { theme } = context;
    const words = theme.words.with(WORDS);
    const ring = ringOf(deck, RING, theme);
    const size = sizeOr(LARGE_CARD, deck);
    const hue = deckHue(deck, theme);
    const inner = inset(rectOf(size), CLEAR + 0.2);
    const air = Math.min(size.width, size.height) * 0.035;
    const half = (inner.height - air) / 2;
    const [upper, lower] = [topOf(inner, half), bottomOf(inner, half)];
    const lead = Math.max(3.6, Math.min(half * 0.2, inner.width * 0.13));
    const leadOf = (panel: Rect) => below(topOf(inset(panel, air), 0), lead, -air / 2);
    const roomOf = (panel: Rect) => inset(bottomOf(panel, half - lead + air / 2), air * 1.2, air);
    const style = {
      type: theme.bold,
      size: lead * 0.66,
      colour: hue.strong,
      align: 'centre',
    } as const;
    const frame = { stroke: hue.edge, weight: theme.weights.divider };
    const blank = stamp(
      size,
      rectangle(upper, { ...frame, fill: hue.pale }, 1.4 * air),
      rectangle(lower, frame, 1.4 * air),
      label(words.say('loopHave'), inset(leadOf(upper), inner.width * 0.29, 0), style),
      label(words.say('loopWho'), leadOf(lower), style),
    );
    const start = directionOver(size.width, words.isFromRight).draw(
      startTag(words.say('loopStart'), endOf(leadOf(upper), inner.width * 0.28), theme),
    );
    const ends = linkArt(ring, { has: roomOf(upper), next: roomOf(lower) }, deck, theme);
    const cards = ring.inPrint.map((link) => ({
      words: link.next.choices,
      front: stamp(size, blank, ends(link), link === ring.inPlay[0] && start),
    }));
    const texts = {
      title: words.say('loop'),
      howToPlay: words.say('loopHelp'),
      note: words.say('loopKey'),
    };
    return [
      gameCards(size, cards, deck, context, words.isFromRight),
      { ...ringKey(ring, texts, deck, context), advice: adviceOnShared(ring) },
    ];
  },
});

/** A star, and the word too where there is room for it. */
function startTag(word: string, room: Rect, theme: Theme): Drawings {
  const height = Math.max(3.4, room.height * 0.74);
  const style = {
    type: theme.bold,
    size: Math.max(SMALLEST_TYPE, height * 0.58),
    colour: theme.onSolid,
  };
  const wordWidth = widthOf(word, style);
  const hasWord = height * 1.4 + (wordWidth * SMALLEST_TYPE) / style.size <= room.width;
  const width = hasWord ? Math.min(room.width, height * 1.4 + wordWidth) : height * 1.15;
  const tag = inset(endOf(room, width), 0, (room.height - height) / 2);
  return [
    rectangle(tag, theme.solid(theme.hue('green'), 0.3), height / 2),
    symbol('star', centreOf(startOf(tag, height * 1.15)), height * 0.62, { fill: theme.onSolid }),
    hasWord && label(word, startOf(endOf(tag, width - height * 1.05), width - height * 1.4), style),
  ];
}

/** Says why there are fewer cards than words. */
function adviceOnShared({ inPlay }: Ring): Diagnostic[] {
  const shared = inPlay.filter(({ next }) => next.choices.length > next.of.choices.length);
  const names = formatList(shared.map(({ next }) => nameOf(next)));
  return names ? [info('alike', `words that sound alike share a card: ${names}`)] : [];
}
