// The keys about the paper, the printer and how pieces are finished.
import { msg, setting } from '../base/diagnostics.js';
import { formatLength } from '../base/format.js';
import { PAPERS } from '../base/lengths.js';
import { LIMITS } from '../base/limits.js';
import { COMMON_KEYS } from './common-keys.js';
import * as field from './fields.js';
import { key, pick, type KeyMeta, type Values } from './keys.js';
import { STOCKS, STOCK_LABELS, stock } from './stock.js';

/** Some home printers can't reach the last 16.8 mm of the top or the bottom. */
export const MARGIN = { ends: 17, sides: 6.35 };

/** No home printer gets nearer the edge than this. */
export const LEAST_MARGIN = 3;

/** Whether backs go on the other side of the sheet, by the printer's doing or by hand. */
export function isOverleaf(backs: string | undefined): boolean {
  return backs === 'duplex' || backs === 'manual';
}

/** Of a run that has backs overleaf. Only a printer with one side is told how its stack goes back in. */
export function isByHand({ backs, refeed }: Pick<Print, 'backs' | 'refeed'>): boolean {
  return backs ? backs === 'manual' : refeed !== undefined;
}

const WITH_TWO_SIDES: KeyMeta = {
  needs: msg`${setting('print.backs', 'duplex')} or manual`,
  when: ({ print }) => isOverleaf(print.backs),
};

// prettier-ignore
export const PRINT_KEYS = {
  paper: key(field.paper().prefault('a4'), 'a4, letter, legal, a3, a5, or such as 200x250mm', {
    flag: 'paper', label: 'Paper', panel: 'first', widget: 'length', choices: Object.keys(PAPERS),
    valueLabels: { a4: 'A4', letter: 'US Letter', legal: 'US Legal', a3: 'A3', a5: 'A5' },
  }),
  sets: key(field.whole(1, LIMITS.sets).default(1), 'Numbered sets, each on fresh sheets', {
    flag: 'sets', label: 'Sets', panel: 'paper', isFirst: true,
  }),
  landscape: key(field.yesOrNo().optional(), 'Turn the paper on its side', {
    flag: 'landscape', label: 'Way up', panel: 'paper', widget: 'choice', choices: ['false', 'true'],
    valueLabels: { false: 'Upright', true: 'Landscape' },
  }),
  perSheet: key(field.oneNumberOf([1, 2, 4]).default(1), 'Pads or boards on a sheet: 1, 2 or 4', {
    flag: 'per-sheet', needs: msg`${setting('scores.style', 'pad')}, chart or survey`, label: 'How many to a page', panel: 'paper',
  }),
  backs: key(field.oneOf(['none', 'duplex', 'manual', 'fold']).optional(), 'none, duplex, manual or fold', {
    flag: 'backs', label: 'Backs', panel: 'paper',
    valueLabels: { none: 'None', duplex: 'Two-sided', manual: 'Two-sided, by hand', fold: 'Fold and glue' },
  }),
  ink: key(field.oneOf(['full', 'low']).default('full'), 'full, or low: black outlines to colour in', {
    flag: 'ink', label: 'Ink', panel: 'paper', valueLabels: { full: 'Full colour', low: 'Outlines to colour in' },
  }),
  stock: key(stock().optional(), 'Pre-cut sheets, such as avery-5371', {
    flag: 'stock', label: 'Pre-cut sheets', panel: 'Cutting', widget: 'menu', choices: Object.keys(STOCKS),
    valueLabels: { '': 'None', ...STOCK_LABELS },
  }),
  start: key(field.whole(1, 10_000).default(1), 'The first free place on a pre-cut sheet', {
    flag: 'start', needs: setting('print.stock'), label: 'First free place', panel: 'Cutting',
    when: ({ print }) => print.stock !== undefined,
  }),
  cutter: key(field.oneOf(['silhouette', 'cricut']).optional(), 'Files for a silhouette or a cricut', {
    flag: 'cutter', label: 'Cutting machine', panel: 'Cutting',
    valueLabels: { '': 'None', silhouette: 'Silhouette', cricut: 'Cricut' },
    help: 'The download is then one zip. Neither was tried on a machine.',
  }),
  marks: key(field.oneOf(['lines', 'corners', 'none']).optional(), 'lines, corners or none', {
    flag: 'marks', label: 'Marks to cut by', panel: 'Cutting',
  }),
  gap: key(field.length(0, 50).prefault('0mm'), 'Space between pieces, to laminate', {
    flag: 'gap', label: 'Gap between pieces', panel: 'Cutting', widget: 'length',
    help: 'Leaves an edge to seal when you laminate.',
  }),
  radius: key(field.length(0, 500).prefault('0mm'), 'Round corners, as 3mm', {
    flag: 'radius', label: 'Rounded corners', panel: 'Cutting', widget: 'length',
  }),
  bleed: key(field.length(0, 20).prefault('0mm'), 'Art past the cut, such as 0.125in', {
    flag: 'bleed', label: 'Colour past the cut', panel: 'Cutting', widget: 'length',
  }),
  turn: key(field.yesOrNo().default(true), '--no-turn keeps every piece upright', {
    flag: 'turn', label: 'Turn pieces to save paper', panel: 'Cutting',
  }),
  margin: key(field.margin().prefault(`${MARGIN.ends}mm,${MARGIN.sides}mm`), 'One length, or top and bottom, then sides', {
    flag: 'margin', label: 'Margin', panel: 'Printer', widget: 'length',
    help: 'One length, or top and bottom, then sides: 17mm,6mm',
  }),
  flip: key(field.oneOf(['long', 'short']).default('long'), 'long or short edge', {
    flag: 'flip', ...WITH_TWO_SIDES, label: 'The sheet flips on the', panel: 'Printer',
    help: 'By hand, the edge that came out first goes in first for the long edge, and last for the short.',
    valueLabels: { long: 'Long edge', short: 'Short edge' },
  }),
  refeed: key(field.oneOf(['turned', 'unturned']).optional(), 'The stack goes back turned or unturned', {
    flag: 'refeed', needs: setting('print.backs', 'manual'), label: 'The stack goes back in', panel: 'Printer',
    when: ({ print }) => print.backs === 'manual',
    valueLabels: { '': 'Not tested', turned: 'Turned over', unturned: 'The same side up' },
    help: 'For backs by hand. Step 4 of the printer test tells you.',
  }),
  backShift: key(field.shift().prefault('0mm,0mm'), 'Move backs right,down', {
    flag: 'back-shift', ...WITH_TWO_SIDES, label: 'Move the backs', panel: 'Printer', widget: 'length',
    help: 'Right, then down, from the printer test: -1mm,2mm',
  }),
};

