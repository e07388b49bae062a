// A back of a card's own: its words alone, well inside the cut, as the second side may print off true.
import { once } from '../../base/once.js';
import { most } from '../../base/shares.js';
import type { Face } from '../../deck/face.js';
import { stamp, type Drawing } from '../../drawing/drawing.js';
import { boxOf, inset } from '../../drawing/geometry.js';
import { letteringFor, type Lettering } from '../../drawing/lettering.js';
import type { Theme } from '../../drawing/theme.js';
import { lookOf } from '../face-look.js';
import { legendOf } from '../face-text.js';
import type { DesignedDeck } from './keys.js';
import { letterHeight, wordHeight } from './plain.js';

export function backDesign(
  deck: DesignedDeck,
  theme: Theme,
): (text: string, face: Face) => Drawing {
  const { size } = deck.cards;
  const side = Math.min(size.width, size.height);
  const room = inset(boxOf(size), Math.min(side * 0.2, Math.max(6, side * 0.08)));
  const lettering = once<void, Lettering>(() => {
    const legends = deck.allFaces.flatMap(({ back }) => (back ? legendOf(back) : []));
    const areLetters = most(legends, ({ isSingle }) => isSingle);
    return letteringFor(
      theme.face,
      legends,
      room,
      (areLetters ? letterHeight : wordHeight)(room),
      true,
    );
  });
  return (text, face) => {
    const { strong } = lookOf(face, deck, theme).hue;
    return stamp(size, theme.largeLetters(lettering().draw(text, room, strong)));
  };
}
