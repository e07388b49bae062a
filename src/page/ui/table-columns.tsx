// The columns of the table, and the menu above each that says what it holds.
import {
  COLUMNS,
  FIELD,
  fieldsIn,
  hasList,
  isField,
  kindOf,
  type Column,
  type Role,
  type Row,
} from '../model/deck.js';
import { columnOrder } from '../model/list.js';
import { moveColumn, read, setRole, tabled } from '../state/lists.js';
import { deck } from '../state/library.js';
import { Menu } from './inputs.js';
import { COLUMN_LABELS, columnLabel } from './labels.js';

const ALWAYS: readonly Column[] = ['picture', 'letter', 'count'];
const { letter, ...besideLetter } = COLUMN_LABELS;
/** `more` is a further column of the front. */
const MENU = { letter, more: 'More of the word', ...besideLetter, skip: 'Left out' };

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

export function shownColumns(rows: readonly Row[], hasAll: boolean, hasSounds: boolean): Shown[] {
  const { columns: own = [] } = tabled.value;
  const fromText = (read.value?.columns ?? [])
    .map((column, at, all) => {
      const isJoined =
        column.role !== 'skip' && all.findIndex(({ role }) => role === column.role) < at;
      return { ...column, at, isFilled: true, isJoined };
    })
    .filter(({ role, heading }) => role !== 'skip' || heading !== undefined);
  const isFilled = (role: Column) =>
    rows.some((row) => row[role] && (role !== 'count' || row[role] !== '1'));
  const isWanted = (role: Column) =>
    (role === 'sounds' ? hasSounds : hasAll || ALWAYS.includes(role)) ||
    rows.some((row) => row[role] !== undefined);
  const shownAs = (role: Column): Shown =>
    fromText.find((one) => one.role === role) ?? {
      role,
      heading: isField(role) ? columnLabel(role) : undefined,
      isFilled: !['picture', 'backPicture', 'sounds'].includes(role) && isFilled(role),
    };
  const placed = columnOrder(tabled.value);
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
export function cellSpans(columns: readonly Shown[]): (Shown & { span: number })[] {
  const spans: (Shown & { span: number })[] = [];
  for (const column of columns) {
    const last = spans.at(-1);
    if (column.isJoined && last?.role === column.role) last.span++;
    else spans.push({ ...column, span: 1 });
  }
  return spans;
}

/** Those that have cells of their own. */
export function typedIn(columns: readonly Shown[]): Column[] {
  return columns.flatMap(({ role, isJoined }) => (role === 'skip' || isJoined ? [] : role));
}

/** A role moves from one column to another, so a menu is known by its place. */
export function Headings({ columns }: { columns: readonly Shown[] }) {
  const filled = columns.filter(({ isFilled }) => isFilled);
  const hasMenus = hasList(deck.value) && filled.length > 1;
  const order = typedIn(columns);
  const choose = ({ role, at, heading }: Shown, choice: string) => {
    const named = COLUMNS.find((one) => one === choice) ?? 'skip';
    const field = `${FIELD}${heading || MENU[kindOf(role)]}` as const;
    const next = choice === 'more' ? 'letter' : choice === 'field' ? field : named;
    if (at !== undefined && (read.value?.columns.length ?? 0) > 1)
      setRole(at, next, choice === 'more');
    else if (role !== 'skip') moveColumn(order, role, next, choice === 'more');
  };
  return columns.map((column) => {
    const place = filled.indexOf(column);
    return (
      <th key={place < 0 ? column.role : place} scope="col" class={kindOf(column.role)}>
        {hasMenus && place >= 0 ? (
          <Menu
            aria-label={`What column ${place + 1} holds`}
            options={Object.entries(MENU)}
            value={column.isJoined && column.role === 'letter' ? 'more' : kindOf(column.role)}
            onChoose={(value) => choose(column, value)}
          />
        ) : (
          MENU[kindOf(column.role)]
        )}
        {column.heading && <i dir="auto">{column.heading}</i>}
      </th>
    );
  });
}
