// Random sequences of what a person can do on the page, against the rules that hold after every step.
import fc from 'fast-check';
import { afterAll, expect, test, vi } from 'vitest';
import { boxText, isAdding, rowsOf } from '../../src/page/model/list.js';
import { sampleOf } from '../../src/page/model/job.js';
import { PRODUCTS, isForAList } from '../../src/page/model/products.js';
import { packedDeck, summaryOf } from '../../src/page/model/record.js';
import { openFiles } from '../../src/page/session/opening.js';
import { recordAt } from '../../src/page/state/state.js';
import { Database } from '../../src/page/store/database.js';
import { loadJob } from '../../src/page/worker/deck-file.js';
import { fileOf, openTab, withoutABrowser } from '../support/session.js';

withoutABrowser();
afterAll(() => void vi.restoreAllMocks());

const RUNS = Number(process.env.RUNS ?? 500);
/** Each has a picture of its own name. */
const WORDS = ['cat', 'dog', 'horse', 'house', 'owl', 'fox', 'frog', 'bus', 'tent', 'drum'];
const FOR_LISTS = PRODUCTS.filter(isForAList);

const among = (some, pick) => some[pick % some.length];
const shownRows = ({ tab }) => rowsOf(tab.deck()) ?? sampleOf(tab.deck()) ?? [];
const plain = (data) => JSON.parse(JSON.stringify(data));
let typingRun = 0;

/** A key at a time, with no pause. */
async function typeOut({ tab }, texts, more) {
  const run = ++typingRun;
  for (const [at, text] of texts.entries())
    await tab.act('type', { text, ...(at === 0 && more), list: more?.list ?? 'words' }, run);
}
const growing = (start, more) => [...more].map((_, at) => start + more.slice(0, at + 1));

async function inRow(world, pick, type, asked) {
  const row = among(shownRows(world), pick);
  if (row) await world.tab.act(type, { row: row.id, ...asked });
}

async function toListed({ tab }, pick, type, asked) {
  const { id } = among(tab.listed(), pick) ?? {};
  if (id) await tab.act(type, { id, ...asked });
  return { id };
}

function startSlowly(world, name, contents) {
  if (world.slow.has(name)) return;
  const { session, work } = world.tab;
  const slow = { id: session.now.shown };
  slow.gate = new Promise((resolve) => (slow.release = resolve));
  world.slow.set(name, slow);
  slow.done = openFiles(work, slow.id, [fileOf(name, contents)]);
}

async function endSlowWork(world, most = Infinity) {
  const ending = [...world.slow].slice(0, most);
  for (const [name, { release, done }] of ending) {
    release();
    await done;
    world.slow.delete(name);
  }
  await world.tab.settled();
  return { id: ending[0]?.[1].id, mayBeUnseen: true };
}

