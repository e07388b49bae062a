// A grid for the tiles. In a crossword of forward runs each diagonal holds one letter, so the
// squares can show where every tile goes.
import * as field from '../deck/fields.js';
import { phrase, setting } from '../base/phrase.js';
import { counted, millimetres } from '../base/wording.js';
import { CASING } from '../deck/common-keys.js';
import { alphabetOf } from '../deck/face.js';
import { SHAPED } from '../deck/print-keys.js';
import { flag, pick, section } from '../deck/keys.js';
import { group, stamp } from '../drawing/drawing.js';
import { box, inset } from '../drawing/geometry.js';
import { letteringFor } from '../drawing/lettering.js';
import { rectangle } from '../drawing/shapes.js';
import { choiceLegend } from './face-text.js';
import { definePiece } from './piece.js';
import { TILE_KEYS, TILE_SIZE } from './tiles/keys.js';

/** A square is this much larger than a tile. */
const PLAY = 1;

export const board = definePiece({
  name: 'board',
  about: 'A board for the tiles, lettered or blank',
  examples: ['board --paper a3', 'board --no-lettered --board-columns 15 --rows 15'],
  keys: section({
    columns: flag(field.whole(1, 100).default(14), 'Squares across', {
      plainFlag: 'board-columns',
      claims: (written) => /^[\d\s.-]+$/.test(written),
    }),
    rows: flag(field.whole(1, 100).default(20), 'Squares down'),
    lettered: flag(field.yesOrNo().default(true), 'Faint letters; --no-lettered is blank'),
  }),
  sample: '{ columns: 14, rows: 20, lettered: true }',
  uses: { ...CASING, ...SHAPED, tiles: pick(TILE_KEYS, 'size') },
  count: () => 1,
  describe: (count, { board: { columns, rows }, tiles }) =>
    `${counted(count, 'board')} of ${columns} × ${rows} squares, each ${millimetres(tiles.size + PLAY)}`,
  draw(deck, { theme, note }) {
    const { columns, rows, lettered } = deck.board;
    const cell = deck.tiles.size + PLAY;
    const square = box(0, 0, cell, cell);
    const diagonals = columns + rows - 1;
    const alphabet = lettered ? alphabetOf(deck.faces) : [];
    if (alphabet.length > diagonals) {
      note(
        `there is room for only ${diagonals} of the ${alphabet.length} letters`,
        phrase`raise ${setting('board.columns')} or ${setting('board.rows')}`,
      );
    }
    const legends = alphabet.slice(0, diagonals).map((letter) => choiceLegend(letter, deck));
    const room = inset(square, cell * 0.16);
    const lettering = letteringFor(theme.face, legends, room, cell * 0.42);
    const letters = legends.map(({ text }, at) => {
      const letter = lettering.draw(text, room, theme.faint);
      // Every other diagonal is tinted, to lead the eye along a letter.
      const ground = rectangle(square, { fill: at % 2 === 0 ? theme.hue('blue').pale : undefined });
      return stamp(square, ground, theme.largeLetters(letter, 0.14));
    });
    // The alphabet is centred, leaving the same empty corner at each end.
    const firstDiagonal = Math.floor((diagonals - letters.length) / 2);
    return {
      kind: 'poster',
      columns,
      rows,
      cell,
      sizedBy: [TILE_SIZE],
      cellAt: (column, row) => letters[column + row - firstDiagonal] ?? group({}),
    };
  },
});
