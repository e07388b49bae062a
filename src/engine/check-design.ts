// Holds a design to its deck: every name is a column, every colour is one, and it is within the limits.
import { sumOf } from '../base/arrays.js';
import { DiagnosticError, deckError, dedupe, errorAt } from '../base/diagnostics.js';
import type { Diagnostic, KeyPath, Place } from '../base/diagnostics.js';
import { formatList, nearestMatch, quote } from '../base/format.js';
import { ParseError } from '../base/lengths.js';
import { LIMITS, overLimit } from '../base/limits.js';
import { ROLE_NAMES } from '../base/placeholders.js';
import { cellOf, colourReader, type DeckDesign, type Source } from '../deck/design.js';
import type { Face } from '../deck/face.js';
import { COLOUR_FORMS } from '../settings/colour.js';
import { boxesOf, childrenOf, namesIn } from '../settings/design.js';
import type { CheckedDeck } from './schema.js';

const OPTIONAL_ROLES = /^(value|group|caption|picture|back.*)$/;

export function checkDesign(
  design: DeckDesign,
  headings: readonly string[],
  deck: CheckedDeck,
): void {
  const errors = [
    ...nameErrors(design, headings, deck),
    ...eachErrors(design, deck),
    ...sizeErrors(design, deck),
    ...colourErrors(design, deck),
  ];
  if (errors.length > 0) throw new DiagnosticError('deck', dedupe(errors));
}

export function cellPlace({ place }: Face, name: string): Place {
  return { ...place, path: [name] };
}

function nameErrors(
  design: DeckDesign,
  headings: readonly string[],
  { allFaces, cards }: CheckedDeck,
): Diagnostic[] {
  const optional = boxesOf(design).flatMap(({ box, path }) =>
    (box.when ?? box.unless ?? box.each) ? `${path.join()},` : [],
  );
  /** A role that every card is to print, and that none has. */
  const isLacking = (source: Source, path: KeyPath) =>
    OPTIONAL_ROLES.test(source.builtIn ?? '') &&
    !source.isHeading &&
    cards.shows === 'both' &&
    !optional.some((start) => path.join().startsWith(start)) &&
    !allFaces.some((face) => cellOf(face, source));
  return namesIn(design).flatMap(({ name, path, as }) => {
    const source = design.sourceOf(name);
    if (source && (as === 'cell' || !isLacking(source, path))) return [];
    const meant = nearestMatch(name, [...headings, ...(source ? [] : ROLE_NAMES)]);
    const hint =
      headings.length > 0
        ? `the headings are ${headings.map(quote).join(', ')}`
        : `use the design with a list that has that heading, or write ${formatList(ROLE_NAMES.slice(0, 4), 'or')}`;
    const isLeftOut = headings.includes(meant ?? '') && meant?.toLowerCase() === name.toLowerCase();
    const message = isLeftOut
      ? `the column ${quote(name)} is left out`
      : `there is no column ${quote(name)}`;
    return errorAt(
      'unknown-name',
      design.locate(path),
      message,
      ...(isLeftOut
        ? ['open the list again together with the design, and keep that column']
        : [meant && `did you mean ${meant}?`, hint]),
    );
  });
}

/** Lines multiply boxes, so they have a limit too. */
function eachErrors(design: DeckDesign, { allFaces }: CheckedDeck): Diagnostic[] {
  return boxesOf(design).flatMap(({ box, path }) => {
    const { each } = box;
    if (each === undefined) return [];
    const isNested = boxesOf({ front: { stack: childrenOf(box) } }).some((inner) => inner.box.each);
    const place = design.locate([...path, 'each']);
    if (isNested || path.length === 1)
      throw deckError(
        'invalid',
        place,
        isNested ? 'there is another each inside this one' : "a whole side can't be repeated",
        'put it on one box of a row or a column',
      );
    return allFaces.flatMap((face) => {
      const { length } = cellOf(face, design.sourceOf(each)).split('\n');
      const message = overLimit(length, 'lines', LIMITS.repeats);
      return length > LIMITS.repeats
        ? errorAt('over-limit', cellPlace(face, each), message, 'use fewer')
        : [];
    });
  });
}

function sizeErrors(design: DeckDesign, { allFaces, cards }: CheckedDeck): Diagnostic[] {
  const boxes = boxesOf(design);
  const repeats = sumOf(boxes, ({ box }) => {
    if (box.each === undefined) return 0;
    const source = design.sourceOf(box.each);
    const more = sumOf(allFaces, (face) => cellOf(face, source).split('\n').length - 1);
    return more * boxesOf({ front: box }).length;
  });
  const count = (boxes.length * allFaces.length + repeats) * Math.max(1, cards.suits.length);
  if (count <= LIMITS.filledBoxes) return [];
  const message = overLimit(count, 'boxes on all the cards', LIMITS.filledBoxes);
  return [errorAt('over-limit', design.locate([]), message, 'split the list, or use fewer boxes')];
}

function colourErrors(design: DeckDesign, { allFaces, colours }: CheckedDeck): Diagnostic[] {
  const colourOf = colourReader(design, colours);
  const names = new Set(namesIn(design).flatMap(({ name, as }) => (as === 'colour' ? name : [])));
  return [...names].flatMap((name) =>
    allFaces.flatMap((face) => {
      const cell = cellOf(face, design.sourceOf(name));
      const colour = cell && colourOf(cell);
      if (!(colour instanceof ParseError)) return [];
      const hints = [
        colour.hint ?? `write ${COLOUR_FORMS}`,
        `or give it one in the design, as in colours: { ${quote(cell)}: teal }`,
      ];
      return errorAt('colour', cellPlace(face, name), `${quote(cell)} ${colour.reason}`, ...hints);
    }),
  );
}
