// What stands under a sheet's title: a part of the table, and the key to the letters' values.
import { sumOf } from '../../base/arrays.js';
import { fitError, setting, type DiagnosticError } from '../../base/diagnostics.js';
import { formatLength } from '../../base/format.js';
import type { Size } from '../../base/lengths.js';
import { column, flow, heightFor } from '../../boxes/index.js';
import { tableBox } from '../../boxes/table/draw.js';
import { fitTable } from '../../boxes/table/fit.js';
import type { Table } from '../../boxes/table/model.js';
import type { Room } from '../../drawing/artwork.js';
import { remedyHint } from '../../settings/remedies.js';
import type { Theme } from '../../theme/theme.js';
import type { ValueKey } from './value-key.js';

/** For the outer half of the table's frame. */
const EDGE = 0.3;
/** Less has no room for a title and a date. */
const NARROWEST = 50;
const OVER_KEY = 1.5;

export function bodiesOf(
  table: Table,
  valueKey: ValueKey | undefined,
  { width, height }: Size,
  theme: Theme,
) {
  if (width < NARROWEST) return undefined;
  const key = valueKey?.(width) ?? [];
  const heights = key.map((one) => heightFor(one, width, theme));
  const fitOver = (foot: number) =>
    fitTable(table, { width: width - 2 * EDGE, height: height - 2 * EDGE - foot }, theme);
  const keyHeight = OVER_KEY + sumOf(heights, Number);
  const withKey = key.length > 0 && keyHeight <= height / 3 ? fitOver(keyHeight) : undefined;
  const fitted = withKey ?? fitOver(0);
  if (!fitted || heights.some((one) => one > height)) return undefined;
  return {
    isSplit: fitted.isSplit,
    // Some column is narrower than it should be to write in.
    isSqueezed: fitted.parts.some(({ blocks }) =>
      blocks.some(({ columns }) => columns.some(({ item, size }) => size < item.cell.width - 0.01)),
    ),
    parts: fitted.parts.map((part) =>
      column(
        { align: 'start' },
        { ...tableBox(part, theme), margin: EDGE },
        withKey && [{ height: OVER_KEY }, key],
      ),
    ),
    // A key that would crowd out the table follows it, on sheets of its own.
    keyParts: withKey ? [] : flow(key, { width, height }, theme),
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