/** Each may change the deck in view, or else the one whose `id` it gives, and may add a deck. */
const CHANGES = {
  type: (world, { words }) => {
    const text = boxText(world.tab.deck().words);
    return typeOut(world, growing(text, text ? `\n${words[0]}` : words[0]));
  },
  paste: ({ tab }, { words }) => tab.type(words.join('\n'), { isReplacing: true }),
  typeOver: (world, { words }) => typeOut(world, growing('', words[0]), { isReplacing: true }),
  async rubOut(world) {
    const { words } = world.tab.deck();
    const text = boxText(words);
    await typeOut(world, [...growing('', text).toReversed().slice(1), '']);
    // Last week's list is whole.
    return { isKept: !isAdding(words) && text.includes('\n') };
  },
  async addRows(world, { words }) {
    if (!isAdding(world.tab.deck().words)) return;
    const before = shownRows(world).map(({ letter }) => letter);
    const wasInBox = boxText(world.tab.deck().words) !== '';
    await world.tab.type(words.join('\n'), { isReplacing: wasInBox });
    expect(shownRows(world).map(({ letter }) => letter)).toEqual([...before, ...words]);
  },
  correct: (world, { pick, words }) =>
    inRow(world, pick, 'setCells', { cells: { letter: words[0] } }),
  choosePicture: (world, { pick }) =>
    inRow(world, pick, 'setCells', { cells: { picture: 'rocket' } }),
  async pasteColumn(world, { words }) {
    const before = shownRows(world);
    await inRow(world, 0, 'pasteCells', { roles: ['letter'], text: words.join('\n') });
    const after = shownRows(world).slice(0, before.length > 0 ? words.length : 0);
    for (const [at, { letter, picture }] of after.entries()) {
      const own = before.filter((row) => row.letter === letter).map((row) => row.picture);
      if (before[at]?.letter !== '') expect(picture).toBe(own[0]);
    }
  },
  insertRow: (world, { pick }) =>
    world.tab.act('addRow', { before: among(shownRows(world), pick)?.id }),
  moveRow: (world, { pick }) => inRow(world, pick, 'moveRow', { by: pick % 2 ? 1 : -1 }),
  removeRow: (world, { pick }) => inRow(world, pick, 'removeRow'),
  findPictures: ({ tab }) => tab.set('findPictures', true),
  title: ({ tab }, { words }) => tab.set('name', words[0]),
  paper: ({ tab }, { pick }) => tab.set('print.paper', among(['a4', 'a3', 'letter'], pick)),
  names: (world, { words }) =>
    typeOut(world, [words.join(', ')], { list: 'names', isReplacing: true }),
  askForLetters: ({ tab }) => tab.act('askForLetters'),
  async startDeck({ tab }) {
    await tab.act('startDeck');
    return { isKept: true };
  },
  async copyAs({ tab }, { pick }) {
    await tab.act('copyAs', { product: among(FOR_LISTS, pick).id });
    return { isKept: true };
  },
  copyDeck: async (world, { pick }) => ({
    ...(await toListed(world, pick, 'copyDeck')),
    isKept: true,
  }),
  rename: (world, { pick, words }) => toListed(world, pick, 'rename', { title: words[0] }),
  deleteDeck: (world, { pick }) => toListed(world, pick, 'deleteDeck'),
  async pressNotice({ tab }) {
    const { does } = tab.session.now.notice?.buttons?.find((one) => one.does.type !== 'show') ?? {};
    if (does) await tab.act(does.type, does);
    if (does?.type === 'restore') expect(tab.listed().map(({ id }) => id)).toContain(does.id);
    return { id: does?.id };
  },
  endSlowWork: (world) => endSlowWork(world, 1),
  async typeWithNoStore(world, given) {
    const { browser, session } = world.tab;
    browser.isDown = true;
    browser.closeStore();
    await CHANGES.type(world, given);
    expect([await session.store(), Object.values(session.now.troubles)]).toEqual([
      false,
      expect.arrayContaining(['UnknownError']),
    ]);
    browser.isDown = false;
    await session.store();
    expect(Object.values(session.now.troubles).filter(Boolean)).toEqual([]);
  },
};

/** None of these changes any deck. */
const LOOKS = {
  choose: ({ tab }, { pick }) => tab.choose(among(PRODUCTS, pick).id),
  chooseAList: ({ tab }, { pick }) => tab.choose(among(FOR_LISTS, pick).id),
  show: (world, { pick }) => toListed(world, pick, 'show'),
  startPhoto: (world, { words }) => startSlowly(world, `${words[0]}.jpg`, 'a photo'),
  startList: (world, { words }) => startSlowly(world, 'week.txt', words.join('\n')),
  async cancel(world) {
    world.tab.work.cancel();
    await endSlowWork(world);
  },
  closeStore: ({ tab }) => tab.browser.closeStore(),
  async reload(world) {
    await LOOKS.cancel(world);
    world.tab = await openTab(world.tab.browser, world);
  },
};

/** What a person could see: each deck in Your decks, as the store has it; the deck in view; and the printer. */
async function seen({ tab, reader }) {
  const decks = {};
  for (const { id } of (await reader.readSummaries()).filter(({ isListed }) => isListed)) {
    const { deck } = await reader.readRecord(id);
    for (const file of Object.values(deck.files)) expect(await reader.readFile(file)).toBeDefined();
    decks[id] = packedDeck(deck);
  }
  expect(
    tab
      .listed()
      .map(({ id }) => id)
      .toSorted(),
  ).toEqual(Object.keys(decks).toSorted());
  const record = recordAt(tab.session.now);
  if (summaryOf(record).isListed)
    expect(plain(decks[record.deck.id])).toEqual(plain(packedDeck(record.deck)));
  return plain({
    decks,
    shown: { ...packedDeck(record.deck), id: decks[record.deck.id]?.id },
    printer: tab.session.now.printer,
  });
}

