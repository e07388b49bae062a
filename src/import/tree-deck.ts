// Takes a YAML or JSON deck apart into its settings and its rows of letters.
import type { Findings } from '../base/findings.js';
import { phrase, setting } from '../base/phrase.js';
import { under, type Place } from '../base/place.js';
import { nearest } from '../base/wording.js';
import type { Contents, Expected } from './contents.js';
import { fieldOf, isBareNumber, needsColumns, rowsOf } from './tree-letters.js';
import { dataOf, placeIn, type Entry, type Tree } from './tree.js';

export function readTree(
  tree: Tree,
  file: Place,
  { columns, deckKeys }: Expected,
  findings: Findings,
): Contents {
  const entries = tree.kind === 'map' && isDeck(tree.entries, deckKeys) ? tree.entries : undefined;
  const letters = entries ? entries.find(({ key }) => key === 'letters')?.value : tree;
  const settings = entries?.filter(({ key }) => key !== 'letters') ?? [];
  reportRepeatedKeys(tree, findings);
  if (!letters)
    findings.fault(under(tree.place, 'letters'), 'is missing', 'add a line such as letters: A B C');
  if (columns && letters && !needsColumns(letters))
    findings.note(file, phrase`has no use for ${setting('columns')}`);
  return {
    settings: Object.fromEntries(settings.map(({ key, value }) => [key, dataOf(value)])),
    rows: letters ? rowsOf(letters, columns, findings) : [],
    locate: (path, part) => placeIn(tree, path, part),
  };
}

/** A file may be nothing but a map of letters, such as `N: 8`. */
function isDeck(entries: readonly Entry[], deckKeys: readonly string[]): boolean {
  const isSetting = ({ key, value }: Entry) =>
    key === 'letters' ||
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
