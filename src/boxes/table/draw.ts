// Draws one sheet's part of a table: its tints, its lines, its headings and what its cells hold.
import { sumOf } from '../../base/arrays.js';
import { WHITE, group, type Drawings, type Rect } from '../../drawing/drawing.js';
import { after, below, rect } from '../../drawing/geometry.js';
import { lines, rectangle, type Segment } from '../../drawing/shapes.js';
import type { Theme } from '../../theme/theme.js';
import type { Box } from '../box.js';
import { writingLine } from '../parts.js';
import { drawIn, shared } from '../render.js';
import { besideFigure, reachOf, underFigure } from './areas.js';
import { spansOf } from './columns.js';
import { lengthOf, type Block, type Heading, type Part, type Row } from './model.js';
import { drawWords } from './words.js';

const CORNERS = 2.5;
/** A taller row needs a line to keep a name straight. */
const TALL = 14;
const THIN = 0.18;
const FIRM = { tinted: 0.3, bare: 0.55 };

type Grid = ReturnType<typeof gridOf>;

const top = ({ x, y, width }: Rect): Segment => [x, y, x + width, y];
const start = ({ x, y, height }: Rect): Segment => [x, y, x, y + height];
/** Where a column crosses a row. */
const crossing = ({ x, width }: Rect, row: Rect): Rect => ({ ...row, x, width });

/** Where a block has a column above the others, they have the lower half of each row. */
const lineOf = ({ above }: Block, row: Rect): Rect =>
  above ? below({ ...row, height: row.height / 2 }, row.height / 2) : row;

function heightOf({ head, rows }: Part): number {
  return sumOf(Object.values(head), (height) => height) + lengthOf(rows);
}

export function tableBox(part: Part, theme: Theme): Box {
  return { height: heightOf(part), draw: () => drawTable(part, theme) };
}

function drawTable(part: Part, theme: Theme): Drawings {
  const grid = gridOf(part);
  return [
    tints(part, grid),
    ruling(part, grid, theme),
    columnHeadings(part, grid, theme),
    rowHeadings(part, grid, theme),
    contents(part, grid, theme),
  ];
}

/** What the cells hold, such as stars. The rows that have nothing of their own share one drawing. */
function contents({ table }: Part, grid: Grid, theme: Theme): Drawings {
  const draw = (row: Row, area: Rect) =>
    cellsOf(row, area, grid).map(
      (one) =>
        one.cell.holds && drawIn(one.area, one.cell.holds(row.hue ?? table.hue, one.area), theme),
    );
  const holdsAny = cellsOf({}, grid.frame, grid).some(({ cell }) => cell.holds !== undefined);
  const usual = holdsAny && shared({ draw: (area) => draw({}, area) }, theme);
  return grid.rows.map(({ item: row, area }) =>
    (row.kind ?? row.cell ?? row.hue) ? draw(row, area) : usual && drawIn(area, usual, theme),
  );
}

/** A box for each row, block and column. */
function gridOf(part: Part) {
  const height = heightOf(part);
  let column = rect(0, 0, part.side, height);
  const blocks = part.blocks.map(({ block, columns }) => ({
    block,
    area: after(column, lengthOf(columns)),
    columns: columns.map(({ item, size }) => ({ item, area: (column = after(column, size)) })),
  }));
  const frame = rect(0, 0, column.x + column.width, height);
  const over = { ...frame, height: part.head.over };
  const above = below(over, part.head.above);
  const names = below(above, part.head.columns);
  let row = names;
  const rows = part.rows.map(({ item, size }) => ({ item, area: (row = below(row, size)) }));
  const head = { ...frame, height: names.y + names.height };
  return { frame, head, over, above, names, blocks, rows };
}

/** Those that a score is written in. */
function cellsOf(row: Row, area: Rect, { blocks }: Grid) {
  if (row.kind) return [];
  return blocks.flatMap(({ block, area: whole, columns }) => {
    const line = lineOf(block, area);
    const cells = columns.map(({ item, area: column }) => ({
      cell: item.cell.isTotal ? item.cell : (row.cell ?? item.cell),
      area: crossing(column, line),
    }));
    const upper = crossing(whole, { ...area, height: line.height });
    return block.above ? [{ cell: block.above.cell, area: upper }, ...cells] : cells;
  });
}

function tints({ table }: Part, { frame, head, rows, blocks }: Grid): Drawings {
  const { pale, mid } = table.hue;
  const tint = (area: Rect, fill: string | undefined) =>
    fill !== undefined && group({ clip: area }, rectangle(frame, { fill }, CORNERS));
  // Stripes would be taken for subtotals.
  const last = table.rows.findLastIndex(({ kind }) => !kind);
  const isStriped = !table.isUnstriped && table.rows.slice(0, last).every(({ kind }) => !kind);
  const fillOf = (row: Row, at: number) => {
    if (row.kind === 'heading' || (row.kind && row === table.rows.at(-1))) return mid;
    return row.kind || (isStriped && at % 2 === 1) ? pale : undefined;
  };
  const totals = blocks.flatMap(({ columns }) => columns).filter(({ item }) => item.cell.isTotal);
  const under = blocks[0]?.columns.find(({ item }) => item === blocks[0]?.block.totalsUnder)?.area;
  return [
    totals.map(({ area }) => tint(area, pale)),
    tint(head, pale),
    rows.map(({ item, area }, at) => tint(area, fillOf(item, at))),
    // Where the totals have one box each, it stands out from their band.
    under &&
      rows.map(({ item, area }) => item.kind === 'total' && tint(crossing(under, area), WHITE)),
  ];
}

