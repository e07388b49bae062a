// A face's group, colour, picture, caption and back, as far as they can be checked without a host.
import type { Diagnostic, Diagnostics } from '../base/diagnostics.js';
import { quote } from '../base/format.js';
import { ParseError } from '../base/lengths.js';
import { msg, setting, type Message } from '../base/message.js';
import { traitsFrom, type Traits } from '../base/traits.js';
import { trimRoles, type Role } from '../lists/options.js';
import { COLOUR_FORMS, parseColour } from '../settings/colour.js';
import type { Face } from './face.js';

type Owner = Traits & Pick<Face, 'place' | 'columns'>;

/** `textProblem` says what is wrong with a text, if anything is. */
export function checkTraits(
  row: Owner,
  textProblem: (text: string) => readonly [message: string, hint: string] | undefined,
  diagnostics: Diagnostics,
): Traits {
  return traitsFrom((trait) => {
    const written = row[trait];
    if (!written || trait === 'picture') return written;
    if (trait === 'colour') {
      const colour = parseColour(written);
      if (!(colour instanceof ParseError)) return colour;
      const hint = colour.hint ?? `write ${COLOUR_FORMS}`;
      diagnostics.faults.push(cellError(row, trait, `${quote(written)} ${colour.reason}`, hint));
      return undefined;
    }
    const fault = textProblem(written);
    if (fault) diagnostics.faults.push(cellError(row, trait, ...fault));
    return written;
  });
}

/** In a table, the hint also says how to do without that column. */
export function cellError(
  { place, columns = [] }: Owner,
  role: Role,
  message: Message,
  hint: Message = [],
): Diagnostic {
  const rest = columns.map((one) => (one === role ? 'skip' : one));
  const skip = setting('columns', trimRoles(rest));
  const joint = typeof hint === 'string' && hint.endsWith('?') ? ' Or' : '; or';
  return {
    place: { ...place, path: [role] },
    message,
    hint: rest.includes('letter') ? msg`${hint}${joint} leave that column out with ${skip}` : hint,
  };
}
