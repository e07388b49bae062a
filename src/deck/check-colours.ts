import { areDistinct } from '../base/arrays.js';
import { isTooPale } from '../base/colour.js';
import type { Diagnostics } from '../base/diagnostics.js';
import { quote } from '../base/format.js';
import { colourName } from '../settings/colour.js';
import type { Face } from './face.js';
import { groupHint, groupKey, groupsOf, type GroupedDeck } from './groups.js';

/** Of colours that are for no group, are too pale to read, or have had to be used twice. */
export function checkColours(deck: GroupedDeck, diagnostics: Diagnostics): void {
  const groups = groupsOf(deck);
  const warnOfPale = (place: Face['place'], code: string) =>
    diagnostics.warn(
      'colour',
      place,
      `${colourName(code)} is too pale to read on white paper`,
      'choose a darker shade',
    );
  for (const [name, code] of Object.entries(deck.colours)) {
    const place = deck.locate(['colours', name]);
    if (!groups.known.has(groupKey(name)))
      diagnostics.warn(
        'unknown-name',
        place,
        `there is no group ${quote(name)}`,
        groupHint(name, groups.names),
      );
    else if (isTooPale(code)) warnOfPale(place, code);
  }
  const firstUses = new Map(
    deck.allFaces
      .filter(({ colour }) => colour)
      .toReversed()
      .map(({ colour, place }) => [colour, place]),
  );
  for (const [code, place] of [...firstUses].toReversed())
    if (code && isTooPale(code)) warnOfPale({ ...place, path: ['colour'] }, code);

  const given = new Set(Object.keys(deck.colours).map(groupKey));
  const picked = groups.names
    .filter((group) => !given.has(groupKey(group)))
    .map((group) => groups.styleOf({ choices: [], group }).colour);
  if (!areDistinct(picked)) {
    const message = `${groups.names.length} groups are too many for colours that can be told apart, so some share one`;
    diagnostics.warn('colour', deck.locate(['letters']), message);
  }
}
