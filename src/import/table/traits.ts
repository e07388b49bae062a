// The columns that give a face its group, colour, picture, caption or back.
import { isEmoji } from '../../base/emoji.js';
import { most } from '../../base/shares.js';
import { TRAITS, type Trait } from '../../base/traits.js';
import type { Proposal } from '../choose.js';
import { traitOf } from '../headings.js';
import type { Role } from '../options.js';
import { textsOf, type Grid } from '../parse/grid.js';
import type { Column } from './column-odds.js';

const PICTURE_FILE = /\.(jpe?g|png|webp|svg)$/i;

/** In "Letter, Word, Picture", the word is the picture's caption. */
function traitIn({ heading, meaning }: Column, all: readonly Column[]): Trait | undefined {
  const isCaption =
    meaning === 'word' &&
    all.some((other) => other.meaning === 'letter') &&
    all.some((other) => traitOf(other.heading) === 'picture');
  return isCaption ? 'caption' : traitOf(heading);
}

/** Gives each trait to the first spare column that is headed with it, its own name before another. */
export function withTraits(roles: readonly Role[], columns: readonly Column[]): Role[] {
  const all = [...roles];
  const spare = columns
    .filter(({ at, holds }) => roles[at] === 'skip' && holds !== 'nothing')
    .map((column) => ({ ...column, trait: traitIn(column, columns) }));
  for (const trait of TRAITS) {
    const own = spare.filter((column) => column.trait === trait);
    const column = own.find(({ heading }) => heading.toLowerCase() === trait) ?? own[0];
    if (column) all[column.at] = trait;
  }
  return all;
}

/** A column headed "Picture" holds the faces only where no other is as likely to. */
export function withoutTraitsAsFaces(
  proposals: readonly Proposal[],
  columns: readonly Column[],
): readonly Proposal[] {
  const others = proposals.filter(({ options }) => {
    const faces = columns[options.columns?.indexOf('letter') ?? 0];
    return !faces || !traitIn(faces, columns);
  });
  return others.length > 0 ? others : proposals;
}

/**
 * The answers to offer. A column that is named must be usable, so each answer with traits has one
 * without them far behind it.
 */
export function offersFrom(
  proposals: readonly Proposal[],
  columns: readonly Column[],
  { typed }: Grid,
): Proposal[] {
  const offers = proposals.flatMap((plain): Proposal[] => {
    const { options, odds } = plain;
    if (!options.columns) return [plain];
    const roles = withTraits(options.columns, columns);
    if (roles.join() === options.columns.join()) return [plain];
    return [
      { options: { columns: roles }, odds },
      { options, odds: odds / 100 },
    ];
  });
  const second = secondOfPair(columns);
  const odds = (proposals[0]?.odds ?? 1) * (typed === 'prose' ? 0.1 : 0.9);
  if (second) offers.push({ options: { columns: ['letter', second] }, odds });
  return offers.toSorted((a, b) => b.odds - a.odds);
}

/** Two columns may be faces and their pictures, or fronts and backs, as flashcard programs export them. */
export function secondOfPair([first, second, third]: readonly Column[]): Trait | undefined {
  if (!first || second?.holds !== 'text' || third) return undefined;
  if (most(textsOf(second.cells), (text) => isEmoji(text) || PICTURE_FILE.test(text)))
    return 'picture';
  return first.holds === 'text' ? 'back' : undefined;
}
