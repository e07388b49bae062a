// The index in a card's corners: its letters, value and suit, small enough for a fanned hand.
import type { Size } from '../../base/lengths.js';
import { memoize } from '../../base/memoize.js';
import { characterCount } from '../../base/text.js';
import { column, row, shared, sign, stack, widthFor, type Box } from '../../boxes/index.js';
import { inCase } from '../../deck/casing.js';
import { hasValues } from '../../deck/deck.js';
import type { Face } from '../../deck/face.js';
import type { Drawings, Rect } from '../../drawing/drawing.js';
import { inset, square } from '../../drawing/geometry.js';
import { line, rectangle } from '../../drawing/shapes.js';
import type { Hue } from '../../theme/hue.js';
import { styleOf } from '../../theme/styles.js';
import type { Theme } from '../../theme/theme.js';
import { textSet, type FaceText } from '../../type/lettering.js';
import { fitText } from '../../type/text.js';
import { choiceText, faceText, readsAsAnother } from '../faces/text.js';
import type { DesignedDeck } from './keys.js';
import { USUAL_INNER } from './sizes.js';
import { suitSign, type Suit } from './suits.js';

/** In units, which are millimetres on a usual card. With the bare edge, a column is under 10 mm wide. */
const COLUMN = 6.3;
const ROWS = { letter: 5.9, value: 5.9, suit: 5.3 };
const AIR = 1.1;

type Side = 'start' | 'end';

export interface Corner {
  /** Whether it is one narrow column. Words need a row along the top instead. */
  readonly isStacked: boolean;
  /** What it takes of the card, with air round it, for a face with so many choices. */
  sizeFor(choices: number): Size;
  /** In a top corner. */
  boxFor(face: Face, suit: Suit | undefined, hue: Hue, side: Side): Box;
}

export function fitsColumn(
  { choices, value = 0 }: Face,
  deck: DesignedDeck,
  theme: Theme,
): boolean {
  return (
    choices.length <= 2 &&
    theme.words.number(value).length <= 3 &&
    choices.every((choice) => characterCount(inCase(choice, deck)) <= 2)
  );
}

/** For `faces`, of all the deck's. `inner` is the part of the card that may have ink. */
export function cornerDesign(
  inner: Rect,
  faces: readonly Face[],
  deck: DesignedDeck,
  theme: Theme,
): Corner {
  const isStacked = faces.every((face) => fitsColumn(face, deck, theme));
  return (isStacked ? stacked : inRows)(inner, faces, deck, theme);
}

function stacked(inner: Rect, faces: readonly Face[], deck: DesignedDeck, theme: Theme): Corner {
  const valueRow = hasValues(deck) ? ROWS.value : 0;
  const suitRow = deck.cards.suits.length > 0 ? ROWS.suit : 0;
  const rowsFor = (choices: number) => Math.max(1, choices) * ROWS.letter + valueRow + suitRow;
  const tallest = rowsFor(faces.some(({ choices }) => choices.length > 1) ? 2 : 1);
  // A hand is fanned no wider for larger cards, so the index grows only on those too large to hold.
  const scale = Math.min(inner.width, inner.height) / USUAL_INNER.width;
  const unit = Math.min(
    scale,
    Math.max(1, scale / 1.55),
    inner.height / (tallest + AIR) / (deck.cards.corners / 2),
  );

  const texts = faces.flatMap(({ choices }) => choices.map((one) => choiceText(one, deck)));
  const letter = { ...lettersBox(texts, 4.4 * unit, theme), padding: [0, 0, 0.5 * unit] };
  const pipOf = pips(4.6 * unit, theme);
  const valueBadge = badges(theme);
  return {
    isStacked: true,
    sizeFor: (choices) => ({
      width: (COLUMN + AIR) * unit,
      height: (rowsFor(choices) + AIR * 0.7) * unit,
    }),
    boxFor({ choices, value }, suit, hue, side) {
      const letters = choices.map((one) => ({
        ...letter,
        text: inCase(one, deck),
        colour: hue.strong,
      }));
      const badge = value !== undefined && valueBadge(value, hue);
      return column(
        { width: COLUMN * unit, at: side, align: 'start' },
        column(
          { height: Math.max(1, choices.length) * ROWS.letter * unit },
          letters,
          choices.length === 0 && star(hue, 0.4 * unit, theme),
        ),
        stack({ height: valueRow * unit, padding: [0.3 * unit, 0.1] }, badge),
        suit && stack({ height: suitRow * unit, margin: [0.2 * unit, 0, 0] }, pipOf(suit)),
      );
    },
  };
}

