// The alphabet in order, a tile's width to each letter, in lengths to be glued end to end.
import { formatCount } from '../../base/format.js';
import { lazy } from '../../base/memoize.js';
import {
  column,
  divider,
  pieceOf,
  render,
  row,
  setMark,
  setMarkIn,
  sign,
  stack,
  writingLine,
  type Box,
} from '../../boxes/index.js';
import { alphabetOf } from '../../deck/face.js';
import { onDemand, type Rect } from '../../drawing/drawing.js';
import { chunks, evenShare, rectOf, timesIn } from '../../drawing/geometry.js';
import { FACES, PLAYERS } from '../../settings/common-keys.js';
import { pick, section } from '../../settings/keys.js';
import { CUT_OUT } from '../../settings/print-keys.js';
import { glueArea } from '../../theme/craft-lines.js';
import type { Theme } from '../../theme/theme.js';
import { lookOf } from '../faces/look.js';
import { playerCount, playerSymbol, players, type Player } from '../faces/players.js';
import { faceText, isAllNumbers, runsFromRight } from '../faces/text.js';
import { definePiece } from '../piece.js';
import { TILE_KEYS, sizedByTiles } from '../tiles/keys.js';
import { bothCases, casesIn } from './cases.js';

const TAB = 8;

const WORDS = {
  stripHelp: 'Cut the lengths apart. Glue each tab under the start of the next length.',
  kitStrips: { one: '{count} alphabet strip', other: '{count} alphabet strips' },
  kitNumberStrips: { one: '{count} number strip', other: '{count} number strips' },
} as const;

export const strip = definePiece({
  name: 'strip',
  label: 'Alphabet strips',
  about: 'The alphabet in order, for each player',
  examples: ['strip --players 2', 'strip --ink low'],
  keys: section({}),
  sample: '{}',
  words: WORDS,
  uses: { ...FACES, ...PLAYERS, ...CUT_OUT, tiles: pick(TILE_KEYS, 'size') },
  when: { symbols: () => true },
  needsLetters: true,
  count: playerCount,
  describe: (count) => formatCount(count, 'alphabet strip'),
  contents: (deck, words) =>
    words.say(isAllNumbers(deck) ? 'kitNumberStrips' : 'kitStrips', { count: playerCount(deck) }),
  draw(deck, { theme, room }) {
    const unit = deck.tiles.size / 24;
    // Pictures and captions stand over the letters.
    const pictures = deck.faces.some(({ picture }) => picture) ? 17 * unit : 0;
    const captions = deck.faces.some(({ caption }) => caption) ? 4.6 * unit : 0;
    const top = pictures + captions > 0 ? 1.8 * unit + pictures + captions : 0;
    const cell = { width: deck.tiles.size, height: top + deck.tiles.size * 0.625 };
    // A deck may hold both A and a, which are one letter here.
    const byText = new Map(
      alphabetOf(deck.faces).map((letter) => [faceText(letter, bothCases(deck)).text, letter]),
    );

    // The first place holds the player's symbol or name.
    const places = byText.size + 1;
    const fitsWhole = places <= timesIn(room.printable.width, cell.width);
    const perLength = fitsWhole
      ? places
      : evenShare(places, Math.max(1, timesIn(room.printable.width - TAB, cell.width)));
    const size = { width: perLength * cell.width + (fitsWhole ? 0 : TAB), height: cell.height };

    const perStrip = Math.ceil(places / perLength);

    // Drawn only when asked for, so that too many sheets are refused before any letter is shaped.
    const lengths = lazy(() => {
      const lettersRoom = { width: 21 * unit, height: 11 * unit };
      const drawCases = casesIn(rectOf(lettersRoom), [...byText.values()], deck, theme);
      const letters = [...byText.values()].map((letter) => {
        const { hue, symbol } = lookOf(letter, deck, theme);
        const over = { width: 20 * unit, hue, size: 3.4 * unit };
        const box = column(
          { align: 'end' },
          { ...over, picture: deck.pictures.get(letter.picture ?? ''), height: pictures },
          { ...over, text: letter.caption, height: captions, margin: [0, 0, 1.4 * unit] },
          { ...lettersRoom, draw: () => drawCases(letter, hue.strong) },
          sign(
            symbol,
            { fill: hue.strong },
            { height: 1.7 * unit, margin: [0.5 * unit, 0, 0.4 * unit] },
          ),
        );
        return pieceOf(box, cell, theme);
      });
      const between = divider(
        { stroke: theme.faint, weight: 0.15 },
        { width: 0, margin: [4 * unit, 0, 4.5 * unit] },
      );
      return chunks([undefined, ...letters], perLength).map((length) =>
        length.map((letter, at) => [
          { width: cell.width, draw: () => letter },
          at < length.length - 1 && between,
        ]),
      );
    });
    const isFromRight = runsFromRight(deck, theme.words);
    const owners = players(deck, theme);
    const tab = {
      width: TAB,
      padding: [0.8, 0],
      draw: (area: Rect) => glueArea(area, theme, theme.words.say('glue')),
    };
    const fronts = {
      length: owners.length * perStrip,
      at(index: number) {
        const [player, part] = [owners[Math.floor(index / perStrip)], index % perStrip];
        if (!player) return undefined;
        const lettered = stack(
          { width: 'fit' },
          { height: 2.2 * unit, at: 'bottom', paint: { fill: player.hue.mid } },
          part === 0 && owner(player, unit, theme),
          row({}, lengths()[part]),
        );
        const whole = row({ align: 'start', isFromRight }, lettered, part < perStrip - 1 && tab);
        return onDemand(() => render(whole, size, theme).drawing);
      },
    };
    // Under the first divider, away from the player's name and the cut at the end.
    const before = Math.min(cell.width, size.width - 2.1 * unit) - 1.75 * unit;
    const mark = setMark(1.75 * unit, { at: 'bottom start', margin: [0, 0, 0.5 * unit, before] });
    return {
      kind: 'cutouts',
      size,
      sizedBy: sizedByTiles(deck, [size]),
      fronts,
      setMark: setMarkIn({ ...mark, isFromRight }, size, theme),
      instructions: fitsWhole ? undefined : theme.words.with(WORDS).say('stripHelp'),
    };
  },
});

/** Fills the first place. One unit is a millimetre beside tiles of 24 mm. */
function owner(player: Player, unit: number, theme: Theme): Box {
  const { name, symbol } = player;
  const place = (margin: readonly number[], ...boxes: Box[]) =>
    column(
      {
        width: 24 * unit,
        height: 15 * unit,
        at: 'start',
        gap: 0.2 * unit,
        padding: margin.map((one) => one * unit),
      },
      boxes,
    );
  if (name === undefined)
    return symbol
      ? place([2, 0, 3.6], playerSymbol(player, theme))
      : place([2, 2, 4.6], {}, writingLine(theme));
  const words: Box = { text: name, style: 'heading', size: 3.6 * unit, wrap: 'first' };
  return symbol
    ? place([1.4, 2, 2.6], playerSymbol(player, theme), words)
    : place([2, 2, 3.6], words);
}
