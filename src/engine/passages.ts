// A text has a passage's id only while it has that passage's words, so an edit is never overruled.
import { parseDocument, visit } from 'yaml';
import * as z from 'zod';
import { cleanText } from '../base/text.js';
import type { World } from '../base/world.js';
import type { Translation } from './translation.js';

/** By deck and id, the English that stored copies have. Two ids mark what is now two passages. */
const RELEASED = z.record(z.string(), z.record(z.string(), z.array(z.string())));

/** So many passages in common may be everyday words, such as the days of the week. */
const FEW = 10;

/** What the texts become, if they are a built-in deck's. A few words in common are the user's own. */
export async function translatedPassages(
  texts: readonly string[],
  name: string,
  decks: Translation['decks'],
  world: World,
): Promise<Map<string, string>> {
  const read = async (path: string) => new TextDecoder().decode(await world.builtInFile(path));
  const released = RELEASED.parse(JSON.parse(await read('released.json')));
  const known = new Set(Object.values(released).flatMap((deck) => Object.values(deck).flat()));
  const unreleased = texts.filter((text) => !known.has(text)).length;
  const copied = [];
  for (const [deck, byId] of Object.entries(decks)) {
    const all = Object.keys(byId);
    const ids = new Map<string, string>();
    for (const [id, wordings] of Object.entries(released[deck] ?? {}))
      for (const text of wordings) ids.set(text, id);
    const countShared = () => {
      const found = new Set(texts.map((text) => ids.get(text)));
      return all.filter((id) => found.has(id)).length;
    };
    // Parsing is slow, so a template is read only where newer English of its own could count.
    const mayBeNew = deck in released ? unreleased : texts.length;
    if (countShared() < all.length && countShared() + mayBeNew > all.length / 2)
      addAnchors(await read(`${deck}.yaml`), ids);
    const shared = countShared();
    const isCopy = shared > FEW || ids.has(name) || shared >= all.length - 1;
    if (isCopy && shared > all.length / 2) copied.push({ shared, ids, byId });
  }
  // Where two have a passage, it is the closer one's.
  const closest = copied.toSorted((a, b) => b.shared - a.shared);
  const find = (text: string) =>
    closest
      .map(({ ids, byId }) =>
        joined(
          ids
            .get(text)
            ?.split(' ')
            .map((id) => byId[id]),
        ),
      )
      .find(Boolean);
  return new Map(
    texts.flatMap((text) => {
      // A copy may have as one passage what its template adds for a piece.
      const to = find(text) ?? joined(/^(.+\.) ([^.]+\.)$/.exec(text)?.slice(1).map(find));
      return to ? [[text, to] as const] : [];
    }),
  );
}

/** In a template, a passage's id is its YAML anchor. */
function addAnchors(template: string, ids: Map<string, string>): void {
  visit(parseDocument(template), {
    Scalar(_, { anchor, value }) {
      if (anchor) ids.set(cleanText(String(value)), anchor);
    },
  });
}

function joined(parts: (string | undefined)[] | undefined): string | undefined {
  return parts?.every(Boolean) ? parts.join(' ') : undefined;
}
