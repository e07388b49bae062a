// Opens a card's design, and finds the pictures that it names for its deck.
import {
  DiagnosticError,
  deckError,
  errorAt,
  msg,
  setting,
  warningAt,
} from '../base/diagnostics.js';
import type { Diagnostic, KeyPath, Locate, Place } from '../base/diagnostics.js';
import { memoize } from '../base/memoize.js';
import { isRecord, valueAt } from '../base/objects.js';
import { soleName, type NameUse } from '../base/placeholders.js';
import type { World } from '../base/world.js';
import { cellOf, pictureNamed, sourcesFor, type DeckDesign } from '../deck/design.js';
import type { Face } from '../deck/face.js';
import type { Purpose } from '../lists/options.js';
import { dataOf, placeIn, type Tree } from '../lists/parse/tree.js';
import { treeIn } from '../lists/source.js';
import { isDesign } from '../lists/tree/deck.js';
import { LOOK_FILES, boxesOf, designSchema, namesIn, type Design } from '../settings/design.js';
import { overridePlace, type Override } from '../settings/overrides.js';
import { PARSE_OPTIONS, schemaErrors } from '../settings/schema-errors.js';
import { cellPlace, checkDesign } from './check-design.js';
import { picturesNamed } from './pictures.js';
import type { CheckedDeck } from './schema.js';

export const DESIGN_KEY = ['cards', 'design'];
const LOOK_KEY = ['cards', 'look'];

/** A design that has been checked by itself. Its own pictures are in its `world`, if it has one. */
export type OpenDesign = Design & Pick<DeckDesign, 'locate' | 'file'> & { readonly world?: World };

/** `contents` are a file's bytes or text, or the data. A deck file that holds a design will do. */
export async function readDesign(name: string, contents: unknown) {
  const tree: Tree = await treeIn(contents, name);
  const whole = dataOf(tree);
  const within: KeyPath = valueAt(whole, [...DESIGN_KEY, 'front']) ? DESIGN_KEY : [];
  const data = valueAt(whole, within.map(String));
  const locate: Locate = (path, part) => {
    const place = placeIn(tree, [...within, ...path], part);
    // Beside a line, the way down through every box would only be in the way.
    return {
      ...place,
      path: place.line ? path.slice(-1).filter((step) => typeof step === 'string') : path,
    };
  };
  if (!isRecord(data)) {
    const hint = 'name a YAML or JSON file that has a front, and boxes in that';
    throw deckError('file-type', { source: name }, "this is not a card's design", hint);
  }
  const result = designSchema.safeParse(data, PARSE_OPTIONS);
  if (result.success) return { design: { ...result.data, locate }, data };
  const errors = schemaErrors(result.error.issues, locate);
  throw new DiagnosticError(
    'deck',
    errors.map((error) => ({ ...error, fixes: [] })),
  );
}

/** The data of a file that is a design and nothing else, once it has been checked. */
export async function designIn(name: string, contents: Uint8Array): Promise<unknown> {
  // What is wrong with any other file is for its own reader to say.
  const tree = await treeIn(contents, name).catch(() => undefined);
  return tree && isDesign(tree) ? (await readDesign(name, contents)).data : undefined;
}

async function openFile(
  written: string,
  place: Place,
  isOverride: boolean,
  outside: World,
): Promise<OpenDesign> {
  const { name, bytes, world } = await outside.userDesign(written, place, isOverride);
  return { ...(await readDesign(name, bytes)).design, file: name, world };
}

/** One that is given from outside the deck, which says how a list's columns are to be read. */
export async function givenDesign(
  overrides: readonly Override[],
  world: World,
): Promise<OpenDesign | undefined> {
  const given = overrides.findLast(({ path }) => path.join() === DESIGN_KEY.join());
  if (given?.value === undefined || given.value === '') return undefined;
  const { value, source } = given;
  if (typeof value === 'string') return openFile(value, { source }, true, world);
  return (await readDesign(source, value)).design;
}

export function givenLook(overrides: readonly Override[]): unknown {
  return overrides.findLast(({ path }) => path.join() === LOOK_KEY.join())?.value;
}

