export type KeyOfAny<Union> = Union extends object ? keyof Union : never;

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export function valueAt(root: unknown, path: readonly string[]): unknown {
  return path.reduce((value, step) => (isRecord(value) ? value[step] : undefined), root);
}

/** A view of `original` with some changes, for a deck or a section of one, which can't be copied. */
export function withChanges<Original extends object>(
  original: Original,
  changes: Partial<Original>,
): Original {
  return new Proxy(original, {
    get: (target, key): unknown => Reflect.get(key in changes ? changes : target, key),
  });
}
