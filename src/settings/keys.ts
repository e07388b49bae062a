// How a key is declared. Flags, help, the page's controls, the comments that `init` writes, the JSON
// Schema and the public types are all made from these declarations.
import * as z from 'zod';
import type { Message } from '../base/diagnostics.js';
import * as field from './fields.js';

/** Some keys, with those of a section nested under its name. */
export interface Keys {
  readonly [name: string]: z.ZodType | Keys;
}

/**
 * What those keys hold once checked: defaults filled in, and lengths in millimetres. None is
 * optional, even if it may be `undefined`, or a piece could read it without declaring it.
 */
export type Values<Some> = {
  readonly [Name in keyof Some]: Some[Name] extends z.ZodPrefault<z.ZodObject<infer Inner>>
    ? Values<Inner>
    : Some[Name] extends z.ZodType
      ? z.output<Some[Name]>
      : Values<Some[Name]>;
};

/** How a key is given on the command line. */
interface FlagMeta {
  /** Without its dashes. No other key may have it, unless both say `isFlagShared`. */
  readonly flag?: string;
  readonly isFlagShared?: boolean;
  /** A second flag, for the command of the key's own piece alone. */
  readonly shortFlag?: string;
  /** What giving the flag again does, if not replace its value. */
  readonly repeated?: 'adds' | 'refused';
  /** What else must be set for the key to have any effect. */
  readonly needs?: Message;
}

/** How a key is shown on the page. */
export interface ControlMeta {
  readonly label: string;
  /** A piece's key stands under "More" and its piece's label, unless it names another panel. */
  readonly panel?:
    | 'letters'
    | 'first'
    | 'paper'
    | 'look'
    | 'Letters'
    | 'Games'
    | 'Cutting'
    | 'Printer'
    | 'Wording';
  /** It stands before the others of its panel, which are in the order of the deck format. */
  readonly isFirst?: boolean;
  readonly help?: string;
  /** For where its schema doesn't say enough. */
  readonly widget?:
    | 'choice'
    | 'length'
    | 'lines'
    | 'menu'
    | 'colour'
    | 'colours'
    | 'players'
    | 'suits'
    | 'sums'
    | 'looks'
    | 'design'
    | 'font'
    | 'picture'
    | 'words'
    | 'rules';
  /** What one entry is called, for a key that holds a list or a map of them. */
  readonly entry?: string;
  /** Every letter's count is multiplied by it, so the table shows the product. */
  readonly multipliesCounts?: boolean;
  /** Values to offer, where its schema lists none. */
  readonly choices?: readonly string[];
  /** What its values are called. The empty one is for no value. */
  readonly valueLabels?: Readonly<Record<string, string>>;
}

/** What a `when` is told beside the deck. */
export interface Run {
  /** All that the deck could print. */
  readonly text: string;
  readonly isSingles: boolean;
  /** The key counts for a piece that has a line in the list of the deck's kit. */
  readonly countsInKit: boolean;
}

/** Whether a key can change what is printed. In doubt, it can. */
export type When<Deck> = (deck: Deck, run: Run) => boolean | undefined;

/** What a key's own `when` may read of a deck. */
interface AnyDeck {
  readonly allFaces: readonly Partial<
    Record<'group' | 'picture' | 'back' | 'parting' | 'sounds', unknown>
  >[];
  readonly lacksPictures?: boolean;
  readonly vowels: readonly string[];
  readonly colours: object;
  readonly print: { readonly backs?: string; readonly stock?: object };
}

export interface KeyMeta extends FlagMeta, Partial<ControlMeta> {
  /** For each piece that uses it, and has no `when` of its own for it. */
  readonly when?: When<AnyDeck>;
  /** It then changes the faces themselves, and so counts for any piece. */
  readonly alsoWhen?: When<AnyDeck>;
  /** For a key outside the sections, a value in YAML that `init` offers. */
  readonly sample?: string;
}

const META = new WeakMap<z.ZodType, KeyMeta>();

/** `description` is for its flag's help, for editors, and for the comment that `init` writes. */
export function key<Field extends z.ZodType>(
  schema: Field,
  description: string,
  meta: KeyMeta & ControlMeta,
): Field {
  const declared = schema.describe(description);
  META.set(declared, meta);
  return declared;
}

/** As `key`, for a whole section. */
export function described<Field extends z.ZodType>(
  schema: Field,
  description: string,
  sample: string,
) {
  const declared = schema.describe(description);
  META.set(declared, { ...metaOf(schema), sample });
  return declared;
}

export function metaOf(schema: z.ZodType): KeyMeta {
  return META.get(schema) ?? {};
}

type Report = (path: PropertyKey[], message: string, hint: Message) => void;

/** Keys under one name. Left out, it has all their defaults. `check` holds them to each other. */
export function section<Shape extends z.ZodRawShape>(
  shape: Shape,
  check?: (values: z.output<z.ZodObject<Shape>>, report: Report) => void,
): z.ZodPrefault<z.ZodObject<Shape, z.core.$strict>> {
  const keys = field.keys(shape);
  const object: z.ZodType = check
    ? keys.check((context) => {
        const report: Report = (path, message, hint) => field.refuse(context, message, hint, path);
        if (context.issues.length === 0) check(context.value, report);
      })
    : keys;
  // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- each key is optional or has a default
  return object.prefault({}) as z.ZodPrefault<z.ZodObject<Shape, z.core.$strict>>;
}

/** The keys inside a section, or `undefined` for any other key. */
export function keysInside(schema: z.ZodType): Readonly<Record<string, z.ZodType>> | undefined {
  const inner = schema instanceof z.ZodPrefault ? schema.unwrap() : undefined;
  return inner instanceof z.ZodObject ? inner.shape : undefined;
}

/** Each key with the path to it, going into sections. */
export function listKeys(keys: Keys): { path: string[]; schema: z.ZodType }[] {
  return Object.entries(keys).flatMap(([name, entry]) => {
    const under = (inner: Keys) =>
      listKeys(inner).map(({ path, schema }) => ({ path: [name, ...path], schema }));
    if (!(entry instanceof z.ZodType)) return under(entry);
    const inner = keysInside(entry);
    return inner ? under(inner) : { path: [name], schema: entry };
  });
}

export function pick<Some extends Keys, Name extends keyof Some>(
  keys: Some,
  ...names: Name[]
): Pick<Some, Name> {
  // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- fromEntries forgets the names
  return Object.fromEntries(names.map((name) => [name, keys[name]])) as Pick<Some, Name>;
}
