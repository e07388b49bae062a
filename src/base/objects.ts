/** A view of `original` with some changes. It is no copy, which would count as reading every key. */
export function withChanges<Original extends object>(
  original: Original,
  changes: Partial<Original>,
): Original {
  return new Proxy(original, {
    get: (target, key): unknown => Reflect.get(key in changes ? changes : target, key),
  });
}
