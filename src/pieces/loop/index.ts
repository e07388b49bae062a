// "I have … Who has …?" cards, for a class.
import { info, type Diagnostic } from '../../base/diagnostics.js';
import { formatCount, formatLength, formatList } from '../../base/format.js';
import type { Size } from '../../base/lengths.js';
import { column, row, shared, sign, stack, widthFor } from '../../boxes/index.js';
import type { Box, Boxes } from '../../boxes/index.js';
import type { Paint } from '../../drawing/drawing.js';
import { inset, rectOf } from '../../drawing/geometry.js';
import { SHUFFLE } from '../../settings/common-keys.js';
import { section } from '../../settings/keys.js';
import { deckHue, type Theme } from '../../theme/theme.js';
import { SMALLEST_TYPE } from '../../type/text.js';
import { CLEAR } from '../cards/sizes.js';
import { GAME_CARDS_USE, LARGE_CARD, gameCards, sizeOr, type CardsDeck } from '../games/cards.js';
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

export function loopCardSize(deck: CardsDeck): Size {
  return sizeOr(LARGE_CARD, deck);
}

export const loop = definePiece({
  name: 'loop',
  label: 'Loop cards',
  about: '"I have … Who has …?" cards and a key; one sum for each answer',
  examples: [
    'loop numbers',
    'loop dolch --group pre-primer --card-size poker',
    'loop --sums "2..10 x 2..10"',
  ],
  keys: section({}),
  sample: '{}',
  words: WORDS,
  uses: { ...GAME_CARDS_USE, ...SHUFFLE },
  needsLetters: true,
  isForLists: true,
  isPlayedByEar: true,
  count: (deck) => linkCount(deck, RING),
  describe: (count, deck) =>
    `${formatCount(count, 'loop card')} of ${formatLength(loopCardSize(deck))} and a key`,
  contents: (deck, words) => words.say('kitLoop', { count: linkCount(deck, RING) }),
  draw(deck, context) {
    const { theme } = context;
    const words = theme.words.with(WORDS);
    const ring = ringOf(deck, RING, theme);
    const size = loopCardSize(deck);
    const hue = deckHue(deck, theme);
    const { width, height } = inset(rectOf(size), CLEAR + 0.2);
    const air = Math.min(size.width, size.height) * 0.035;
    const lead = Math.max(3.6, Math.min((height - air) * 0.1, width * 0.13));
    const look = { style: 'label', size: lead * 0.66, colour: hue.strong } as const;
    const have = shared(
      { ...look, text: words.say('loopHave'), padding: [0, width * 0.29] },
      theme,
    );
    const who = shared({ ...look, text: words.say('loopWho') }, theme);
    const start = startTag(words.say('loopStart'), { width: width * 0.28, height: lead }, theme);
    const frame = { stroke: hue.edge, weight: theme.weights.divider };
    const panel = (paint: Paint, top: Boxes, end: Box) =>
      column(
        { paint, radius: 1.4 * air, padding: [air / 2, air, air] },
        stack({ height: lead }, top),
        { ...end, padding: [0, air * 0.2] },
      );
    const endsOf = linkArt(ring, deck, theme);
    const cards = ring.inPrint.map((link) => {
      const { has, next } = endsOf(link);
      const upper = panel(
        { ...frame, fill: hue.pale },
        [have, link === ring.inPlay[0] && start],
        has,
      );
      const front = column({ padding: CLEAR + 0.2, gap: air }, upper, panel(frame, who, next));
      return { words: link.next.choices, front };
    });
    const texts = {
      title: words.say('loop'),
      howToPlay: words.say('loopHelp'),
      note: words.say('loopKey'),
    };
    return [
      { ...gameCards(size, cards, deck, context, words.isFromRight), advice: adviceOnShared(ring) },
      ringKey(ring, texts, deck, context),
    ];
  },
});

/** A star, and the word too where there is room for it. */
function startTag(text: string, room: Size, theme: Theme): Box {
  const height = Math.max(3.4, room.height * 0.74);
  const size = Math.max(SMALLEST_TYPE, height * 0.58);
  const word: Box = { text, style: 'label', size, colour: theme.onSolid, width: 'fit' };
  const hasWord = height * 1.4 + widthFor({ ...word, size: SMALLEST_TYPE }, theme) <= room.width;
  const padding = [0, height * (hasWord ? 0.35 : 0.1), 0, height * 0.1];
  const paint = theme.solid(theme.hue('green'), 0.3);
  return row(
    {
      width: 'fit',
      maxWidth: hasWord ? room.width : undefined,
      height,
      at: 'end',
      padding,
      paint,
      radius: height,
    },
    sign('star', { fill: theme.onSolid }, { width: height * 0.95, size: height * 0.62 }),
    hasWord && word,
  );
}

/** Says why there are fewer cards than words. */
function adviceOnShared({ inPlay }: Ring): Diagnostic[] {
  const joined = inPlay.filter(({ next }) => next.choices.length > next.of.choices.length);
  const names = formatList(joined.map(({ next }) => nameOf(next)));
  return names ? [info('alike', `words that sound alike share a card: ${names}`)] : [];
}
