// Whether a key counts depends on the deck and on other keys, so hosts find out by seeing which are read.
import { isRecord } from '../settings/overrides.js';
import type { CheckedDeck } from './schema.js';

/** A view of `deck` that calls back whenever one of `keys`, or a key in a section, is read. */
export function trackReads<Key extends { readonly path: readonly string[] }>(
  deck: CheckedDeck,
  keys: readonly Key[],
  onRead: (key: Key) => void,
): CheckedDeck {
  const view = { ...deck };
  const sections = new Set(keys.flatMap(({ path }) => path.slice(0, -1)));
  for (const name of sections) Reflect.set(view, name, Object.assign({}, Reflect.get(deck, name)));
  for (const key of keys) {
    const [name = '', inner] = key.path;
    const owner: unknown = inner === undefined ? view : Reflect.get(view, name);
    if (!isRecord(owner)) continue;
    const value = owner[inner ?? name];
    Object.defineProperty(owner, inner ?? name, {
      configurable: true,
      enumerable: true,
      get() {
        onRead(key);
        return value;
      },
    });
  }
  return view;
}
