// A class list tells namesakes apart by the start of their surnames, and "Olivia Sm." is no name to learn.
import { rollup } from 'd3-array';
import type { Deck } from '../../deck/deck.js';
import type { Face } from '../../deck/face.js';

/** Only its full stop tells a surname that is cut short from the second half of Ji Ho. */
const CUT_SHORT = /^(.+) \S{2,}\.$/;

/**
 * Gives a face as its child writes it: without that start, which goes in its caption. An initial
 * stays, as schools have children write one.
 */
export function asOwnNames({ allFaces, listOf }: Deck & { listOf?: string }) {
  const textOf = ({ choices }: Face) => choices.join('/');
  const sharing = rollup(
    listOf === 'names' ? allFaces : [],
    ({ length }) => length,
    (face) => textOf(face).replace(/ \S+$/, ''),
  );
  return (face: Face): Face => {
    const [whole, name = ''] = CUT_SHORT.exec(textOf(face)) ?? [];
    const hasNamesake = whole && (sharing.get(name) ?? 0) > 1;
    return hasNamesake ? { ...face, choices: [name], caption: face.caption ?? whole } : face;
  };
}
