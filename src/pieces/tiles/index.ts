import { counted, millimetres } from '../../base/wording.js';
import { backPattern } from '../../drawing/back-pattern.js';
import { stamp } from '../../drawing/drawing.js';
import { PLAYING_PIECE_KEYS, type Piece } from '../piece.js';
import { copiesOf, sizeOfStock, tileStock } from '../stock.js';
import { tileDesign } from './design.js';

export const tiles: Piece = {
  about: 'Square letter tiles',
  keys: ['tiles.size', 'tiles.each', 'tiles.blanks', 'tiles.values', ...PLAYING_PIECE_KEYS],
  count: (deck, only) => sizeOfStock(tileStock(deck, only)),
  describe: (count, deck) => `${counted(count, 'tile')} of ${millimetres(deck.tiles.size)}`,
  draw(job) {
    const { deck, theme, only } = job;
    const size = { width: deck.tiles.size, height: deck.tiles.size };
    const design = tileDesign(job);
    return {
      kind: 'cutouts',
      size,
      fronts: copiesOf(tileStock(deck, only), ({ letter }) => design.draw(letter)),
      back: backPattern(size, theme),
      spare: stamp(size),
      setMark: design.setMark,
    };
  },
};