/** How a list is to be read for a design, or else for a look. */
export async function purposeOf(
  own: Design | undefined,
  written: unknown,
  world: Pick<World, 'builtInFile'>,
): Promise<Purpose> {
  const look = own ? undefined : LOOK_FILES.find((one) => one === String(written).toLowerCase());
  const design = own ?? (look && (await builtInLook(world.builtInFile)(look)));
  const hasEmphasis = design && boxesOf(design).some(({ box }) => box.emphasis);
  // With colours of its own, a design may give any cell a colour.
  const asRead = (use: NameUse): NameUse =>
    own?.colours && use.as === 'colour' ? { ...use, as: 'cell' } : use;
  return { names: own && namesIn(own).map(asRead), look: design?.list, hasEmphasis };
}

/** The deck's own waits while a look is chosen, but one from outside the deck comes before the deck's look. */
export async function designOf(
  deck: CheckedDeck,
  given: OpenDesign | undefined,
  overrides: readonly Override[],
  world: World,
): Promise<OpenDesign | undefined> {
  const { design, look } = deck.cards;
  if (!design || (look && !given)) return undefined;
  if (look && overridePlace(overrides, LOOK_KEY)) {
    const message = msg`can't be used with ${setting(DESIGN_KEY.join('.'))}`;
    const error = errorAt('conflict', deck.locate(LOOK_KEY), message, 'leave one of them out');
    throw new DiagnosticError('usage', [error]);
  }
  if (given) return given;
  if (typeof design === 'string') return openFile(design, deck.locate(DESIGN_KEY), false, world);
  return { ...design, locate: (path, part) => deck.locate([...DESIGN_KEY, ...path], part) };
}

/** For a deck that has both itself. */
export function waitingDesign(deck: CheckedDeck, overrides: readonly Override[]): Diagnostic[] {
  const { design, look } = deck.cards;
  if (!design || !look || deck.design || overridePlace(overrides, LOOK_KEY)) return [];
  const message = msg`is kept, but isn't used while there is a ${setting(LOOK_KEY.join('.'))}`;
  return [warningAt('unused', deck.locate(DESIGN_KEY, 'key'), message)];
}

/** A look names only roles, and no picture. Each is kept from run to run. */
export const builtInLook = memoize((load: World['builtInFile']) =>
  memoize(async (name: string): Promise<DeckDesign> => {
    const file = `looks/${name}.yaml`;
    const { design } = await readDesign(file, new TextDecoder().decode(await load(file)));
    return { ...design, isLook: true, pictures: new Map(), sourceOf: sourcesFor([]).sourceOf };
  }),
);

export async function withDesign(
  deck: CheckedDeck,
  open: OpenDesign,
  world: World,
): Promise<CheckedDeck> {
  const { sourceOf, headings } = sourcesFor(deck.allFaces, deck.headings);
  const design = { ...open, sourceOf, pictures: new Map() };
  checkDesign(design, headings, deck);

  const wanted = boxesOf(design).flatMap(({ box: { picture: parts }, path }) => {
    if (!parts) return [];
    const name = soleName(parts);
    const named = (face: Face) => pictureNamed(parts, (one) => cellOf(face, sourceOf(one)));
    const firsts = new Map(deck.allFaces.toReversed().map((face) => [named(face), face]));
    return [...firsts].toReversed().flatMap(([written, face]) => {
      const place = name ? cellPlace(face, name) : design.locate([...path, 'picture']);
      const isMade = !name && parts.some((part) => typeof part === 'object');
      return written ? { written, place, isOwn: !name, card: isMade ? face : undefined } : [];
    });
  });
  const [own, ofCells] = [
    wanted.filter(({ isOwn }) => isOwn),
    wanted.filter(({ isOwn }) => !isOwn),
  ];
  const pictures = await picturesNamed(own, open.world ?? world);
  const all = new Map([...deck.pictures, ...(await picturesNamed(ofCells, world))]);
  return { ...deck, pictures: all, design: { ...design, pictures } };
}
