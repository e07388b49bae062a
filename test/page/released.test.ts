// What the released page stored, saved and linked opens whole. The profile is a dump of that page's own.
import { readFileSync } from 'node:fs';
import { unzipSync } from 'fflate';
import { expect, test } from 'vitest';
import { dumpStores, storeDecks, storeVersion1 } from '../support/in-page.js';
import { openPage } from '../support/page.js';
import { metadataIn } from '../support/photos.js';
import { fixture } from '../support/print.js';

const path = (name) => fixture(`page-store/1/${name}`);
const text = (name) => readFileSync(path(name), 'utf8');
const json = (name) => JSON.parse(text(name));
const withBytes = (part) =>
  part && { ...part, bytes: [...readFileSync(path(`profile/${part.file}`))] };

const PROFILE = {
  texts: { work: text('profile/work.json'), before: text('profile/before.json') },
  files: json('profile/files.json').map((one) => ({
    ...one,
    blob: withBytes(one.blob),
    drawn: withBytes(one.drawn),
  })),
};
const { work, before } = json('profile/expected.json');
/** By a text of its entry in Your decks. */
const EXPECTED = {
  garden: work.letters,
  Welsh: work.kidscrabble,
  Numbers: work.numbers,
  'Sight words': work.dolch,
  'Friday quiz': work.tally,
  Farm: work.opened,
  'Ann, Ben': before.letters,
};
/** That page showed each count before it was multiplied. */
const asShown = ({ count = '1', ...cells }, times = 1) =>
  count * times === 1 ? cells : { count: String(count * times), ...cells };
const shownFor = (summary, rows) =>
  rows.map((row) => asShown(row, summary.startsWith('87 tiles') ? 3 : 1));

const withProfile = (profile, options) =>
  openPage({ ...options, stored: [storeVersion1, profile] });

async function expectWhole(user) {
  expect(await user.text('.desk-top b')).toBe('Garden');
  expect((await user.titles()).length).toBe(7);
  for (const [entry, { summary, sheets, rows }] of Object.entries(EXPECTED)) {
    await user.openDeck(entry);
    if (rows.length > 0 && (await user.rows()).length === 0) await user.unfold('See and edit');
    await expect.poll(user.rows).toEqual(shownFor(summary, rows.slice(0, 30)));
    expect([entry, await user.text('.desk-top p, .state b, .fault')]).toEqual([
      entry,
      `${summary}\n${sheets}`,
    ]);
  }
  const files = Object.entries(unzipSync((await user.download('Save')).bytes)).slice(1);
  expect(files.map(([name]) => name)).toEqual(['blocks.ttf', 'ann.jpg', 'ben.png', 'kite.png']);
  for (const [, bytes] of files.slice(1)) expect(await metadataIn(bytes)).toEqual([]);
  const stored = await user.page.evaluate(dumpStores, true);
  expect(JSON.stringify(stored)).not.toContain('Exif');
  expect([
    stored.databases.letterdeck,
    stored.local['letterdeck.work'],
    stored.local['letterdeck.before'],
  ]).toEqual([{ files: [] }, undefined, undefined]);
  expect(JSON.parse(stored.local['letterdeck.printer'])).toEqual(json('profile/work.json').printer);
}

test('every draft, its photos and its font, and what Undo held, become decks', async () => {
  expect(await metadataIn(readFileSync(path('profile/ann.jpg')))).toContain('exif');
  await expectWhole(await withProfile(PROFILE));
});

/** Runs in the page. After so many writes it hears of no more, as if the tab had been closed. */
function cutOff(writes) {
  if (window.name === 'reopened') return;
  const listen = Reflect.get(EventTarget.prototype, 'addEventListener');
  let left = writes;
  IDBTransaction.prototype.addEventListener = function (type, listener) {
    if (type !== 'complete' || this.mode !== 'readwrite' || --left > 0)
      listen.call(this, type, listener);
    else listen.call(this, type, () => (window.isCutOff = true));
  };
}

test.each([
  ['after its first deck', 1],
  ['half way', 4],
  ['once the old files are gone', 8],
])('a migration that is cut off %s goes on, and makes no deck twice', async (_, writes) => {
  const user = await withProfile(PROFILE, { before: `(${cutOff})(${writes})`, isAwaited: false });
  await user.page.waitForFunction(() => window.isCutOff);
  const { local, databases } = await user.stored();
  expect([local['letterdeck.work'], databases.letterdeck.files.length]).toEqual([
    PROFILE.texts.work,
    writes < 8 ? 5 : 0,
  ]);
  await user.page.evaluate(() => (window.name = 'reopened'));
  await user.reload();
  await expectWhole(user);
});

