// Whether a key counts depends on the deck and on other keys, so it is found by seeing which are read.
import { valueAt } from '../base/objects.js';
import type { LoadedDeck } from './load.js';
import { KEYS, SECTION_NAMES } from './schema.js';

/** A view of `deck` that adds the name of each key that is read to `used`. */
export function trackReads(deck: LoadedDeck, used: Set<string>): LoadedDeck {
  // Loading has read these already.
  const forPage = deck.cards.size.isPage ? ['print.paper', 'print.landscape', 'print.margin'] : [];
  for (const name of ['pieces', 'groups', 'print.stock', ...forPage]) used.add(name);
  if (deck.faces.some(({ parting, sounds }) => parting && sounds)) used.add('spell.sounds');
  if (deck.lacksPictures && deck.faces.some(({ back }) => back)) used.add('listOf');

  const view = { ...deck };
  // Loading has read this too, but it counts only for a piece that asks for its faces' pictures.
  if (deck.lacksPictures) view.pictures = watched(deck.pictures, () => used.add('findPictures'));
  for (const name of SECTION_NAMES) {
    const section: unknown = Reflect.get(deck, name);
    Reflect.set(view, name, forbidCopying(Object.assign({}, section), `deck.${name}`));
  }
  for (const { name, path } of KEYS) {
    const owner = valueAt(view, path.slice(0, -1));
    const value = valueAt(deck, path);
    const get = () => (used.add(name), value);
    Object.defineProperty(owner, path.at(-1) ?? '', { get, enumerable: false });
  }
  return forbidCopying(view, 'a deck');
}

function watched<Value>(map: ReadonlyMap<string, Value>, onGet: () => void): Map<string, Value> {
  return Object.assign(new Map(map), { get: (key: string) => (onGet(), map.get(key)) });
}

/** Reads of a copy could not be seen. Only a copy reads this property. */
function forbidCopying<View extends object>(view: View, what: string): View {
  return Object.defineProperty(view, 'isCopy', {
    enumerable: true,
    get() {
      throw new Error(`${what} was copied, which hides the keys that count: use withChanges`);
    },
  });
}
