// Lays an editor's patch over a template. That gives one deck file, which needs no flags, and says of
// each key what it comes to, where that came from, and whether it is locked.
import { refusalOf, type Diagnostic } from '../base/diagnostics.js';
import { isRecord, valueAt, type Data } from '../base/objects.js';
import type { World } from '../base/world.js';
import { groupsOf, groupKey } from '../deck/groups.js';
import { PIECES } from '../pieces/index.js';
import { applyOverrides, type Override } from '../settings/overrides.js';
import { keysSetBy } from '../settings/remedies.js';
import { settingsWithAlphabet } from './alphabet.js';
import { piecesOf } from './kit.js';
import { inItsLanguage, readDeck } from './load.js';
import { KEYS, type CheckedDeck, type DeckKey } from './schema.js';

export interface Template {
  readonly name: string;
  /** A deck file's, but for its letters. */
  readonly settings: Data;
  readonly letters: readonly object[];
  /** What it prints unless the patch names its pieces. */
  readonly kit: readonly string[];
  /** If it has been read already. */
  readonly deck?: CheckedDeck;
}

export interface Patch {
  /** Shaped like a deck file. With `null`, a key is as if the template didn't have it. */
  readonly settings: Data;
  /** Likewise, for keys that neither those nor the template have. */
  readonly printer: Data;
  /** To stand in for the template's. */
  readonly letters?: readonly { readonly group?: string }[];
}

export interface ResolvedKey {
  readonly value?: unknown;
  readonly origin: 'patch' | 'template' | 'printer' | 'default';
  /** What the template says, in the language of the sheets. */
  readonly written?: unknown;
  /** The key that decides this one. Whatever the patch says then waits, until that is changed. */
  readonly lockedBy?: 'print.stock' | 'pieces';
}

export interface ResolvedPatch {
  readonly settings: Data;
  /** Whether the template's letters are still the deck's, where the patch has none. */
  readonly keepsLetters: boolean;
  readonly keys: ReadonlyMap<string, ResolvedKey>;
  readonly warnings: readonly Diagnostic[];
  /** With any, there is no deck file, and `keys` are as far as they are known. */
  readonly errors: readonly Diagnostic[];
}

/** Each of these changes what the template itself says. */
const RESHAPING = ['alphabet', 'language', 'print.stock', 'print.turn'];
/** Once the choices are written into the file, reading it no longer gives these. */
const RESHAPING_WARNINGS = ['untranslated', 'left-out', 'example', 'overridden'];
/** A built-in deck is translated only while most of its text is as it came, so an edit of these fixes its language. */
const PASSAGES = KEYS.filter(
  ({ path, entry }) =>
    (entry ?? !path[1]) && PIECES.some(({ name, texts }) => texts && name === path[0]),
);

export async function resolvePatch(
  template: Template,
  patch: Patch,
  world: World,
): Promise<ResolvedPatch> {
  const asGiven = keysOf(template, patch, template.settings, []);
  try {
    const deck = await reshaped(template, patch, overridesIn(asGiven), world);
    const { alphabet } = patch.settings;
    const written = settingsWithAlphabet(template.settings, textOrNone(alphabet));
    const translated = inLanguageOf(deck, written);
    // A language that an alphabet brought is the automatic one, and no choice of the template's.
    const isBrought = textOrNone(alphabet) ?? written['language'] === written['alphabet'];
    const shown = isBrought ? { ...translated, language: undefined } : translated;
    const keys = keysOf(template, patch, shown, keysSetBy(deck.print.stock));
    const givingWay = deck.warnings.flatMap(({ code, fixes }) =>
      code === 'overridden' ? fixes : [],
    );
    const hasOwnText = PASSAGES.some(({ name }) => keys.get(name)?.origin === 'patch');
    const settings = merged(hasOwnText ? translated : written, [
      ...givingWay.map(({ key, value }) => ({ path: key.split('.'), value, source: key })),
      { path: ['pieces'], value: piecesOf(deck).map(({ name }) => name), source: 'pieces' },
      ...overridesIn(keys),
      { path: ['groups'], value: groupsLeft(deck, patch), source: 'groups' },
    ]);
    const hasValues = deck.allFaces.some(({ value }) => value !== undefined);
    return {
      settings,
      keepsLetters:
        template.letters.length > 0 && !settings['sums'] && (!settings['alphabet'] || hasValues),
      keys,
      warnings: deck.warnings.filter(({ code }) => RESHAPING_WARNINGS.includes(code)),
      errors: [],
    };
  } catch (error) {
    const errors = refusalOf(error).diagnostics;
    return { settings: {}, keepsLetters: false, keys: asGiven, warnings: [], errors };
  }
}