test('with no room for the new, the old is all left, and can still be printed', async () => {
  const user = await withProfile(PROFILE, {
    before: () => {
      IDBObjectStore.prototype.put = () => {
        throw new DOMException('full', 'QuotaExceededError');
      };
    },
  });
  await user.openDeck('Ann, Ben');
  expect([await user.text('[role=alert]'), (await user.pdf()).includes('/DCTDecode')]).toEqual([
    expect.stringMatching(/store is full/),
    true,
  ]);
  const { local, databases } = await user.stored();
  expect([
    local['letterdeck.work'],
    local['letterdeck.before'],
    databases.letterdeck.files.length,
  ]).toEqual([...Object.values(PROFILE.texts), 5]);
});

test('every form that a draft could take opens', async () => {
  const [{ blob, size }] = PROFILE.files;
  const user = await withProfile({
    texts: { work: text('work.json') },
    files: [{ id: '1-2-3-4', blob, size }],
  });
  expect((await user.pdf()).includes('/DCTDecode')).toBe(true);
  for (const [title, contents] of Object.entries(json('contents.json'))) {
    await user.openDeck(title);
    expect([title, await user.text('.desk-top p, .state b')]).toEqual([title, contents]);
  }
});

test.each([{ list: { text: 'x y', way: {} } }, { settings: { alphabet: 'cy' } }])(
  "an opened file's own letters are kept beside %j",
  async (over) => {
    const old = json('work.json');
    const drafts = { opened: { ...old.drafts.opened, ...over } };
    const user = await withProfile({
      texts: { work: JSON.stringify({ ...old, drafts }) },
      files: [],
    });
    await user.openDeck('B/C');
    expect([await user.titles(), await user.column()]).toEqual([['Mine', 'Mine'], ['B/C']]);
  },
);

test.each([2, 3])('what version %i stored opens whole, with its history', async (version) => {
  const { stores, printer, expected } = json(`../${version}/store.json`);
  const user = await openPage({ stored: [storeDecks, { version, stores, printer }] });
  for (const [entry, { summary, rows, undone }] of Object.entries(expected)) {
    await user.openDeck(entry);
    expect([await user.text('.desk-top p, .state b'), await user.rows()]).toEqual([summary, rows]);
    await user.press('Undo');
    expect([entry, await user.text('.desk-top p')]).toEqual([entry, undone]);
  }
});

test('the saved decks and the links of version 2 open', async () => {
  const { saved, links } = json('../2/saved/expected.json');
  const user = await openPage();
  for (const [name, summary] of Object.entries(saved)) {
    await user.choose('Open', [path(`../2/saved/${name}`)]);
    expect(await user.text('.desk-top p, .fault')).toBe(summary);
  }
  expect((await user.rows()).map(({ picture }) => picture)).toEqual(['cat', 'dog', 'ann.jpg']);
  for (const [fragment, summary] of Object.entries(links)) {
    await user.follow(fragment);
    await expect.poll(() => user.text('.desk-top p, .fault')).toBe(summary);
  }
});

test('work that is damaged is set aside with its files, and the rest opens', async () => {
  const damaged = '{"version":1,"drafts":[';
  const user = await withProfile({ ...PROFILE, texts: { ...PROFILE.texts, work: damaged } });
  expect(await user.text('.notice')).toMatch(/is damaged[^]*Erase everything/);
  const { local, databases } = await user.stored();
  expect([
    JSON.parse(local['letterdeck.damaged']).at(-1),
    databases.letterdeck.files.length,
  ]).toEqual([damaged, 5]);
  expect((await user.titles()).length).toBe(6);
});

test('its saved decks and its links open', async () => {
  const user = await openPage();
  await user.choose('Open', [path('profile/letters.zip')]);
  expect([await user.rows(), await user.text('.fault')]).toEqual([
    shownFor('', before.letters.rows),
    '',
  ]);
  expect((await user.pdf()).includes('/DCTDecode')).toBe(true);
  await user.choose('Open', [path('profile/kidscrabble.yaml')]);
  expect(await user.text('.desk-top p')).toBe(work.kidscrabble.summary);
  for (const { fragment, summary } of json('profile/links.json')) {
    await user.follow(fragment);
    await expect.poll(() => user.text('.desk-top p')).toBe(summary);
  }
  expect(await user.titles()).toContain('Sounds & letters #1');
  expect((await user.stored()).local['letterdeck.printer']).toBeUndefined();
});
