// Says where the tiles aren't of the usual size, and where another size would keep a name whole.
import { info, msg, setting, type Diagnostic } from '../../base/diagnostics.js';
import { formatLength, formatList, quote } from '../../base/format.js';
import type { Room } from '../../drawing/artwork.js';
import { TILE_SIZE } from '../tiles/keys.js';
import type { Entry } from './block.js';
import { tileToHold, type Plan } from './plan.js';
import { TILE } from './word.js';

export function adviceOnSize(
  entries: readonly (Entry & { text: string })[],
  plan: Plan,
  asked: number,
  room: Room,
): Diagnostic[] {
  const mats = entries.map((entry) => ({ ...entry, ...plan.shapeOf(entry) }));
  const listed = (some: typeof mats) => formatList(some.map(({ text }) => quote(text)));
  const smaller = mats.filter(({ unit }) => unit < plan.tile / TILE);
  if (plan.tile < asked || smaller.length > 0) {
    const others = smaller.length > 0 ? `, and smaller for ${listed(smaller)}` : '';
    const size = `the tiles are ${formatLength(plan.tile)}${others}, to suit the paper`;
    return [info('assumed', msg`${size}; for one size of your own, use ${TILE_SIZE}`)];
  }
  const { width } = (room.turned ?? room).printable;
  const broken = mats
    .filter(({ kind, rows }) => kind !== 'words' && rows.length > 1)
    .map((mat) => ({ ...mat, whole: tileToHold(mat.squares, width) ?? Infinity }))
    .filter(({ whole }) => whole < asked);
  if (broken.length === 0) return [];
  const size = broken.reduce((least, { whole }) => Math.min(least, whole), asked);
  const cure = setting(TILE_SIZE.key, `${size}mm`);
  return [info('no-room', msg`to keep ${listed(broken)} on one row, use ${cure}`)];
}
