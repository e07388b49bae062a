// The table on a score slip: its headings, a row for each round, and the totals.
import { characterCount } from '../../base/text.js';
import {
  below,
  bottomOf,
  centredOn,
  endOf,
  inColumns,
  inGrid,
  startOf,
  topOf,
} from '../../drawing/boxes.js';
import { group, type Box, type Drawings } from '../../drawing/drawing.js';
import { box, centreOf, inset } from '../../drawing/geometry.js';
import { circle, lines, rectangle, type Segment } from '../../drawing/shapes.js';
import { heading, heightOf, label } from '../../drawing/text.js';
import type { Theme } from '../../drawing/theme.js';
import type { Headings } from './keys.js';

/** The height of each box under the table. */
export const TOTAL = 8.5;
const ROUND_COLUMN = 10;
const HEADINGS = { least: 10, most: 36, sides: 0.8, ends: 0.9 };

interface Column {
  readonly item: Headings['columns'][number];
  readonly area: Box;
}

export interface ScoreTable {
  readonly headingsHeight: number;
  draw(
    rounds: readonly number[],
    rowHeight: number,
    hasTotals: boolean,
  ): { drawing: Drawings; height: number };
}

/** The headings grow to hold their lines, up to `tallestHeadings`. */
export function scoreTable(
  scores: Headings,
  width: number,
  tallestHeadings: number,
  theme: Theme,
): ScoreTable {
  const across = box(0, 0, width, 0);
  const columns = inColumns(endOf(across, width - ROUND_COLUMN), scores.columns, { shareOf });
  const headings = columns.map((column) => columnHeading(column, theme));
  const needed = Math.max(...headings.map(({ height }) => height));
  const headingsHeight = Math.max(HEADINGS.least, Math.min(needed, HEADINGS.most, tallestHeadings));
  return {
    headingsHeight,
    draw(rounds, rowHeight, hasTotals) {
      const top = topOf(across, headingsHeight);
      const body = below(top, rounds.length * rowHeight);
      const rows = inGrid(body, 1, rounds.length);
      const totals = hasTotals ? scores.totals : [];
      const foot = below(body, totals.length * TOTAL);
      const drawing = [
        ruling(columns, top, rows, theme),
        headings.map(({ draw }) => draw(headingsHeight)),
        rows.map((row, at) => roundRow((rounds[at] ?? 0) + 1, row, columns, theme)),
        totalBoxes(totals, columns, foot, theme),
      ];
      return { drawing, height: foot.y + foot.height };
    },
  };
}

/** A word may run to twenty letters, so it takes the room of four numbers. A long heading takes two. */
function shareOf({ kind, title, note = '' }: Column['item']): number {
  if (kind === 'word') return 4;
  return Math.max(characterCount(title), characterCount(note)) > 14 ? 2 : 1;
}

/** The title over its note, each with its share of whatever height the row is given. */
function columnHeading({ item: { title, note }, area }: Column, theme: Theme) {
  const bold = { type: theme.bold, size: 3.4, colour: theme.ink, align: 'centre' } as const;
  const small = { ...bold, type: theme.regular, size: 2.7, colour: theme.soft };
  const inner = inset(area, HEADINGS.sides, 0);
  const titleHeight = heightOf(title, inner.width, bold);
  const noteHeight = note ? heightOf(note, inner.width, small) : 0;
  const height = titleHeight + noteHeight + 2 * HEADINGS.ends;
  const draw = (given: number): Drawings => {
    const share = Math.min(1, (given - 2 * HEADINGS.ends) / (titleHeight + noteHeight));
    const words = centredOn(centreOf(topOf(inner, given)), {
      ...inner,
      height: (titleHeight + noteHeight) * share,
    });
    return [
      heading(title, topOf(words, titleHeight * share), bold),
      note !== undefined && heading(note, bottomOf(words, noteHeight * share), small),
    ];
  };
  return { height, draw };
}

function ruling(
  columns: readonly Column[],
  top: Box,
  rows: readonly Box[],
  theme: Theme,
): Drawings {
  const { mid, pale } = theme.hue('ink');
  const height = rows.reduce((sum, row) => sum + row.height, top.height);
  const frame = inset(topOf(top, height), 0.15, 0);
  const rules = [
    ...rows.map(({ y }): Segment => [frame.x, y, frame.x + frame.width, y]),
    ...columns.map(({ area: { x } }): Segment => [x, 0, x, height]),
  ];
  return [
    rectangle(startOf(frame, ROUND_COLUMN - frame.x), { fill: pale }, 2),
    group({ clip: top }, rectangle(frame, { fill: mid }, 2)),
    lines(rules, { stroke: theme.rule, weight: 0.18 }),
    rectangle(frame, { stroke: theme.soft, weight: 0.3 }, 2),
  ];
}

function roundRow(round: number, row: Box, columns: readonly Column[], theme: Theme): Drawings {
  const style = { type: theme.bold, size: 4, colour: theme.soft, align: 'centre' } as const;
  const ticks = columns.filter(({ item }) => item.kind === 'tick');
  return [
    label(theme.words.number(round), inset(startOf(row, ROUND_COLUMN), 1), style),
    ticks.map(({ area }) =>
      circle({ x: centreOf(area).x, y: centreOf(row).y }, 2.1, {
        stroke: theme.soft,
        weight: 0.25,
      }),
    ),
  ];
}

/** They stand under the last column of numbers, which they add up. */
function totalBoxes(
  totals: Headings['totals'],
  columns: readonly Column[],
  foot: Box,
  theme: Theme,
): Drawings {
  const under = columns.findLast(({ item }) => item.kind === 'number')?.area ?? foot;
  const right = Math.min(under.x + under.width, foot.width - 0.3);
  const left = Math.max(under.x, right - 40);
  const isLabelledOnLeft = left > foot.width - right;
  return totals.map(({ title, note }, at) => {
    const isLast = at === totals.length - 1;
    const row = below(topOf(foot, at * TOTAL), TOTAL);
    const words = isLabelledOnLeft ? startOf(row, left - 2.5) : endOf(row, row.width - right - 2.5);
    const style = {
      type: isLast ? theme.bold : theme.regular,
      size: 3.6,
      colour: theme.ink,
      align: isLabelledOnLeft ? 'right' : 'left',
    } as const;
    const frame = isLast
      ? { stroke: theme.ink, weight: 0.55 }
      : { stroke: theme.rule, weight: 0.18 };
    return [
      heading(note ? `${title}: ${note}` : title, words, style),
      rectangle(endOf(startOf(row, right), right - left), frame),
    ];
  });
}
