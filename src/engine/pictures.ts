// Finds a deck's pictures through the world, so that drawing never waits.
import { DiagnosticError, msg } from '../base/diagnostics.js';
import { emojiIn } from '../base/emoji.js';
import { quote } from '../base/format.js';
import type { Picture } from '../base/picture.js';
import type { World } from '../base/world.js';
import { cellError } from '../deck/check-traits.js';
import type { CheckedDeck } from './schema.js';

const LONG_PATH = 260;

export async function findPictures(deck: CheckedDeck, world: World): Promise<Map<string, Picture>> {
  const found = await lookUp(deck, world);
  const pictures = new Map<string, Picture>();
  for (const [written, picture] of found)
    if (!(picture instanceof DiagnosticError)) pictures.set(written, picture);
  const errors = deck.faces.flatMap((face) => {
    const { picture: written = '' } = face;
    const picture = found.get(written);
    const error = picture instanceof DiagnosticError ? picture.diagnostics[0] : undefined;
    // A quotation is cut short, which would lose the end of a long path.
    const name = written.length < LONG_PATH ? `"${written}"` : quote(written);
    if (!error) return [];
    return cellError(face, 'picture', 'picture', msg`${name} ${error.message}`, error.hints[0]);
  });
  if (errors.length > 0) throw new DiagnosticError('deck', errors);
  return pictures;
}

/** The built-in pictures, to pick from. */
export async function pictureLibrary(world: Pick<World, 'builtInPictures'>) {
  return (await import('../drawing/find-picture.js')).libraryFrom(world.builtInPictures);
}

/** Each face's picture, and each emoji in any text that a piece may print. */
async function lookUp(
  deck: CheckedDeck,
  world: World,
): Promise<Map<string, Picture | DiagnosticError>> {
  const texts = [
    deck.name,
    JSON.stringify(deck.scores),
    ...(Array.isArray(deck.players) ? deck.players : []),
    ...deck.faces.map(({ choices, group, caption, back }) =>
      [...choices, group, caption, back].join(' '),
    ),
  ];
  const wanted = new Set([
    ...deck.faces.flatMap(({ picture }) => picture ?? []),
    ...emojiIn(texts.join(' ')),
  ]);
  if (wanted.size === 0) return new Map();
  const { pictureFinder } = await import('../drawing/find-picture.js');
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
