// Gives a deck the pronouncing dictionary, and its words their sounds. Few runs need either, or their code.
import { isEnglish } from '../base/languages.js';
import type { World } from '../base/world.js';
import { casingOf } from '../deck/casing.js';
import type { CheckedDeck } from './schema.js';

export async function dictionaryFor(deck: CheckedDeck, world: World) {
  const hasWords = deck.allFaces.some(({ choices, back = '' }) =>
    /[a-z]/i.test(choices.join() + back),
  );
  if (!hasWords || !isEnglish(casingOf(deck) ?? 'en')) return undefined;
  const { dictionaryFrom } = await import('../words/dictionary.js');
  return dictionaryFrom(world.builtInSounds);
}

/** Hyphens that only part a word's sounds are then no part of it, on any piece. */
export async function withPartings(deck: CheckedDeck, world: World): Promise<CheckedDeck> {
  const dictionary = deck.hasForeignFronts ? undefined : await dictionaryFor(deck, world);
  const speech = { language: casingOf(deck) ?? 'en', dictionary };
  const { withSounds } = await import('../deck/sounds.js');
  const faces = deck.allFaces.map((face) => withSounds(face, speech));
  return { ...deck, faces, allFaces: faces };
}
