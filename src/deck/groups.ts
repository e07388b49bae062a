// The groups that faces fall into, and the colour and the symbol that each face takes from them.
import { rollup } from 'd3-array';
import { lookAlike } from '../base/colour.js';
import { DiagnosticError, errorAt, msg, setting, type Code } from '../base/diagnostics.js';
import { didYouMean, formatList, quote } from '../base/format.js';
import { lazy, memoizeWeak } from '../base/memoize.js';
import type { Grouping } from '../settings/common-keys.js';
import { casingOf, lower } from './casing.js';
import type { Deck } from './deck.js';
import { spellingOf, type Face } from './face.js';

/** Each reads on white, and no two `lookAlike`. */
export const GROUP_COLOURS = [
  '#0941b3',
  '#d27e11',
  '#00a163',
  '#a60316',
  '#b26ebe',
  '#567cff',
  '#5c2575',
  '#1d2433',
];

/** Every deck has these two groups, unless it has its own of these names. */
const KINDS = ['vowels', 'consonants'] as const;
/** Where the deck lists none. A sound that starts with one, such as "ai" or "igh", is one too. */
const USUAL_VOWEL = /^[aeiouæøœıаеиоуыэюяієαεηιουω](?!(?<=и)\u0306)/;

export type GroupedDeck = Pick<Deck, 'allFaces' | 'locate'> & Grouping;

/** "Phase 2", "phase-2" and "phase2" are one group. */
export function groupKey(name: string): string {
  return name.toLowerCase().replace(/[\s_-]/g, '');
}

function kindTest(deck: Grouping, isAskedFor: boolean) {
  const language = casingOf(deck);
  const listed = new Set(deck.vowels.map((vowel) => lower(vowel, language)));
  return ({ choices }: Pick<Face, 'choices'>): (typeof KINDS)[number] | undefined => {
    if (listed.size === 0 && !isAskedFor) return undefined;
    const text = lower(spellingOf(choices), language);
    if (listed.size > 0 ? listed.has(text) : USUAL_VOWEL.test(text.normalize('NFD')))
      return 'vowels';
    return isAskedFor && /^\p{L}/u.test(text) ? 'consonants' : undefined;
  };
}

/** A face's own colour beats its group's, and a colour that is named beats one that is picked. */
export const groupsOf = memoizeWeak((deck: GroupedDeck) => {
  const named = new Map(Object.entries(deck.colours).map(([name, code]) => [groupKey(name), code]));
  const written = deck.allFaces.flatMap(({ group }) => group ?? []);
  const spellings = rollup(written, ([first = '']) => first, groupKey);
  const keys = [...spellings.keys()];
  const places = new Map(keys.map((key, at) => [key, at]));
  const kindOf = kindTest(
    deck,
    KINDS.some((kind) => named.has(kind) && !places.has(kind)),
  );
  const picked = lazy(() => {
    const taken = [...new Set(named.values())];
    const free = GROUP_COLOURS.filter((one) => !taken.some((other) => lookAlike(one, other)));
    const palette = free.length > 0 ? free : GROUP_COLOURS;
    const waiting = keys.filter((key) => !named.has(key));
    return new Map(waiting.map((key, at) => [key, palette[at % palette.length]]));
  });
  return {
    /** The deck's own, in written order. */
    names: [...spellings.values()],
    /** The key of each of those, and of the two that every deck has. */
    known: new Set([...keys, ...KINDS]),
    styleOf(face: Pick<Face, 'choices' | 'group' | 'colour'>) {
      const kind = kindOf(face);
      const key = face.group === undefined ? undefined : groupKey(face.group);
      const inGroup = <Value>(byKey: ReadonlyMap<string, Value>) =>
        key === undefined ? undefined : byKey.get(key);
      const given = face.colour ?? inGroup(named) ?? (kind && named.get(kind));
      return {
        colour: given ?? inGroup(picked()),
        /** The place of its group among the deck's, which picks its symbol. */
        groupAt: inGroup(places),
        isVowel: kind === 'vowels',
      };
    },
  };
});

/**
 * The faces of the groups that the deck asks for. A name with spaces is several, if each of its parts
 * is a group. `kind` says who is to blame for a wrong one.
 */
export function facesInGroups(
  deck: GroupedDeck & { readonly groups: readonly string[] | undefined },
  kind: DiagnosticError['kind'],
): readonly Face[] {
  if (!deck.groups) return deck.allFaces;
  const { names, known } = groupsOf(deck);
  if (!known.has('all') && deck.groups.map(groupKey).includes('all')) return deck.allFaces;
  const orAll = msg`or print every letter with ${setting('groups', 'all')}`;
  const fail = (code: Code, message: string, hint: string) =>
    new DiagnosticError(kind, [
      errorAt(code, deck.locate(['groups']), message, hint, kind === 'deck' ? orAll : undefined),
    ]);
  // On one line, a name that has commas has been split at them.
  const withCommas = [...known].filter((key) => key.includes(','));
  const asked: string[] = [];
  for (const name of deck.groups) {
    const start = asked.at(-1) ?? '';
    const isCut =
      !known.has(groupKey(start)) &&
      withCommas.some((one) => one.startsWith(`${groupKey(start)},`));
    asked.push(isCut ? `${asked.pop()}, ${name}` : name);
  }
  const keys = asked.flatMap((name) => {
    const parts = (known.has(groupKey(name)) ? [name] : name.split(' ')).map(groupKey);
    if (parts.every((part) => known.has(part))) return parts;
    throw fail('unknown-name', `there is no group ${quote(name)}`, groupHint(name, names));
  });
  const kindOf = kindTest(deck, true);
  const own = new Set(names.map(groupKey));
  const kinds = keys.filter((key) => !own.has(key));
  const faces = deck.allFaces.filter(
    (face) => keys.includes(groupKey(face.group ?? '')) || kinds.includes(kindOf(face) ?? ''),
  );
  if (faces.length > 0) return faces;
  throw fail('no-letters', `there are no ${formatList(kinds, 'or')}`, 'leave it out');
}

export function groupHint(name: string, names: readonly string[]): string {
  return didYouMean(name, [...new Set([...names.slice(0, 40), ...KINDS])]);
}
