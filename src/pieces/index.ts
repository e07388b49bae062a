import { bingo } from './bingo/index.js';
import { board } from './board/index.js';
import { box } from './box/index.js';
import { calibrate } from './calibrate/index.js';
import { cards } from './cards/index.js';
import { dice } from './dice/index.js';
import { dominoes } from './dominoes/index.js';
import { loop } from './loop/index.js';
import { pairs } from './pairs/index.js';
import { racks } from './racks/index.js';
import { rules } from './rules/index.js';
import { scores } from './scores/index.js';
import { spell } from './spell/index.js';
import { strip } from './strip/index.js';
import { tiles } from './tiles/index.js';
import { trace } from './trace/index.js';

export { LOOKS, lookName } from './cards/keys.js';

/** In the order that a kit prints them. */
export const PIECES = [
  cards,
  tiles,
  scores,
  rules,
  box,
  racks,
  strip,
  board,
  spell,
  trace,
  bingo,
  pairs,
  dominoes,
  loop,
  dice,
  calibrate,
];

/** The others have no section of a deck file, and need no deck. */
export const KIT_PIECES = PIECES.filter((piece) => 'keys' in piece);
export const PIECE_NAMES = KIT_PIECES.map(({ name }) => name);

export function needsNoDeck(name: string): boolean {
  return PIECES.some((piece) => piece.name === name && !('keys' in piece));
}

export { isKeyPages, sharedKeySheets, type KeyPages } from './games/key-sheets.js';
