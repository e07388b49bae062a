/**
 * Makes the value for a key when it is first asked for, and gives that same one after. With `most`,
 * it starts afresh when it holds that many, so that a long-lived one can't grow for ever.
 */
export function memoize<Key, Value>(
  make: (key: Key) => Value,
  most = Infinity,
): (key: Key) => Value {
  const made = new Map<Key, { value: Value }>();
  return (key) => {
    const known = made.get(key);
    if (known) return known.value;
    const value = make(key);
    if (made.size >= most) made.clear();
    made.set(key, { value });
    return value;
  };
}

/** As `memoize`, for a key that is an object. The value is kept only as long as its key is. */
export function memoizeWeak<Key extends object, Value>(
  make: (key: Key) => Value,
): (key: Key) => Value {
  const made = new WeakMap<Key, Value>();
  return (key) => {
    const value = made.get(key) ?? make(key);
    made.set(key, value);
    return value;
  };
}

/** Makes a value when it is first asked for. */
export function lazy<Value>(make: () => Value): () => Value {
  return memoize<void, Value>(make);
}
