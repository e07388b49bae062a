// Random sequences of what a person can do, on the real page, against a model of their decks. Each
// word, back and photo is unlike any other, so one that moves to another row or deck is seen.
import fc from 'fast-check';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { LIST, flashcards, openPage } from '../support/page.js';

const RUNS = Number(process.env.RUNS ?? 2);
const PRODUCTS = ['Flashcards', 'Letter tiles', 'Name mats'];

let made = 0;
const newWord = () =>
  `z${'bdfgklmnprstv'[++made % 13]}${'aeiou'[Math.floor(made / 13) % 5]}${'bdfgklmnprstv'[Math.floor(made / 65) % 13]}`;
const newRow = (hasBack) => ({ letter: newWord(), ...(hasBack && { back: newWord() }) });
const newRows = (count, hasBack) => Array.from({ length: count }, () => newRow(hasBack));
const textOf = (rows) =>
  [
    ...(rows[0].back ? ['Word\tBack'] : []),
    ...rows.map((row) => Object.values(row).join('\t')),
  ].join('\n');

/** A deck's rows are those of its `table`, and then those in its `box`. */
const rowsOf = ({ table = [], box }) => [...table, ...box];
const shownIn = (state) => state.decks[state.shown];
const hasRows = (state) => rowsOf(shownIn(state)).length > 0;
const withDeck = (state, changes) => ({
  ...state,
  decks: state.decks.with(state.shown, { ...shownIn(state), ...changes }),
});
const withNewDeck = (state, deck) => ({
  decks: [...state.decks, { product: shownIn(state).product, box: [], ...deck }],
  shown: state.decks.length,
});
const withTable = (state, change) =>
  withDeck(state, { table: change(rowsOf(shownIn(state))), box: [] });
const withCell = (state, at, cells) =>
  withTable(state, (rows) => rows.with(at, { ...rows[at], ...cells }));
const rowAt = (state, pick) => pick % rowsOf(shownIn(state)).length;

async function insert({ page, field, settled }, text, select) {
  await field(LIST).focus();
  await field(LIST).evaluate(
    (box, [start, end]) => box.setSelectionRange(start, end ?? start),
    select,
  );
  await page.keyboard.insertText(text);
  await settled();
}

async function typeRow(user, state, pick) {
  const { box } = shownIn(state);
  const at = pick % (box.length + 1);
  const row = newRow(box[0]?.back);
  const line = Object.values(row).join('\t');
  const end = at === 0 ? (row.back ? 'Word\tBack'.length : 0) : textOf(box.slice(0, at)).length;
  await insert(user, end > 0 ? `\n${line}` : box.length > 0 ? `${line}\n` : line, [end]);
  return withDeck(state, { box: box.toSpliced(at, 0, row) });
}

