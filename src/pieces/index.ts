import type { PieceName } from '../api-types.js';
import { board } from './board.js';
import { box } from './box/index.js';
import { cards } from './cards/index.js';
import type { Piece } from './piece.js';
import { racks } from './racks.js';
import { rules } from './rules/index.js';
import { scores } from './scores/index.js';
import { strip } from './strip.js';
import { tiles } from './tiles/index.js';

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
