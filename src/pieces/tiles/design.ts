// One tile: a large letter over a line that shows which way is up.
import { most } from '../../base/shares.js';
import type { Casing, Colour } from '../../deck/common-keys.js';
import { hasValues, isVowel } from '../../deck/deck.js';
import type { Face } from '../../deck/face.js';
import type { Spot } from '../../drawing/artwork.js';
import { square } from '../../drawing/boxes.js';
import { stamp, type Drawing } from '../../drawing/drawing.js';
import { box } from '../../drawing/geometry.js';
import { letteringFor } from '../../drawing/lettering.js';
import { line } from '../../drawing/shapes.js';
import { label } from '../../drawing/text.js';
import { deckHue, type Theme } from '../../drawing/theme.js';
import { faceLegend, letterHue, valueText } from '../face-text.js';
import type { WithTiles } from './keys.js';

export interface TileDesign {
  readonly setMark: Spot;
  draw(face: Face): Drawing;
}

export function tileDesign(
  deck: WithTiles<'size' | 'values'> & Casing & Colour,
  theme: Theme,
): TileDesign {
  const { size } = deck.tiles;
  // One unit is a millimetre on a tile of 24 mm.
  const unit = size / 24;
  const showsValues = deck.tiles.values && hasValues(deck);
  const legends = deck.faces.map((face) => faceLegend(face, deck));
  // A large W looks much nearer the cut than a small word does.
  const sides = most(legends, ({ isSingle }) => isSingle) ? 3.3 : 2;
  const room = box(
    sides * unit,
    2.2 * unit,
    (24 - 2 * sides) * unit,
    (showsValues ? 14 : 16.2) * unit,
  );
  const lettering = letteringFor(theme.face, legends, room, 12.6 * unit);

  // The line runs under the value too: beside it, it would be read as a minus.
  const foot = (showsValues ? 21.8 : 20.5) * unit;
  const reach = (showsValues ? 9 : 5.6) * unit;
  const valueArea = box(11.4 * unit, 16.9 * unit, 10 * unit, 3.4 * unit);
  const valuePen = {
    type: theme.bold,
    size: 4.1 * unit,
    colour: theme.ink,
    align: 'right',
  } as const;
  return {
    setMark: {
      x: (showsValues ? 4.4 : 3.3) * unit,
      y: (showsValues ? 18.8 : 20.5) * unit,
      radius: 1.8 * unit,
    },
    draw(face) {
      const { text } = faceLegend(face, deck);
      const { strong } = letterHue(face.choices, deck, theme);
      // A vowel's line is dotted, so that it still shows from a black-and-white printer.
      const isDotted = isVowel(deck, face.choices);
      const baseline = {
        stroke: isDotted ? strong : deckHue(deck, theme).strong,
        weight: (isDotted ? 1 : theme.weights.underline) * unit,
        dash: isDotted ? ([0.001, reach / (showsValues ? 5 : 3) - 0.002] as const) : undefined,
        round: true,
      };
      return stamp(
        square(size),
        text !== '' && [
          theme.largeLetters(lettering.draw(text, room, strong)),
          line(size / 2 - reach, foot, size / 2 + reach, foot, baseline),
        ],
        showsValues &&
          face.value !== undefined &&
          label(valueText(face.value), valueArea, valuePen),
      );
    },
  };
}
