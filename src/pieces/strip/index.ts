// The alphabet in order, a tile's width to each letter, in lengths to be glued end to end.
import { formatCount } from '../../base/format.js';
import { lazy } from '../../base/memoize.js';
import { alphabetOf } from '../../deck/face.js';
import { after, below, bottomOf, startOf } from '../../drawing/boxes.js';
import { glueArea } from '../../theme/craft-lines.js';
import {
  group,
  onDemand,
  stamp,
  type Rect,
  type Drawing,
  type Drawings,
} from '../../drawing/drawing.js';
import { rect, chunks, evenShare, inset, timesIn } from '../../drawing/geometry.js';
import { directionOver } from '../../boxes/mirror.js';
import { drawPicture } from '../../theme/pictures.js';
import { line, rectangle } from '../../drawing/shapes.js';
import { heading, paragraph } from '../../type/text.js';
import type { Theme } from '../../theme/theme.js';
import { FACES, PLAYERS } from '../../settings/common-keys.js';
import { pick, section } from '../../settings/keys.js';
import { CUT_OUT } from '../../settings/print-keys.js';
import { drawSymbol, lookOf } from '../faces/look.js';
import { faceText, isAllNumbers, runsFromRight } from '../faces/text.js';
import { definePiece } from '../piece.js';
import { playerCount, playerSymbol, players, type Player } from '../players/players.js';
import { TILE_KEYS, sizedByTiles } from '../tiles/keys.js';
import { writingLine } from '../players/writing-lines.js';
import { bothCases, casesIn } from './cases.js';

const TAB = 8;

/** One piece of a strip, and the band under it that takes the player's colour. */
interface Length {
  readonly drawing: Drawing;
  readonly band: Rect;
}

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
    const pictures = rect(
      2 * unit,
      1.8 * unit,
      20 * unit,
      deck.faces.some(({ picture }) => picture) ? 17 * unit : 0,
    );
    const captions = below(pictures, deck.faces.some(({ caption }) => caption) ? 4.6 * unit : 0);
    const top = pictures.height + captions.height > 0 ? captions.y + captions.height : 0;
    const cell = rect(0, 0, deck.tiles.size, top + deck.tiles.size * 0.625);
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
    const lengths = lazy((): Length[] => {
      const lettersRoom = rect(1.5 * unit, top + 1.4 * unit, 21 * unit, 11 * unit);
      const drawCases = casesIn(lettersRoom, [...byText.values()], deck, theme);
      const letters = [...byText.values()].map((letter) => {
        const look = lookOf(letter, deck, theme);
        const picture = deck.pictures.get(letter.picture ?? '');
        const style = {
          type: theme.regular,
          size: 3.4 * unit,
          colour: theme.ink,
          align: 'centre',
        } as const;
        return stamp(
          cell,
          picture && drawPicture(picture, pictures, look.hue, theme),
          letter.caption !== undefined && heading(letter.caption, captions, style),
          drawCases(letter, look.hue.strong),
          drawSymbol(
            look.symbol,
            { x: 12 * unit, y: top + 13.75 * unit },
            1.7 * unit,
            look.hue.strong,
          ),
        );
      });

      const divider = line(0, 4 * unit, 0, top + 10.5 * unit, {
        stroke: theme.faint,
        weight: 0.15,
      });
      return chunks([undefined, ...letters], perLength).map((length, at, all) => {
        const lettered = startOf(cell, length.length * cell.width);
        const drawing = group(
          {},
          length.map((letter, place) =>
            group({ x: place * cell.width }, letter, place > 0 && divider),
          ),
          at < all.length - 1 &&
            glueArea(inset(after(lettered, TAB), 0, 0.8), theme, theme.words.say('glue')),
        );
        return { drawing, band: bottomOf(lettered, 2.2 * unit) };
      });
    });
    const direction = directionOver(size.width, runsFromRight(deck, theme.words));
    const owners = players(deck, theme);
    const fronts = {
      length: owners.length * perStrip,
      at(index: number) {
        const player = owners[Math.floor(index / perStrip)];
        const length = lengths()[index % perStrip];
        if (!player || !length) return undefined;
        return onDemand(() =>
          direction.draw(
            rectangle(length.band, { fill: player.hue.mid }),
            index % perStrip === 0 && group({ y: top / 2 }, owner(player, unit, theme)),
            length.drawing,
          ),
        );
      },
    };
    return {
      kind: 'cutouts',
      size,
      sizedBy: sizedByTiles(deck, [size]),
      fronts,
      // Under the first divider, away from the player's name and the cut at the end.
      setMark: direction.spot({
        x: Math.min(cell.width, size.width - 2.1 * unit),
        y: top + 12.75 * unit,
        radius: 1.75 * unit,
      }),
      instructions: fitsWhole ? undefined : theme.words.with(WORDS).say('stripHelp'),
    };
  },
});

/** Fills the first place. One unit is a millimetre beside tiles of 24 mm. */
function owner(player: Player, unit: number, theme: Theme): Drawings {
  const area = (x: number, y: number, width: number, height: number) =>
    rect(x * unit, y * unit, width * unit, height * unit);
  if (player.name === undefined)
    return player.symbol
      ? playerSymbol(player, area(0, 2, 24, 9.4), theme)
      : writingLine(area(2, 2, 20, 8.4), theme);
  const style = { type: theme.bold, size: 3.6 * unit, colour: theme.ink, align: 'centre' } as const;
  return [
    playerSymbol(player, area(0, 1.4, 24, 5.4), theme),
    paragraph(player.name, player.symbol ? area(2, 7, 20, 5.4) : area(2, 2, 20, 9.4), style),
  ];
}