function inRows(inner: Rect, faces: readonly Face[], deck: DesignedDeck, theme: Theme): Corner {
  const unit = Math.min(inner.width / USUAL_INNER.width, inner.height / USUAL_INNER.height);
  // The rest of the row is for the number of the set.
  const width = (inner.width - 6.3 * unit) / (deck.cards.corners / 2);
  const texts = faces.map((face) => faceText(face, deck));
  const letters = lettersBox(texts, 4.6 * unit, theme);
  const hasSecondRow = deck.cards.suits.length > 0 || hasValues(deck);
  const pipOf = pips(4.6 * unit, theme);
  const valueBadge = badges(theme);
  return {
    isStacked: false,
    sizeFor: () => ({ width: inner.width, height: (hasSecondRow ? 13.4 : 7.8) * unit }),
    boxFor(face, suit, hue, side) {
      const { value } = face;
      const text = value === undefined ? '' : theme.words.number(value);
      const written = widthFor({ text, style: 'heading', size: 4.4 * unit }, theme);
      const badge = Math.min(width - 6 * unit, Math.max(COLUMN * unit, written + 2 * unit));
      const second = [
        value === undefined ? { width: 0 } : { ...valueBadge(value, hue), width: badge },
        suit && pipOf(suit),
      ];
      return column(
        { width, at: side, align: 'start', gap: 0.7 * unit },
        face.choices.length > 0
          ? {
              ...letters,
              text: faceText(face, deck).text,
              colour: hue.strong,
              align: side,
              height: 6.2 * unit,
            }
          : stack(
              { width: COLUMN * unit, height: 6.2 * unit, at: side },
              star(hue, 0.5 * unit, theme),
            ),
        row(
          { height: 5.3 * unit, gap: unit, align: side },
          side === 'end' ? second.toReversed() : second,
        ),
      );
    },
  };
}

function lettersBox(texts: readonly FaceText[], capitals: number, theme: Theme): Box {
  return { style: 'letters', size: capitals / theme.face.capHeight, among: textSet(texts, false) };
}

function pips(size: number, theme: Theme) {
  return memoize((suit: Suit) => ({
    ...shared({ ...suitSign(suit, theme), isFromRight: false }, theme),
    ...square(size),
  }));
}

function star(hue: Hue, padding: number, theme: Theme): Box {
  return sign('star', theme.solid(hue, 0.25), { padding });
}

/** A value has a ground of its own, so that 10 is never read as the letters above it. */
export function badges(theme: Theme): (value: number, hue: Hue) => Box {
  const groundOf = memoize((hue: Hue) => {
    const paint = theme.solid(hue, 0.15);
    return shared(
      { draw: (area) => rectangle(area, paint, area.height / 4), isFromRight: false },
      theme,
    );
  });
  return (value, hue) => stack({}, groundOf(hue), { draw: (area) => numberIn(value, area, theme) });
}

function numberIn(value: number, area: Rect, theme: Theme): Drawings {
  const digits = theme.words.number(value);
  const isUnderlined = readsAsAnother(digits);
  const { width, height } = area;
  const look = { style: 'label', size: height * 0.84, colour: theme.onSolid } as const;
  const room = { ...inset(area, height * 0.07, 0), y: isUnderlined ? -height * 0.07 : 0 };
  return fitText(digits, room, styleOf(look, theme)).map((number) => {
    const reach = number.glyphs.advance * number.size * 0.4;
    const paint = { stroke: theme.onSolid, weight: height * 0.07 };
    const foot = height * 0.865;
    return [number, isUnderlined && line(width / 2 - reach, foot, width / 2 + reach, foot, paint)];
  });
}
