// One tile: a large letter over a line that shows which way is up.
import type { Letter } from '../../deck/check-faces.js';
import { hasValues, isVowel } from '../../deck/deck.js';
import type { Spot } from '../../drawing/artwork.js';
import { stamp, type Drawing } from '../../drawing/drawing.js';
import { box } from '../../drawing/geometry.js';
import { letteringFor } from '../../drawing/lettering.js';
import { line } from '../../drawing/shapes.js';
import { label } from '../../drawing/text.js';
import { largeLetter, letterHue, valueText, warnOfTinyFaces, wholeFace } from '../face-text.js';
import type { Job } from '../piece.js';

export interface TileDesign {
  readonly setMark: Spot;
  draw(letter: Letter): Drawing;
}

export function tileDesign(job: Job): TileDesign {
  const { deck, theme } = job;
  const { size } = deck.tiles;
  // One unit is a millimetre on a tile of 24 mm.
  const unit = size / 24;
  const showsValues = deck.tiles.values && hasValues(deck);
  const room = box(2 * unit, 2.2 * unit, 20 * unit, (showsValues ? 15.6 : 16.2) * unit);
  const faces = deck.letters.map((letter) => wholeFace(letter, deck));
  const lettering = letteringFor(theme.face, faces, room, 12.6 * unit);
  warnOfTinyFaces(faces, lettering, job);

  const foot = 20.5 * unit;
  const reach = (showsValues ? 3.6 : 5.6) * unit;
  const valueArea = box(16.8 * unit, foot - 1.8 * unit, 5.6 * unit, 3.6 * unit);
  const valuePen = {
    type: theme.bold,
    size: 4.4 * unit,
    colour: theme.ink,
    align: 'right',
  } as const;
  return {
    setMark: { x: 3.3 * unit, y: foot, radius: 1.8 * unit },
    draw(letter) {
      const { text } = wholeFace(letter, deck);
      const { strong } = letterHue(letter.letter, job);
      // A vowel's line is dotted, so that it still shows from a black-and-white printer.
      const isDotted = isVowel(deck, letter.letter);
      const baseline = {
        stroke: isDotted ? strong : theme.hue('blue').strong,
        weight: (isDotted ? 1 : theme.isLowInk ? 0.4 : 0.7) * unit,
        dash: isDotted ? ([0.001, reach / 3 - 0.002] as const) : undefined,
        round: true,
      };
      return stamp(
        { width: size, height: size },
        text !== '' && [
          largeLetter(lettering.draw(text, room, strong), theme),
          line(size / 2 - reach, foot, size / 2 + reach, foot, baseline),
        ],
        showsValues &&
          letter.value !== undefined &&
          label(valueText(letter.value), valueArea, valuePen),
      );
    },
  };
}
