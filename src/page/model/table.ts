// What is done to a table's rows: moving text from column to column, and pasting cells.
import { group } from 'd3-array';
import { isLined } from '../../base/traits.js';
import { COLUMNS, fieldsIn, type Column, type Role, type Row } from './deck.js';

/**
 * One column is always the front. Text joins any that has its role, while the front and the other
 * roles change places with it, unless it `isAdded` to the front.
 */
export function withRole(roles: readonly Role[], at: number, role: Role, isAdded = false): Role[] {
  const isOnlyFront =
    roles[at] === 'letter' && roles.filter((one) => one === 'letter').length === 1;
  const joins = role === 'skip' || isAdded || (isLined(role) && !isOnlyFront);
  const holder = joins ? -1 : roles.indexOf(role);
  const next = roles.map((one, place) => (place === holder ? (roles[at] ?? one) : one));
  next[at] = role;
  if (next.includes('letter') || next.includes('picture')) return next;
  const other = next.findIndex((one, place) => place !== at && one !== 'skip');
  return next.with(other < 0 ? Number(at === 0 && next.length > 1) : other, 'letter');
}

/** Each text goes to the role at its place, and those of one role are joined. */
function cellsFrom(roles: readonly Role[], texts: readonly (string | undefined)[]) {
  const cells: { [Name in Column]?: string } = {};
  for (const [at, role] of roles.slice(0, texts.length).entries()) {
    if (role === 'skip') continue;
    const lines = [cells[role], texts[at]].filter(Boolean);
    cells[role] = lines.join(role === 'letter' ? ' ' : '\n') || undefined;
  }
  return cells;
}

/** Moves the text of each column in `from` to the one at its place in `to`. */
export function withColumnsMoved(row: Row, from: readonly Column[], to: readonly Role[]): Row {
  const still = [...COLUMNS, ...fieldsIn(row)].filter((one) => !from.includes(one) && row[one]);
  const texts = [...from, ...still].map((column) => row[column]);
  const { letter = '', ...cells } = cellsFrom([...to, ...still], texts);
  return { id: row.id, letter, ...cells };
}

/** What goes with the text of another column, wherever that is pasted. */
const BELONGINGS = [
  ['picture', 'letter'],
  ['sounds', 'letter'],
  ['backPicture', 'back'],
] as const;

/** As in a spreadsheet: its lines run down from row `first`, and its cells along `roles`. */
export function withCellsPasted(
  rows: readonly Row[],
  first: number,
  roles: readonly Role[],
  lines: readonly (readonly string[])[],
  newId: string,
): Row[] {
  const below = rows.slice(first);
  const plain = (text = '') => text.trim().toLowerCase();
  const owned = BELONGINGS.map(([column, owner]) => ({
    column,
    owner,
    byText: group(below, (row) => plain(row[owner])),
  }));
  const pasted = lines.map((texts, down): Row => {
    const cells = cellsFrom(roles, texts);
    const old = below[down];
    for (const { column, owner, byText } of owned) {
      // A picture that had no word is being given one.
      if (!(owner in cells) || column in cells || (old?.[column] && !old[owner])) continue;
      cells[column] = cells[owner] && byText.get(plain(cells[owner]))?.shift()?.[column];
    }
    const row = { id: `${newId}-${down}`, ...old, ...cells };
    return { ...row, letter: row.letter ?? '' };
  });
  return rows.toSpliced(first, lines.length, ...pasted);
}
