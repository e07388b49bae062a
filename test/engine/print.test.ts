// What `print` tells a host beside the pages.
import { expect, test, vi } from 'vitest';
import { PIECES, load, print } from '../../src/engine/index.js';
import { toPdf } from '../../src/export/pdf.js';
import { diskWorld } from '../../src/node/disk-world.js';

const deckWith = (keys) => load({ name: 'a', contents: { letters: 'A B', ...keys } }, diskWorld());

test('it says which keys counted', async () => {
  const deck = await deckWith({ scores: { style: 'gates' } });
  const { usedKeys } = await print([{ deck }]);
  const asked = ['scores.gates', 'players', 'scores.rounds', 'cards.size'];
  expect(asked.filter((name) => usedKeys.has(name))).toEqual(['scores.gates', 'players']);
});

test('a loaded deck is plain data, so a copy of it prints alike', async () => {
  const { world, locate, ...data } = await deckWith({ cards: {}, tiles: {}, scores: {} });
  const pdfOf = async (some) => toPdf(await print([{ deck: { ...some, world, locate } }]));
  expect(await pdfOf(structuredClone(data))).toEqual(await pdfOf(data));
});

test('a piece may copy the deck that it is given', async () => {
  const { draw } = PIECES[0];
  const copying = vi.spyOn(PIECES[0], 'draw');
  copying.mockImplementationOnce((deck, context) => draw({ ...deck }, context));
  const { pages } = await print([{ deck: await deckWith({ cards: {} }) }]);
  expect([pages.length, copying.mock.calls.length]).toEqual([1, 1]);
});

test('a refused piece has the rest of its kit as a fix', async () => {
  const deck = await deckWith({ cards: { size: '300x400mm' }, tiles: {} });
  const { diagnostics } = await print([{ deck }]).catch((thrown) => thrown);
  expect(diagnostics[0].fixes.at(-1)).toEqual({ key: 'pieces', value: ['tiles'] });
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
