import { setting } from '../../base/diagnostics.js';
import { formatCount, formatLength } from '../../base/format.js';
import type { Size } from '../../base/lengths.js';
import { isRecord } from '../../base/objects.js';
import { stamp } from '../../drawing/drawing.js';
import { square } from '../../drawing/geometry.js';
import { COLOUR, FACES, LOGO } from '../../settings/common-keys.js';
import { section } from '../../settings/keys.js';
import { FINISHED } from '../../settings/print-keys.js';
import { hasSquarePlaces, isSameSize } from '../../settings/stock.js';
import { ownBackOf, sharedBack } from '../faces/backs.js';
import { drawCopies, inPlaces, ownBacks, selectLots, totalOf } from '../faces/lots.js';
import { isAllNumbers } from '../faces/text.js';
import { whenBacked } from '../faces/when-backed.js';
import { definePiece } from '../piece.js';
import { tileBacks, tileDesign } from './design.js';
import { TILE_KEYS, sizedByTiles, tileLots } from './keys.js';

const WORDS = {
  kitTiles: { one: '{count} tile of {size}', other: '{count} tiles of {size}' },
  tilesWith: '{tiles}, with {mix}',
  eachLetter: { other: '{count} of each letter' },
  eachNumber: { other: '{count} of each number' },
  blanks: { one: '{count} blank', other: '{count} blanks' },
  and: '{first} and {second}',
} as const;

export const tiles = definePiece({
  name: 'tiles',
  label: 'Tiles',
  about: 'Letter tiles',
  examples: [
    'tiles --tile-size 3/4in --each 4',
    'tiles letters.xlsx --tile-size 30mm',
    'tiles --letters "n igh t" --wide --no-line',
  ],
  keys: section(TILE_KEYS),
  sample: '{ size: 24mm, each: 1, blanks: 0, values: true }',
  words: WORDS,
  uses: { ...FACES, ...COLOUR, ...LOGO, ...FINISHED },
  when: whenBacked(({ allFaces }) => allFaces.some(ownBackOf)),
  needsLetters: true,
  isForLists: true,
  canReprint: true,
  unevenBy: setting('tiles.wide'),
  isUsual: (stock) => !stock || hasSquarePlaces(stock),
  // It may be there only to give a board or racks their size.
  isAskedFor: (own, hasLetters) =>
    hasLetters || !isRecord(own) || Object.keys(own).join() !== 'size',
  settle({ tiles: own }, { print: { stock }, decide }) {
    if (!stock || !hasSquarePlaces(stock)) return {};
    decide(
      'tiles.size',
      isSameSize(square(own.size), stock.size),
      `has places of ${formatLength(stock.size)}`,
    );
    decide('tiles.wide', !own.wide, 'has places of one size');
    return { tiles: { ...own, size: stock.size.width, wide: false } };
  },
  count: (deck, only) => totalOf(selectLots(deck, only, tileLots)),
  describe: (count, deck) =>
    `${formatCount(count, 'tile')} of ${formatLength(deck.tiles.size)}${deck.tiles.wide ? ' or wider' : ''}`,
  contents(deck, words) {
    const lots = tileLots(deck);
    const blanks = totalOf(lots.filter(({ face }) => face.choices.length === 0));
    const [each, other] = new Set(
      lots.filter(({ face }) => face.choices.length > 0).map(({ copies }) => copies),
    );
    const ofEach = isAllNumbers(deck) ? 'eachNumber' : 'eachLetter';
    const [first, second] = [
      each !== undefined && other === undefined && words.say(ofEach, { count: each }),
      blanks > 0 && words.say('blanks', { count: blanks }),
    ].filter((part) => part !== false);
    const all = words.say('kitTiles', {
      count: totalOf(lots),
      size: words.length(deck.tiles.size),
    });
    const mix = first && second ? words.say('and', { first, second }) : first;
    return mix ? words.say('tilesWith', { tiles: all, mix }) : all;
  },
  draw(deck, { theme, only, warn }) {
    const size = square(deck.tiles.size);
    const design = tileDesign(deck, theme, { values: deck.tiles.values, isWide: deck.tiles.wide });
    const lots = inPlaces(selectLots(deck, only, tileLots), deck);
    const { designs, fronts } = drawCopies(
      lots,
      ({ face }) => design.draw(face),
      ownBacks(tileBacks(deck, design, theme)),
    );
    const sizes = lots.map(({ face, copies }) => ({ own: design.sizeOf(face), copies }));
    return {
      kind: 'cutouts',
      size,
      outlines: sizes.some(({ own }) => own.width > size.width)
        ? sizes.flatMap(({ own, copies }) => Array<Size>(copies).fill(own))
        : undefined,
      sizedBy: sizedByTiles(
        deck,
        sizes.map(({ own }) => own),
      ),
      fronts,
      finishing: {
        back: sharedBack(deck, theme, deck.allFaces.some(ownBackOf), warn),
        safeRadius: size.width / 4,
        designs,
      },
      spare: stamp(size),
      setMark: design.setMark,
    };
  },
});
