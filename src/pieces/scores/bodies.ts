// What stands under a sheet's title: a part of the table, and the key to the letters' values.
import { fitError, setting, type DiagnosticError } from '../../base/diagnostics.js';
import { formatLength } from '../../base/format.js';
import type { Size } from '../../base/lengths.js';
import type { Room } from '../../drawing/artwork.js';
import { group, type Drawings } from '../../drawing/drawing.js';
import { chunks, timesIn } from '../../drawing/geometry.js';
import type { Theme } from '../../theme/theme.js';
import { remedyHint } from '../../settings/remedies.js';
import { drawTable, heightOf } from './table/draw.js';
import { fitTable } from './table/fit.js';
import type { Table } from './table/model.js';
import type { ValueKey } from './value-key.js';

/** For the outer half of the table's frame. */
const EDGE = 0.3;
/** Less has no room for a title and a date. */
const NARROWEST = 50;
const OVER_KEY = 1.5;

export interface Bodies {
  readonly isSplit: boolean;
  /** Some column is narrower than it should be to write in. */
  readonly isSqueezed: boolean;
  readonly parts: readonly (() => Drawings)[];
  /** A key that would crowd out the table follows it, on sheets of its own. */
  readonly keyParts: readonly (() => Drawings)[];
}

export function bodiesOf(
  table: Table,
  valueKey: ValueKey | undefined,
  { width, height }: Size,
  theme: Theme,
): Bodies | undefined {
  if (width < NARROWEST) return undefined;
  const key = valueKey?.(width) ?? { rows: [], rowHeight: 0 };
  const stacked = (rows: typeof key.rows) =>
    rows.map((draw, at) => group({ y: at * key.rowHeight }, draw()));
  const fitOver = (foot: number) =>
    fitTable(table, { width: width - 2 * EDGE, height: height - 2 * EDGE - foot }, theme);
  const keyHeight = OVER_KEY + key.rows.length * key.rowHeight;
  const withKey = key.rows.length > 0 && keyHeight <= height / 3 ? fitOver(keyHeight) : undefined;
  const fitted = withKey ?? fitOver(0);
  if (!fitted || key.rowHeight > height) return undefined;
  const apart =
    withKey || key.rows.length === 0 ? [] : chunks(key.rows, timesIn(height, key.rowHeight));
  return {
    isSplit: fitted.isSplit,
    isSqueezed: fitted.parts.some(({ blocks }) =>
      blocks.some(({ columns }) => columns.some(({ item, size }) => size < item.cell.width - 0.01)),
    ),
    parts: fitted.parts.map((part) => () => [
      group({ x: EDGE, y: EDGE }, drawTable(part, theme)),
      withKey && group({ y: 2 * EDGE + heightOf(part) + OVER_KEY }, stacked(key.rows)),
    ]),
    keyParts: apart.map((rows) => () => stacked(rows)),
  };
}

/** `fitsIn` tries the sheet in another room, and `smaller` are any other keys that would help. */
export function noRoomError(
  size: Size,
  room: Room,
  fitsIn: (room: Room) => unknown,
  smaller: readonly string[] = [],
): DiagnosticError {
  const left = { width: Math.max(0, size.width), height: Math.max(0, size.height) };
  const widest = { ...room, page: room.widestPage, printable: room.widestPage };
  const keys = [...smaller, ...(fitsIn(widest) ? ['print.margin'] : [])];
  const remedies = {
    smaller: keys.map((key) => setting(key)),
    larger: [setting('print.paper')],
    other:
      Math.min(left.width, left.height) > NARROWEST
        ? 'fewer columns or gates, or shorter titles'
        : undefined,
  };
  return fitError(
    `not even one row fits under its headings in the ${formatLength(left)} that a score sheet has on this paper`,
    remedyHint(remedies, room.setByStock),
  );
}
