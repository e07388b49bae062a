// Tables in, letter rows out. Each step reads what is certain, and asks about the rest: which table,
// which rows are items, what each column holds, and how many faces a cell has.
import { deckError, msg, setting, usageError } from '../../base/diagnostics.js';
import type { Diagnostics, Place } from '../../base/diagnostics.js';
import { formatList, quote } from '../../base/format.js';
import { checkLimit } from '../../base/limits.js';
import type { ListKind } from '../../base/traits.js';
import type { LetterRow } from '../contents.js';
import { listKindOf } from '../headings.js';
import { Question, warnOfUnused, type Purpose, type TableOptions } from '../options.js';
import { gridIfSound, rowsQuoted, textsOf, type Grid, type Table } from '../parse/grid.js';
import { fromBlocks, unfolded } from './blocks.js';
import { splitFaces } from './cells.js';
import { certainRoles } from './certain.js';
import { columnsOf, type Column } from './columns.js';
import { asDesigned, rolesFor, usesOf, withHeaderFor } from './designed.js';
import { fromHeader, headerSigns } from './header.js';
import { inLook, rolesInLook } from './looks.js';
import { withoutMarkup } from './markup.js';
import { menuFor } from './menu.js';
import { pupilsNames } from './names.js';
import { withMarkedAnswers } from './quiz.js';
import { everyCell, letterRows } from './rows.js';
import { itemsIn, withFronts, withSurePictures, withoutTotals } from './strays.js';

const UNPRINTED = { skip: 'ignored column', field: 'kept, but did not print, column' };
/** So many of a file's lists are looked at, to tell whether they are one. */
const LISTS_COMPARED = 3;

export function readTables(
  tables: readonly Table[],
  file: Place,
  given: TableOptions,
  diagnostics: Diagnostics,
  purpose: Purpose = {},
): LetterRow[] {
  if (tables[0]?.name === undefined) warnOfUnused(['sheet'], given, file, diagnostics);
  const sheets = tables.flatMap(({ name, isHidden }) => (isHidden ? [] : (name ?? [])));
  const rows: LetterRow[] = [];
  const chosen = chooseTables(tables, file, given);
  try {
    for (const table of chosen) {
      rows.push(...readGrid(table.grid(given), sheets, given, diagnostics, purpose));
      checkLimit('rows', rows.length, file);
    }
  } catch (error) {
    const isOfColumns = error instanceof Question && error.answers.some(({ columns }) => columns);
    if (!isOfColumns || areAlike(chosen, given, 'in full')) throw error;
    const hint = msg`read one at a time with ${setting('sheet')}, or give each the same headings`;
    throw deckError('conflict', file, 'has lists with different columns', hint);
  }
  return rows;
}

/** Whether they have the same headings, or else none and as many columns. */
function areAlike(tables: readonly Table[], given: TableOptions, inFull?: 'in full'): boolean {
  const shapes = tables.slice(0, inFull ? undefined : LISTS_COMPARED).map((table) => {
    const grid = gridIfSound(table, given);
    if (!grid) return table;
    const { cells = [] } =
      grid.rows.find((row) => textsOf(row.cells).length > 1) ?? grid.rows[0] ?? {};
    const headings = textsOf(cells).slice(0, inFull ? undefined : 1);
    return headerSigns(grid) === 'sure' ? headings.join() : cells.length;
  });
  return new Set(shapes).size < 2;
}

function chooseTables(
  tables: readonly Table[],
  file: Place,
  given: TableOptions,
): readonly Table[] {
  const { sheet } = given;
  const shown = tables.filter(({ isHidden }) => !isHidden);
  const all = shown.filter(({ isAside }) => !isAside);
  const namesOf = (some: readonly Table[]) => formatList(some.map(({ name = '' }) => quote(name)));
  if (sheet === undefined || tables[0]?.name === undefined) {
    if (shown.length < 2) return shown;
    const answers = shown.map(({ name }) => ({ sheet: name }));
    if (all.length > 1) answers.splice(areAlike(all, given) ? 0 : 2, 0, { sheet: 'all' });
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
  { names: named = [], look, hasEmphasis }: Purpose,
): LetterRow[] {
  const pictured = withSurePictures(whole, given);
  const headed = withHeaderFor(pictured, named);
  const inRows = headed ?? fromBlocks(pictured, given);
  const grid = headed
    ? withoutTotals(fromHeader(headed, given), given)
    : itemsIn(unfolded(fromHeader(inRows, given)), given);
  for (const what of grid.skipped ?? [])
    diagnostics.warn('left-out', grid.place, `skipped ${what}`);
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
  const uses = usesOf(columns, named);
  const table = {
    headings: columns.map((one) =>
      used.includes(one) || uses[one.at]?.[0] ? one.heading : undefined,
    ),
    firstRow:
      (headed ? whole : inRows).header !== undefined
        ? undefined
        : { number: first.number, isHeader: hasHeader },
    sheets,
  };
  const facesIn = (rows: LetterRow[], listOf?: ListKind) => {
    const layout = { ...table, listOf };
    const faces = headed
      ? inLook(look, rows)
      : withoutMarkup(
          withMarkedAnswers(splitFaces(inLook(look, rows), grid, given)),
          grid,
          given,
          hasEmphasis,
        );
    return faces.map((row) => ({ ...row, table: layout }));
  };
  if (given.split === 'cells') return facesIn(everyCell(columns, body, grid));

  const said = given.columns;
  const certain = (some: readonly Column[]) =>
    (hasHeader ? rolesInLook(look, some) : undefined) ?? certainRoles(some, grid);
  const sure = () =>
    named[0] ? rolesFor(columns, certain, named, said) : (said ?? certain(columns));
  const roles = signs === 'likely' && !said ? undefined : sure();
  if (!roles) throw menuFor(grid, columns, used, body, signs, rolesInLook(look, columns));
  const tooMany = msg`${setting('columns')} names more columns than the ${columns.length} found`;
  if ((said ?? roles).findLastIndex((role) => role !== 'skip') >= columns.length) {
    const hint = 'name fewer, or leave it out to see how the file can be read';
    throw deckError('invalid', grid.place, tooMany, hint);
  }
  const written = letterRows(body, columns, roles, grid);
  const rows = withFronts(
    named[0] ? asDesigned(written, columns, uses) : written,
    body,
    grid,
    given,
    diagnostics,
  );
  const [front, back] = [columns[roles.indexOf('letter')], columns[roles.indexOf('back')]];
  const listOf =
    (headed ?? roles.includes('value'))
      ? undefined
      : listKindOf(front?.heading ?? '', back?.heading);
  const isRegister =
    listOf === 'names' && !given.split && roles.lastIndexOf('letter') === front?.at;
  const register = isRegister ? pupilsNames(rows, columns, front, grid, given) : undefined;
  const others = used.filter((one) => one !== register?.surnames && !uses[one.at]?.[0]);
  for (const [role, note] of Object.entries(UNPRINTED)) {
    const names = others.flatMap(({ at, name }) => ((roles[at] ?? 'skip') === role ? name : []));
    if (names.length > 0) diagnostics.warn('left-out', grid.place, `${note} ${formatList(names)}`);
  }
  return facesIn(register?.rows ?? rows, listOf);
}
