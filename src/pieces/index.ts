import type { PieceName } from '../api-types.js';
import { board } from './board.js';
import { box } from './box.js';
import { cards } from './cards.js';
import type { Piece } from './piece.js';
import { racks } from './racks.js';
import { rules } from './rules.js';
import { scores } from './scores.js';
import { strip } from './strip.js';
import { tiles } from './tiles.js';

export const PIECES: Record<PieceName, Piece> = {
  cards,
  tiles,
  scores,
  rules,
  box,
  racks,
  strip,
  board,
};
