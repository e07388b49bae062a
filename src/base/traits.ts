/** What a face may have besides its letters and its numbers. */
// prettier-ignore
export const TRAITS = ['group', 'colour', 'picture', 'caption', 'back', 'backCaption', 'backPicture', 'sounds'] as const;

/** What a column of a list may hold. */
export const ROLES = ['letter', 'count', 'value', ...TRAITS, 'field', 'skip'] as const;

/** Those that may have several lines, and so several columns. */
export const LINED_TRAITS = ['caption', 'back', 'backCaption'] as const;
/** Those whose text is printed. */
export const PRINTED_TRAITS = ['group', ...LINED_TRAITS] as const;
export const PICTURE_TRAITS = ['picture', 'backPicture'] as const;

/** What a list may be a list of. With `words`, a back is no translation, and a front no player. */
export const LIST_KINDS = ['translations', 'names', 'words'] as const;

export type ListKind = (typeof LIST_KINDS)[number];
export type Trait = (typeof TRAITS)[number];
export type Traits = { readonly [Name in Trait]?: string } & {
  /** Any other text of its row, by its heading. */
  readonly fields?: Readonly<Record<string, string>>;
};

/** A face as programs are shown it. */
export interface ListedFace extends Omit<Traits, 'sounds'> {
  readonly letter: string;
  readonly value?: number;
  readonly count: number;
  readonly sounds?: readonly string[];
}

/** Those traits for which `valueOf` gives some text, and those of `fields` that have some. */
export function traitsFrom(
  valueOf: (trait: Trait) => string | undefined,
  fields: readonly (readonly [heading: string, text: string])[] = [],
): Traits {
  const traits: { [Name in Trait]?: string } = {};
  for (const trait of TRAITS) {
    const value = valueOf(trait);
    if (value) traits[trait] = value;
  }
  const filled = fields.filter(([, text]) => text);
  return filled.length > 0 ? { ...traits, fields: Object.fromEntries(filled) } : traits;
}

export function traitsOf(owner: Traits): Traits {
  return traitsFrom((trait) => owner[trait], fieldsOf(owner));
}

export function fieldsOf({ fields = {} }: Traits): [heading: string, text: string][] {
  return Object.entries(fields);
}

export function printedTextsOf(owner: Traits): string[] {
  return PRINTED_TRAITS.flatMap((trait) => owner[trait] ?? []);
}

export function isLined(role: string): boolean {
  return LINED_TRAITS.some((trait) => trait === role);
}

/** Whether several columns of a table may have that role. */
export function mayRepeat(role: string): boolean {
  return isLined(role) || role === 'letter' || role === 'field' || role === 'skip';
}

/** In words, such as "back caption". */
export function roleName(role: string): string {
  return role.replace(/[A-Z]/, ' $&').toLowerCase();
}

/** A field goes by its heading, unless it has none or shares it. */
export function fieldName(headings: readonly (string | undefined)[], at: number): string {
  const heading = headings[at];
  const isOwn = heading && headings.indexOf(heading) === headings.lastIndexOf(heading);
  return isOwn ? heading : `${heading || 'Column'} ${at + 1}`;
}
