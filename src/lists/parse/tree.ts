// YAML, JSON and plain data in one form. Unlike plain objects it keeps each value's place, the
// order of keys that are digits, and a scalar's own spelling.
import { bisect } from 'd3-array';
import { usageError, type KeyPath, type Place } from '../../base/diagnostics.js';
import { checkLimit } from '../../base/limits.js';

export type Tree = { readonly place: Place } & (
  | { readonly kind: 'scalar'; readonly value: unknown; readonly text: string }
  | { readonly kind: 'list'; readonly items: readonly Tree[] }
  | { readonly kind: 'map'; readonly entries: readonly Entry[] }
);

export interface Entry {
  readonly key: string;
  readonly place: Place;
  readonly value: Tree;
}

export function entriesOf(tree: Tree): readonly Entry[] {
  return tree.kind === 'map' ? tree.entries : [];
}

export function placeFinder(text: string, file: Place): (offset: number) => Place {
  const starts = [0, ...Array.from(text.matchAll(/\n/g), ({ index }) => index + 1)];
  return (offset) => {
    const line = bisect(starts, offset);
    return { ...file, line, column: offset - (starts[line - 1] ?? 0) + 1 };
  };
}

/** Of a program's own data, which may hold what no file can. */
export function treeOf(data: unknown, place: Place, path: KeyPath = []): Tree {
  checkLimit('nesting', path.length, place);
  const child = (value: unknown, key: PropertyKey) => treeOf(value, place, [...path, key]);
  if (Array.isArray(data)) {
    checkLimit('entries', data.length, place);
    return { kind: 'list', place, items: Array.from(data, child) };
  }
  if (typeof data === 'object' && data !== null) {
    const given = Object.entries(data).filter(([, value]) => value !== undefined);
    const entries = given.map(([key, value]) => ({ key, place, value: child(value, key) }));
    return { kind: 'map', place, entries };
  }
  const hint = 'pass text, a number, true or false';
  if (/bigint|function|symbol/.test(typeof data))
    throw usageError('not-allowed', { ...place, path }, `can't be a ${typeof data}`, hint);
  const text = typeof data === 'string' ? data : (JSON.stringify(data ?? undefined) ?? '');
  return { kind: 'scalar', place, value: data ?? null, text };
}

/** A number that would be spelt another way, such as 007 or 1.10, stays as it was written. */
export function dataOf(tree: Tree): unknown {
  if (tree.kind === 'scalar')
    return Number.isFinite(tree.value) && String(tree.value) !== tree.text ? tree.text : tree.value;
  if (tree.kind === 'list') return tree.items.map(dataOf);
  return Object.fromEntries(tree.entries.map(({ key, value }) => [key, dataOf(value)]));
}

/** A key that isn't written is placed at its parent. */
export function placeIn(tree: Tree, path: KeyPath, part?: 'key'): Place {
  let node = tree;
  let place = tree.place;
  for (const step of path) {
    const entry = entriesOf(node).find(({ key }) => key === step);
    const next = node.kind === 'list' ? node.items[Number(step)] : entry?.value;
    if (!next) break;
    node = next;
    place = part && entry ? entry.place : next.place;
  }
  return { ...place, path };
}