/** Each does something on the page, and gives the model's next state; or gives nothing if it can't be done now. */
const CHANGES = {
  type: typeRow,
  async paste(user, state, pick) {
    const { table, box } = shownIn(state);
    const rows = newRows(2 + (pick % 3), pick % 2);
    await user.paste(LIST, textOf(rows));
    if (table) return withDeck(state, { table: [...table, ...box], box: rows });
    return box.length > 1 ? withNewDeck(state, { box: rows }) : withDeck(state, { box: rows });
  },
  async edit(user, state, pick) {
    if (!hasRows(state)) return undefined;
    const [at, word] = [rowAt(state, pick), newWord()];
    const isBack = pick % 2 === 0 && rowsOf(shownIn(state)).some(({ back }) => back);
    await user.type(`${isBack ? 'Back' : 'Letter or word'}, row ${at + 1}`, word);
    return withCell(state, at, isBack ? { back: word } : { letter: word });
  },
  async remove(user, state, pick) {
    if (rowsOf(shownIn(state)).length < 3) return undefined;
    await user.button(`Remove row ${rowAt(state, pick) + 1}`).click({ clickCount: 1 + (pick % 2) });
    return withTable(state, (rows) => rows.toSpliced(rowAt(state, pick), 1));
  },
  async photo(user, state, pick) {
    if (!hasRows(state)) return undefined;
    const at = rowAt(state, pick);
    const { letter, photo: earlier } = rowsOf(shownIn(state))[at];
    // Its width tells it from every other.
    const photo = 300 + ++made;
    const create = { width: photo, height: 300, channels: 3, background: 'teal' };
    const bytes = await sharp({ create }).jpeg().withMetadata().toBuffer();
    if (pick % 2 === 0 && !earlier) await user.drop({ [`${letter.toUpperCase()}.JPG`]: bytes });
    else {
      await user.page.locator('td.picture button').nth(at).click();
      await user.choose('Use my own photo', { 'image.jpg': bytes });
    }
    return withCell(state, at, { photo });
  },
  async product(user, state, pick) {
    if (!hasRows(state)) return undefined;
    const product = PRODUCTS.filter((one) => one !== shownIn(state).product)[pick % 2];
    if (!(await user.button(`Copy as ${product}`).count()))
      await user.unfold('Make something else');
    await user.press(`Copy as ${product}`);
    return withNewDeck(state, { ...shownIn(state), product });
  },
  async file(user, state, pick) {
    const table = newRows(3, pick % 2);
    await user.choose('Open a list or photos', { 'week.txt': textOf(table) });
    return hasRows(state) ? withNewDeck(state, { table }) : withDeck(state, { table });
  },
  async link(user, state, pick) {
    await user.follow(`#make=${pick % 2 ? 'tiles' : 'flashcards'}&print.sets=2&print.paper=a5`);
    await user.page.getByText('The link has opened').waitFor();
    return withNewDeck(state, { product: PRODUCTS[pick % 2] });
  },
  async newDeck(user, state) {
    await user.press('New deck');
    return withNewDeck(state, {});
  },
  async deleteDeck(user, state, pick) {
    const at = pick % state.decks.length;
    const [first] = rowsOf(state.decks[at]);
    if (!first) return undefined;
    await user.showDecks();
    await user.page
      .locator('.decks li', { hasText: first.letter })
      .getByRole('button', { name: /^Delete/ })
      .click();
    await user.button('Bring it back').waitFor();
    await user.press('Close');
    const rest = {
      ...state,
      decks: state.decks.with(at, { product: state.decks[at].product, box: [] }),
    };
    return at === state.shown ? withNewDeck(rest, {}) : rest;
  },
  async typeInSecondTab(user, state, pick) {
    if (!hasRows(state)) return undefined;
    const other = await user.newTab();
    await other.openDeck(rowsOf(shownIn(state))[0].letter);
    const next = await typeRow(other, state, pick);
    await other.stored();
    await other.page.close();
    return next;
  },
};

/** These make no step of their own. `trail` has the state now, and those that Undo and Redo must give. */
const OTHERS = {
  async undo(user, { past, now, future }) {
    if (past.length === 0) return undefined;
    await user.press('Undo');
    return { past: past.slice(0, -1), now: past.at(-1), future: [...future, now] };
  },
  async redo(user, { past, now, future }) {
    if (future.length === 0) return undefined;
    await user.page.keyboard.press('ControlOrMeta+Shift+z');
    return { past: [...past, now], now: future.at(-1), future: future.slice(0, -1) };
  },
  async reload(user, trail) {
    await user.reload();
    return trail;
  },
  async openDeck(user, { now }, pick) {
    const shown = pick % now.decks.length;
    const [first] = rowsOf(now.decks[shown]);
    if (!first) return undefined;
    await user.openDeck(first.letter);
    return { past: [], now: { ...now, shown }, future: [] };
  },
  async deckInSecondTab(user, trail) {
    const other = await user.newTab();
    await other.press('New deck');
    const box = newRows(2, false);
    await other.paste(LIST, textOf(box));
    await other.stored();
    await other.page.close();
    return { ...trail, elsewhere: [...(trail.elsewhere ?? []), { box }] };
  },
};

/** Runs in the page. */
async function shownDeck() {
  const rows = [...document.querySelectorAll('tbody tr')].map(async (row) => {
    const [letter, back] = ['letter', 'back'].map(
      (name) => row.querySelector(`.${name} input`)?.value,
    );
    const photo = Object.assign(new Image(), {
      src: row.querySelector('img[src^="blob:"]')?.src ?? '',
    });
    await photo.decode().catch(() => undefined);
    return { letter, back: back || undefined, photo: photo.naturalWidth || undefined };
  });
  const product = [...document.querySelectorAll('.make label:has(:checked)')].at(-1).textContent;
  return { product, box: document.getElementById('list').value, rows: await Promise.all(rows) };
}