function textOrNone(value: unknown): string | undefined {
  return typeof value === 'string' ? value.trim() : undefined;
}

function keysOf(template: Template, patch: Patch, own: Data, setByStock: readonly string[]) {
  const { pieces = template.kit } = patch.settings;
  const ticked = PIECES.filter(({ name }) => Array.isArray(pieces) && pieces.includes(name));
  const needsAPiece = ({ name, path, alsoWhen }: DeckKey, written: unknown) =>
    name === 'print.stock'
      ? written === undefined && !ticked.some(({ isForStock }) => isForStock)
      : // A piece's key that changes the faces goes with its tick: with no mats, a hyphen is a hyphen.
        path[1] && alsoWhen && written !== true && !ticked.some((one) => one.name === path[0]);
  const resolved = (key: DeckKey): ResolvedKey => {
    const [patched, written, usual] = [patch.settings, own, patch.printer].map((data) =>
      valueAt(data, key.path),
    );
    const lock = setByStock.includes(key.name) ? 'print.stock' : undefined;
    const lockedBy = needsAPiece(key, written) ? 'pieces' : lock;
    const from = (origin: ResolvedKey['origin'], value?: unknown) =>
      ({ value, origin, written, lockedBy }) as const;
    if (patched !== undefined && !lockedBy) return from('patch', patched ?? usual);
    if (written !== undefined) return from('template', written);
    return usual === undefined || lockedBy ? from('default') : from('printer', usual);
  };
  return new Map(KEYS.map((key) => [key.name, resolved(key)]));
}

/** Each is blamed by its key's name. */
export function overridesIn(keys: ResolvedPatch['keys']): Override[] {
  return [...keys].flatMap(([name, { value, origin }]) =>
    origin === 'patch' || origin === 'printer'
      ? { path: name.split('.'), value, source: name }
      : [],
  );
}

/** The template in the alphabet and on the stock that were chosen. Other letters make no difference here, so a blank stands in for them. */
async function reshaped(template: Template, patch: Patch, all: readonly Override[], world: World) {
  const { name, settings, letters: own, deck } = template;
  const given = (names: readonly string[]) => all.filter(({ source }) => names.includes(source));
  if (deck && given(RESHAPING).length === 0) return deck;
  const pieces = given(['pieces']).filter(({ value }) => String(value) !== '');
  const contents = patch.letters || own.length === 0 ? settings : { ...settings, letters: own };
  const hasAlphabet = textOrNone(patch.settings['alphabet']);
  const letters = patch.letters && !hasAlphabet ? { line: '_', source: name } : undefined;
  const overrides = [...given(RESHAPING), ...pieces];
  return inItsLanguage(await readDeck({ name, contents }, { overrides, letters }), world);
}

/** A group that other letters lack stays in the patch, for when its own letters are back. */
function groupsLeft(deck: CheckedDeck, { settings: { groups, alphabet }, letters }: Patch) {
  if (!Array.isArray(groups) || !(letters ?? alphabet)) return groups ?? undefined;
  const allFaces = letters?.map(({ group }) => ({ choices: [], count: 1, place: {}, group }));
  const { known } = groupsOf(allFaces ? { ...deck, allFaces } : deck);
  const left = groups.filter((name) => known.has(groupKey(String(name))));
  return left.length > 0 ? left : undefined;
}

function inLanguageOf({ translation }: CheckedDeck, settings: Data): Data {
  if (!translation) return settings;
  return throughJson(settings, (_, value) =>
    typeof value === 'string' ? (translation.passages.get(value) ?? value) : value,
  );
}

/** A key with no value is left out, as it is in a file. */
function merged(settings: Data, changes: readonly Override[]): Data {
  const names = changes.flatMap(({ path, value }) =>
    value === undefined ? [] : path.slice(0, -1),
  );
  const sections = Object.fromEntries(names.map((name) => [name, settings[name] ?? {}]));
  return throughJson(applyOverrides({ ...settings, ...sections }, changes));
}

function throughJson(data: object, replacer?: (key: string, value: unknown) => unknown): Data {
  const copy: unknown = JSON.parse(JSON.stringify(data, replacer));
  return isRecord(copy) ? copy : {};
}
