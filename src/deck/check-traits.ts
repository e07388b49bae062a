// A face's group, colour, picture, caption and back, as far as they can be checked without the world.
import { greatest } from 'd3-array';
import { errorAt, msg, setting } from '../base/diagnostics.js';
import type { Code, Diagnostic, Diagnostics, Hint, Message } from '../base/diagnostics.js';
import { quote } from '../base/format.js';
import { ParseError } from '../base/lengths.js';
import { LIMITS, overLimit } from '../base/limits.js';
import { characterCount, onOneLine } from '../base/text.js';
import { fieldsOf, isLined, traitsFrom, type Traits } from '../base/traits.js';
import type { LetterRow } from '../lists/contents.js';
import { SPREADSHEET_ERROR, UNKNOWN_CELL } from '../lists/contents.js';
import { trimRoles, type Role } from '../lists/options.js';
import { COLOUR_FORMS, parseColour } from '../settings/colour.js';

type Owner = Pick<LetterRow, 'place' | 'columns'> & {
  /** Tells which column it is, where several have one role. */
  readonly isAtFault?: (at: number) => boolean;
};

/** What is wrong with the text of a cell. */
export type Problem = readonly [code: Code, message: Message, hint?: Hint];

export function textProblem(face: string): Problem | undefined {
  // UTF-8 read as Windows-1252 turns é into Ã©.
  if (/\ufffd|(?!\n)\p{Cc}|\p{Cs}|[Â-ÅÎ-Ñ][¡-³µ¶¸-¿]|Ã[€‚„…†‡‰‹‘“”•–—˜™›]/u.test(face)) {
    const hint = 'type it again, and save as "CSV UTF-8" or .xlsx';
    return ['encoding', `${quote(face)} was damaged when the file was saved`, hint];
  }
  if (face === UNKNOWN_CELL.date || face === UNKNOWN_CELL.money) {
    const what = face === UNKNOWN_CELL.date ? 'a date' : 'an amount of money';
    const hint = 'format it as text, and type it as it should be printed';
    return ['not-allowed', `is ${what} that each computer shows in its own way`, hint];
  }
  if (SPREADSHEET_ERROR.test(face)) {
    const hint = 'mend the cell, or format it as text';
    return ['invalid', `${quote(face)} is a spreadsheet error`, hint];
  }
  if (face.length <= LIMITS.faceCharacters) return undefined;
  // Several cells may have been joined, a line each.
  const longest = greatest(face.split('\n', LIMITS.sideCharacters).map(characterCount)) ?? 0;
  const [length, limit] =
    longest > LIMITS.faceCharacters
      ? [longest, LIMITS.faceCharacters]
      : [characterCount(face), LIMITS.sideCharacters];
  const hint = 'shorten it, or give each part a row of its own';
  return length > limit ? ['over-limit', overLimit(length, 'characters', limit), hint] : undefined;
}

export function checkTraits(row: LetterRow, diagnostics: Diagnostics): Traits {
  const isAtFault = (at: number) => {
    const { text = '', standIn = text } = row.cells?.[at] ?? {};
    return textProblem(standIn) !== undefined;
  };
  const checked = (role: Role, text: string) => {
    const problem = textProblem(text);
    if (problem) diagnostics.errors.push(cellError({ ...row, isAtFault }, role, ...problem));
    return text;
  };
  const fields = fieldsOf(row).map(([name, text]) => [name, checked('field', text)] as const);
  return traitsFrom((trait) => {
    const written = isLined(trait) ? row[trait] : onOneLine(row[trait] ?? '');
    if (!written || trait === 'picture' || trait === 'backPicture') return written;
    if (trait === 'colour') {
      const colour = parseColour(written);
      if (!(colour instanceof ParseError)) return colour;
      const hint = colour.hint ?? `write ${COLOUR_FORMS}`;
      diagnostics.errors.push(
        cellError(row, trait, 'colour', `${quote(written)} ${colour.reason}`, hint),
      );
      return undefined;
    }
    return checked(trait, written);
  }, fields);
}

/** In a table, the hint also says how to do without that column. */
export function cellError(
  { place, columns = [], isAtFault }: Owner,
  role: Role,
  ...[code, message, hint]: Problem
): Diagnostic {
  const own = columns.findIndex((one, at) => one === role && isAtFault?.(at));
  const rest = columns.map((one, at) => (one === role && (own < 0 || own === at) ? 'skip' : one));
  const skip = msg`or leave that column out with ${setting('columns', trimRoles(rest))}`;
  const canSkip = rest.includes('letter');
  return errorAt(code, { ...place, path: [role] }, message, hint, canSkip ? skip : undefined);
}
