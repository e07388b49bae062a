// A design as a deck has it, and the column that each of its names stands for.
import type { Locate } from '../base/diagnostics.js';
import { memoize } from '../base/memoize.js';
import { NO_PICTURE } from '../base/picture-rows.js';
import type { Picture } from '../base/picture.js';
import { ROLE_NAMES, builtInName, filledIn, nameKey } from '../base/placeholders.js';
import type { BuiltInName, NameUse, Part } from '../base/placeholders.js';
import { parseColour } from '../settings/colour.js';
import { boxesOf, namesIn, type Design } from '../settings/design.js';
import { spellingOf, type Face } from './face.js';
import { groupKey } from './groups.js';

export interface DeckDesign extends Design {
  readonly locate: Locate;
  /** It is one of those that ship. */
  readonly isLook?: boolean;
  /** The file that it is in, if it has one to itself. */
  readonly file?: string;
  /** Those that it names itself, which are looked for beside it. */
  readonly pictures: ReadonlyMap<string, Picture>;
  /** Gives nothing for a name that stands for nothing. */
  readonly sourceOf: (name: string) => Source | undefined;
}

/** One of the faces' fields, or else a role or something that is worked out. */
export interface Source {
  readonly field?: string;
  readonly builtIn?: BuiltInName;
  /** The role was named by its column's heading. */
  readonly isHeading?: boolean;
}

/** `headings` gives the role of each column of the list that the faces came from. */
export function sourcesFor(
  faces: readonly Face[],
  headings: Readonly<Record<string, string>> = {},
) {
  const fields = new Set(faces.flatMap((face) => Object.keys(face.fields ?? {})));
  const columns = [
    ...[...fields].map((field) => [field, 'field'] as const),
    ...Object.entries(headings),
  ];
  const kept = columns.filter(([, role]) => role !== 'skip');
  const sourceOf = memoize((name: string): Source | undefined => {
    const [field, role] =
      kept.find(([heading]) => heading === name) ??
      kept.find(([heading]) => nameKey(heading) === nameKey(name)) ??
      [];
    if (field !== undefined && role === 'field') return { field };
    const builtIn = builtInName(role ?? name);
    return builtIn && { builtIn, isHeading: role !== undefined };
  });
  return { sourceOf, headings: [...new Set([...Object.keys(headings), ...fields])] };
}

/** As the row has it. What is worked out for a card isn't known here, and is empty. */
export function cellOf(face: Face, source: Source | undefined): string {
  if (source?.field !== undefined)
    return Object.hasOwn(face.fields ?? {}, source.field)
      ? (face.fields?.[source.field] ?? '')
      : '';
  const role = ROLE_NAMES.find((one) => one === source?.builtIn);
  if (role !== 'letter') return String((role && face[role]) ?? '');
  return face.written ?? (face.choices.length > 0 ? spellingOf(face.choices, face.isSpaced) : '');
}

/** Gives the colour that a cell is, or stands for. The deck's `colours` come before the design's. */
export function colourReader(design: Design, ofDeck: Readonly<Record<string, string>>) {
  const given = Object.entries({ ...design.colours, ...ofDeck });
  const named = new Map(given.map(([name, code]) => [groupKey(name), code]));
  return memoize((cell: string) => named.get(groupKey(cell)) ?? parseColour(cell));
}

/** With no `use`, all that a design names. */
export function fieldsUsedAs(
  use: NameUse['as'] | undefined,
  design: DeckDesign | undefined,
): string[] {
  const names = design ? namesIn(design).filter(({ as }) => as === (use ?? as)) : [];
  return [...new Set(names.flatMap(({ name }) => design?.sourceOf(name)?.field ?? []))];
}

/** All that a design prints besides the faces' letters and traits: its own words, and their fields. */
export function designedTextsOf({
  design,
  allFaces,
}: {
  design?: DeckDesign;
  allFaces: readonly Face[];
}): string[] {
  const own = design ? boxesOf(design).map(({ box }) => filledIn(box.text ?? [], () => ' ')) : [];
  const cells = fieldsUsedAs('text', design).flatMap((field) =>
    allFaces.map((face) => cellOf(face, { field })),
  );
  return [...own, ...cells];
}

/** There is none where a cell that it is made from is empty. */
export function pictureNamed(
  parts: readonly Part[],
  textOf: (name: string) => string,
): string | undefined {
  const isWhole = parts.every((part) => typeof part === 'string' || textOf(part.name));
  const name = filledIn(parts, textOf);
  return isWhole && name.toLowerCase() !== NO_PICTURE ? name : undefined;
}
