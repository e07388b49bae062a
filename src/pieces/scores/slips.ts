// A slip for each player, with a row for each round.
import type { Pages } from '../../drawing/artwork.js';
import { cutPaint } from '../../drawing/craft-lines.js';
import { group, stamp, type Box, type Drawing } from '../../drawing/drawing.js';
import { box, centreOf, chunks, evenShare, inset, range } from '../../drawing/geometry.js';
import { circle, line, lines, rectangle, type Segment } from '../../drawing/shapes.js';
import { label } from '../../drawing/text.js';
import type { Theme } from '../../drawing/theme.js';
import type { Tools } from '../piece.js';
import { nameLine, players } from '../players.js';
import type { ScoredDeck, Scores } from './keys.js';
import { valueKey } from './value-key.js';

const TITLE = 13;
const HEADINGS = 10;
const TOTAL = 8.5;
const BETWEEN_SLIPS = 8;
const ROW = { least: 6.2, most: 12 };

type Column = Scores['columns'][number] & { readonly x: number; readonly width: number };

export function slipPages(deck: ScoredDeck, tools: Tools): Pages['pages'] {
  const { theme } = tools;
  const { width, height } = tools.room.page;
  const key = valueKey(width, deck, tools);
  const fixed = TITLE + HEADINGS + deck.scores.totals.length * TOTAL + key.height + 0.5;
  const half = (height - BETWEEN_SLIPS) / 2;
  const perPage = half - fixed >= deck.scores.rounds * ROW.least ? 2 : 1;
  const slipHeight = perPage === 2 ? half : height;
  const rowsPerSlip = evenShare(
    deck.scores.rounds,
    Math.max(1, Math.floor((slipHeight - fixed) / ROW.least)),
  );
  const rowHeight = Math.max(ROW.least, Math.min(ROW.most, (slipHeight - fixed) / rowsPerSlip));

  const tables = chunks(range(deck.scores.rounds), rowsPerSlip).map((rounds, at, all) => {
    const bottom = TITLE + HEADINGS + rounds.length * rowHeight;
    const totals = at === all.length - 1 ? deck.scores.totals : [];
    const columns = columnsOf(deck, width);
    return stamp(
      { width, height: slipHeight },
      label(deck.name, box(0, 0, width * 0.5 - 8, 10), {
        type: theme.bold,
        size: 7.4,
        colour: theme.ink,
      }),
      label('Player', box(width * 0.5, 5.4, 13, 4.6), {
        type: theme.regular,
        size: 3.5,
        colour: theme.soft,
        align: 'right',
      }),
      grid(columns, rounds, box(0, TITLE, width, bottom - TITLE), theme),
      totalBoxes(totals, columns, box(0, bottom, width, 0), theme),
      group({ y: bottom + totals.length * TOTAL }, key.drawing),
    );
  });
  const slips = players(deck, theme).flatMap(({ name }) =>
    tables.map((table) => [
      table,
      nameLine(name, box(width * 0.5 + 15, 0.4, width * 0.5 - 15, 9), theme),
    ]),
  );
  return chunks(slips, perPage).map((onPage) => ({
    drawing: group(
      {},
      onPage.map((slip, at) => group({ y: at * (half + BETWEEN_SLIPS) }, slip)),
      perPage === 2 && line(0, height / 2, width, height / 2, cutPaint(theme)),
    ),
    setMarks: onPage.map((_, at) => ({
      x: width * 0.5 - 4,
      y: at * (half + BETWEEN_SLIPS) + 5,
      radius: 2.4,
    })),
  }));
}

const ROUND_COLUMN = 10;

/** A word takes the room of four numbers: it may run to twenty letters. */
function columnsOf({ scores }: ScoredDeck, width: number): Column[] {
  const shares = scores.columns.map(({ kind }): number => (kind === 'word' ? 4 : 1));
  const share = (width - ROUND_COLUMN) / shares.reduce((sum, one) => sum + one);
  let x = ROUND_COLUMN;
  return scores.columns.map((column, at) => {
    const own = (shares[at] ?? 1) * share;
    x += own;
    return { ...column, x: x - own, width: own };
  });
}

function grid(
  columns: readonly Column[],
  rounds: readonly number[],
  area: Box,
  theme: Theme,
): Drawing {
  const top = area.y + HEADINGS;
  const rowHeight = (area.height - HEADINGS) / rounds.length;
  const { strong, mid, pale } = theme.hue('ink');
  const bold = { type: theme.bold, size: 3.4, colour: strong, align: 'centre' } as const;
  const small = { ...bold, type: theme.regular, size: 2.7, colour: theme.soft };
  const headings = columns.map(({ title, note, x, width }) => [
    label(title, box(x + 0.8, area.y + 0.9, width - 1.6, note ? 4.6 : HEADINGS - 1.8), bold),
    note !== undefined && label(note, box(x + 0.8, area.y + 5.4, width - 1.6, 3.8), small),
  ]);
  const rows = rounds.map((round, at) => {
    const row = box(0, top + at * rowHeight, ROUND_COLUMN, rowHeight);
    return [
      label(String(round + 1), inset(row, 1), { ...bold, size: 4, colour: theme.soft }),
      columns.map(
        ({ kind, x, width }) =>
          kind === 'tick' &&
          circle(centreOf({ ...row, x, width }), 2.1, { stroke: theme.soft, weight: 0.25 }),
      ),
    ];
  });
  const rules = [
    ...range(rounds.length).map((at): Segment => [
      0.15,
      top + at * rowHeight,
      area.width - 0.15,
      top + at * rowHeight,
    ]),
    ...columns.map(({ x }): Segment => [x, area.y, x, area.y + area.height]),
  ];
  const frame = inset(area, 0.15, 0);
  return group(
    {},
    rectangle({ ...frame, width: ROUND_COLUMN - 0.15 }, { fill: pale }, 2),
    group({ clip: { ...area, height: HEADINGS } }, rectangle(frame, { fill: mid }, 2)),
    lines(rules, { stroke: theme.rule, weight: 0.18 }),
    rectangle(frame, { stroke: theme.soft, weight: 0.3 }, 2),
    headings,
    rows,
  );
}

/** They stand under the last column of numbers, which they add up. */
function totalBoxes(
  totals: Scores['totals'],
  columns: readonly Column[],
  area: Box,
  theme: Theme,
): Drawing {
  const under = columns.findLast(({ kind }) => kind === 'number') ?? area;
  const right = Math.min(under.x + under.width, area.width - 0.3);
  const x = Math.max(under.x, right - 40);
  const isLabelledOnLeft = x > area.width - right;
  return group(
    {},
    totals.map(({ title, note }, at) => {
      const isLast = at === totals.length - 1;
      const y = area.y + at * TOTAL;
      const words = isLabelledOnLeft
        ? box(0, y, x - 2.5, TOTAL)
        : box(right + 2.5, y, area.width - right - 2.5, TOTAL);
      const pen = { type: isLast ? theme.bold : theme.regular, size: 3.6, colour: theme.ink };
      const frame = isLast
        ? { stroke: theme.ink, weight: 0.55 }
        : { stroke: theme.rule, weight: 0.18 };
      return [
        label(note ? `${title}: ${note}` : title, words, {
          ...pen,
          align: isLabelledOnLeft ? 'right' : 'left',
        }),
        rectangle(box(x, y, right - x, TOTAL), frame),
      ];
    }),
  );
}
