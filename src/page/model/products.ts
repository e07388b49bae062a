import LISTED from '../products.json' with { type: 'json' };

/** Templates that are no built-in file: a person's own letters, and a file that they opened. */
export const TEMPLATES = { letters: 'letters', opened: 'opened' } as const;

/** The first pictures stand in these groups. */
export const SHELVES = { games: 'Games', own: 'From your own words', ready: 'Ready to print' };

/** Something to make: a template, and for a person's own letters, which piece of it. */
export interface Product {
  readonly id: string;
  readonly title: string;
  readonly about: string;
  readonly template: string;
  /** One of `SHELVES`, if it is among the first pictures. */
  readonly shelf?: string;
  readonly pieces?: readonly string[];
  /** Pieces whose ticks are in sight from the start, though they are off. */
  readonly extras?: readonly string[];
  /** Settings shaped like a deck file's, for one that has no built-in file. */
  readonly file?: Readonly<Record<string, unknown>>;
  /** The product under whose picture it is offered, and its name there if that isn't its title. */
  readonly kindOf?: string;
  readonly kind?: string;
  /** What that picture is called, if not by this one's title. */
  readonly family?: string;
  /** A heading of "More" whose controls are what it is about, and so are always in view. */
  readonly panel?: string;
  /** Its template is a piece that is about the printer, so there is no deck to keep. */
  readonly needsNoDeck?: boolean;
  /** Which lists are of its players when they are opened: `any`, or those whose `headings` say so. */
  readonly takesNames?: string;
  /** Words that stand in for a list until there is one, their copies, and whether they find their pictures. */
  readonly sample?: string;
  readonly sampleCount?: string;
  readonly isSamplePictured?: boolean;
  /** A key of its `file` that only stands in, until there is the person's own. */
  readonly sampleKey?: string;
}

export const PRODUCTS: readonly Product[] = LISTED;

/** Is offered once a deck file has been opened. */
export const OPENED: Product = {
  id: TEMPLATES.opened,
  title: 'Opened file',
  about: 'The deck file that you opened.',
  template: TEMPLATES.opened,
  shelf: 'own',
};

export function productFor(id: string): Product | undefined {
  return [...PRODUCTS, OPENED].find((product) => product.id === id);
}

/** The one that stands for it among the first pictures. */
export function familyOf({ id, kindOf }: Product): string {
  return kindOf ?? id;
}

export function isForAList({ template }: Product): boolean {
  return template === TEMPLATES.letters;
}

export const isGame = ({ shelf }: Product) => shelf === 'games';

export const FIRST = PRODUCTS[0] ?? OPENED;
/** What a list of words becomes, unless something else is asked for. */
export const FOR_A_LIST = PRODUCTS.find(isForAList) ?? FIRST;

export const FOR_SUMS = PRODUCTS.find(({ file }) => file?.['sums']) ?? OPENED;

export function productOf({ product }: { readonly product: string }): Product {
  return productFor(product) ?? FIRST;
}

/** The others add settings of their own, which a deck from elsewhere must not be given. */
const PLAIN = PRODUCTS.filter(({ file }) => !file);

export function productWith(template: string): Product | undefined {
  return PLAIN.find((one) => one.template === template);
}

/** The built-in deck of that name. */
export function productNamed(name: string): Product | undefined {
  return PRODUCTS.find(({ title, template }) => title === name && !(template in TEMPLATES));
}

/** The one that makes just these pieces of a list, if any does. */
export function productMaking(pieces: readonly string[] = []): Product | undefined {
  return PLAIN.find((one) => one.pieces?.join() === pieces.join());
}
