// A grid in, letter rows out. Each step proposes, and then chooses or asks: which row is the header,
// what each column holds, and how many faces a cell has.
import { refuse, type Findings } from '../../base/findings.js';
import { phrase, setting, type Phrase } from '../../base/phrase.js';
import { counted, series } from '../../base/wording.js';
import { checkLimit } from '../bounds.js';
import { Question, choose } from '../choose.js';
import type { LetterRow } from '../contents.js';
import { mayNameFaces, meaningOf } from '../headings.js';
import type { Role, TableOptions } from '../options.js';
import { filled, noteSkipped, quoteRow, widthOf, type Grid } from '../parse/grid.js';
import { letterRows } from './body.js';
import type { Column } from './column-odds.js';
import { chooseColumns, columnsOf, nameOf } from './columns.js';
import { facesIn } from './faces.js';
import { partAt, proposeHeader, type Parts } from './header.js';
import { inColumns, withBlanksInLine } from './lines.js';
import { withoutLabels, withoutMarks } from './marks.js';
import { secondOfPair, withTraits } from './traits.js';

const RUN_TOGETHER_ALPHABET = /^(abc|aąb|абв|αβγ)\S{3,}$/i;

export function readTable(parsed: Grid, given: TableOptions, findings: Findings): LetterRow[] {
  const unlabelled = withoutLabels(parsed.rows, findings);
  const items = withoutMarks({ ...parsed, rows: unlabelled }, findings);
  const hadMarks = items.rows !== unlabelled;
  const grid = inColumns(items, given);
  if (grid.rows.length === 0) return [];
  const parts = partsOf(grid, given, findings);
  if (parts.body.length === 0) return [];

  const columns = columnsOf(parts);
  const chosen = rolesOf(columns, parts, grid, given);
  if (!chosen.columns) return everyCell(columns, parts, grid, given, findings);
  const roles = withinWidth(given.columns ?? withTraits(chosen.columns, columns), grid, hadMarks);
  const letters = columns[roles.indexOf('letter')];
  const isNamed = mayNameFaces(letters?.meaning);
  if (parts.header && letters && !isNamed && !given.columns && columns.length > 1)
    findings.note(parts.header.place, `took the letters from column ${nameOf(letters)}`);
  const second = !given.columns && roles[0] === 'letter' ? secondOfPair(columns) : undefined;
  noteIgnored(
    columns.filter(({ at }) => (roles[at] ?? 'skip') === 'skip'),
    grid,
    findings,
    second && phrase`${setting('columns', ['letter', second])} reads it as ${second}s`,
  );
  const about = {
    place: grid.place,
    isTyped: grid.typed === 'labels' || (grid.typed === 'lines' && columns.length === 1),
    isLabelled: grid.typed === 'labels' && roles[0] !== 'letter',
    isListed: hadMarks,
    hasHeader: parts.header !== undefined,
    promisesWords: letters?.meaning === 'name' || letters?.meaning === 'word',
  };
  const rows = letterRows(parts, roles, !given.columns, findings);
  return facesIn(rows, about, given, findings);
}

function partsOf(grid: Grid, given: TableOptions, findings: Findings): Parts {
  const { rows, place } = grid;
  const { header } = chooseHeader(grid, given);
  const { titles, header: row, body } = partAt(rows, header);
  const isList = widthOf(rows) === 1;
  const [first] = body;
  noteSkipped(titles, 'title', findings);
  const isEvident =
    !isList && !given.columns && row?.cells.some(({ text }) => mayNameFaces(meaningOf(text)));
  if (row && !isEvident && given.header === undefined) {
    const took = `took ${quoteRow(row)} for the header`;
    findings.note(row.place, phrase`${took}; ${setting('header', 'none')} prints it`);
  }
  if (!row && isList && first && (given.header ?? grid.header) === undefined) {
    const text = first.cells[0]?.text ?? '';
    if (meaningOf(text) === 'name') {
      const skip = setting('header', first.number);
      findings.note(first.place, phrase`took ${quoteRow(first)} for a word; ${skip} skips it`);
    }
    if (body.length === 1 && !given.columns && RUN_TOGETHER_ALPHABET.test(text)) {
      const reason = 'it could be one word or several letters, which need spaces between them';
      throw new Question({ place, reason }, [{ options: { columns: ['letter'] }, odds: 1 }]);
    }
  }
  return { titles, header: row, body: withBlanksInLine(body) };
}

function chooseHeader(grid: Grid, given: TableOptions): TableOptions {
  const { rows, header, place } = grid;
  if (given.header !== undefined) return given;
  if (header !== undefined) return { header };
  const proposals = proposeHeader(grid, given.columns !== undefined);
  const row = rows.find(({ number }) => number === proposals.at(-1)?.options.header);
  if (!row) return { header: 'none' };
  const reason = `${quoteRow(row)} could be a title or a word to print`;
  return choose(proposals, { place: { ...place, ...row.place }, reason }, given);
}

function rolesOf(columns: Column[], parts: Parts, grid: Grid, given: TableOptions): TableOptions {
  if (given.split === 'cells') return {};
  if (given.columns) return given;
  const [only, other] = columns;
  if (!other && !/count|value/.test(meaningOf(only?.heading ?? '') ?? ''))
    return { columns: ['letter'] };
  return chooseColumns(columns, parts, grid, given);
}

/** A list's own numbers are gone by now, so there is no need to skip them. */
function withinWidth(roles: readonly Role[], grid: Grid, hadMarks: boolean): readonly Role[] {
  const width = widthOf(grid.rows);
  const needed = roles.findLastIndex((role) => role !== 'skip') + 1;
  if (needed <= width) return roles;
  if (hadMarks && roles[0] === 'skip') return withinWidth(roles.slice(1), grid, false);
  return refuse(
    grid.place,
    phrase`${setting('columns')} names more columns than the ${width} found`,
    `name at most ${counted(width, 'column')}, or leave it out to see how the file can be read`,
  );
}

function noteIgnored(
  columns: readonly Column[],
  { place }: Grid,
  findings: Findings,
  hint?: Phrase,
): void {
  const names = columns.filter(({ holds }) => holds !== 'nothing').map(nameOf);
  if (names.length > 0) findings.note(place, `ignored column ${series(names)}`, hint);
}

/** Under headings, each column is a list of its own. Otherwise the cells run along the rows. */
function everyCell(
  columns: readonly Column[],
  { header, body }: Parts,
  grid: Grid,
  given: TableOptions,
  findings: Findings,
): LetterRow[] {
  const used = columns.filter(
    ({ holds, meaning, heading }) => holds !== 'marks' && (heading || meaning !== 'index'),
  );
  const lists = used.map(({ at }) => ({ at, rows: body.filter(({ cells }) => cells[at]?.text) }));
  checkLimit(
    'rows',
    lists.reduce((sum, { rows }) => sum + rows.length, 0),
    grid.place,
  );
  const faces = lists.flatMap(({ at, rows }) =>
    rows.map((row) => ({ row, letter: row.cells[at]?.text ?? '' })),
  );
  if (filled(header?.cells ?? []).length < 2) faces.sort((a, b) => a.row.number - b.row.number);
  if (!given.split) findings.note(grid.place, 'read every cell as a face, one of each');
  noteIgnored(
    columns.filter((column) => !used.includes(column)),
    grid,
    findings,
  );
  return faces.map(({ row, letter }) => ({ place: row.place, letter }));
}
