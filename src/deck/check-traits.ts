// A face's group, colour, picture, caption and back, as far as they can be checked without a host.
import type { Finding, Findings } from '../base/findings.js';
import { Unreadable } from '../base/lengths.js';
import { phrase } from '../base/phrase.js';
import { TRAITS, traitsFrom, type Trait, type Traits } from '../base/traits.js';
import { counted, quote } from '../base/wording.js';
import { COLOUR_FORMS, parseColour } from './colour.js';
import type { Face } from './face.js';

const NOTES_SHOWN = 5;

type Owner = Traits & Pick<Face, 'place' | 'isLenient'>;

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
      const message = `${quote(written)} ${colour.reason}`;
      return unusable(
        row,
        trait,
        { message, hint: colour.hint ?? `write ${COLOUR_FORMS}` },
        findings,
      );
    }
    const [message, hint] = textFault(written) ?? [];
    return message ? unusable(row, trait, { message, hint }, findings) : written;
  });
}

/** A table that only happens to have such a column must still print. */
export function unusable(
  { place, isLenient }: Owner,
  trait: Trait,
  { message, hint }: Finding,
  findings: Findings,
): undefined {
  const at = { ...place, path: [trait] };
  if (isLenient)
    findings.notes.push({ place: at, message: phrase`${message}, so it is left out`, hint });
  else findings.faults.push({ place: at, message, hint });
  return undefined;
}

/** A whole column that can't be used would bury every other note, so only its first few are kept. */
export function fewLeftOut(notes: readonly Finding[]): Finding[] {
  const isOf = (trait: Trait, { place }: Finding) =>
    place?.row !== undefined && place.path?.[0] === trait;
  return TRAITS.reduce(
    (kept, trait) => {
      const [first, ...rest] = kept.filter((note) => isOf(trait, note)).slice(NOTES_SHOWN);
      if (!first || rest.length === 0) return kept;
      const dropped = new Set(rest);
      const message = `there are such notes on ${counted(rest.length + 1, 'more row')}`;
      const summary = { place: { source: first.place?.source, path: [trait] }, message };
      return kept
        .filter((note) => !dropped.has(note))
        .map((note) => (note === first ? summary : note));
    },
    [...notes],
  );
}