/** The stored decks that have a list, by their ids. */
async function storedDecks(user) {
  const { records, files } = (await user.stored()).databases['letterdeck.decks'];
  const kept = records.filter(({ deck, isDeleted }) => !isDeleted && deck.words);
  return new Map(
    kept.map(({ deck }) => {
      const typed = (deck.words.input?.from.text ?? '')
        .split('\n')
        .filter((line) => line.startsWith('z'));
      const photoOf = (name) => files.find(({ id }) => id === deck.files[name])?.photo.size.width;
      const rows = [
        ...(deck.words.rows ?? []).map(({ letter, back, picture }) => [
          letter,
          back,
          photoOf(picture),
        ]),
        ...typed.map((line) => line.split('\t')),
      ];
      const settings = JSON.stringify([deck.product, deck.patch, deck.files]);
      return [
        deck.id,
        { rows: rows.map((cells) => cells.filter(Boolean).join(' ')).join(), settings },
      ];
    }),
  );
}

async function expectAsModel(user, { now, elsewhere = [] }, earlier) {
  const deck = shownIn(now);
  const sample = expect.not.arrayContaining([
    expect.objectContaining({ letter: expect.stringMatching(/^z/) }),
  ]);
  await user.settled();
  await expect
    .poll(() => user.page.evaluate(shownDeck))
    .toEqual({
      product: deck.product,
      box: deck.box.length > 0 ? textOf(deck.box) : '',
      rows: hasRows(now) ? rowsOf(deck) : sample,
    });
  const listOf = (one) =>
    rowsOf(one)
      .map(({ letter, back, photo }) => [letter, back, photo].filter(Boolean).join(' '))
      .join();
  const stored = await storedDecks(user);
  const lists = [...now.decks, ...elsewhere].map(listOf).filter(Boolean);
  expect([stored.size, new Set([...stored.values()].map(({ rows }) => rows))]).toEqual([
    lists.length,
    new Set(lists),
  ]);
  const others = [...stored].filter(([id, { rows }]) => earlier.has(id) && rows !== listOf(deck));
  expect(others).toEqual(others.map(([id]) => [id, earlier.get(id)]));
  return stored;
}

const WEIGHTED = [
  ...Object.keys({ ...CHANGES, ...OTHERS }),
  'type',
  'type',
  'edit',
  'photo',
  'photo',
  'undo',
  'undo',
  'undo',
  'redo',
  'redo',
];
const TWICE = [...WEIGHTED, ...WEIGHTED];
const picks = fc.array(fc.noBias(fc.nat(59)), { minLength: TWICE.length, maxLength: TWICE.length });
const sequences = fc
  .sample(fc.tuple(fc.shuffledSubarray(TWICE, { minLength: TWICE.length }), picks), RUNS)
  .map(([names, numbers]) => names.map((name, at) => [name, numbers[at]]));
const done = new Set();

test.each(sequences.map((steps, at) => [at + 1, steps]))(
  'sequence %i loses nothing and moves nothing',
  async (_, steps) => {
    const user = await flashcards();
    let trail = {
      past: [],
      now: { decks: [{ product: 'Flashcards', box: [] }], shown: 0 },
      future: [],
    };
    let stored = new Map();
    const log = [];
    for (const [name, pick] of [...steps, ['type', 0]]) {
      const { past, now } = trail;
      const changed = await CHANGES[name]?.(user, now, pick);
      const next = changed
        ? { past: [...past, now], now: changed, future: [] }
        : await OTHERS[name]?.(user, trail, pick);
      if (!next) continue;
      trail = { ...trail, ...next };
      log.push(name);
      done.add(name);
      await user.page.evaluate(() => document.activeElement.blur());
      stored = await expectAsModel(user, trail, stored).catch((error) => {
        throw Object.assign(error, { message: `after ${log.join(', ')}: ${error.message}` });
      });
    }

    const pdf = await user.pdf();
    const { name, bytes } = await user.download('Save');
    const other = await openPage({ locale: 'en-US' });
    await other.choose('Open', { [name]: bytes });
    expect((await other.pdf()).equals(pdf)).toBe(true);
  },
);

test('between them, the sequences did every kind of thing', () => {
  expect(done).toEqual(new Set(WEIGHTED));
});
