// A class list gives first names, and as much of a surname as tells two of one name apart.
import { isMostly } from '../../base/arrays.js';
import { quote } from '../../base/format.js';
import type { LetterRow } from '../contents.js';
import { namesASurname } from '../headings.js';
import { skipsStrays, type TableOptions } from '../options.js';
import type { Grid } from '../parse/grid.js';
import type { Column } from './columns.js';
import { namesApart } from '../../base/namesakes.js';

const SURNAME_FIRST = /^([^,]+), *([^,]+)$/;

/** Also gives the column of surnames, if any of it is printed. */
export function pupilsNames(
  rows: readonly LetterRow[],
  columns: readonly Column[],
  front: Column | undefined,
  grid: Grid,
  given: TableOptions,
): { rows: LetterRow[]; surnames: Column | undefined } {
  const hasComma = ({ letter }: LetterRow) => SURNAME_FIRST.test(letter);
  const areNames =
    front?.meaning === 'pupil' || (front?.meaning === 'name' && isMostly(rows, hasComma));
  const full = areNames && rows.find(hasComma);
  const isSurnameFirst =
    full &&
    skipsStrays(grid, given, `${quote(full.letter)} could be a surname and then a first name`);
  // Beside Vorname, Name is the surname.
  const others = columns.filter((one) => one !== front);
  const surnames =
    others.find(({ heading }) => namesASurname(heading)) ??
    others.find(({ meaning }) => meaning === 'name');
  const pupils = rows.map((row) => {
    const inColumn = (surnames && row.cells?.[surnames.at]?.text) ?? '';
    const [, surname = inColumn, name = row.letter] =
      (isSurnameFirst && SURNAME_FIRST.exec(row.letter)) || [];
    return { name, surname };
  });
  const names = namesApart(pupils);
  return {
    rows: rows.map((row, at) => ({ ...row, letter: names[at] ?? row.letter })),
    surnames: pupils.some(({ name }, at) => name !== names[at]) ? surnames : undefined,
  };
}
