// Pictures that nobody has named: those found for a deck's words, and those that a search gives.
// The code for both is loaded only when it is needed.
import { msg, setting, warningAt, type DiagnosticError } from '../base/diagnostics.js';
import { quote } from '../base/format.js';
import { isEnglish } from '../base/languages.js';
import { NO_PICTURE, isWordWithoutPicture, wordsWithoutPictures } from '../base/picture-rows.js';
import type { PictureRow } from '../base/picture-rows.js';
import type { World } from '../base/world.js';
import { withWarning } from '../deck/deck.js';
import { spellingOf, type Face } from '../deck/face.js';
import { facesInGroups } from '../deck/groups.js';
import type { ListAbout } from '../pictures/choose.js';
import type { CheckedDeck } from './schema.js';

type Pictures = Pick<World, 'builtInPictures'>;

async function pictureLibrary(world: Pictures) {
  return (await import('../pictures/find.js')).libraryFrom(world.builtInPictures);
}

/** `kind` says who is to blame for a wrong group. */
export async function withFoundPictures(
  deck: CheckedDeck,
  world: Pictures,
  kind: DiagnosticError['kind'],
): Promise<CheckedDeck> {
  const about = { language: deck.language ?? 'en', listOf: deck.listOf };
  const rows = deck.allFaces.map(rowOf);
  const found = await choosePicturesFor(rows, about, world);
  if (!found.some(Boolean) && !hasWordsToPicture(deck)) return deck;
  const faces = deck.allFaces.map((face, at) =>
    found[at] ? { ...face, picture: found[at] } : face,
  );
  const filled = { ...deck, faces, allFaces: faces };
  const printed = facesInGroups(filled, kind).map(rowOf);
  const left = wordsWithoutPictures(printed);
  if (!left) return filled;
  const search = { command: 'pictures <word>', does: 'shows any that are near' };
  const hint = (await couldBacksFindMore(rows, found, about, world))
    ? msg`if the backs are translations, use ${setting('listOf', 'translations')}`
    : await hintOfMeanings(printed, world);
  const warning = warningAt('picture', undefined, `no picture was found for ${left}`, hint, search);
  return withWarning(filled, warning);
}

async function hintOfMeanings(rows: readonly PictureRow[], world: Pictures) {
  const { unsettledWords } = await import('../pictures/choose.js');
  const [word] = unsettledWords(await pictureLibrary(world), rows);
  return word && `a word with two meanings, such as ${quote(word)}, needs its picture chosen`;
}

export function withoutDeclinedPictures(deck: CheckedDeck): CheckedDeck {
  const isDeclined = ({ picture }: Face) => picture?.toLowerCase() === NO_PICTURE;
  if (!deck.allFaces.some(isDeclined)) return deck;
  const faces = deck.allFaces.map((face) =>
    isDeclined(face) ? { ...face, picture: undefined } : face,
  );
  return { ...deck, faces, allFaces: faces };
}

export function hasWordsToPicture({ allFaces }: CheckedDeck): boolean {
  return allFaces.some((face) => isWordWithoutPicture(rowOf(face)));
}

function rowOf({ choices, isSpaced, picture, caption, back, backPicture }: Face): PictureRow {
  return { letter: spellingOf(choices, isSpaced), picture, caption, back, backPicture };
}

/** For each row that has no picture, the name of the one that its word has. */
export async function choosePicturesFor(
  rows: readonly PictureRow[],
  about: ListAbout,
  world: Pictures,
) {
  const { choosePictures } = await import('../pictures/choose.js');
  return choosePictures(await pictureLibrary(world), rows, about);
}

/** Than those `found`, if someone said that the list is of translations. */
async function couldBacksFindMore(
  rows: readonly PictureRow[],
  found: readonly (string | undefined)[],
  about: ListAbout,
  world: Pictures,
): Promise<boolean> {
  if (about.listOf || !rows.some(({ back }) => back)) return false;
  const filled = rows.map((row, at) => ({ ...row, picture: found[at] ?? row.picture }));
  const more = await choosePicturesFor(filled, { ...about, listOf: 'translations' }, world);
  return more.some((name, at) => name && rows[at]?.back);
}

/** Whether its fronts are in another language, and any backs in English. It is worked out only for a deck with sounds or pictures. */
export async function hasForeignFronts(deck: CheckedDeck, world: Pictures, isParted: boolean) {
  const { allFaces, listOf, language = 'en' } = deck;
  const isTranslated = listOf ? listOf === 'translations' : !isEnglish(language);
  const counts = isParted || deck.findPictures || allFaces.some(({ picture }) => picture);
  if (!isTranslated || !counts) return false;
  // With no backs, only a heading such as Français, or the person, can have said so.
  if (!allFaces.some(({ back }) => back)) return listOf !== undefined;
  const { areBacksTheEnglish } = await import('../pictures/choose.js');
  return areBacksTheEnglish(await pictureLibrary(world), allFaces.map(rowOf));
}

/** The best first. */
export async function searchPicturesFor(typed: string, world: Pictures) {
  const { searchPictures } = await import('../pictures/search.js');
  return searchPictures(await pictureLibrary(world), typed);
}

/** By whatever a deck may call it. */
export async function builtInPictureFor(written: string, world: Pictures) {
  const { builtInPicture } = await import('../pictures/find.js');
  return builtInPicture(await pictureLibrary(world), written);
}