function ruling(part: Part, grid: Grid, theme: Theme): Drawings {
  const { frame, head, above, names, blocks, rows } = grid;
  const spans = spansOf(part.blocks);
  const hasSpans = spans.some(({ over }) => over);
  const firsts = new Set(spans.map(({ x }) => Math.round(part.side + x)));
  const thin: Segment[] = [];
  const firm: Segment[] = [];
  for (const { block, area: whole, columns } of blocks) {
    const isFirm = hasSpans ? firsts.has(Math.round(whole.x)) : columns[0]?.item.cell.isTotal;
    const edge = isFirm ? firm : thin;
    const inner = (row: Rect) => columns.slice(1).map(({ area }) => start(crossing(area, row)));
    edge.push(start(crossing(whole, isFirm || !block.over ? head : names)));
    if (block.over) thin.push(top(crossing(whole, above)));
    if (block.above) thin.push(top(crossing(whole, names)));
    thin.push(...inner(names));
    for (const { item, area } of rows.filter((row) => row.item.kind !== 'heading')) {
      const under = item.kind && columns.find((one) => one.item === block.totalsUnder)?.area;
      const line = lineOf(block, area);
      if (under) thin.push(...[under, after(under, 0)].map((one) => start(crossing(one, area))));
      else edge.push(start(crossing(whole, area)));
      if (!item.kind)
        thin.push(...inner(line), ...(block.above ? [top(crossing(whole, line))] : []));
    }
  }
  const isFolded = blocks.some(({ block }) => block.above);
  for (const [at, { item, area }] of rows.entries()) {
    const isFirm = at === 0 || item.kind || rows[at - 1]?.item.kind === 'total' || isFolded;
    (isFirm ? firm : thin).push(top(area));
  }
  const { strong, pale } = part.table.hue;
  // With no tints, only the lines set the totals apart.
  const least = pale ? FIRM.tinted : FIRM.bare;
  return [
    lines(thin, { stroke: theme.rule, weight: THIN }),
    lines(firm, { stroke: strong, weight: Math.max(least, theme.weights.edge) }),
    rectangle(frame, { stroke: strong, weight: Math.max(least, theme.weights.divider) }, CORNERS),
  ];
}

function columnHeadings(part: Part, grid: Grid, theme: Theme): Drawings {
  const { head, over, above, names, blocks } = grid;
  const draw = (all: readonly { item: Heading; area: Rect }[], size: number, colour?: string) => {
    const placed = all.map(({ item, area }) => ({ item, ...underFigure(item, area) }));
    const titled = placed.filter(({ item }) => item.title ?? item.note);
    return [
      placed.map(({ item, figure, words }) => [
        item.figure && drawIn(figure, item.figure.box, theme),
        item.isToWrite && drawIn(words, writingLine(theme, { margin: [0.6, 1.2] }), theme),
      ]),
      drawWords(
        titled.map(({ item, words }) => ({ words: item, area: words })),
        { size, align: 'centre', colour },
        theme,
      ),
    ];
  };
  const spans = spansOf(part.blocks).flatMap(({ over: item, x, width }) =>
    item ? { item, area: { ...over, x: part.side + x, width } } : [],
  );
  const upper = blocks.flatMap(({ block, area }) =>
    block.above ? { item: block.above, area: crossing(area, above) } : [],
  );
  const columns = blocks.flatMap((one) =>
    one.columns.map(({ item, area }) => ({
      item,
      area: crossing(area, one.block.over ? names : head),
    })),
  );
  const corner = { item: { title: part.table.corner }, area: { ...head, width: part.side } };
  return [
    draw([corner], 3.3, theme.soft),
    draw(spans, 4.8),
    draw(upper, 3.4),
    draw(columns, spans.length > 0 ? 3.4 : Math.min(5.2, part.typeSize + 0.4)),
  ];
}

function rowHeadings(part: Part, { rows }: Grid, theme: Theme): Drawings {
  const { table, side, typeSize: size } = part;
  const placed = rows.map(({ item, area }) => ({
    item,
    ...besideFigure(item, { ...area, width: reachOf(item, part) }),
  }));
  const isNumbered = table.rows.every(({ kind, title = '' }) => kind ?? /^\p{N}+$/u.test(title));
  const align = isNumbered ? 'centre' : 'start';
  const isReaching = reachOf({ kind: 'total' }, part) > side;
  const ofKind = (kind: Row['kind'], look: Omit<Parameters<typeof drawWords>[1], 'size'>) => {
    const some = placed.filter(({ item }) => item.kind === kind);
    const all = some.map(({ item, words }) => ({ words: item, area: words }));
    return drawWords(all, { ...look, size }, theme).map((words, at) => [some[at], words] as const);
  };
  const drawn = new Map([
    ...ofKind('heading', { colour: table.hue.strong }),
    ...ofKind(undefined, { align }),
    ...ofKind('total', { align: isReaching ? 'end' : align }),
  ]);
  // In the order that they are read.
  return placed.map((row) => [
    row.item.figure && drawIn(row.figure, row.item.figure.box, theme),
    drawn.get(row),
    row.item.isToWrite &&
      row.words.height > TALL &&
      drawIn(row.words, writingLine(theme, { margin: [0, 0, row.words.height * 0.32] }), theme),
  ]);
}
