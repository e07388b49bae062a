// The keys about the paper, the printer and how pieces are finished.
import * as field from './fields.js';
import { LIMITS } from '../base/limits.js';
import { setting } from '../base/phrase.js';
import { COMMON_KEYS } from './common-keys.js';
import { flag, pick, type Values } from './keys.js';

const needs = setting('print.backs', 'duplex');

export const PRINT_KEYS = {
  paper: flag(field.paper().prefault('a4'), 'a4, letter, legal, a3, a5, or such as 200x250mm'),
  margin: flag(field.margin().prefault('6.35mm'), 'One length, or top and bottom, then sides'),
  marks: flag(field.oneOf(['lines', 'corners', 'none']).default('lines'), 'lines, corners or none'),
  ink: flag(
    field.oneOf(['full', 'low']).default('full'),
    'full, or low: black outlines to colour in',
  ),
  backs: flag(field.oneOf(['none', 'duplex', 'fold']).default('none'), 'none, duplex or fold'),
  flip: flag(field.oneOf(['long', 'short']).default('long'), 'Duplex on the long or short edge', {
    needs,
  }),
  backShift: flag(field.shift().prefault('0mm,0mm'), 'Move duplex backs right,down', { needs }),
  sets: flag(field.whole(1, LIMITS.sets).default(1), 'Numbered sets, each on fresh sheets'),
};

export type Print = Values<typeof PRINT_KEYS>;

/** What every piece of a kit follows, without asking. */
export const FOR_EVERY_PIECE = {
  ...pick(COMMON_KEYS, 'name', 'font'),
  print: pick(PRINT_KEYS, 'paper', 'margin', 'ink', 'sets'),
};

/** What layout follows for cut-outs, and for those that have a back. */
export const CUT_OUT = { print: pick(PRINT_KEYS, 'marks') };
export const CUT_OUT_WITH_BACK = { print: pick(PRINT_KEYS, 'marks', 'backs', 'flip', 'backShift') };
