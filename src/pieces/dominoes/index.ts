import { formatCount, formatLength } from '../../base/format.js';
import type { Size } from '../../base/lengths.js';
import { endOf, startOf } from '../../drawing/boxes.js';
import { stamp } from '../../drawing/drawing.js';
import { rectOf, centreOf, inset } from '../../drawing/geometry.js';
import { inOrder } from '../../boxes/mirror.js';
import { circle, line, rectangle } from '../../drawing/shapes.js';
import { deckHue } from '../../theme/theme.js';
import { SHUFFLE } from '../../settings/common-keys.js';
import { section } from '../../settings/keys.js';
import { CLEAR } from '../cards/sizes.js';
import { runsFromRight } from '../faces/text.js';
import { GAME_CARDS_USE, gameCards, setMarkOn, sizeOr, type CardsDeck } from '../games/cards.js';
import { linkArt, linkCount, ringKey, ringOf } from '../games/ring.js';
import { definePiece } from '../piece.js';

/** Twelve fit A4 or Letter. */
const USUAL = { width: 80, height: 40 };
const RING = { part: 1 };

const WORDS = {
  dominoes: 'dominoes',
  dominoesHelp:
    'Deal out the dominoes, and lay one down. In turn, add one at either end, so that the halves that touch go together. If you can’t, pass. Whoever runs out first wins. Play on, and the last domino closes the ring.',
  dominoesKey: 'Each domino joins the next, and the last joins the first.',
  kitDominoes: { one: '{count} domino', other: '{count} dominoes' },
} as const;

/** A domino lies down, whichever way up the cards stand. */
function sizeOf(deck: CardsDeck): Size {
  const { width, height } = sizeOr(USUAL, deck);
  return { width: Math.max(width, height), height: Math.min(width, height) };
}

export const dominoes = definePiece({
  name: 'dominoes',
  label: 'Dominoes',
  about: 'Dominoes that close into one ring, and a key',
  examples: ['dominoes abc', 'dominoes --letters a..z --backs duplex'],
  keys: section({}),
  sample: '{}',
  words: WORDS,
  uses: { ...GAME_CARDS_USE, ...SHUFFLE },
  needsLetters: true,
  isForLists: true,
  count: (deck) => linkCount(deck, RING),
  describe: (count, deck) =>
    `${formatCount(count, 'domino', 'dominoes')} of ${formatLength(sizeOf(deck))} and a key`,
  contents: (deck, words) => words.say('kitDominoes', { count: linkCount(deck, RING) }),
  draw(deck, context) {
    const { theme } = context;
    const ring = ringOf(deck, RING, theme);
    const size = sizeOf(deck);
    const hue = deckHue(deck, theme);
    const isFromRight = runsFromRight(deck, theme.words);
    const inner = inset(rectOf(size), CLEAR);
    const air = size.height * 0.045;
    const half = inner.width / 2 - air;
    const [start = inner, end = inner] = inOrder(
      [startOf(inner, half), endOf(inner, half)],
      isFromRight,
    );
    const options = { lineColour: hue.strong, corners: Math.max(0, setMarkOn(size).reach - air) };
    const ends = linkArt(
      ring,
      { has: inset(start, air), next: inset(end, air) },
      deck,
      theme,
      options,
    );
    const middle = centreOf(inner);
    const bar = { stroke: hue.strong, weight: theme.weights.frame, round: true };
    const blank = stamp(
      size,
      rectangle(start, { fill: hue.pale }, 2 * air),
      line(middle.x, inner.y + air, middle.x, inner.y + inner.height - air, bar),
      circle(middle, air * 0.65, { fill: hue.strong }),
    );
    const cards = ring.inPrint.map((link) => ({
      words: link.next.choices,
      front: stamp(size, blank, ends(link)),
    }));
    const words = theme.words.with(WORDS);
    const texts = {
      title: words.say('dominoes'),
      howToPlay: words.say('dominoesHelp'),
      note: words.say('dominoesKey'),
    };
    return [
      gameCards(size, cards, deck, context, isFromRight),
      ringKey(ring, texts, deck, context),
    ];
  },
});
