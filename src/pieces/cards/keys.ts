import * as z from 'zod';
import { areDistinct } from '../../base/arrays.js';
import { msg, setting } from '../../base/diagnostics.js';
import { hasValues, type Deck } from '../../deck/deck.js';
import type { Face } from '../../deck/face.js';
import type { Spot } from '../../drawing/artwork.js';
import type { Drawing } from '../../drawing/drawing.js';
import { square } from '../../drawing/geometry.js';
import { CARD_SIDES, NAMED_SIZES } from '../../settings/card-sizes.js';
import { LOOK_FILES, designSchema } from '../../settings/design.js';
import type { Casing, Colour, Grouping } from '../../settings/common-keys.js';
import { key, type Values } from '../../settings/keys.js';
import { hasPassages } from '../faces/long-captions.js';
import { eachKey, type Lot } from '../faces/lots.js';
import { cardSize } from './sizes.js';
import { SUITS, type Suit } from './suits.js';
import * as field from '../../settings/fields.js';

const suits = z
  .union([
    z.literal('none').transform((): Suit[] => []),
    field.listOrLine(field.list(field.oneOf(SUITS), SUITS.length, 0), /[\s,]+/),
  ])
  .refine(areDistinct, {
    error: 'a suit is given twice',
    params: { hint: 'name each once; for a double deck, print two copies of each card' },
  });

export const LOOKS = [...LOOK_FILES, 'plain', 'playing'] as const;

const design = z.union([
  z.string({ error: "a design's file, or its front and back" }).min(1),
  designSchema,
]);

// prettier-ignore
export const CARD_KEYS = {
  size: key(cardSize().prefault('auto'), 'Such as 58x88mm, poker, tarot, page or auto', {
    flag: 'card-size', shortFlag: 'size', label: 'Card size', panel: 'paper', widget: 'length',
    choices: ['auto', '47x70mm', '70x47mm', '58x88mm', '62x87mm', ...Object.keys(NAMED_SIZES), 'page'],
    valueLabels: { auto: 'To suit the piece', '58x88mm': '58 × 88 mm, covers a playing card', business: 'Business card',
      index: 'Index card', page: 'A whole page' },
  }),
  look: key(field.oneOf(LOOKS).optional(), 'framed, game, quiz, clues, photo, plain or playing', {
    flag: 'look', label: 'Look of the cards', panel: 'look', isFirst: true, widget: 'looks',
    valueLabels: { framed: 'Framed', game: 'Game card', quiz: 'Quiz', clues: 'Clues', photo: 'Photo', plain: 'Plain', playing: 'Playing card' },
  }),
  design: key(design.optional(), 'A file that says where each column goes on a card', {
    flag: 'design', repeated: 'refused', label: 'A design of your own', panel: 'look', isFirst: true, widget: 'design',
  }),
  shows: key(field.oneOf(['both', 'word', 'picture']).default('both'), 'both, or word or picture with the other behind', {
    flag: 'shows', needs: msg`flashcards that have pictures, as from ${setting('findPictures')}`, label: 'On the front', panel: 'look',
    valueLabels: { both: 'Word and picture', word: 'Word alone', picture: 'Picture alone' },
  }),
  each: eachKey('Copies of each card'),
  suits: key(field.typed<Suit[]>()(suits).default([]), 'Any of spades,hearts,clubs,diamonds, or none', {
    flag: 'suits', label: 'Suits', widget: 'suits', choices: SUITS,
  }),
  corners: key(field.oneNumberOf([2, 4]).default(2), '2, or 4 to fan them with either hand', {
    flag: 'corners', needs: setting('cards.look', 'playing'),
    label: 'Marked corners', valueLabels: { 2: 'Two', 4: 'Four, for either hand' },
  }),
};

/** A deck with some of the cards' keys. */
export type WithCards<Name extends keyof typeof CARD_KEYS> = Deck & {
  readonly cards: Pick<Values<typeof CARD_KEYS>, Name>;
};

/** All that a card's face depends on. */
export type DesignedDeck = WithCards<'size' | 'look' | 'design' | 'shows' | 'suits' | 'corners'> &
  Casing &
  Colour &
  Grouping;

export interface CardDesign {
  readonly setMark: Spot;
  draw(face: Face, suit: Suit | undefined): Drawing;
}

/** Gives nothing for a deck with a design of its own. */
export function lookName(deck: WithCards<'look' | 'suits'>): (typeof LOOKS)[number] | undefined {
  const { look, suits: given } = deck.cards;
  if (deck.design && !deck.design.isLook) return undefined;
  if (look ?? given.length > 0) return look ?? 'playing';
  if (!hasValues(deck)) return 'framed';
  // A playing card's corners leave no room for a game's rules, and a game's card has no answer.
  if (!hasPassages(deck.allFaces)) return 'playing';
  return deck.allFaces.some(({ back }) => back) ? 'framed' : 'game';
}

export function isPlaying(deck: WithCards<'look' | 'suits'>): boolean {
  return lookName(deck) === 'playing';
}

export const CARD_SIZE = setting('cards.size');
export const SIZED_BY_CARDS = [{ ...CARD_SIZE, least: square(CARD_SIDES.least) }];

/** Suit by suit, in alphabet order. */
export function cardLots(deck: WithCards<'each' | 'suits'>, faces = deck.faces): Lot[] {
  const { cards } = deck;
  return (cards.suits.length > 0 ? cards.suits : [undefined]).flatMap((suit) =>
    faces.map((face) => ({ face, suit, copies: face.count * cards.each })),
  );
}

/** For each piece that draws a card's face. */
export const WHEN_DESIGNED = {
  'cards.corners': isPlaying,
  'cards.shows': (deck: DesignedDeck) =>
    !isPlaying(deck) &&
    deck.allFaces.some((face) => face.choices[0] && (face.picture ?? face.caption)),
};
