/** What a face may have besides its letters and its numbers. */
// prettier-ignore
export const TRAITS = ['group', 'colour', 'picture', 'caption', 'back', 'backPicture', 'sounds'] as const;

export const PICTURE_TRAITS = ['picture', 'backPicture'] as const;

/** What a list may be a list of. With `words`, a back is no translation, and a front no player. */
export const LIST_KINDS = ['translations', 'names', 'words'] as const;

export type ListKind = (typeof LIST_KINDS)[number];
export type Trait = (typeof TRAITS)[number];
export type Traits = { readonly [Name in Trait]?: string };

/** A face as programs are shown it. */
export interface ListedFace extends Omit<Traits, 'sounds'> {
  readonly letter: string;
  readonly value?: number;
  readonly count: number;
  readonly sounds?: readonly string[];
}

/** Those traits for which `valueOf` gives some text. */
export function traitsFrom(valueOf: (trait: Trait) => string | undefined): Traits {
  const traits: { [Name in Trait]?: string } = {};
  for (const trait of TRAITS) {
    const value = valueOf(trait);
    if (value) traits[trait] = value;
  }
  return traits;
}

export function traitsOf(owner: Traits): Traits {
  return traitsFrom((trait) => owner[trait]);
}
