// One tile: a large letter over a line that shows which way is up.
import type { Casing } from '../../deck/common-keys.js';
import { hasValues, isVowel } from '../../deck/deck.js';
import type { Face } from '../../deck/face.js';
import type { Spot } from '../../drawing/artwork.js';
import { square } from '../../drawing/boxes.js';
import { stamp, type Drawing } from '../../drawing/drawing.js';
import { box } from '../../drawing/geometry.js';
import { letteringFor } from '../../drawing/lettering.js';
import { line } from '../../drawing/shapes.js';
import { label } from '../../drawing/text.js';
import type { Theme } from '../../drawing/theme.js';
import { faceLegend, letterHue, valueText } from '../face-text.js';
import type { WithTiles } from './keys.js';

export interface TileDesign {
  readonly setMark: Spot;
  draw(face: Face): Drawing;
}

export function tileDesign(deck: WithTiles<'size' | 'values'> & Casing, theme: Theme): TileDesign {
  const { size } = deck.tiles;
  // One unit is a millimetre on a tile of 24 mm.
  const unit = size / 24;
  const showsValues = deck.tiles.values && hasValues(deck);
  const room = box(2 * unit, 2.2 * unit, 20 * unit, (showsValues ? 15.6 : 16.2) * unit);
  const legends = deck.faces.map((face) => faceLegend(face, deck));
  const lettering = letteringFor(theme.face, legends, room, 12.6 * unit);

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
    draw(face) {
      const { text } = faceLegend(face, deck);
      const { strong } = letterHue(face.choices, deck, theme);
      // A vowel's line is dotted, so that it still shows from a black-and-white printer.
      const isDotted = isVowel(deck, face.choices);
      const baseline = {
        stroke: isDotted ? strong : theme.hue('blue').strong,
        weight: (isDotted ? 1 : theme.weights.underline) * unit,
        dash: isDotted ? ([0.001, reach / 3 - 0.002] as const) : undefined,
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
