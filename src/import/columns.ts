// Decides which column holds what, or stops and asks.
import { refuse, type Findings } from '../base/findings.js';
import { looksNumeric } from '../base/numbers.js';
import { phrase, setting, type Phrase } from '../base/phrase.js';
import type { Place } from '../base/place.js';
import { quote, series } from '../base/wording.js';
import { meaningOf, type Meaning, type Role } from './column-names.js';
import type { Cell } from './row.js';

export interface Column {
  readonly heading: Cell;
  /** The cells under the heading that aren't empty. */
  readonly cells: readonly Cell[];
}

/** A role for each column, from its heading and, where that is vague, its cells. */
export function rolesFromHeadings(
  columns: readonly Column[],
  place: Place,
  findings: Findings,
): Role[] {
  const meanings = columns.map((column) => plainMeaning(column, columns));
  const roles = meanings.map((meaning): Role =>
    meaning === 'letter' || meaning === 'count' || meaning === 'value' ? meaning : 'skip',
  );
  const unknown = columns.filter((column, at) => !meanings[at] && column.cells.length > 0);
  const named = (some: readonly Column[]) => series(some.map((column) => nameOf(column, columns)));
  const stop = (message: string): never => refuse(place, message, columnsHint(columns, roles));

  if (!roles.includes('letter')) {
    const [texts, ...others] = unknown.filter((column) => !isNumeric(column));
    if (!texts || others.length > 0) return stop("can't tell which column holds the letters");
    roles[columns.indexOf(texts)] = 'letter';
    findings.note(place, `took the letters from column ${named([texts])}`);
  }
  for (const role of ['letter', 'count', 'value'] as const) {
    const rivals = columns.filter((_, at) => roles[at] === role);
    if (rivals.length > 1) stop(`columns ${named(rivals)} could each be the ${role}`);
  }
  const numeric = unknown.filter(isNumeric);
  if (!roles.includes('count') && numeric.length > 0) {
    stop(
      `no column is known to be the count, and ${named(numeric)} ${numeric.length > 1 ? 'are' : 'is'} full of numbers`,
    );
  }
  // An unquoted decimal comma spills 2,5 into a column with no heading.
  const spilt = numeric.find(
    (column) => column.heading === '' && roles[columns.indexOf(column) - 1] === 'value',
  );
  if (spilt) stop(`column ${named([spilt])} has no heading, and could be the values' decimals`);
  return roles;
}

function plainMeaning(column: Column, all: readonly Column[]): Meaning | undefined {
  const meaning = meaningOf(column.heading);
  if (column.cells.length === 0 && meaning !== 'count') return undefined;
  const isTaken = (role: Meaning) => all.some(({ heading }) => meaningOf(heading) === role);
  if (meaning === 'pieces') {
    const role = isNumeric(column) ? 'count' : 'letter';
    return isTaken(role) ? undefined : role;
  }
  if (meaning === 'number') {
    const mayNumberRows = column.cells.every((cell, at) => Number(cell) === at + 1);
    const isProduct = /total/i.test(String(column.heading));
    return isTaken('count') || mayNumberRows || isProduct ? undefined : 'count';
  }
  return meaning;
}

function isNumeric({ cells }: Column): boolean {
  return cells.filter(looksNumeric).length * 2 > cells.length;
}

export function nameOf(column: Column, all: readonly Column[]): string {
  return column.heading === '' ? String(all.indexOf(column) + 1) : quote(String(column.heading));
}

/** Suggests a `columns` option of the right shape for this table. */
export function columnsHint(columns: readonly Column[], known: readonly Role[] = []): Phrase {
  const unused = new Set<Role>(['letter', 'count', 'value']);
  const settled = columns.slice(0, 12).map((_, at) => {
    const role = known[at] ?? 'skip';
    return unused.delete(role) ? role : undefined;
  });
  const example = settled.map((role, at) => {
    const column = columns[at];
    const fitting: Role[] = column && isNumeric(column) ? ['count', 'value'] : ['letter'];
    return role ?? fitting.find((candidate) => unused.delete(candidate)) ?? 'skip';
  });
  if (unused.has('letter'))
    return phrase`add a column of letters, or name the one that has them with ${setting('columns')}`;
  return phrase`say what each column holds (letter, count, value or skip), such as ${setting('columns', example)}`;
}
