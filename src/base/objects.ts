export type KeyOfAny<Union> = Union extends object ? keyof Union : never;

export type Data = Readonly<Record<string, unknown>>;

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export function valueAt(root: unknown, path: readonly string[]): unknown {
  return path.reduce((value, step) => (isRecord(value) ? value[step] : undefined), root);
}

/** A copy with that value at `path`. With `undefined` its key goes, and so does any map that this empties. */
export function withValueAt(
  root: Data,
  [name = '', ...rest]: readonly string[],
  value: unknown,
): Data {
  const inner = root[name];
  const next = rest.length > 0 ? withValueAt(isRecord(inner) ? inner : {}, rest, value) : value;
  const isGone =
    rest.length > 0 ? isRecord(next) && Object.keys(next).length === 0 : next === undefined;
  return isGone ? without(root, name) : { ...root, [name]: next };
}

export function without<Value>(record: Readonly<Record<string, Value>>, ...names: string[]) {
  return Object.fromEntries(Object.entries(record).filter(([name]) => !names.includes(name)));
}

/** Of plain data. A key that is `undefined` is one that isn't there. */
export function isSameData(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (Array.isArray(a) && Array.isArray(b))
    return a.length === b.length && a.every((item, at) => isSameData(item, b[at]));
  if (!isRecord(a) || !isRecord(b)) return false;
  return Object.keys({ ...a, ...b }).every((name) => isSameData(a[name], b[name]));
}
