// Pre-cut sheets of cards or labels: the known ones, and a grid of the user's own.
import * as z from 'zod';
import { capitalised, formatLength } from '../base/format.js';
import { PAPERS, ParseError, type Size } from '../base/lengths.js';
import * as field from './fields.js';

/** Places of one size in rows and columns. `pitch` is from the corner of one to that of the next. */
export interface Stock {
  /** As a sentence would have it. */
  readonly name: string;
  readonly paper: field.Paper;
  readonly size: Size;
  readonly columns: number;
  readonly rows: number;
  readonly pitch: Size;
  /** The first place's top left corner. */
  readonly corner: { readonly x: number; readonly y: number };
  /** They are on backing paper, so they have no backs. */
  readonly labels?: boolean;
  /** The keys that are no longer the user's to choose. */
  readonly decides?: readonly string[];
}

const SLACK = 1e-6;

const grid = field
  .keys({
    paper: field.paper(),
    size: field.size(10, 1000),
    columns: field.whole(1, 100),
    rows: field.whole(1, 100),
    pitch: field.size(10, 1000).optional(),
    corner: field.corner().optional(),
    labels: field.yesOrNo().optional(),
  })
  .transform(
    ({ paper, size, columns, rows, pitch = size, corner: given, labels }, context): Stock => {
      const block = blockOf({ size, columns, rows, pitch });
      const spare = { x: paper.width - block.width, y: paper.height - block.height };
      const corner = given ?? { x: spare.x / 2, y: spare.y / 2 };
      if (pitch.width < size.width - SLACK || pitch.height < size.height - SLACK) {
        const message = `places of ${formatLength(size)} would overlap at a pitch of ${formatLength(pitch)}`;
        const hint = "measure the pitch from one place's corner to the same corner of the next";
        field.refuse(context, message, hint);
      } else if (corner.x > spare.x + SLACK || corner.y > spare.y + SLACK) {
        const message = `the places take ${formatLength(block)}, and run off ${paper.name} paper`;
        field.refuse(context, message, 'check the size, columns, rows, pitch and corner');
      }
      return { name: 'the stock', paper, size, columns, rows, pitch, corner, labels };
    },
  );

type Grid = z.input<typeof grid>;

/** Each is centred on its paper. The figures have not been checked against real sheets. */
// prettier-ignore
export const STOCKS: Readonly<Record<string, Grid>> = {
  'avery-5371': { paper: 'letter', size: '3.5x2in', columns: 2, rows: 5 },
  'avery-5388': { paper: 'letter', size: '5x3in', columns: 1, rows: 3 },
  'avery-5160': { paper: 'letter', size: '2.625x1in', columns: 3, rows: 10, pitch: '2.75x1in', labels: true },
  'avery-5163': { paper: 'letter', size: '4x2in', columns: 2, rows: 5, pitch: '4.1875x2in', labels: true },
  'avery-c32011': { paper: 'a4', size: '85x54mm', columns: 2, rows: 5, pitch: '95x54mm' },
  'avery-l7160': { paper: 'a4', size: '63.5x38.1mm', columns: 3, rows: 7, pitch: '66.04x38.1mm', labels: true },
  'avery-l7165': { paper: 'a4', size: '99.1x67.7mm', columns: 2, rows: 4, pitch: '101.6x67.7mm', labels: true },
};

/** As its packet has it, such as "Avery L7160". */
function productOf(name: string): string {
  const [maker = '', code = ''] = name.split('-');
  return `${capitalised(maker)} ${code.toUpperCase()}`;
}

/** Such as "3.5 × 2 in, 10 on Letter (Avery 5371)". Every run makes these, so nothing is parsed. */
export const STOCK_LABELS = Object.fromEntries(
  Object.entries(STOCKS).map(([name, { paper, size, columns, rows }]) => {
    const sides = size.replace('x', ' × ').replace(/mm|in/, ' $&');
    const sheet = Object.entries(PAPERS).find(([known]) => known === paper)?.[1].name ?? paper;
    return [name, `${sides}, ${columns * rows} on ${sheet} (${productOf(name)})`];
  }),
);

export function stock() {
  const named = field.parsed('a name such as avery-5371, or a grid of your own', (written) => {
    const name = written.toLowerCase().replaceAll(' ', '-');
    const names = Object.keys(STOCKS);
    // One digit makes another product, so no near name is offered.
    if (!names.includes(name))
      return new ParseError('is not a known stock', `choose from ${names.join(', ')}`);
    return { ...grid.parse(STOCKS[name]), name: productOf(name) };
  });
  return z.union([named, grid]);
}

/** What all its places take together. */
export function blockOf(sheet: Pick<Stock, 'size' | 'columns' | 'rows' | 'pitch'>): Size {
  const { size, columns, rows, pitch } = sheet;
  return {
    width: (columns - 1) * pitch.width + size.width,
    height: (rows - 1) * pitch.height + size.height,
  };
}

/** How near its places come to the edges of the paper, as a margin is written. */
export function edgesOf(sheet: Stock): { ends: number; sides: number } {
  const { paper, corner } = sheet;
  const block = blockOf(sheet);
  return {
    ends: Math.min(corner.y, paper.height - corner.y - block.height),
    sides: Math.min(corner.x, paper.width - corner.x - block.width),
  };
}

/** Between neighbours, across and down. */
export function gapsOf({ size, pitch, columns, rows }: Stock): Size {
  return {
    width: columns > 1 ? pitch.width - size.width : Infinity,
    height: rows > 1 ? pitch.height - size.height : Infinity,
  };
}

export function hasSquarePlaces({ size }: Stock): boolean {
  return isSameSize(size, { width: size.height, height: size.width });
}

/** Sizes that are quoted in millimetres and in inches differ by a little. */
export function isSameSize(a: Size, b: Size): boolean {
  return Math.abs(a.width - b.width) <= 0.051 && Math.abs(a.height - b.height) <= 0.051;
}
