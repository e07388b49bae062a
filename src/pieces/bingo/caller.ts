// For the caller: the games in order, and cards to draw for a game of chance.
import { leftToRight } from '../../base/direction.js';
import { column, cutoutsOf, stack } from '../../boxes/index.js';
import type { Cutouts, Pages } from '../../drawing/artwork.js';
import { gapOf } from '../../settings/cutters.js';
import { deckHue, type Theme } from '../../theme/theme.js';
import { CLEAR } from '../cards/sizes.js';
import { players } from '../faces/players.js';
import { runsFromRight } from '../faces/text.js';
import { setMarkOn } from '../games/cards.js';
import { keySheets } from '../games/key-sheets.js';
import { listing, textOfAll } from '../games/listing.js';
import { matchesIn } from '../games/matches.js';
import { sideArt } from '../games/side-art.js';
import { oneSumEach } from '../games/sums.js';
import type { DrawContext } from '../piece.js';
import { cardOf, type Call } from './calls.js';
import type { Game } from './games.js';
import { BINGO_WORDS, type BingoDeck } from './keys.js';

/** Twenty fit A4 or Letter, or ten of the wide ones. */
const CARD = { width: 47, height: 47, wide: 94 };
/** In characters. A longer call needs a wide card, and isn't repeated in its game's heading. */
const LONG = 24;

export function callerPages(
  games: readonly Game[],
  calls: readonly Call[],
  deck: BingoDeck,
  context: DrawContext,
): Pages {
  const { theme } = context;
  const words = theme.words.with(BINGO_WORDS);
  const orders = games.map((game, at) =>
    game.calls.flatMap((call) => {
      const { entries = [] } = calls[call] ?? {};
      return entries[at % entries.length] ?? [];
    }),
  );
  const everyone = players(deck, theme);
  const parts = games.map(({ winner }, at) => {
    const entries = orders[at] ?? [];
    const number = words.say('bingoBoard', { board: winner + 1 });
    const { name } = everyone[winner] ?? {};
    const last = textOfAll(entries.at(-1)?.first ?? []);
    // Among words that run from the right, 7 − 3 would be turned into 3 − 7.
    const isTurned = words.isFromRight && /^[\d۰-۹]+ \S+ [\d۰-۹]/.test(last);
    const call = isTurned ? leftToRight(last) : last;
    const note = words.say('bingoWinner', {
      board: name === undefined ? number : `${name} (${number})`,
      call: words.number(entries.length) + (last && last.length <= LONG ? ` (${call})` : ''),
    });
    return { title: words.say('bingoGame', { game: at + 1 }), note, entries };
  });
  const partsIn = (width: number) => {
    const rowsOf = listing([...new Set(orders.flat())], width, deck, theme, {
      size: 4.2,
      isFromRight: runsFromRight(deck, words),
      areCalls: true,
    });
    return parts.map(({ entries, ...part }) => ({ ...part, rows: rowsOf(entries) }));
  };
  const texts = {
    title: words.say('bingoCaller'),
    howToPlay: words.say('bingoHelp'),
    remark: words.say('bingoFair'),
  };
  return keySheets({ ...texts, partsIn }, deck, context);
}

export function callingCards(deck: BingoDeck, theme: Theme): Cutouts {
  // An answer that had more cards would be drawn sooner.
  const cards = oneSumEach(matchesIn(deck)).map(cardOf);
  const answers = cards.flatMap(({ answer }) => answer ?? []);
  const calls = cards.map(({ called }) => called);
  const isWide = [...calls, ...answers].some((side) => textOfAll([side]).length > LONG);
  const size = { width: isWide ? CARD.wide : CARD.width, height: CARD.height };
  const { mark, reach } = setMarkOn(size);
  const share = answers.some(({ picture }) => picture) ? 0.6 : answers.length > 0 ? 0.36 : 0;
  const height = (size.height - 2 * CLEAR) * (1 - share) - (share > 0 ? 1 : 0);
  const hue = deckHue(deck, theme);
  const lineColour = share > 0 ? undefined : hue.strong;
  const calledArt = sideArt(calls, deck, theme, { lineColour });
  const answerArt = sideArt(answers, deck, theme);
  const paint = { fill: hue.pale, stroke: hue.edge, weight: theme.weights.grid };
  const fronts = cards.map(({ called, answer }) =>
    stack(
      { isFromRight: false },
      column(
        { padding: CLEAR, gap: 1 },
        { ...calledArt(called), height, padding: [0, reach / 2] },
        answer && { ...answerArt(answer), paint, radius: 2, padding: 1.4 },
      ),
      { ...mark, margin: 1 },
    ),
  );
  return { ...cutoutsOf(fronts, size, theme), gap: gapOf(deck.print), isForCutter: true };
}
