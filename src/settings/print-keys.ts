// The keys about the paper, the printer and how pieces are finished.
import { setting } from '../base/diagnostics.js';
import { LIMITS } from '../base/limits.js';
import { COMMON_KEYS } from './common-keys.js';
import * as field from './fields.js';
import { flag, pick, type Values } from './keys.js';
import { stock } from './stock.js';

/** Some home printers can't reach the last 16.8 mm of the top or the bottom. */
export const MARGIN = { ends: 17, sides: 6.35 };

const needs = setting('print.backs', 'duplex');

export const PRINT_KEYS = {
  paper: flag(field.paper().prefault('a4'), 'a4, letter, legal, a3, a5, or such as 200x250mm'),
  margin: flag(
    field.margin().prefault(`${MARGIN.ends}mm,${MARGIN.sides}mm`),
    'One length, or top and bottom, then sides',
  ),
  marks: flag(field.oneOf(['lines', 'corners', 'none']).optional(), 'lines, corners or none'),
  ink: flag(
    field.oneOf(['full', 'low']).default('full'),
    'full, or low: black outlines to colour in',
  ),
  backs: flag(field.oneOf(['none', 'duplex', 'fold']).optional(), 'none, duplex or fold'),
  flip: flag(field.oneOf(['long', 'short']).default('long'), 'Duplex on the long or short edge', {
    needs,
  }),
  backShift: flag(field.shift().prefault('0mm,0mm'), 'Move duplex backs right,down', { needs }),
  gap: flag(field.length(0, 50).prefault('0mm'), 'Space between pieces, to laminate'),
  bleed: flag(field.length(0, 20).prefault('0mm'), 'Art past the cut, such as 0.125in'),
  radius: flag(field.length(0, 500).prefault('0mm'), 'Round the corners, such as 3mm'),
  turn: flag(field.yesOrNo().default(true), '--no-turn keeps every piece upright'),
  stock: flag(stock().optional(), 'Pre-cut sheets, such as avery-5371'),
  sets: flag(field.whole(1, LIMITS.sets).default(1), 'Numbered sets, each on fresh sheets'),
};

export type Print = Values<typeof PRINT_KEYS>;

/** What every piece of a kit follows, without asking. */
export const EVERY_PIECE_USES = {
  ...pick(COMMON_KEYS, 'name', 'alphabet', 'language', 'font'),
  print: pick(PRINT_KEYS, 'paper', 'margin', 'ink', 'stock', 'sets'),
};

/** What layout follows for pieces with an outline of their own, rectangles, and cards and tiles. */
export const SHAPED = { print: pick(PRINT_KEYS, 'turn') };
export const CUT_OUT = { print: pick(PRINT_KEYS, 'turn', 'marks') };
export const FINISHED = {
  print: pick(PRINT_KEYS, 'turn', 'marks', 'backs', 'flip', 'backShift', 'gap', 'bleed', 'radius'),
};

/** The least between pieces and a fold, so that the cut takes the crease away. */
export const FOLD_GUTTER = 1.2;
