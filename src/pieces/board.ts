// A grid for the tiles. In a crossword of forward runs each diagonal holds one letter, so the
// squares can show where every tile goes.
import { phrase, setting } from '../base/phrase.js';
import { counted, millimetres } from '../base/wording.js';
import { alphabetOf } from '../deck/check-faces.js';
import { group, stamp } from '../drawing/drawing.js';
import { box, inset } from '../drawing/geometry.js';
import { letteringFor, outlined } from '../drawing/lettering.js';
import { rectangle } from '../drawing/shapes.js';
import { choiceFace } from './face-text.js';
import type { Piece } from './piece.js';

/** A square is this much larger than a tile. */
const PLAY = 1;

export const board: Piece = {
  about: 'A board for the tiles, lettered or blank',
  keys: ['board.columns', 'board.rows', 'board.lettered', 'tiles.size', 'case', 'language'],
  count: () => 1,
  describe: (count, { board: { columns, rows }, tiles }) =>
    `${counted(count, 'board')} of ${columns} × ${rows} squares, each ${millimetres(tiles.size + PLAY)}`,
  draw({ deck, theme, warn }) {
    const { columns, rows, lettered } = deck.board;
    const cell = deck.tiles.size + PLAY;
    const square = box(0, 0, cell, cell);
    const diagonals = columns + rows - 1;
    const alphabet = lettered ? alphabetOf(deck.letters) : [];
    if (alphabet.length > diagonals) {
      warn(
        phrase`there is room for only ${diagonals} of the ${alphabet.length} letters; add ${setting('board.columns')} or ${setting('board.rows')}`,
      );
    }
    const faces = alphabet.slice(0, diagonals).map((letter) => choiceFace(letter, deck));
    const room = inset(square, cell * 0.16);
    const lettering = letteringFor(theme.face, faces, room, cell * 0.42);
    const letters = faces.map(({ text }, at) => {
      const letter = lettering.draw(text, room, theme.faint);
      // Every other diagonal is tinted, to lead the eye along a letter.
      const ground = rectangle(square, { fill: at % 2 === 0 ? theme.hue('blue').pale : undefined });
      return stamp(square, ground, theme.isLowInk ? outlined(letter, 0.14) : letter);
    });
    // The alphabet is centred, leaving the same empty corner at each end.
    const firstDiagonal = Math.floor((diagonals - letters.length) / 2);
    return {
      kind: 'poster',
      columns,
      rows,
      cell,
      cellAt: (column, row) => letters[column + row - firstDiagonal] ?? group({}),
    };
  },
};
