// Takes a YAML or JSON deck apart into its settings and its rows of letters.
import { nearest, printable } from '../base/wording.js';
import { type Findings } from '../base/findings.js';
import { settingsSchema } from '../deck/schema.js';
import { type Role } from './column-names.js';
import type { Contents } from './source.js';
import { dataOf, placeIn, type Entry, type Tree } from './tree.js';
import { rowsOf, needsColumns, fieldOf, isBareNumber } from './tree-letters.js';

const DECK_KEYS = ['letters', ...Object.keys(settingsSchema.shape)];

export function readTree(
  tree: Tree,
  file: string,
  columns: readonly Role[] | undefined,
  findings: Findings,
): Contents {
  const entries = tree.kind === 'map' && isDeck(tree.entries) ? tree.entries : undefined;
  const letters = entries ? entries.find(({ key }) => key === 'letters')?.value : tree;
  const settings = entries?.filter(({ key }) => key !== 'letters') ?? [];
  reportRepeatedKeys(tree, findings);
  if (!letters)
    findings.fault(`${tree.place}: letters`, 'is missing', 'add a line such as letters: A B C');
  if (columns && letters && !needsColumns(letters))
    findings.notice(file, 'has no use for --columns');
  return {
    settings: Object.fromEntries(settings.map(({ key, value }) => [key, dataOf(value)])),
    rows: letters ? rowsOf(letters, columns, findings) : [],
    locate: (path, part) => placeIn(tree, path, part),
  };
}

/** A file may be nothing but a map of letters, such as `N: 8`. */
function isDeck(entries: readonly Entry[]): boolean {
  const isSetting = ({ key, value }: Entry) =>
    key === 'letters' ||
    (!isBareNumber(value) &&
      key.length > 2 &&
      nearest(key, DECK_KEYS) !== undefined &&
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
    if (seen.has(key))
      findings.fault(`${place}: ${printable(key)}`, 'is given twice', 'keep one of the two');
    seen.add(key);
    reportRepeatedKeys(value, findings);
  }
}
