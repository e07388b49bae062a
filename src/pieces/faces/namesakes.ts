// A class list tells namesakes apart by the start of their surnames, and "Olivia Sm" is no name to learn.
import { characterCount } from '../../base/text.js';
import type { Deck } from '../../deck/deck.js';
import type { Face } from '../../deck/face.js';
import { namesApart } from '../../base/namesakes.js';

/**
 * Gives a face as its child writes it: without that start, which goes in its caption. An initial
 * stays, as schools have children write one.
 */
export function asOwnNames({ allFaces, listOf }: Deck & { listOf?: string }) {
  const pupils = (listOf === 'names' ? allFaces : []).flatMap((face) => {
    const [whole, name, surname] = /^(.+) (\S+)$/.exec(face.choices.join('/')) ?? [];
    return whole && name && surname ? { face, whole, name, surname } : [];
  });
  const apart = namesApart(pupils);
  const told = pupils.filter(({ whole }, at) => whole === apart[at]);
  const clipped = new Set(told.flatMap((one) => (characterCount(one.surname) > 1 ? one.name : [])));
  const faces = new Map(
    told
      .filter(({ name }) => clipped.has(name))
      .map(({ face, whole, name }): [Face, Face] => [
        face,
        { ...face, choices: [name], caption: face.caption ?? whole },
      ]),
  );
  return (face: Face) => faces.get(face) ?? face;
}
