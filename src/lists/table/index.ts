// Tables in, letter rows out. Each step reads what is certain, and asks about the rest: which table,
// which rows are items, what each column holds, and how many faces a cell has.
import { deckError, msg, setting, usageError } from '../../base/diagnostics.js';
import type { Diagnostics, Place } from '../../base/diagnostics.js';
import { formatList, quote } from '../../base/format.js';
import { checkLimit } from '../../base/limits.js';
import type { ListKind } from '../../base/traits.js';
import type { LetterRow } from '../contents.js';
import { listKindOf } from '../headings.js';
import { Question, warnOfUnused, type TableOptions } from '../options.js';
import { rowsQuoted, type Grid, type Table } from '../parse/grid.js';
import { splitFaces } from './cells.js';
import { certainRoles, columnsOf } from './columns.js';
import { fromHeader, headerSigns } from './header.js';
import { menuFor } from './menu.js';
import { pupilsNames } from './names.js';
import { everyCell, letterRows } from './rows.js';
import { itemsIn } from './strays.js';

export function readTables(
  tables: readonly Table[],
  file: Place,
  given: TableOptions,
  diagnostics: Diagnostics,
): LetterRow[] {
  if (tables[0]?.name === undefined) warnOfUnused(['sheet'], given, file, diagnostics);
  const sheets = tables.flatMap(({ name, isHidden }) => (isHidden ? [] : (name ?? [])));
  const rows: LetterRow[] = [];
  for (const table of chooseTables(tables, file, given)) {
    const grid = table.grid(given);
    diagnostics.warnings.push(...(grid.warnings ?? []));
    rows.push(...readGrid(grid, sheets, given, diagnostics));
    checkLimit('rows', rows.length, file);
  }
  return rows;
}

function chooseTables(
  tables: readonly Table[],
  file: Place,
  { sheet }: TableOptions,
): readonly Table[] {
  const shown = tables.filter(({ isHidden }) => !isHidden);
  const all = shown.filter(({ isAside }) => !isAside);
  const namesOf = (some: readonly Table[]) => formatList(some.map(({ name = '' }) => quote(name)));
  if (sheet === undefined || tables[0]?.name === undefined) {
    if (shown.length < 2) return shown;
    const answers = shown.map(({ name }) => ({ sheet: name }));
    if (all.length > 1) answers.splice(all[1]?.isContinued ? 0 : 2, 0, { sheet: 'all' });
    throw new Question({ place: file }, `it has several lists: ${namesOf(shown)}`, answers);
  }
  const plain = (text = '') => text.trim().toLowerCase();
  const named =
    tables.find(({ name }) => name === sheet) ??
    tables.find(({ name }) => plain(name) === plain(sheet));
  if (named || plain(sheet) === 'all') return named ? [named] : all;
  const hint = `choose from ${namesOf(tables)}`;
  throw usageError('unknown-name', { option: 'sheet' }, `there is no sheet ${quote(sheet)}`, hint);
}

function readGrid(
  whole: Grid,
  sheets: string[],
  given: TableOptions,
  diagnostics: Diagnostics,
): LetterRow[] {
  const grid = itemsIn(fromHeader(whole, given, diagnostics), given, diagnostics);
  const [first] = grid.rows;
  if (!first) return [];
  const signs = headerSigns(grid);
  const isSaid = given.columns ?? /cells|lines/.test(given.split ?? '');
  const hasHeader = signs === 'sure' || signs === 'likely';
  const body = grid.rows.slice(Number(hasHeader));
  const columns = columnsOf(hasHeader ? first : undefined, body);
  const used = columns.filter(({ holds }) => holds !== 'nothing');
  if ((isSaid || used.length < 2) && (signs === 'likely' || signs === 'possible')) {
    const answers: TableOptions[] = [{ header: first.number }, { header: 'none' }];
    const reason = `${rowsQuoted([first])} could be a heading, or something to print`;
    throw new Question(grid, reason, hasHeader ? answers : answers.toReversed());
  }
  if (body.length === 0) return [];
  const table = {
    headings: columns.map((one) => (used.includes(one) ? one.heading : undefined)),
    firstRow: whole.header ? undefined : { number: first.number, isHeader: hasHeader },
    sheets,
  };
  const facesIn = (rows: LetterRow[], listOf?: ListKind) => {
    const layout = { ...table, listOf };
    return splitFaces(rows, grid, given).map((row) => ({ ...row, table: layout }));
  };
  if (given.split === 'cells') return facesIn(everyCell(columns, body, grid));

  const roles = given.columns ?? (signs === 'likely' ? undefined : certainRoles(columns, grid));
  if (!roles) throw menuFor(grid, columns, signs);
  const tooMany = msg`${setting('columns')} names more columns than the ${columns.length} found`;
  if (roles.findLastIndex((role) => role !== 'skip') >= columns.length) {
    const hint = 'name fewer, or leave it out to see how the file can be read';
    throw deckError('invalid', grid.place, tooMany, hint);
  }
  const ignored = used.flatMap(({ at, name }) => ((roles[at] ?? 'skip') === 'skip' ? name : []));
  if (ignored.length > 0)
    diagnostics.warn('left-out', grid.place, `ignored column ${formatList(ignored)}`);
  const rows = letterRows(body, roles, grid, given);
  const [front, back] = [columns[roles.indexOf('letter')], columns[roles.indexOf('back')]];
  const listOf = roles.includes('value')
    ? undefined
    : listKindOf(front?.heading ?? '', back?.heading);
  const isRegister = listOf === 'names' && !given.split;
  return facesIn(isRegister ? pupilsNames(rows, columns, roles, grid, given) : rows, listOf);
}
