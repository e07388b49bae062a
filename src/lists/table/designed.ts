// How a table is read for a card's design. A column that the design names needs no known heading,
// raises no question, and is printed as it stands.
import { greatest } from 'd3-array';
import { LIMITS } from '../../base/limits.js';
import { builtInName, nameKey, type NameUse } from '../../base/placeholders.js';
import { fieldName } from '../../base/traits.js';
import type { LetterRow } from '../contents.js';
import type { Role, TableOptions } from '../options.js';
import { pictureName, type Grid, type Row } from '../parse/grid.js';
import { inOrder, type Column } from './columns.js';
import { ROWS_SEARCHED } from './header.js';
import { ownRoles } from './sharing.js';

/** Such a heading is a front wherever the design has it. */
const FRONTS = [/letter/, /word/, /title/, /firstName|pupil|name/];
/** No heading alone says which columns these are, so the table is read as it is without a design. */
const WORDED = /^(letter|caption|back|backCaption)$/;

/** A design that names a heading says that there is a header: the row that has most of them. */
export function withHeaderFor(grid: Grid, named: readonly NameUse[]): Grid | undefined {
  const keys = new Set(named.flatMap(({ name }) => (builtInName(name) ? [] : nameKey(name))));
  if (keys.size === 0) return undefined;
  const namesIn = ({ cells }: Row) =>
    cells.filter(({ text }) => text.length <= LIMITS.faceCharacters && keys.has(nameKey(text)))
      .length;
  const header = greatest(grid.rows.slice(0, ROWS_SEARCHED), namesIn);
  const isHeader = header && (header.cells[1] ?? namesIn(header) > 0);
  return isHeader ? { ...grid, header: grid.header ?? header.number } : undefined;
}

/** What the design takes each column for. */
export function usesOf(columns: readonly Column[], named: readonly NameUse[]): NameUse[][] {
  const headings = columns.map(({ heading }) => heading);
  return columns.map(({ at }) =>
    named.filter(({ name }) => nameKey(name) === nameKey(fieldName(headings, at))),
  );
}

/** Gives nothing where the design names a role, and it isn't certain which column has that. */
export function rolesFor(
  columns: readonly Column[],
  certain: (columns: readonly Column[]) => Role[] | undefined,
  named: readonly NameUse[],
  given: TableOptions['columns'],
): Role[] | undefined {
  const uses = usesOf(columns, named);
  const isNamed = ({ at }: Column) => Boolean(uses[at]?.length);
  const isUsed = ({ at }: Column, ...ways: NameUse['as'][]) =>
    uses[at]?.some(({ as }) => ways.includes(as));
  const wanted = new Set<string>(
    named.flatMap((one) => (uses.flat().includes(one) ? [] : (builtInName(one.name) ?? []))),
  );

  const shown = named.flatMap((one) =>
    one.as === 'text' ? columns.filter(({ at }) => uses[at]?.includes(one)) : [],
  );
  const fronts = (some: readonly Column[]) =>
    inOrder(
      some.filter(({ meaning, holds }) => meaning && holds !== 'nothing'),
      FRONTS,
    );
  const [front] = [...fronts(shown), ...shown, ...fronts(columns)];

  const byHeading = () => {
    const own = ownRoles(
      columns.filter((one) => one.holds !== 'nothing' || isNamed(one) || one.meaning === 'count'),
    );
    return columns.map((one): Role => {
      const role = one === front ? 'letter' : (own.get(one) ?? 'skip');
      return isNamed(one) || wanted.has(role) || /letter|count|group/.test(role) ? role : 'skip';
    });
  };
  const rest = columns.map((one): Column =>
    isNamed(one) && (one !== front || wanted.has('letter')) ? { ...one, holds: 'nothing' } : one,
  );
  const usual =
    given ??
    ([...wanted].some((role) => WORDED.test(role))
      ? (certain(columns) ?? certain(rest))
      : byHeading());
  if (!usual) return undefined;

  const roles = columns.map((one): Role => {
    const role = usual[one.at] ?? 'skip';
    if (!isNamed(one)) return role;
    // These roles would change what the cell says, or lose it among others.
    const isChanged =
      (/picture|colour/i.test(role) &&
        (isUsed(one, 'text') || !(isUsed(one, 'picture', 'colour') || wanted.has(role)))) ||
      (/value|caption/.test(role) &&
        !given &&
        !wanted.has(role) &&
        builtInName(one.heading) !== 'caption');
    const isShared = usual.indexOf(role) !== usual.lastIndexOf(role);
    return isChanged || isShared || /skip|sounds/.test(role) ? 'field' : role;
  });
  const pictured = columns.find(
    (one) => roles[one.at] === 'field' && isUsed(one, 'picture') && !isUsed(one, 'text'),
  );
  return pictured && !given && !roles.includes('picture') && !wanted.has('picture')
    ? roles.with(pictured.at, 'picture')
    : roles;
}

/** A row with no front is still a card, and a picture in a workbook's cell is what that cell holds. */
export function asDesigned(
  rows: readonly LetterRow[],
  columns: readonly Column[],
  uses: readonly NameUse[][],
): LetterRow[] {
  const headings = columns.map(({ heading }) => heading);
  const pictured = columns.filter(({ at }) => uses[at]?.some(({ as }) => as === 'picture'));
  return rows.map((row) => {
    const packed = pictured.flatMap(({ at }) => {
      const picture = row.columns?.[at] === 'field' && row.cells?.[at]?.picture;
      return picture ? [[fieldName(headings, at), pictureName(picture)] as const] : [];
    });
    const fields = packed[0] ? { ...row.fields, ...Object.fromEntries(packed) } : row.fields;
    const isFilled = fields ?? row.cells?.some(({ text }, at) => text && uses[at]?.[0]);
    return { ...row, fields, letter: row.letter || (isFilled && !row.picture ? '_' : '') };
  });
}
