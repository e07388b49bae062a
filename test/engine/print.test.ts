// What `print` tells a host beside the pages.
import { expect, test } from 'vitest';
import { withChanges } from '../../src/base/objects.js';
import { load, print } from '../../src/engine/index.js';
import { trackReads } from '../../src/engine/used-keys.js';
import { diskWorld } from '../../src/node/disk-world.js';

const deckWith = (keys) => load({ name: 'a', contents: { letters: 'A B', ...keys } }, diskWorld());

test('it says which keys counted', async () => {
  const deck = await deckWith({ scores: { style: 'gates' } });
  const { usedKeys } = await print([{ deck }]);
  const asked = ['scores.gates', 'players', 'scores.rounds', 'cards.size'];
  expect(asked.filter((name) => usedKeys.has(name))).toEqual(['scores.gates', 'players']);
});

test.each([
  ['its deck', (deck) => ({ ...deck })],
  ['a section', (deck) => ({ ...deck.tiles })],
  ['its deck in depth', (deck) => JSON.stringify(deck)],
])('a piece that copies %s fails at once, and is told what to use', async (_, copy) => {
  const deck = trackReads(await deckWith({}), new Set());
  expect(() => copy(deck)).toThrow(/was copied.*use withChanges/);
});

test('a changed view of a deck counts the keys that are read, and no others', async () => {
  const used = new Set();
  const deck = withChanges(trackReads(await deckWith({}), used), { name: 'Other' });
  used.clear();
  expect([deck.name, deck.tiles.size, [...used]]).toEqual(['Other', 24, ['tiles.size']]);
});

test('a diagnostic has a code, and the keys that would mend it', async () => {
  const deck = await deckWith({ cards: { size: '300x400mm' } });
  const {
    diagnostics: [error],
  } = await print([{ deck }]).catch((thrown) => thrown);
  expect(error).toMatchObject({ severity: 'error', code: 'no-room', place: { path: ['cards'] } });
  expect(error.fixes.map(({ key }) => key)).toEqual(['cards.size', 'print.paper']);
});

test("a document's title has the piece's fixed word", async () => {
  const { title } = await print([{ deck: await load(undefined, diskWorld()) }]);
  expect(title).toBe('letterdeck: printer test');
});
