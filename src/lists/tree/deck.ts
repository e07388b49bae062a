// Takes a YAML or JSON deck apart into its settings and its rows of letters.
import {
  childPlace,
  deckError,
  msg,
  setting,
  type Diagnostics,
  type Place,
} from '../../base/diagnostics.js';
import { nearestMatch } from '../../base/format.js';
import { LIMITS } from '../../base/limits.js';
import { parseSums } from '../../base/sums.js';
import { splitOn } from '../../base/text.js';
import type { Contents } from '../contents.js';
import { warnOfUnused, type Purpose, type TableOptions } from '../options.js';
import { dataOf, entriesOf, placeIn, type Entry, type Tree } from '../parse/tree.js';
import { fieldOf, isBareNumber, membersOf, rowsOf, type Member } from './letters.js';

/** The keys whose value in a deck may be a list. */
const LISTS = /^(keywordsOn|let+ers|players|rules|vowels)$/i;
/** These may be too, but other programs' lists go by the same names. */
const SELECTIONS = /^(pieces|groups)$/;

/** Those whose value may be a number. Another program's `bingo: 50` is no section of ours. */
const NUMBERS = /^(version|name|players|shuffle)$/;

export async function readTree(
  tree: Tree,
  file: Place,
  options: TableOptions,
  deckKeys: readonly string[],
  diagnostics: Diagnostics,
  purpose?: Purpose,
): Promise<Contents> {
  if (isDesign(tree)) {
    const hint = msg`name a list of its cards, and give this as ${setting('cards.design')}`;
    throw deckError(
      'file-type',
      file,
      "this is a card's design, and has no cards of its own",
      hint,
    );
  }
  const locate: Contents['locate'] = (path, part) => placeIn(tree, path, part);
  const rowsIn = async (list: Tree | undefined, isForeign: boolean) => {
    if (!list || !isTable(list, isForeign)) {
      warnOfUnused(['columns', 'header', 'split', 'strays'], options, file, diagnostics);
      return list && rowsOf(list, diagnostics);
    }
    const tables = (await import('./tables.js')).tablesIn(list);
    return (await import('../table/index.js')).readTables(
      tables,
      file,
      options,
      diagnostics,
      purpose,
    );
  };
  const letters = entriesOf(tree).find(({ key }) => key === 'letters')?.value;
  const settings = entriesOf(tree).filter(({ key }) => key !== 'letters');
  if (letters && options.sheet === 'letters')
    return { settings: {}, rows: await rowsIn(letters, true), locate };
  if (tree.kind !== 'map' || options.sheet || !(letters ?? isDeck(settings, deckKeys)))
    return { settings: {}, rows: await rowsIn(tree, true), locate };
  reportRepeatedKeys(tree, diagnostics);
  const isTheirs = ({ key, value }: Entry) => {
    const near = nearestMatch(key, deckKeys);
    return !near || (value.kind === 'scalar' && /^\d+$/.test(value.text) && !NUMBERS.test(near));
  };
  const hasForeignKeys = settings.filter(isTheirs).length > 1;
  return {
    settings: Object.fromEntries(settings.map(({ key, value }) => [key, dataOf(value)])),
    rows: await rowsIn(letters, false),
    locate,
    otherwise: letters && hasForeignKeys ? { sheet: 'letters' } : undefined,
  };
}

/** A list may have a `front` too, but never as a map of boxes. */
export function isDesign(tree: Tree): boolean {
  const front = entriesOf(tree).find(({ key }) => key === 'front')?.value;
  return entriesOf(front ?? tree).some(
    ({ key }) => front && /^(rows?|columns?|stack|text|picture|fill|padding)$/.test(key),
  );
}

/** Only exact keys count, as a file may be nothing but a map of words, such as `cat:` and `box:`. */
function isDeck(entries: readonly Entry[], deckKeys: readonly string[]): boolean {
  const isName = (name: string) => deckKeys.includes(name);
  const isSection = ({ key, value }: Entry) =>
    isName(key) &&
    !SELECTIONS.test(key) &&
    (value.kind === 'map' || (value.kind === 'scalar' && value.value === null));
  const hasDeckKey = entries.some((one) => one.key === 'alphabet' || isSection(one));
  if (entries.some(({ key, value }) => key === 'sums' && (hasDeckKey || areSums(value))))
    return true;
  const isOurs = ({ key, value }: Entry) => {
    if (hasDeckKey || !SELECTIONS.test(key)) return isName(key);
    return key === 'pieces' && namesIn(value).length > 0 && namesIn(value).every(isName);
  };
  const isList = (one: Entry) =>
    one.value.kind === 'list' && !LISTS.test(one.key) && !(SELECTIONS.test(one.key) && isOurs(one));
  const isFace = ({ value }: Entry) =>
    entriesOf(value).some((one) => fieldOf(one.key, one.value) === 'count');
  const ours = entries.filter((one) => isOurs(one) && !isFace(one));
  const set = ours.filter(({ value }) => value.kind !== 'scalar' || /\D/.test(value.text));
  const areMost = ours.length === entries.length || set.length * 2 >= entries.length;
  return !entries.some(isList) && (areMost || set.some(({ value }) => value.kind === 'map'));
}

/** A list of that name may be another program's, with sums of any kind but no ranges. */
function areSums(tree: Tree): boolean {
  const items = [dataOf(tree)]
    .flat()
    .slice(0, LIMITS.sumLines)
    .map((one) => parseSums(String(one)));
  const areAll = items.length > 0 && items.length < LIMITS.sumLines && items.every(Array.isArray);
  return areAll || items.some((sums) => Array.isArray(sums) && sums.length > 1);
}

function namesIn(tree: Tree): string[] {
  if (tree.kind === 'scalar') return splitOn(/[\s,]+/, tree.text);
  return tree.kind === 'list'
    ? tree.items.flatMap((item) => (item.kind === 'scalar' ? item.text : ''))
    : [];
}

/** In a deck, only numbers with no names make a table, as in `A: 9` or `[A, 9, 1]`. */
function isTable(list: Tree, isForeign: boolean): boolean {
  const members = membersOf(list);
  const isLetter = ({ key, value }: Member) => key === undefined && value.kind === 'scalar';
  if (isForeign && members.length > 0 && !members.some(isLetter)) return true;
  return members.some(({ key, value }) => value.kind === 'list' || (key && isBareNumber(value)));
}

function reportRepeatedKeys(tree: Tree, diagnostics: Diagnostics): void {
  if (tree.kind === 'list') for (const item of tree.items) reportRepeatedKeys(item, diagnostics);
  const seen = new Set<string>();
  for (const { key, place, value } of entriesOf(tree)) {
    if (seen.has(key)) {
      const hint = 'keep one of the two';
      diagnostics.error('repeated', childPlace(place, key), 'is given twice', hint);
    }
    seen.add(key);
    reportRepeatedKeys(value, diagnostics);
  }
}
