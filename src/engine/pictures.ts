// Finds a deck's pictures through the world, so that drawing never waits.
import {
  DiagnosticError,
  deckError,
  dedupe,
  errorAt,
  msg,
  refusalOf,
  type Place,
} from '../base/diagnostics.js';
import { emojiIn } from '../base/emoji.js';
import { quote } from '../base/format.js';
import { memoize } from '../base/memoize.js';
import { pictureError, type Picture } from '../base/picture.js';
import { PICTURE_TRAITS, printedTextsOf } from '../base/traits.js';
import type { World } from '../base/world.js';
import { cellError, type Problem } from '../deck/check-traits.js';
import { cellOf, designedTextsOf } from '../deck/design.js';
import type { Face } from '../deck/face.js';
import { KIT_PIECES } from '../pieces/index.js';
import { markedKeyword } from '../deck/keywords.js';
import type { Piece } from '../pieces/piece.js';
import type { CheckedDeck, Settings } from './schema.js';

const LONG_PATH = 260;

/** Each is looked for once, however often it is written. */
async function outcomesOf(written: readonly string[], world: World) {
  const pictures = new Map<string, Picture>();
  const problems = new Map<string | undefined, Problem>();
  if (written.length === 0) return { pictures, problems };
  const find = (await import('../pictures/find.js')).pictureFinder(world);
  const outcomes = [...new Set(written)].map(
    async (name) => [name, await find(name).catch(refusalOf)] as const,
  );
  for (const [name, outcome] of await Promise.all(outcomes))
    if (outcome instanceof DiagnosticError) problems.set(name, problemOf(name, outcome));
    else pictures.set(name, outcome);
  return { pictures, problems };
}

export async function findPictures(deck: CheckedDeck, world: World): Promise<Map<string, Picture>> {
  const { pictures, problems } = await outcomesOf(picturesNamedIn(deck), world);
  const errors = deck.faces.flatMap((face) =>
    PICTURE_TRAITS.flatMap((trait) => {
      const problem = problems.get(face[trait]);
      return problem ? cellError(face, trait, ...problem) : [];
    }),
  );
  if (errors.length > 0) throw new DiagnosticError('deck', errors);
  return new Map([...deck.pictures, ...pictures, ...(await picturesOfSections(deck, world))]);
}

/** They are all built in, as a deck that is saved or copied takes no file for them. */
function picturesOfSections(deck: CheckedDeck, world: World) {
  const wanted = KIT_PIECES.flatMap(({ pictures }) => pictures?.(deck) ?? []);
  const hint = "write an emoji or its English name; a file can be the picture of a list's word";
  return picturesNamed(
    wanted.map(({ written, path }) => ({ written, place: deck.locate(path) })),
    {
      ...world,
      userPicture: () => Promise.reject(pictureError('is not a built-in picture', hint)),
    },
  );
}

/** The deck as one piece shows it. Any picture that isn't a keyword's stays. */
export function deckFor(piece: Piece<Settings>, deck: CheckedDeck): CheckedDeck {
  const { keywordsOn, match } = deck;
  const isMatched = match === 'picture' && 'match' in piece.uses;
  if (!keywordsOn || isMatched || keywordsOn.some((name) => name === piece.name)) return deck;
  const bare = memoize((face: Face): Face =>
    markedKeyword(face) ? { ...face, picture: undefined, caption: undefined } : face,
  );
  return { ...deck, faces: deck.faces.map(bare), allFaces: deck.allFaces.map(bare) };
}

interface Wanted {
  readonly written: string;
  readonly place: Place;
  /** The first whose cells make that name. */
  readonly card?: Face;
}

/** Refuses each place whose picture can't be had. */
export async function picturesNamed(wanted: readonly Wanted[], world: World) {
  const { pictures, problems } = await outcomesOf(
    wanted.map(({ written }) => written),
    world,
  );
  const errors = wanted.flatMap(({ written, place, card }) => {
    const [code, message, hint] = problems.get(written) ?? [];
    const name = card && cellOf(card, { builtIn: 'letter' });
    const whose = name ? `, for ${quote(name)}` : '';
    return code && message ? errorAt(code, place, msg`${message}${whose}`, hint) : [];
  });
  if (errors.length > 0) throw new DiagnosticError('deck', dedupe(errors));
  return pictures;
}

/** A file that is named from outside the deck isn't looked for in its folder. */
export async function findLogo({ logo, locate }: CheckedDeck, world: World, isOverride: boolean) {
  if (logo === undefined) return undefined;
  const { pictureFinder } = await import('../pictures/find.js');
  const { outsidePicture: userPicture } = world;
  try {
    return await pictureFinder(isOverride && userPicture ? { ...world, userPicture } : world)(logo);
  } catch (error) {
    const [code, message, hint] = problemOf(logo, refusalOf(error));
    throw deckError(code, locate(['logo']), message, hint);
  }
}

function problemOf(written: string, { diagnostics: [error] }: DiagnosticError): Problem {
  // A quotation is cut short, which would lose the end of a long path.
  const name = written.length < LONG_PATH ? `"${written}"` : quote(written);
  return ['picture', msg`${name} ${error?.message ?? ''}`, error?.hints[0]];
}

/** Each face's picture, and each emoji in any text that a piece may print. */
function picturesNamedIn(deck: CheckedDeck): string[] {
  const texts = [
    deck.name,
    ...designedTextsOf(deck),
    ...KIT_PIECES.map(({ name, drawsEmoji }) => (drawsEmoji ? JSON.stringify(deck[name]) : '')),
    ...(Array.isArray(deck.players) ? deck.players : []),
    ...deck.faces.map((face) => [...face.choices, ...printedTextsOf(face)].join(' ')),
  ];
  return [
    ...deck.faces.flatMap((face) => PICTURE_TRAITS.flatMap((trait) => face[trait] ?? [])),
    ...emojiIn(texts.join(' ')),
  ];
}
