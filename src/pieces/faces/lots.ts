// Cards and tiles come in lots: so many copies of a face.
import { rollup } from 'd3-array';
import { sumOf } from '../../base/arrays.js';
import { lazy, memoize, memoizeWeak } from '../../base/memoize.js';
import { cleanText, onOneLine } from '../../base/text.js';
import { facesNamed, listedAs, type Deck } from '../../deck/deck.js';
import { BLANK, BLANK_FACE, type Face } from '../../deck/face.js';
import type { Design } from '../../drawing/artwork.js';
import type { Drawing } from '../../drawing/drawing.js';
import type { Casing } from '../../settings/common-keys.js';
import * as field from '../../settings/fields.js';
import { key } from '../../settings/keys.js';
import { SUITS, type Suit } from '../cards/suits.js';

export interface Lot {
  readonly face: Face;
  readonly suit?: Suit;
  readonly copies: number;
}

/** Cards and tiles share one flag for it. */
export function eachKey(label: string) {
  const meta = { flag: 'each', isFlagShared: true, label, multipliesCounts: true };
  return key(field.whole(1, 1000).default(1), 'Copies of every letter', meta);
}

export function totalOf(lots: readonly Lot[]): number {
  return sumOf(lots, ({ copies }) => copies);
}

/** A blank has nothing to spell or to trace. */
export function wordLots(deck: Deck, faces = deck.faces): Lot[] {
  return faces
    .filter(({ choices }) => choices.length > 0)
    .map((face) => ({ face, copies: face.count }));
}

/** Pre-cut places are filled in the list's own order, so that its blanks leave the used ones empty. */
export function inPlaces(lots: Lot[], { print }: { print: { stock?: unknown } }): Lot[] {
  if (!print.stock || !lots.every(({ face }) => face.listedAt)) return lots;
  const suits = [...new Set(lots.map(({ suit }) => suit))];
  const turns = lots.flatMap((lot) => {
    const { listedAt = [], count } = lot.face;
    const turnsAt = rollup(
      listedAt,
      ({ length }) => length,
      (at) => at,
    );
    return [...turnsAt].map(([at, times]) => ({
      ...lot,
      copies: (lot.copies / count) * times,
      at,
    }));
  });
  return turns.toSorted((a, b) => suits.indexOf(a.suit) - suits.indexOf(b.suit) || a.at - b.at);
}

/** Draws each face's back once, and only if it is printed. */
export function ownBacks(backOf: (face: Face) => (() => Drawing) | undefined) {
  const once = memoize((face: Face) => {
    const draw = backOf(face);
    return draw && { back: lazy(draw) };
  });
  return ({ face }: Pick<Lot, 'face'>) => once(face);
}

/** Draws each lot once, and lists that drawing for every copy. */
export function drawCopies(
  lots: readonly Lot[],
  draw: (lot: Lot) => Drawing,
  backOf: (lot: Lot) => Pick<Design, 'back' | 'overrun'> | undefined,
) {
  const designs = lots.map((lot) => ({
    front: draw(lot),
    ...backOf(lot),
    words: [...(lot.face.choices.length > 0 ? lot.face.choices : ['blank']), lot.suit ?? []].flat(),
    copies: lot.copies,
  }));
  return {
    designs,
    fronts: designs.flatMap(({ front, copies }) => Array<Drawing>(copies).fill(front)),
  };
}

export const placesOf = memoizeWeak(
  (faces: readonly Face[]) => new Map(faces.map((face, at) => [face, at])),
);

/** `only` holds names such as `Z`, `blank` and `N:hearts`. `lotsOf` is given just the faces named. */
export function selectLots<Some extends Deck & Casing>(
  deck: Some,
  only: readonly string[] | undefined,
  lotsOf: (deck: Some, faces?: readonly Face[]) => Lot[],
): Lot[] {
  if (!only) return lotsOf(deck);
  const wanted = new Map<Face, Set<Suit | undefined>>();
  for (const written of only) {
    const [, beforeSuit = written, suitName] = /^(.+):\s*(\p{L}+)$/u.exec(written) ?? [];
    const suit = SUITS.find((known) => known === suitName?.toLowerCase());
    for (const face of facesCalled(cleanText(suit ? beforeSuit : written), deck))
      wanted.set(face, (wanted.get(face) ?? new Set()).add(suit));
  }
  const places = placesOf(deck.faces);
  const faces = [...wanted.keys()].filter((face) => places.has(face));
  faces.sort((a, b) => (places.get(a) ?? 0) - (places.get(b) ?? 0));
  return lotsOf(deck, faces).filter(({ face, suit }) =>
    [suit, undefined].some((one) => wanted.get(face)?.has(one)),
  );
}

/** A face goes by its letters, or by how it is printed. "blank" is the blanks, unless the deck has that word. */
function facesCalled(name: string, deck: Deck & Casing): readonly Face[] {
  const named = name === BLANK ? [] : facesNamed(deck, name);
  if (named.length > 0) return named;
  if (/^(_|blank)$/i.test(name)) return [...facesNamed(deck, BLANK), BLANK_FACE];
  return deck.faces.filter((face) => onOneLine(listedAs(face, deck)) === name);
}