/** A row has the picture that was chosen for it, or a photo; or else its word's, and then only on paper. */
async function expectOwnPictures({ tab }) {
  const rows = rowsOf(tab.deck()) ?? [];
  for (const { picture = 'rocket' } of rows.filter(({ count }) => count === undefined))
    expect(picture).toMatch(/^rocket$|\.jpg$/);
  if (!tab.deck().patch.findPictures || !rows.some(({ letter }) => WORDS.includes(letter))) return;
  const { deck } = await loadJob(tab.session.jobOf(tab.deck()), 'screen');
  for (const { picture, place } of deck.allFaces) {
    const row = rows[place.row - 1];
    // Among names, none is looked for.
    if (picture && WORDS.includes(row.letter)) expect(picture).toBe(row.picture ?? row.letter);
    if (picture && !row.picture) counts.found++;
  }
}

const counts = { found: 0 };
const stepsToUndo = ({ tab: { session } }) =>
  recordAt(session.now).past.length + session.now.moves.past.length;

async function take(world, [name, given]) {
  const before = await seen(world);
  const [shown, steps] = [world.tab.session.now.shown, stepsToUndo(world)];
  const outcome = await (CHANGES[name] ?? LOOKS[name])(world, given);
  const after = await seen(world);
  await expectOwnPictures(world);
  const isLook = name in LOOKS;
  const { id = shown, isKept = isLook, mayBeUnseen } = outcome ?? {};
  const others = Object.keys(before.decks).filter((one) => isKept || one !== id);
  expect(others.map((one) => after.decks[one])).toEqual(others.map((one) => before.decks[one]));
  const added = Object.keys(after.decks).filter(
    (one) => !(one in before.decks) && (isLook || one !== id),
  );
  expect(added.length).toBeLessThan(isLook ? 1 : 2);
  if (isLook) return;

  // Slow work for another deck leaves the one in view alone.
  const isElsewhere = name === 'endSlowWork' && id !== shown;
  expect(after.shown).toEqual((isElsewhere ? before : after).shown);
  if (isElsewhere) counts.elsewhere = (counts.elsewhere ?? 0) + 1;
  const isSame = JSON.stringify(after) === JSON.stringify(before);
  const isUnseen = isSame && world.tab.session.now.shown === shown && stepsToUndo(world) !== steps;
  expect(isUnseen && !mayBeUnseen, 'a step of Undo that shows nothing').toBe(false);
  if (isSame) return;
  counts[name] = (counts[name] ?? 0) + 1;
  const { notice } = world.tab.session.now;
  await world.tab.undo();
  expect(await seen(world)).toEqual(before);
  await world.tab.redo();
  expect(await seen(world)).toEqual(after);
  world.tab.session.set({ notice });
}

const OFTEN = ['paste', 'chooseAList', 'findPictures', 'startPhoto', 'endSlowWork', 'correct'];
const step = fc.tuple(
  fc.constantFrom(...Object.keys({ ...CHANGES, ...LOOKS }), ...OFTEN, ...OFTEN),
  fc.record({
    pick: fc.nat(PRODUCTS.length - 1),
    words: fc.shuffledSubarray(WORDS, { minLength: 2, maxLength: 4 }),
  }),
);

test(`in ${RUNS} sequences, only the deck that is acted on changes, a found picture is its word's, and one Undo goes back`, async () => {
  let time = Date.now();
  vi.spyOn(Date, 'now').mockImplementation(() => time);
  const property = fc.asyncProperty(
    fc.array(step, { maxLength: 24, size: 'max' }),
    async (steps) => {
      const world = { slow: new Map(), pause: async (name) => world.slow.get(name)?.gate };
      world.tab = await openTab(undefined, world);
      world.reader = new Database(() => {});
      for (const one of steps) {
        time += 120_000;
        await take(world, one);
      }
    },
  );
  await fc.assert(property, { numRuns: RUNS });
  const rare = [...Object.keys(CHANGES), 'found', 'elsewhere'].filter(
    (name) => !(counts[name] > 4),
  );
  expect(rare).toEqual([]);
}, 600_000);
