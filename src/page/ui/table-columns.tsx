// The columns of a table, and the menu above each that says what it holds.
import { act, sheets } from '../browser/live.js';
import { COLUMNS, FIELD, fieldsIn, hasRows, isField, kindOf } from '../model/deck.js';
import type { Column, Role } from '../model/deck.js';
import { columnsOf } from '../model/list.js';
import { withRole } from '../model/table.js';
import { Menu } from './inputs.js';
import { columnLabel, columnMenu } from './labels.js';
import type { ListView } from './list-view.js';

export interface Shown {
  readonly role: Role;
  /** Its place and its heading in the text or the file, if it is from there. */
  readonly at?: number;
  readonly heading?: string;
  /** It has text that could go in another column. */
  readonly isFilled: boolean;
  /** An earlier column has its role, and its text is typed there. */
  readonly isJoined?: boolean;
}

/** `wanted` are shown even if they are empty. */
export function shownColumns({ list, rows, read }: ListView, wanted: readonly Column[]): Shown[] {
  const rolesOf = (some: ReturnType<typeof columnsOf> = []) => [
    ...new Set(some.flatMap(({ role }) => (role === 'skip' ? [] : role))),
  ];
  const [own, placed] = [rolesOf(list?.columns), rolesOf(columnsOf(list))];
  const fromText = (read?.columns ?? [])
    .map((column, at, all) => {
      const isJoined =
        column.role !== 'skip' && all.findIndex(({ role }) => role === column.role) < at;
      return { ...column, at, isFilled: true, isJoined };
    })
    .filter(({ role, heading }) => role !== 'skip' || heading !== undefined);
  const isFilled = (role: Column) =>
    rows.some((row) => row[role] && (role !== 'count' || row[role] !== '1'));
  const isWanted = (role: Column) =>
    role === 'letter' || wanted.includes(role) || rows.some((row) => row[role] !== undefined);
  const shownAs = (role: Column): Shown =>
    fromText.find((one) => one.role === role) ?? {
      role,
      heading: isField(role) ? columnLabel(role) : undefined,
      isFilled: !['picture', 'backPicture', 'sounds'].includes(role) && isFilled(role),
    };
  const others = [...COLUMNS, ...new Set(rows.flatMap(fieldsIn))].filter(
    (role) => !placed.includes(role) && isWanted(role),
  );
  return [
    ...others.filter((role) => role === 'picture').map(shownAs),
    ...own.filter(isWanted).map(shownAs),
    ...fromText.filter(({ role }) => !own.some((one) => one === role)),
    ...others.filter((role) => role !== 'picture').map(shownAs),
  ];
}

/** Neighbours that are joined have one cell between them. */
export function cellSpans(columns: readonly Shown[]): (Shown & { place: number; span: number })[] {
  const spans: ReturnType<typeof cellSpans> = [];
  for (const [place, column] of columns.entries()) {
    const last = spans.at(-1);
    if (column.isJoined && last?.role === column.role) last.span++;
    else spans.push({ ...column, place, span: 1 });
  }
  return spans;
}

/** A role moves from one column to another, so a menu is known by its place. */
export function Headings({ view, columns }: { view: ListView; columns: readonly Shown[] }) {
  const { list, read, question, isWords } = view;
  const { look, fieldsUsed = [] } = sheets.value ?? {};
  const menu = columnMenu(view.name, look);
  const filled = columns.filter(({ isFilled }) => isFilled);
  const hasMenus = hasRows(list) && filled.length > 1;
  const order = columns.flatMap(({ role, isJoined }) => (role === 'skip' || isJoined ? [] : role));
  const choose = ({ role: from, at, heading }: Shown, choice: string) => {
    const named = COLUMNS.find((one) => one === choice) ?? 'skip';
    const field = `${FIELD}${heading || menu[kindOf(from)]}` as const;
    const isAdded = choice === 'more';
    const role = isAdded ? 'letter' : choice === 'field' ? field : named;
    const roles = read?.columns.map((column) => column.role) ?? [];
    // Text that has taken the table's columns goes with them.
    const isOfText = !list?.rows || question || from === 'skip';
    if (at !== undefined && roles.length > 1 && isOfText)
      view.readAs({ columns: withRole(roles, at, role, isAdded).map(kindOf).join() });
    else if (from !== 'skip') act({ type: 'moveColumn', ...view.at, order, from, role, isAdded });
  };
  return columns.map((column) => {
    const place = filled.indexOf(column);
    const isDesigned = fieldsUsed.some((name) => FIELD + name === column.role);
    const own = isDesigned ? { ...menu, field: 'In your design' } : menu;
    return (
      <th key={place < 0 ? column.role : place} scope="col" class={kindOf(column.role)}>
        {hasMenus && place >= 0 ? (
          <Menu
            aria-label={`What column ${place + 1}${isWords ? '' : ' of the names'} holds`}
            options={Object.entries(own)}
            value={column.isJoined && column.role === 'letter' ? 'more' : kindOf(column.role)}
            onChoose={(value) => choose(column, value)}
          />
        ) : (
          own[kindOf(column.role)]
        )}
        {column.heading && <i dir="auto">{column.heading}</i>}
      </th>
    );
  });
}
