// A deck's choices as a link's fragment, which a browser sends to no server. Its names are kept for
// good: `make`, `pieces`, `group`, and the keys of a deck file.
import { usageError } from '../../base/diagnostics.js';
import { quote } from '../../base/format.js';
import { isRecord } from '../../base/objects.js';
import { splitOn } from '../../base/text.js';
import type { Field } from '../field.js';
import type { Setup } from '../messages.js';
import { PRINTER_KEYS, blankDeck, hasList, without, type Draft } from './deck.js';
import { namesIn } from './players.js';
import { OPENED, productFor } from './products.js';

const OWN_NAMES = ['make', 'pieces', 'group', 'groups'];
const FIGURES = /^([-+\d .,/x×"]|mm|cm|in)*$/;
const COLOUR = /^#[\da-f]{6}$/;

/** A value is carried only if it is known to be none of a person's own words. */
export function fragmentOf(deck: Draft, { fields, ownGroups }: Setup) {
  const carried = new URLSearchParams({ make: deck.product });
  const leftOut = hasList(deck) ? ['your list'] : [];
  if (deck.pieces) carried.set('pieces', deck.pieces.join(','));
  const isOurs = (group: string) => ownGroups.includes(group);
  for (const group of hasList(deck) ? [] : (deck.groups?.filter(isOurs) ?? []))
    carried.append('group', group);
  for (const field of fields.filter(({ name }) => !PRINTER_KEYS.includes(name))) {
    const typed = deck.settings[field.name];
    if (typed === undefined) continue;
    const value = typed && choiceIn(typed, field, isOurs);
    if (value !== undefined) carried.set(field.name, value);
    if (value !== typed)
      leftOut.push(field.widget === 'players' ? "the players' names" : `“${field.label}”`);
  }
  return { fragment: carried.toString(), leftOut };
}

function choiceIn(typed: string, field: Field, isOurs: (group: string) => boolean) {
  const { kind, widget = kind, choices } = field;
  const names = widget === 'players' ? namesIn(typed) : [];
  if (names.length > 0) return String(names.length);
  if (widget === 'colours') return coloursIn(typed, isOurs);
  const isSafe =
    typed.split(',').every((part) => [...choices, 'true', 'false', 'none'].includes(part)) ||
    (['number', 'length', 'players'].includes(widget) && FIGURES.test(typed)) ||
    (widget === 'colour' && COLOUR.test(typed));
  return isSafe && !['text', 'yaml', 'lines', 'font', 'picture'].includes(widget)
    ? typed
    : undefined;
}

/** Those of the built-in groups alone, as a person's own may be named for children. */
function coloursIn(typed: string, isOurs: (group: string) => boolean): string | undefined {
  if (typed === 'montessori') return typed;
  try {
    const colours: unknown = JSON.parse(typed);
    const kept = Object.entries(isRecord(colours) ? colours : {}).filter(
      ([group, colour]) =>
        (isOurs(group) || ['vowels', 'consonants'].includes(group)) && COLOUR.test(String(colour)),
    );
    return kept.length > 0 ? JSON.stringify(Object.fromEntries(kept)) : undefined;
  } catch {
    return undefined;
  }
}

/** Its settings are yet to be checked. Any that are the sender's printer's are left out. */
export function deckIn(fragment: string): Draft {
  const parts = new URLSearchParams(fragment);
  const id = parts.get('make') ?? '';
  const product = productFor(id);
  if (!product || product === OPENED) {
    const cause = id ? `there is no ${quote(id)} to make` : "it doesn't say what to make";
    throw usageError('unknown-name', {}, cause, 'ask for the link again');
  }
  const groups = [...parts.getAll('group'), ...splitOn(/,/, parts.get('groups') ?? '')];
  return {
    ...blankDeck(product),
    settings: without(Object.fromEntries(parts), ...OWN_NAMES, ...PRINTER_KEYS, 'font', 'logo'),
    pieces: parts.get('pieces')?.split(','),
    groups: groups.length > 0 ? groups : undefined,
  };
}
