import { formatCount, formatLength } from '../../base/format.js';
import type { Size } from '../../base/lengths.js';
import { divider, row, stack } from '../../boxes/index.js';
import { square } from '../../drawing/geometry.js';
import { SHUFFLE } from '../../settings/common-keys.js';
import { section } from '../../settings/keys.js';
import { deckHue } from '../../theme/theme.js';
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
export function dominoSize(deck: CardsDeck): Size {
  const { width, height } = sizeOr(USUAL, deck);
  return { width: Math.max(width, height), height: Math.min(width, height) };
}

export const dominoes = definePiece({
  name: 'dominoes',
  label: 'Dominoes',
  about: 'A ring of dominoes and a key; one sum for each answer',
  examples: [
    'dominoes abc',
    'dominoes --letters a..z --backs duplex',
    'dominoes --sums "1..10 + 1..10"',
  ],
  keys: section({}),
  sample: '{}',
  words: WORDS,
  uses: { ...GAME_CARDS_USE, ...SHUFFLE },
  needsLetters: true,
  isForLists: true,
  count: (deck) => linkCount(deck, RING),
  describe: (count, deck) =>
    `${formatCount(count, 'domino', 'dominoes')} of ${formatLength(dominoSize(deck))} and a key`,
  contents: (deck, words) => words.say('kitDominoes', { count: linkCount(deck, RING) }),
  draw(deck, context) {
    const { theme } = context;
    const ring = ringOf(deck, RING, theme);
    const size = dominoSize(deck);
    const hue = deckHue(deck, theme);
    const isFromRight = runsFromRight(deck, theme.words);
    const air = size.height * 0.045;
    const corners = Math.max(0, setMarkOn(size).reach - air);
    const endsOf = linkArt(ring, deck, theme, { lineColour: hue.strong, corners });
    const bar = stack(
      { width: 2 * air, padding: [air, 0] },
      divider({ stroke: hue.strong, weight: theme.weights.frame, round: true }, { width: 0 }),
      { ...square(air * 1.3), paint: { fill: hue.strong }, radius: air },
    );
    const cards = ring.inPrint.map((link) => {
      const { has, next } = endsOf(link);
      const tinted = { ...has, padding: air, paint: { fill: hue.pale }, radius: 2 * air };
      const front = row({ padding: CLEAR }, tinted, bar, { ...next, padding: air });
      return { words: link.next.choices, front };
    });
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
