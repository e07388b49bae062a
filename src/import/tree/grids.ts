// Letters in YAML or JSON that aren't in a deck's own form make a table like any other.
import { refuse } from '../../base/findings.js';
import type { Place } from '../../base/place.js';
import { cleanText } from '../../base/text.js';
import { nearest } from '../../base/wording.js';
import { checkLimit } from '../bounds.js';
import { EMPTY, cellOf, filled, squared, type Cell, type Grid } from '../parse/grid.js';
import type { Entry, Tree } from '../parse/tree.js';
import { FIELDS, fieldOf, figureIn, isBareNumber, soleEntry } from './letters.js';

/** `isForeign` is true outside a deck, where keys that we don't know are no mistake. */
export function gridOf(letters: Tree, isForeign: boolean): Grid | undefined {
  const members = membersOf(letters);
  if (members.some(isUnnamed)) return unnamedGrid(letters.place, members);
  const fields = members.flatMap(({ value }) => (value.kind === 'map' ? value.entries : []));
  const isStrange = ({ key, value }: Entry) => !fieldOf(key, value) && !nearest(key, FIELDS);
  const lacksLetter = ({ key, value }: Member) =>
    key === undefined && !entriesOf(value).some((one) => fieldOf(one.key, one.value) === 'letter');
  const areRecords = members.every(({ value }) => value.kind === 'map') && fields.length > 0;
  const isOurs = !fields.some(isStrange) && !members.some(lacksLetter);
  return isForeign && areRecords && !isOurs
    ? recordGrid(letters.place, members, fields)
    : undefined;
}

/** An item of a list, or an entry of a map, whose key is then the letter. */
interface Member {
  readonly key?: string;
  readonly place: Place;
  readonly value: Tree;
}

function membersOf(letters: Tree): readonly Member[] {
  const items = letters.kind === 'list' ? letters.items : [];
  const members = [
    ...entriesOf(letters),
    ...items.map((value) => soleEntry(value) ?? { place: value.place, value }),
  ];
  checkLimit('rows', members.length, letters.place);
  return members;
}

function entriesOf(tree: Tree): readonly Entry[] {
  return tree.kind === 'map' ? tree.entries : [];
}

function isUnnamed({ key, value }: Member): boolean {
  return value.kind === 'list' || (key !== undefined && isBareNumber(value));
}

/** Numbers with no names, as in `A: 9` or `[A, 9, 1]`. */
function unnamedGrid(place: Place, members: readonly Member[]): Grid {
  const rows = members.map(({ key, place: at, value }, number) => {
    if (value.kind === 'map') {
      const hint = 'write them all as { count: 9 }';
      refuse(value.place, 'this letter has named fields and others have not', hint);
    }
    const rest = value.kind === 'list' ? value.items : [value];
    checkLimit('columns', rest.length, at);
    return { number: number + 1, place: at, cells: [...keyCells(key), ...rest.map(cellIn)] };
  });
  return { place, rows: squared(rows.filter(({ cells }) => filled(cells).length > 0)) };
}

/** The keys of the records are the header. */
function recordGrid(place: Place, members: readonly Member[], fields: readonly Entry[]): Grid {
  const keys = [...new Set(fields.map(({ key }) => key))];
  checkLimit('columns', keys.length, place);
  const isKeyed = members.every(({ key }) => key !== undefined);
  const header = [...(isKeyed ? ['letter'] : []), ...keys].map((key) => cellOf(cleanText(key)));
  const rows = members.map(({ key, place: at, value }, number) => {
    const cells = new Map(entriesOf(value).map((entry) => [entry.key, cellIn(entry.value)]));
    const own = keys.map((name) => cells.get(name) ?? EMPTY);
    return { number: number + 2, place: at, cells: [...(isKeyed ? keyCells(key) : []), ...own] };
  });
  return { place, rows: [{ number: 1, place, cells: header }, ...rows], header: 1 };
}

function keyCells(key: string | undefined): Cell[] {
  return key === undefined ? [] : [cellOf(cleanText(key))];
}

function cellIn(tree: Tree): Cell {
  const figure = figureIn(tree);
  if (typeof figure === 'string') return cellOf(figure);
  return cellOf(tree.kind === 'scalar' ? tree.text : '', figure);
}
