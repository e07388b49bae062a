// The columns that give a face its group, colour, picture, caption or back.
import { TRAITS } from '../../base/traits.js';
import type { Proposal } from '../choose.js';
import { traitOf } from '../headings.js';
import type { Role } from '../options.js';
import type { Grid } from '../parse/grid.js';
import type { Column } from './column-odds.js';

/** Gives each trait to the first spare column that is headed with it, its own name before another. */
export function withTraits(roles: readonly Role[], columns: readonly Column[]): Role[] {
  const all = [...roles];
  for (const trait of TRAITS) {
    const spare = columns.filter(
      ({ at, heading, holds }) =>
        roles[at] === 'skip' && holds !== 'nothing' && traitOf(heading) === trait,
    );
    const column = spare.find(({ heading }) => heading.toLowerCase() === trait) ?? spare[0];
    if (column) all[column.at] = trait;
  }
  return all;
}

/** A column headed "Picture" holds the faces only where no other is as likely to. */
export function withoutTraitsAsFaces(
  proposals: readonly Proposal[],
  columns: readonly Column[],
): readonly Proposal[] {
  const others = proposals.filter(
    ({ options }) => !traitOf(columns[options.columns?.indexOf('letter') ?? 0]?.heading ?? ''),
  );
  return others.length > 0 ? others : proposals;
}

/**
 * The answers to offer. A column that is named must be usable, so each answer with traits has one
 * without them far behind it. Two columns of text may also be fronts and backs.
 */
export function offersFrom(
  proposals: readonly Proposal[],
  columns: readonly Column[],
  { typed }: Grid,
): Proposal[] {
  return proposals
    .flatMap((plain): Proposal[] => {
      const { options, odds } = plain;
      if (!options.columns) return [plain];
      const roles = withTraits(options.columns, columns);
      if (roles.join() !== options.columns.join())
        return [
          { options: { columns: roles }, odds },
          { options, odds: odds / 100 },
        ];
      const paired = { columns: ['letter', 'back'] } as const;
      return mayBeFrontsAndBacks(roles, columns)
        ? [plain, { options: paired, odds: odds * (typed === 'prose' ? 0.1 : 0.9) }]
        : [plain];
    })
    .toSorted((a, b) => b.odds - a.odds);
}

export function mayBeFrontsAndBacks(roles: readonly Role[], columns: readonly Column[]): boolean {
  return roles.join() === 'letter,skip' && columns[1]?.holds === 'text';
}
