import { counted, millimetres, series } from '../../base/wording.js';
import { CASING, COLOUR } from '../../deck/common-keys.js';
import { FINISHED } from '../../deck/print-keys.js';
import { section } from '../../deck/keys.js';
import { backPattern } from '../../drawing/back-pattern.js';
import { square } from '../../drawing/boxes.js';
import { stamp } from '../../drawing/drawing.js';
import { deckHue } from '../../drawing/theme.js';
import { chosen, drawLots, totalOf } from '../lots.js';
import { definePiece } from '../piece.js';
import { tileDesign } from './design.js';
import { TILE_KEYS, TILE_SIZE, tileLots } from './keys.js';

export const tiles = definePiece({
  name: 'tiles',
  about: 'Square letter tiles',
  examples: [
    'tiles --tile-size 3/4in --each 4',
    'tiles letters.xlsx --tile-size 30mm',
    'tiles --sets 8 --backs duplex',
  ],
  keys: section(TILE_KEYS),
  sample: '{ size: 24mm, each: 1, blanks: 0, values: true }',
  uses: { ...CASING, ...COLOUR, ...FINISHED },
  needsLetters: true,
  canReprint: true,
  count: (deck, only) => totalOf(chosen(deck, only, tileLots)),
  describe: (count, deck) => `${counted(count, 'tile')} of ${millimetres(deck.tiles.size)}`,
  contents(deck) {
    const lots = tileLots(deck);
    const blanks = totalOf(lots.filter(({ face }) => face.choices.length === 0));
    const [each, other] = new Set(
      lots.filter(({ face }) => face.choices.length > 0).map(({ copies }) => copies),
    );
    const parts = [
      each !== undefined && other === undefined && `${each} of each letter`,
      blanks > 0 && counted(blanks, 'blank'),
    ].filter((part) => part !== false);
    return `${counted(totalOf(lots), 'tile')} of ${millimetres(deck.tiles.size)}${parts.length > 0 ? ', with ' : ''}${series(parts)}`;
  },
  draw(deck, { theme, only }) {
    const size = square(deck.tiles.size);
    const design = tileDesign(deck, theme);
    const { designs, fronts } = drawLots(chosen(deck, only, tileLots), ({ face }) =>
      design.draw(face),
    );
    return {
      kind: 'cutouts',
      size,
      sizedBy: [TILE_SIZE],
      fronts,
      finishing: {
        back: (reach) => backPattern(size, reach, deckHue(deck, theme), theme),
        safeRadius: size.width / 4,
        designs,
      },
      spare: stamp(size),
      setMark: design.setMark,
    };
  },
});
