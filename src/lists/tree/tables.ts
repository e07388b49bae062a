// Another program's YAML or JSON: each list in it is a table like any other.
import { isMostly } from '../../base/arrays.js';
import type { Place } from '../../base/diagnostics.js';
import { checkLimit } from '../../base/limits.js';
import { cleanLines } from '../../base/text.js';
import { hintIn, meaningOf, namesAnAnswer } from '../headings.js';
import type { Grid, Table } from '../parse/grid.js';
import { entriesOf, type Entry, type Tree } from '../parse/tree.js';
import { isBareNumber, membersOf, type Member } from './letters.js';

/** A list whose key or fields have one of the first of these is offered first. */
const FRONTS = [/letter|word|firstName|pupil/, /pieces|front|language/, /name|title/, /^/];
/** Beside a list, these keys are about it. */
const ABOUT = /^(\$?schema|title|name|id|version|author|description|lang\w*|alphabet|source)$/i;

export function tablesIn(root: Tree): Table[] {
  const lists = new Map<string, Member[]>();
  const collect = (tree: Tree, path: string): void => {
    const members = membersOf(tree);
    const isList = tree.kind === 'list' || members.every(isRow);
    const isItem = ({ key = '', value }: Member) =>
      value.kind === 'scalar' && typeof value.value === 'string' && !ABOUT.test(key);
    if (members.some(({ key, value }) => key ?? textOf(value)) && (isList || members.some(isItem)))
      lists.set(path, [...(lists.get(path) ?? []), ...members]);
    // The words of each week, say, are one list.
    const inner = isList
      ? members.flatMap(({ value }) => entriesOf(value).filter(isItemList))
      : entriesOf(tree);
    for (const { key, value } of inner) collect(value, path ? `${path}.${key}` : key);
  };
  collect(root, '');
  const ranked = [...lists].map(([path, all]) => ({
    path,
    all,
    rank: rankOf(path.split('.').at(-1), all),
  }));
  ranked.sort((a, b) => a.rank - b.rank || (a.rank > 2 ? b.all.length - a.all.length : 0));
  return ranked.map(({ path, all, rank }, _, [first]) => ({
    name: path || (lists.size > 1 ? 'top' : undefined),
    isAside: rank !== first?.rank || !path || !first.path,
    grid: () => gridOf(all, root.place),
  }));
}

/** Whether a map's entry is a front and what goes with it, and not the name of a list. */
function isRow({ value }: Member, _: number, { length }: readonly Member[]): boolean {
  if (value.kind === 'scalar') return true;
  if (value.kind === 'map')
    return value.entries.some(({ key }) => meaningOf(key)) && !value.entries.some(isItemList);
  // A word has fewer clues than there are words, while a topic has more words than there are topics.
  const isShort = value.items.length < length && value.items.every(({ kind }) => kind === 'scalar');
  return value.items.every(isBareNumber) || (isShort && length > 3);
}

function isItemList({ key, value }: Entry): boolean {
  return value.kind === 'list' && rankOf(key, membersOf(value)) < FRONTS.length - 1;
}

function rankOf(key = '', [first]: readonly Member[]): number {
  const fields = first ? entriesOf(first.value).filter(({ value }) => value.kind === 'scalar') : [];
  const meanings = [key, ...fields.map((one) => one.key)].map((name) => meaningOf(name) ?? '');
  return FRONTS.findIndex((front) => meanings.some((meaning) => front.test(meaning)));
}

/** A map inside a record gives fields such as `translation.en`. */
function fieldsOf(tree: Tree, parent = ''): [string, Tree][] {
  const given = entriesOf(tree).filter(
    ({ value }) => value.kind !== 'scalar' || value.value !== null,
  );
  return given.flatMap(({ key, value }) =>
    value.kind === 'map'
      ? fieldsOf(value, `${parent}${key}.`)
      : (markedChoices(value) ?? [[parent + key, value]]),
  );
}

/** A quiz may mark the right one among its choices, as in `{ text: Paris, correct: true }`. */
function markedChoices(list: Tree): [string, Tree][] | undefined {
  if (list.kind !== 'list') return undefined;
  const isRight = (item: Tree) =>
    entriesOf(item).some(({ key, value }, _, { length }) =>
      length > 1 ? textOf(value) === 'true' : namesAnAnswer(key),
    );
  const wordsIn = (item: Tree) =>
    entriesOf(item).findLast(
      ({ key, value }) =>
        !/^(true|false|)$/.test(textOf(value)) && !/aside|example|value/.test(hintIn(key) ?? ''),
    )?.value ?? item;
  const right = list.items.filter(isRight).map(wordsIn);
  if (right.length === 0 || list.items.length < 2) return undefined;
  return [
    ['choices', { ...list, items: list.items.map(wordsIn) }],
    ['answer', { ...list, items: right }],
  ];
}

/** The keys of records are the header. */
function gridOf(members: readonly Member[], place: Place): Grid {
  checkLimit('rows', members.length, place);
  const areRecords = isMostly(
    members.filter(({ value }) => textOf(value)),
    ({ value }) => value.kind === 'map',
  );
  const records = members.map(({ value }) => new Map(areRecords ? fieldsOf(value) : []));
  const keys = [...new Set(records.flatMap((record) => [...record.keys()]))];
  checkLimit('columns', keys.length, place);
  const isKeyed = members.some(({ key }) => key !== undefined);
  const lines = members.map(({ key, value, place: own }, at) => {
    const items = value.kind === 'list' ? value.items : [value];
    const trees = records[at]?.size ? keys.map((name) => records[at]?.get(name)) : items;
    const texts = trees.map((tree, one) => textOf(tree, areRecords ? keys[one] : ''));
    return { place: own, texts: [...(isKeyed ? [key ?? ''] : []), ...texts] };
  });
  const hasFront = keys.some((key) => /letter|word|front/.test(meaningOf(key) ?? ''));
  if (areRecords)
    lines.unshift({ place, texts: [...(isKeyed ? [hasFront ? 'id' : 'letter'] : []), ...keys] });
  const length = Math.max(...lines.map(({ texts }) => texts.length));
  checkLimit('columns', length, place);
  const rows = lines.flatMap(({ texts, place: own }, at) => {
    const cells = Array.from({ length }, (_, one) => ({ text: cleanLines(texts[one] ?? '') }));
    return texts.some(Boolean) ? { number: at + 1, place: own, cells } : [];
  });
  const header = areRecords ? 1 : isKeyed || length < 2 ? 'none' : undefined;
  return { place, rows, origin: 'data', header };
}

/** A list in a cell, such as a word's meanings, has commas between its items. Choices and clues have a line each. */
function textOf(tree: Tree | undefined, key = ''): string {
  if (tree?.kind === 'scalar') return tree.text;
  const texts = (tree ? membersOf(tree) : []).map(({ value }) => textOf(value));
  const isLined = /choice|clue/.test(hintIn(key) ?? '') || (namesAnAnswer(key) && texts.length > 2);
  return texts.filter(Boolean).join(isLined ? '\n' : ', ');
}
