// The columns of the table, and the menu above each that says what it holds.
import { COLUMNS, hasList, type Column, type Role, type Row } from '../model/deck.js';
import { columnOrder } from '../model/list.js';
import { moveColumn, read, setRole, tabled } from '../state/lists.js';
import { deck } from '../state/library.js';
import { Menu } from './inputs.js';
import { COLUMN_LABELS } from './labels.js';

const ALWAYS: readonly Column[] = ['picture', 'letter', 'count'];
const ROLE_LABELS = { ...COLUMN_LABELS, skip: 'Left out' };
const ROLES: readonly Role[] = [
  'letter',
  'back',
  ...COLUMNS.filter((one) => one !== 'letter' && one !== 'back'),
  'skip',
];

export interface Shown {
  readonly role: Role;
  /** Its place and its heading in the text or the file, if it is from there. */
  readonly at?: number;
  readonly heading?: string;
  /** It has text that could go in another column. */
  readonly isFilled: boolean;
}

export function shownColumns(rows: readonly Row[], hasAll: boolean, hasSounds: boolean): Shown[] {
  const { columns: own = [] } = tabled.value;
  const fromText = (read.value?.columns ?? [])
    .map((column, at) => ({ ...column, at, isFilled: true }))
    .filter(({ role, heading }) => role !== 'skip' || heading !== undefined);
  const isFilled = (role: Column) =>
    rows.some((row) => row[role] && (role !== 'count' || row[role] !== '1'));
  const isWanted = (role: Column) =>
    (role === 'sounds' ? hasSounds : hasAll || ALWAYS.includes(role)) ||
    rows.some((row) => row[role] !== undefined);
  const shownAs = (role: Column): Shown =>
    fromText.find((one) => one.role === role) ?? {
      role,
      isFilled: !['picture', 'backPicture', 'sounds'].includes(role) && isFilled(role),
    };
  const placed = columnOrder(tabled.value);
  const others = COLUMNS.filter((role) => !placed.includes(role) && isWanted(role));
  return [
    ...others.filter((role) => role === 'picture').map(shownAs),
    ...own.filter(isWanted).map(shownAs),
    ...fromText.filter(({ role }) => !own.some((one) => one === role)),
    ...others.filter((role) => role !== 'picture').map(shownAs),
  ];
}

/** A role moves from one column to another, so a menu is known by its place. */
export function Headings({ columns }: { columns: readonly Shown[] }) {
  const filled = columns.filter(({ isFilled }) => isFilled);
  const hasMenus = hasList(deck.value) && filled.length > 1;
  const order = columns.flatMap(({ role }) => (role === 'skip' ? [] : role));
  const choose = ({ role, at }: Shown, value: string) => {
    const next = ROLES.find((one) => one === value) ?? role;
    if (at !== undefined && (read.value?.columns.length ?? 0) > 1) setRole(at, next);
    else if (role !== 'skip') moveColumn(order, role, next);
  };
  return columns.map((column) => {
    const place = filled.indexOf(column);
    return (
      <th key={place < 0 ? column.role : place} scope="col" class={column.role}>
        {hasMenus && place >= 0 ? (
          <Menu
            aria-label={`What column ${place + 1} holds`}
            options={ROLES.map((value) => ({ value, text: ROLE_LABELS[value] }))}
            value={column.role}
            onChoose={(value) => choose(column, value)}
          />
        ) : (
          ROLE_LABELS[column.role]
        )}
        {column.heading && <i dir="auto">{column.heading}</i>}
      </th>
    );
  });
}
