import type { Findings } from '../base/findings.js';
import { isTooPale } from '../base/legibility.js';
import { quote } from '../base/wording.js';
import { colourName } from './colour.js';
import type { Face } from './face.js';
import { groupsOf, hintFor, keyOf, type GroupedDeck } from './groups.js';

/** Of colours that are for no group, are too pale to read, or have had to be used twice. */
export function noteColours(deck: GroupedDeck, findings: Findings): void {
  const groups = groupsOf(deck);
  const notePale = (place: Face['place'], code: string) =>
    findings.note(
      place,
      `${colourName(code)} is too pale to read on white paper`,
      'choose a darker shade',
    );
  for (const [name, code] of Object.entries(deck.colours)) {
    const place = deck.locate(['colours', name]);
    if (!groups.known.has(keyOf(name)))
      findings.note(place, `there is no group ${quote(name)}`, hintFor(name, groups.names));
    else if (isTooPale(code)) notePale(place, code);
  }
  const firstUses = new Map(
    deck.allFaces
      .filter(({ colour }) => colour)
      .toReversed()
      .map(({ colour, place }) => [colour, place]),
  );
  for (const [code, place] of [...firstUses].toReversed())
    if (code && isTooPale(code)) notePale({ ...place, path: ['colour'] }, code);

  const given = new Set(Object.keys(deck.colours).map(keyOf));
  const picked = groups.names
    .filter((group) => !given.has(keyOf(group)))
    .map((group) => groups.styleOf({ choices: [], group }).colour);
  if (new Set(picked).size < picked.length)
    findings.note(
      deck.locate(['letters']),
      `${groups.names.length} groups are too many for colours that can be told apart, so some share one`,
    );
}
