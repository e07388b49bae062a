// For the caller: the games in order, and cards to draw for a game of chance.
import type { Cutouts, Pages } from '../../drawing/artwork.js';
import { bottomOf, topOf } from '../../drawing/boxes.js';
import { group, stamp } from '../../drawing/drawing.js';
import { rectOf, inset } from '../../drawing/geometry.js';
import { rectangle } from '../../drawing/shapes.js';
import { deckHue, type Theme } from '../../theme/theme.js';
import { CLEAR } from '../cards/sizes.js';
import { runsFromRight } from '../faces/text.js';
import { setMarkOn } from '../games/cards.js';
import { keySheets } from '../games/key-sheets.js';
import { listing, textOfAll } from '../games/listing.js';
import { matchesIn } from '../games/matches.js';
import { sideArt } from '../games/side-art.js';
import type { DrawContext } from '../piece.js';
import { players } from '../players/players.js';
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
  const { theme, room } = context;
  const words = theme.words.with(BINGO_WORDS);
  const orders = games.map((game, at) =>
    game.calls.flatMap((call) => {
      const { entries = [] } = calls[call] ?? {};
      return entries[at % entries.length] ?? [];
    }),
  );
  const rowsOf = listing([...new Set(orders.flat())], room.page.width, deck, theme, {
    size: 4.2,
    isFromRight: runsFromRight(deck, words),
    areCalls: true,
  });
  const everyone = players(deck, theme);
  const parts = games.map(({ winner }, at) => {
    const entries = orders[at] ?? [];
    const number = words.say('bingoBoard', { board: winner + 1 });
    const { name } = everyone[winner] ?? {};
    const last = textOfAll(entries.at(-1)?.first ?? []);
    const note = words.say('bingoWinner', {
      board: name === undefined ? number : `${name} (${number})`,
      call: words.number(entries.length) + (last && last.length <= LONG ? ` (${last})` : ''),
    });
    return { title: words.say('bingoGame', { game: at + 1 }), note, rows: rowsOf(entries) };
  });
  const texts = {
    title: words.say('bingoCaller'),
    howToPlay: words.say('bingoHelp'),
    remark: words.say('bingoFair'),
  };
  return keySheets({ ...texts, parts }, deck, context);
}

export function callingCards(deck: BingoDeck, theme: Theme): Cutouts {
  const cards = matchesIn(deck).map(cardOf);
  const answers = cards.flatMap(({ answer }) => answer ?? []);
  const all = [...cards.map(({ called }) => called), ...answers];
  const isWide = all.some((side) => textOfAll([side]).length > LONG);
  const size = { width: isWide ? CARD.wide : CARD.width, height: CARD.height };
  const inner = inset(rectOf(size), CLEAR);
  const { spot, reach } = setMarkOn(size);
  const share = answers.some(({ picture }) => picture) ? 0.6 : answers.length > 0 ? 0.36 : 0;
  const panel = bottomOf(inner, inner.height * share);
  const upper = topOf(inner, inner.height - panel.height - (share > 0 ? 1 : 0));
  const [calledRoom, answerRoom] = [inset(upper, reach / 2, 0), inset(panel, 1.4)];
  const hue = deckHue(deck, theme);
  const calledArt = sideArt(
    cards.map(({ called }) => called),
    calledRoom,
    deck,
    theme,
    { lineColour: share > 0 ? undefined : hue.strong },
  );
  const answerArt = answers.length > 0 ? sideArt(answers, answerRoom, deck, theme) : undefined;
  const tint = rectangle(
    panel,
    { fill: hue.pale, stroke: hue.edge, weight: theme.weights.grid },
    2,
  );
  const fronts = cards.map(({ called, answer }) =>
    stamp(
      size,
      group(
        { x: calledRoom.x, y: answer ? calledRoom.y : (size.height - upper.height) / 2 },
        calledArt(called),
      ),
      answer && [tint, group({ x: answerRoom.x, y: answerRoom.y }, answerArt?.(answer))],
    ),
  );
  return {
    kind: 'cutouts',
    size,
    gap: deck.print.gap,
    fronts,
    setMark: { ...spot, x: spot.radius + 1, y: spot.radius + 1 },
  };
}
