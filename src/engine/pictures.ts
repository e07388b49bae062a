// Finds a deck's pictures through the world, so that drawing never waits.
import { DiagnosticError, deckError, msg } from '../base/diagnostics.js';
import { emojiIn } from '../base/emoji.js';
import { quote } from '../base/format.js';
import type { Picture } from '../base/picture.js';
import { PICTURE_TRAITS, printedTextsOf } from '../base/traits.js';
import type { World } from '../base/world.js';
import { cellError, type Problem } from '../deck/check-traits.js';
import { KIT_PIECES } from '../pieces/index.js';
import type { CheckedDeck } from './schema.js';

const LONG_PATH = 260;

export async function findPictures(deck: CheckedDeck, world: World): Promise<Map<string, Picture>> {
  const found = await lookUp(deck, world);
  const pictures = new Map<string, Picture>();
  for (const [written, picture] of found)
    if (!(picture instanceof DiagnosticError)) pictures.set(written, picture);
  const errors = deck.faces.flatMap((face) =>
    PICTURE_TRAITS.flatMap((trait) => {
      const picture = found.get(face[trait] ?? '');
      if (!(picture instanceof DiagnosticError)) return [];
      return cellError(face, trait, ...problemOf(face[trait] ?? '', picture));
    }),
  );
  if (errors.length > 0) throw new DiagnosticError('deck', errors);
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
    if (!(error instanceof DiagnosticError)) throw error;
    const [code, message, hint] = problemOf(logo, error);
    throw deckError(code, locate(['logo']), message, hint);
  }
}

function problemOf(written: string, { diagnostics: [error] }: DiagnosticError): Problem {
  // A quotation is cut short, which would lose the end of a long path.
  const name = written.length < LONG_PATH ? `"${written}"` : quote(written);
  return ['picture', msg`${name} ${error?.message ?? ''}`, error?.hints[0]];
}

/** The built-in pictures, to pick from. */
export async function pictureLibrary(world: Pick<World, 'builtInPictures'>) {
  return (await import('../pictures/find.js')).libraryFrom(world.builtInPictures);
}

/** Each face's picture, and each emoji in any text that a piece may print. */
async function lookUp(
  deck: CheckedDeck,
  world: World,
): Promise<Map<string, Picture | DiagnosticError>> {
  const texts = [
    deck.name,
    ...KIT_PIECES.map(({ name, drawsEmoji }) => (drawsEmoji ? JSON.stringify(deck[name]) : '')),
    ...(Array.isArray(deck.players) ? deck.players : []),
    ...deck.faces.map((face) => [...face.choices, ...printedTextsOf(face)].join(' ')),
  ];
  const wanted = new Set([
    ...deck.faces.flatMap((face) => PICTURE_TRAITS.flatMap((trait) => face[trait] ?? [])),
    ...emojiIn(texts.join(' ')),
  ]);
  if (wanted.size === 0) return new Map();
  const { pictureFinder } = await import('../pictures/find.js');
  const find = pictureFinder(world);
  const outcomeOf = async (written: string) => {
    try {
      return [written, await find(written)] as const;
    } catch (error) {
      if (error instanceof DiagnosticError) return [written, error] as const;
      throw error;
    }
  };
  return new Map<string, Picture | DiagnosticError>(await Promise.all([...wanted].map(outcomeOf)));
}
