// A table's rows as letter rows, once its columns' roles are known.
import { sumOf } from '../../base/arrays.js';
import { checkLimit } from '../../base/limits.js';
import { traitsFrom } from '../../base/traits.js';
import type { LetterRow } from '../contents.js';
import { skipsStrays, type Role, type TableOptions } from '../options.js';
import { isNumber, rowsQuoted, textsOf, type Grid, type Row } from '../parse/grid.js';
import { numberIn } from './cells.js';
import type { Column } from './columns.js';

export function letterRows(body: Row[], columns: readonly Role[], grid: Grid, given: TableOptions) {
  const read = withBlanksInLine(body).map((source) => {
    const cellIn = (role: Role) => source.cells[columns.indexOf(role)];
    const [figure, value] = [cellIn('count'), cellIn('value')].map((one) => one && numberIn(one));
    // In JSON or YAML, a count that is left out is 1.
    const count = grid.origin === 'data' && figure === '' ? undefined : figure;
    const letter = cellIn('letter')?.text ?? '';
    const traits = traitsFrom((trait) => cellIn(trait)?.text);
    const { place, cells } = source;
    return { source, row: { place, letter, count, value, columns, cells, ...traits } };
  });
  const total = sumOf(read, ({ row }) => Number(row.count) || 0);
  const isEmpty = ({ letter, picture, count = '', value }: LetterRow, at: number) => {
    // An empty letter beside a count is a blank, unless that is the sum of the other counts.
    const isSum = at > 1 && Number(count) * 2 === total && value !== '0' && value !== 0;
    return !letter && !picture && (count === '' || isSum);
  };
  // A form may have its rows numbered before they are filled in.
  const isWritten = ({ source, row }: (typeof read)[number]) =>
    Boolean(row.count || row.back || row.backPicture) ||
    source.cells.some((cell) => cell.text && !isNumber(cell));
  const odd = read.filter((one, at) => isEmpty(one.row, at) && isWritten(one));
  const reason = `there is nothing for the front in ${rowsQuoted(odd.map((one) => one.source))}`;
  const keepsOdd = odd.length > 0 && !skipsStrays(grid, given, reason);
  return read.flatMap((one, at) =>
    !isEmpty(one.row, at) || (keepsOdd && isWritten(one)) ? one.row : [],
  );
}

/** Under headings, each column is a list of its own. Otherwise the cells run along the rows. */
export function everyCell(columns: readonly Column[], body: Row[], grid: Grid): LetterRow[] {
  const count = sumOf(body, ({ cells }) => textsOf(cells).length);
  checkLimit('rows', count, grid.place);
  const faceAt = ({ place, cells }: Row, at: number) =>
    cells[at]?.text ? { place, letter: cells[at].text } : [];
  return columns.filter(({ heading }) => heading).length > 1
    ? columns.flatMap(({ at }) => body.flatMap((row) => faceAt(row, at)))
    : body.flatMap((row) => columns.flatMap(({ at }) => faceAt(row, at)));
}

/** The row for the blanks may leave out a column of text, such as that of the small letters. */
function withBlanksInLine(rows: Row[]): Row[] {
  const lack = (rows[0]?.cells.findIndex(isNumber) ?? 0) - 1;
  return rows.map((row) => {
    const { cells } = row;
    const isBlank = lack > 0 && /^(blanks?|[_?*])$/i.test(cells[0]?.text ?? '');
    const isShort = isBlank && cells.findIndex(isNumber) === 1 && !cells.at(-lack)?.text;
    return isShort ? { ...row, cells: cells.toSpliced(1, 0, ...cells.slice(-lack)) } : row;
  });
}