export type Print = Values<typeof PRINT_KEYS>;

/** The paper on its side. */
export function inLandscape(print: Print): Print {
  const { name, width, height } = print.paper;
  const size = { width: Math.max(width, height), height: Math.min(width, height) };
  const paper = { ...size, name: name === formatLength(print.paper) ? formatLength(size) : name };
  return { ...print, paper, landscape: true };
}

/** What a margin leaves of the paper. It turns with the paper, as it is the printer that can't reach the ends. */
export function insideMargin({ paper, landscape }: Print, { ends, sides }: Print['margin']) {
  const [x, y] = landscape ? [ends, sides] : [sides, ends];
  return { x, y, width: paper.width - 2 * x, height: paper.height - 2 * y };
}

/** What every piece of a kit follows, without asking. */
export const EVERY_PIECE_USES = {
  ...pick(COMMON_KEYS, 'name', 'alphabet', 'language', 'font', 'han'),
  print: pick(PRINT_KEYS, 'paper', 'landscape', 'margin', 'ink', 'stock', 'sets'),
};

/** What layout follows for pieces with an outline of their own, rectangles, and cards and tiles. */
export const SHAPED = { print: pick(PRINT_KEYS, 'turn') };
export const CUT_OUT = { print: pick(PRINT_KEYS, 'turn', 'marks') };
export const FINISHED = {
  print: pick(
    PRINT_KEYS,
    'turn',
    'marks',
    'backs',
    'flip',
    'refeed',
    'backShift',
    'gap',
    'bleed',
    'radius',
    'stock',
    'start',
    'cutter',
  ),
};

/** All of them that a piece on a page of its own follows. */
export const FOR_SINGLES = pick(PRINT_KEYS, 'ink', 'stock', 'sets', 'bleed', 'radius');

/** The least between pieces and a fold, so that the cut takes the crease away. */
export const FOLD_GUTTER = 1.2;
