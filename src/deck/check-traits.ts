// A face's group, colour, picture, caption and back, as far as they can be checked without a host.
import type { Finding, Findings } from '../base/findings.js';
import { Unreadable } from '../base/lengths.js';
import { phrase, setting, type Phrase } from '../base/phrase.js';
import { traitsFrom, type Traits } from '../base/traits.js';
import { quote } from '../base/wording.js';
import { inBrief, type Role } from '../import/options.js';
import { COLOUR_FORMS, parseColour } from './colour.js';
import type { Face } from './face.js';

type Owner = Traits & Pick<Face, 'place' | 'columns'>;

/** `textFault` says what is wrong with a text, if anything is. */
export function checkTraits(
  row: Owner,
  textFault: (text: string) => readonly [message: string, hint: string] | undefined,
  findings: Findings,
): Traits {
  return traitsFrom((trait) => {
    const written = row[trait];
    if (!written || trait === 'picture') return written;
    if (trait === 'colour') {
      const colour = parseColour(written);
      if (!(colour instanceof Unreadable)) return colour;
      const hint = colour.hint ?? `write ${COLOUR_FORMS}`;
      findings.faults.push(cellFault(row, trait, `${quote(written)} ${colour.reason}`, hint));
      return undefined;
    }
    const fault = textFault(written);
    if (fault) findings.faults.push(cellFault(row, trait, ...fault));
    return written;
  });
}

/** In a table, the hint also says how to do without that column. */
export function cellFault(
  { place, columns = [] }: Owner,
  role: Role,
  message: Phrase,
  hint: Phrase = [],
): Finding {
  const rest = columns.map((one) => (one === role ? 'skip' : one));
  const skip = setting('columns', inBrief(rest));
  const joint = typeof hint === 'string' && hint.endsWith('?') ? ' Or' : '; or';
  return {
    place: { ...place, path: [role] },
    message,
    hint: rest.includes('letter')
      ? phrase`${hint}${joint} leave that column out with ${skip}`
      : hint,
  };
}
