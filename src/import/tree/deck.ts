// Takes a YAML or JSON deck apart into its settings and its rows of letters.
import { misuse, type Findings } from '../../base/findings.js';
import { under, type Place } from '../../base/place.js';
import { most } from '../../base/shares.js';
import { nearest, quote, series } from '../../base/wording.js';
import { choose } from '../choose.js';
import type { Contents, LetterRow } from '../contents.js';
import { mayNameFaces, meaningOf } from '../headings.js';
import { noteUnused, type TableOptions } from '../options.js';
import { dataOf, placeIn, type Entry, type Tree } from '../parse/tree.js';
import { gridOf } from './grids.js';
import { fieldOf, isBareNumber, rowsOf } from './letters.js';

export async function readTree(
  tree: Tree,
  file: Place,
  options: TableOptions,
  deckKeys: readonly string[],
  findings: Findings,
): Promise<Contents> {
  const rowsIn = async (letters: Tree, isForeign: boolean): Promise<LetterRow[]> => {
    const grid = gridOf(letters, isForeign);
    if (grid) return (await import('../table/index.js')).readTable(grid, options, findings);
    noteUnused(['columns', 'header', 'split'], options, file, findings);
    return rowsOf(letters, findings);
  };
  const locate: Contents['locate'] = (path, part) => placeIn(tree, path, part);
  const entries = tree.kind === 'map' ? tree.entries : [];
  reportRepeatedKeys(tree, findings);

  const list = listAmong(entries, deckKeys, file, options, findings);
  if (list) return { settings: {}, rows: await rowsIn(list, true), locate };
  if (tree.kind !== 'map' || !isDeck(entries, deckKeys))
    return { settings: {}, rows: await rowsIn(tree, true), locate };

  const letters = entries.find(({ key }) => key === 'letters')?.value;
  const settings = entries.filter(({ key }) => key !== 'letters');
  if (!letters) noteUnused(['columns', 'header', 'split'], options, file, findings);
  const hasForeignKeys = settings.filter(({ key }) => !nearest(key, deckKeys)).length > 1;
  return {
    settings: Object.fromEntries(settings.map(({ key, value }) => [key, dataOf(value)])),
    rows: letters && (await rowsIn(letters, false)),
    locate,
    otherwise: letters && hasForeignKeys ? { sheet: 'letters' } : undefined,
  };
}

/** Another program's file has its letters under some key of its own, among others. */
function listAmong(
  entries: readonly Entry[],
  deckKeys: readonly string[],
  file: Place,
  options: TableOptions,
  findings: Findings,
): Tree | undefined {
  const isOurs = entries.some(({ key }) => nearest(key, ['letters']) && key !== 'letter');
  const foreign = entries.filter(({ key }) => !deckKeys.includes(key) || meaningOf(key));
  const lists = isOurs ? [] : listsIn(foreign.filter(({ key }) => key !== 'scores'));
  const proposals = lists.map(({ key }) => ({ options: { sheet: key }, odds: 1 }));
  const doubt = { place: file, reason: 'it has more than one list' };
  const sheet = options.sheet ?? choose(proposals, doubt, options).sheet;
  if (sheet === undefined) return undefined;
  const chosen = [...lists, ...entries].find(({ key }) => key === sheet);
  if (!chosen) {
    const keys = (lists.length > 0 ? lists : entries).map(({ key }) => quote(key));
    const hint = keys.length > 0 ? `choose from ${series(keys)}` : 'leave it out';
    throw misuse({ option: 'sheet' }, `there is no key ${quote(sheet)}`, hint);
  }
  const others = entries.filter(({ key }) => key !== sheet && !sheet.startsWith(`${key}.`));
  if (others.length > 0) {
    const skipped = series(others.map(({ key }) => quote(key)));
    findings.note(file, `read the list ${quote(sheet)} and skipped ${skipped}`);
  }
  return chosen.value;
}

/** A list under a map has a key such as `game.bag`. */
function listsIn(entries: readonly Entry[], parent = ''): Entry[] {
  return entries.flatMap((entry) => {
    const { key, value } = entry;
    if (holdsLetters(entry)) return { ...entry, key: parent + key };
    return value.kind === 'map' ? listsIn(value.entries, `${parent}${key}.`) : [];
  });
}

function holdsLetters({ key, value }: Entry): boolean {
  const namesFaces = mayNameFaces(meaningOf(key));
  const isFace = (item: Tree) =>
    item.kind === 'map'
      ? item.entries.some((one) => mayNameFaces(meaningOf(one.key)))
      : namesFaces && !isBareNumber(item);
  if (value.kind === 'list') return value.items.some(isFace);
  const isLetter = (one: Entry) =>
    (one.key.length < 3 || namesFaces) &&
    (isLetterFields(one.value) ||
      (isBareNumber(one.value) && /^\p{L}{1,2}$|^[_?*]$/u.test(one.key)));
  const isLong = value.kind === 'map' && value.entries.length > (namesFaces ? 0 : 1);
  return isLong && most(value.entries, isLetter) && !isLetterFields(value);
}

/** A file may be nothing but a map of letters, such as `N: 8`. */
function isDeck(entries: readonly Entry[], deckKeys: readonly string[]): boolean {
  const isSetting = ({ key, value }: Entry) =>
    key === 'letters' ||
    (key === 'alphabet' && value.kind === 'scalar' && /^\p{L}/u.test(value.text)) ||
    (!isBareNumber(value) &&
      key.length > 2 &&
      nearest(key, deckKeys) !== undefined &&
      !isLetterFields(value));
  return entries.length === 0 || entries.some(isSetting);
}

function isLetterFields(tree: Tree): boolean {
  return (
    tree.kind === 'map' &&
    tree.entries.length > 0 &&
    tree.entries.every(({ key, value }) => fieldOf(key, value))
  );
}

function reportRepeatedKeys(tree: Tree, findings: Findings): void {
  if (tree.kind === 'list') for (const item of tree.items) reportRepeatedKeys(item, findings);
  const seen = new Set<string>();
  for (const { key, place, value } of tree.kind === 'map' ? tree.entries : []) {
    if (seen.has(key)) findings.fault(under(place, key), 'is given twice', 'keep one of the two');
    seen.add(key);
    reportRepeatedKeys(value, findings);
  }
}
