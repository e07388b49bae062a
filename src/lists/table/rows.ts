// A table's rows as letter rows, once its columns' roles are known.
import { sumOf } from '../../base/arrays.js';
import { DiagnosticError, deckError } from '../../base/diagnostics.js';
import { checkLimit } from '../../base/limits.js';
import { memoize } from '../../base/memoize.js';
import { fullWidthCount } from '../../base/text.js';
import { fieldName, traitsFrom, type Trait } from '../../base/traits.js';
import type { LetterRow } from '../contents.js';
import type { Role } from '../options.js';
import { EMPTY, isFilled, isNumber, pictureName, type Grid, type Row } from '../parse/grid.js';
import { answersByKey } from './answers.js';
import { numberIn } from './cells.js';
import { isScriptReading, type Column } from './columns.js';
import { choicesIn } from './quiz.js';

/** A picture that is in the file itself goes to the side that its column is on. */
const SIDES = {
  picture: ['picture', 'letter', 'caption'],
  backPicture: ['backPicture', 'back', 'backCaption'],
} as const;

/** One for each row, though it may have nothing for the front. */
export function letterRows(
  body: readonly Row[],
  columns: readonly Column[],
  roles: readonly Role[],
  grid: Grid,
): LetterRow[] {
  const inRole = memoize((role: Role) => columns.filter(({ at }) => roles[at] === role));
  const readings = inRole('caption').filter(isScriptReading);
  const headings = columns.map(({ heading }) => heading);
  const fields = inRole('field').map(({ at }) => ({ at, name: fieldName(headings, at) }));

  const answers = answersByKey(body, columns, inRole('letter')[0], inRole('back')[0]);
  if (answers?.doubt && /letter|back|caption/i.test(roles[answers.at] ?? ''))
    throw new DiagnosticError('deck', [answers.doubt]);

  return withBlanksInLine(body).map(({ place, cells }, row): LetterRow => {
    const textAt = ({ at }: Column) =>
      (at === answers?.at ? answers.texts[row] : (cells[at]?.standIn ?? cells[at]?.text)) ?? '';
    const joined = (role: Role, sign = '\n', without?: Column) =>
      inRole(role)
        .flatMap((one) => (one === without ? [] : linesOf(textAt(one), one, role, inRole(role))))
        .join(sign);
    const numberAs = (role: Role) => inRole(role).map(({ at }) => numberIn(cells[at] ?? EMPTY))[0];
    const written = joined('letter', ' ');
    // A word that has no characters of its own is written as it is read.
    const read = written ? [] : readings.filter(textAt);
    const standIn = read.find((one) => fullWidthCount(textAt(one)) > 0) ?? read[0];
    const textOf = (trait: Trait) => {
      if (trait !== 'picture' && trait !== 'backPicture') return joined(trait, '\n', standIn);
      const own = SIDES[trait].flatMap(inRole).flatMap(({ at }) => cells[at]?.picture ?? []);
      const pictures = [...new Set(own.map(pictureName))];
      if (pictures.length > 1)
        throw deckError('invalid', place, 'there are several pictures for one side', 'keep one');
      return pictures[0] ?? joined(trait);
    };
    const count = numberAs('count');
    return {
      place,
      letter: standIn ? textAt(standIn) : written,
      // In JSON or YAML, a count that is left out is 1.
      count: grid.origin === 'data' && count === '' ? undefined : count,
      value: numberAs('value'),
      columns: roles,
      cells,
      ...traitsFrom(
        textOf,
        fields.map((one) => [one.name, cells[one.at]?.text ?? '']),
      ),
    };
  });
}

/** Among other lines, a game's bare number would mean nothing. */
function linesOf(
  text: string,
  { hint, heading, holds, meaning }: Column,
  role: Role,
  all: readonly Column[],
) {
  if (text === '') return [];
  const isList = () =>
    hint === 'choice' || ((hint === 'clue' || /^\[['"]/.test(text)) && choicesIn(text).length > 2);
  if (all.length === 1) return role === 'caption' && isList() ? choicesIn(text) : [text];
  const isOfAGame =
    /cost|stat|value/.test(hint) || (role === 'caption' && !meaning && !/choice|back/.test(hint));
  const isNamed = holds === 'numbers' && heading.length > 1 && isOfAGame && role !== 'letter';
  return [isNamed ? `${heading} ${text}` : text];
}

/** Under headings, each column is a list of its own. Otherwise the cells run along the rows. */
export function everyCell(columns: readonly Column[], body: Row[], grid: Grid): LetterRow[] {
  const count = sumOf(body, ({ cells }) => cells.filter(isFilled).length);
  checkLimit('rows', count, grid.place);
  const faceAt = ({ place, cells }: Row, at: number) => {
    const { text, standIn, picture } = cells[at] ?? EMPTY;
    return text || picture
      ? { place, letter: standIn ?? text, picture: picture && pictureName(picture) }
      : [];
  };
  return columns.filter(({ heading }) => heading).length > 1
    ? columns.flatMap(({ at }) => body.flatMap((row) => faceAt(row, at)))
    : body.flatMap((row) => columns.flatMap(({ at }) => faceAt(row, at)));
}

/** The row for the blanks may leave out a column of text, such as that of the small letters. */
function withBlanksInLine(rows: readonly Row[]): Row[] {
  const lack = (rows[0]?.cells.findIndex(isNumber) ?? 0) - 1;
  return rows.map((row) => {
    const { cells } = row;
    const isBlank = lack > 0 && /^(blanks?|[_?*])$/i.test(cells[0]?.text ?? '');
    const isShort = isBlank && cells.findIndex(isNumber) === 1 && !cells.at(-lack)?.text;
    return isShort ? { ...row, cells: cells.toSpliced(1, 0, ...cells.slice(-lack)) } : row;
  });
}
