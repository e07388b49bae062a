// Fits a table to a sheet. What one can't hold runs on, under the same headings.
import { sumOf } from '../../base/arrays.js';
import type { Size } from '../../base/lengths.js';
import { memoize } from '../../base/memoize.js';
import { rect } from '../../drawing/geometry.js';
import type { Theme } from '../../theme/theme.js';
import { besideFigure, reachOf } from './areas.js';
import { acrossSheets, headOf, sideWidths } from './columns.js';
import type { Part, Row, Table } from './model.js';
import { lengthAt, levelFor, splitEvenly, type Claim } from '../share.js';
import { LEAST_TYPE, heightAt } from './words.js';

const ROW = { least: 6, most: 60 };
/** Bands that nobody writes a score in grow more slowly than rows, and stop sooner. */
const BAND = { share: 0.8, most: 12 };
const TYPE = { least: 3.3, most: 6.5 };

type RowClaim = Claim & { readonly item: Row };

/** The first of those that keep the columns together, and then take the fewest sheets. */
export function bestOf<Option, Result extends { isSplit: boolean; parts: { length: number } }>(
  options: readonly Option[],
  attempt: (option: Option) => Result | undefined,
): Result | undefined {
  let best: Result | undefined;
  for (const option of options) {
    if (best?.parts.length === 1) break;
    const next = attempt(option);
    if (!next) continue;
    const isBetter =
      best?.isSplit === next.isSplit ? next.parts.length < best.parts.length : !next.isSplit;
    if (!best || isBetter) best = next;
  }
  return best;
}

/** Gives nothing where not even one row fits under its headings. `isSplit` if the columns take several sheets. */
export function fitTable(table: Table, room: Size, theme: Theme) {
  const typeSize = typeSizeFor(table, room);
  const fitBeside = memoize((side: number) => {
    const across = acrossSheets(table, room.width - side, theme);
    if (!across) return undefined;
    // Sheets that lie side by side have the same rows, at the same heights.
    const heads = across.map((blocks) => headOf(blocks, side, table, theme));
    const band = (name: keyof Part['head']): Claim => {
      const least = Math.max(...heads.map((head) => head[name]));
      return least > 0 ? { least, ...BAND } : { least, share: 0 };
    };
    const bands = { over: band('over'), above: band('above'), columns: band('columns') };
    const rows = table.rows.map((row) => claimOf(row, side, across, theme));
    const down = downSheets(rows, room.height - sumOf(Object.values(bands), ({ least }) => least));
    if (!down) return undefined;
    const level = Math.min(
      ...down.map((run) => levelFor([...Object.values(bands), ...run], room.height)),
    );
    const head = {
      over: lengthAt(bands.over, level),
      above: lengthAt(bands.above, level),
      columns: lengthAt(bands.columns, level),
    };
    const sized = down.map((run) => run.map((one) => ({ ...one, size: lengthAt(one, level) })));
    const parts = across.flatMap((blocks) =>
      sized.map((own) => ({ table, side, typeSize, head, blocks, rows: own })),
    );
    return { isSplit: across.length > 1, parts };
  });
  const { whole, broken } = sideWidths(table, room.width, typeSize, theme);
  const best = bestOf(whole, fitBeside);
  return best?.isSplit === false ? best : bestOf([...whole, ...broken], fitBeside);
}

/** It follows the height that a row is likely to get. */
function typeSizeFor(
  { rows, blocks, typeSize = TYPE.most }: Table,
  { width, height }: Size,
): number {
  const cells = blocks[0]?.columns.map(({ cell }) => cell.heightAt?.(width / 2) ?? 0) ?? [];
  const sheets = Math.ceil((rows.length * Math.max(ROW.least, ...cells)) / height);
  const row = (sheets * height) / (rows.length + sheets);
  return Math.max(TYPE.least, Math.min(typeSize, 1.9 + row * 0.17));
}

function claimOf(row: Row, side: number, across: Part['blocks'][], theme: Theme): RowClaim {
  const reach = Math.min(...across.map((blocks) => reachOf(row, { side, blocks })));
  const { words } = besideFigure(row, rect(0, 0, reach, 0));
  const forWords = Math.max(
    ROW.least,
    heightAt(row, words.width, LEAST_TYPE, theme) - words.height,
  );
  if (row.kind === 'heading') return { item: row, least: forWords, ...BAND };
  if (row.kind === 'total') return { item: row, least: forWords, share: 1, most: ROW.most };
  const blocks = across.flat();
  const lines = blocks.some(({ block }) => block.above) ? 2 : 1;
  const forCells = blocks.flatMap(({ columns }) =>
    columns.map(({ item, size }) => (row.cell ?? item.cell).heightAt?.(size) ?? 0),
  );
  const least = Math.max(forWords, lines * ROW.least, ...forCells);
  return { item: row, least, share: lines, most: ROW.most };
}

/** A section stays whole if that costs no sheet. No heading is parted from its rows, nor a total from its own. */
function downSheets(rows: readonly RowClaim[], room: number): RowClaim[][] | undefined {
  const kindAt = (at: number) => rows[at]?.item.kind;
  let heading: RowClaim[] = [];
  const headingsAbove = rows.map((row) => {
    if (row.item.kind !== 'heading') return heading;
    heading = [row];
    return [];
  });
  const startingAt = (canStartAt: (at: number) => boolean) =>
    splitEvenly(rows, room, {
      sizeOf: ({ least }) => least,
      canStartAt,
      repeatedAt: (at) => headingsAbove[at] ?? [],
    });
  const fewest =
    startingAt((at) => kindAt(at - 1) !== 'heading' && kindAt(at) !== 'total') ??
    startingAt(() => true);
  const bySection = startingAt((at) => kindAt(at - 1) !== 'heading' && kindAt(at) === 'heading');
  return bySection && bySection.length === fewest?.length ? bySection : fewest;
}
