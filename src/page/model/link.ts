// A deck's choices as a link's fragment, which a browser sends to no server. Its names are kept for
// good: `make`, `pieces`, `group`, and the keys of a deck file. worker/link.ts reads one.
import { isRecord } from '../../base/objects.js';
import { textOf, type Field } from '../field.js';
import type { Setup } from '../messages.js';
import { PRINTER_KEYS, hasRows, patchedAt, ticksOf, withKey, type Draft } from './deck.js';
import { rowsOf } from './list.js';

const FIGURES = /^([-+\d .,/x×"]|mm|cm|in)*$/;
const SUMS = /^([-–+−×÷x*·/:\d .,…]|to)*$/i;
const COLOUR = /^#[\da-f]{6}$/;

/** A value is carried only if it is known to be none of a person's own words. */
export function fragmentOf(deck: Draft, { fields, ownGroups }: Setup) {
  const carried = new URLSearchParams({ make: deck.product });
  const names = rowsOf(deck, 'names')?.length;
  const leftOut = [hasRows(deck.words) && 'your list', names && "the players' names"];
  const pieces = ticksOf(deck, 'pieces');
  if (pieces) carried.set('pieces', pieces.join(','));
  const isOurs = (group: string) => ownGroups.includes(group);
  for (const group of hasRows(deck.words) ? [] : (ticksOf(deck, 'groups')?.filter(isOurs) ?? []))
    carried.append('group', group);
  const counted = names ? withKey(deck, 'players', names) : deck;
  for (const field of fields.filter(({ name, panel }) => panel && !PRINTER_KEYS.includes(name))) {
    const value = patchedAt(counted, field.name);
    if (value === undefined) continue;
    const typed = field.editor && value !== '' ? JSON.stringify(value) : textOf(value);
    const safe = isRecord(value) ? coloursIn(value, isOurs) : typed && choiceIn(typed, field);
    if (safe !== undefined) carried.set(field.name, safe);
    if (safe !== typed) leftOut.push(`“${field.label}”`);
  }
  return {
    fragment: carried.toString(),
    leftOut: leftOut.filter((one) => typeof one === 'string'),
  };
}

function choiceIn(typed: string, { kind, widget, choices }: Field) {
  const isChoice = (part: string) => [...choices, 'true', 'false', 'none'].includes(part);
  const shown = widget ?? kind;
  const isSafe =
    typed.split(',').every(isChoice) ||
    (['number', 'length', 'players'].includes(shown) && FIGURES.test(typed)) ||
    (shown === 'sums' && SUMS.test(typed)) ||
    (shown === 'colour' && COLOUR.test(typed)) ||
    (shown === 'colours' && typed === 'montessori');
  return isSafe && !['text', 'lines', 'font', 'picture'].includes(shown) ? typed : undefined;
}

/** Those of the built-in groups alone, as a person's own may be named for children. */
function coloursIn(colours: object, isOurs: (group: string) => boolean): string | undefined {
  const kept = Object.entries(colours).filter(
    ([group, colour]) =>
      (isOurs(group) || ['vowels', 'consonants'].includes(group)) && COLOUR.test(String(colour)),
  );
  return kept.length > 0 ? JSON.stringify(Object.fromEntries(kept)) : undefined;
}
