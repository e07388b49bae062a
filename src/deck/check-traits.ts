// A face's group, colour, picture, caption and back, as far as they can be checked without the world.
import { errorAt, msg, setting } from '../base/diagnostics.js';
import type { Code, Diagnostic, Diagnostics, Hint, Message } from '../base/diagnostics.js';
import { quote } from '../base/format.js';
import { ParseError } from '../base/lengths.js';
import { onOneLine } from '../base/text.js';
import { traitsFrom, type Traits } from '../base/traits.js';
import { trimRoles, type Role } from '../lists/options.js';
import { COLOUR_FORMS, parseColour } from '../settings/colour.js';
import type { Face } from './face.js';

type Owner = Traits & Pick<Face, 'place' | 'columns'>;

/** What is wrong with the text of a cell. */
export type Problem = readonly [code: Code, message: Message, hint?: Hint];

export function checkTraits(
  row: Owner,
  textProblem: (text: string) => Problem | undefined,
  diagnostics: Diagnostics,
): Traits {
  return traitsFrom((trait) => {
    const written =
      trait === 'back' || trait === 'caption' ? row[trait] : onOneLine(row[trait] ?? '');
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
    const problem = textProblem(written);
    if (problem) diagnostics.errors.push(cellError(row, trait, ...problem));
    return written;
  });
}

/** In a table, the hint also says how to do without that column. */
export function cellError(
  { place, columns = [] }: Owner,
  role: Role,
  ...[code, message, hint]: Problem
): Diagnostic {
  const rest = columns.map((one) => (one === role ? 'skip' : one));
  const skip = msg`or leave that column out with ${setting('columns', trimRoles(rest))}`;
  const canSkip = rest.includes('letter');
  return errorAt(code, { ...place, path: [role] }, message, hint, canSkip ? skip : undefined);
}
