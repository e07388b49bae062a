// The lists and texts that a deck file nests are edited on the page without any YAML.
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { faultsFoundByAxe } from '../support/axe.js';
import { folderWith } from '../support/cli.js';
import { storeVersion1 } from '../support/in-page.js';
import { PHONE, isSame, newDeck, openPage } from '../support/page.js';
import { template } from '../support/print.js';

const RUNNER = { ...parse(template('alphabet-runner')), name: 'Ours' };
const LANGUAGE = 'Language of the sheets';

const printed = (deck) =>
  folderWith({ 'ours.json': JSON.stringify(deck) }).run('kit ours.json -o -');
const withScores = (scores) => ({ ...RUNNER, scores: { ...RUNNER.scores, ...scores } });
const focused = ({ page }) =>
  page.evaluate(() => document.activeElement.ariaLabel ?? document.activeElement.textContent);

async function openMore(product = 'Alphabet Runner', options = {}) {
  const user = await newDeck(product, '', options);
  await user.type('Title', 'Ours');
  await user.unfold('More');
  return user;
}

async function addBoard(user) {
  await user.press('Other pieces');
  await user.tick('Board');
  await user.type('Marked squares', '3 . 2\n. W .');
}

async function addWord(user, key) {
  await user.select('A word to change', key);
  await user.press('Change it');
}

test('columns and totals are added, changed, moved and removed', async () => {
  const user = await openMore();
  await user.press('Add a column');
  await user.type('Title of column 8', 'Bonus: "yes" #1');
  await user.type('Note of column 8', '007');
  await user.select('Kind of column 8', 'tick');
  await user.press('Move column 8 up');
  await user.type('Note of column 3', '');
  await user.button('Remove column 2').dblclick();
  await user.press('Remove total 1');
  const [word, , longest, bought, round, running, won] = RUNNER.scores.columns;
  const bonus = { title: 'Bonus: "yes" #1', note: '007', kind: 'tick' };
  const columns = [word, longest.title, bought, round, running, bonus, won];
  const deck = withScores({ columns, totals: ['Game total'] });
  expect(isSame(await user.pdf(), printed(deck))).toBe(true);

  await user.press('Remove total 1');
  expect(isSame(await user.pdf(), printed(withScores({ columns, totals: [] })))).toBe(true);
  await user.tick('Use the usual totals');
  expect(isSame(await user.pdf(), printed(withScores({ columns, totals: undefined })))).toBe(true);
});

test('an entry that is still empty changes nothing, and one that is half filled says what it needs', async () => {
  const user = await openMore();
  await user.unfold('Edit the rules');
  for (const name of ['a column', 'a total', 'a heading', 'a paragraph', 'steps'])
    await user.press(`Add ${name}`);
  await user.select('Kind of column 8', 'word');
  await addWord(user, 'boxCount');
  expect(isSame(await user.pdf(), printed(RUNNER))).toBe(true);
  await user.type('Note of total 3', 'Twice');
  expect(await user.text('.fault')).toBe('Totals: total 3 needs a title.');
});

test('marks are given their labels and colours, and keep their places as they are typed', async () => {
  const user = await openMore('Kidscrabble');
  await addBoard(user);
  for (const [at, mark] of ['W', '3', '3'].entries()) {
    await user.press('Add a mark');
    await user.type(`Mark ${at + 1}`, mark);
    await user.type(`Label of mark ${at + 1}`, ['Word', 'Triple', 'Double'][at]);
  }
  expect(await user.text('.fault')).toContain('"3" is given twice');
  await user.type('Mark 3', '2');
  await user.type('Colour of mark 1', '#ffd700');
  await user.press('Add a mark');
  expect(await user.field('Label of mark 1').inputValue()).toBe('Word');
  const legend = { W: { label: 'Word', colour: 'gold' }, 3: 'Triple', 2: 'Double' };
  const kids = parse(template('kidscrabble'));
  const board = { ...kids.board, squares: ['3 . 2', '. W .'], legend };
  expect(isSame(await user.pdf(), printed({ ...kids, name: 'Ours', board }))).toBe(true);
});

test('a fixed word is picked by its English, and a plural has a box for each form', async () => {
  const user = await openMore();
  await addWord(user, 'player');
  await user.type('Your words for “Player”', 'Team');
  await addWord(user, 'boxCount');
  await user.type('Your words for “{count} cards”: for one', 'a leaf');
  expect(await user.text('.fault')).toContain('also needs its words for other numbers');
  await user.type('Your words for “{count} cards”: for other numbers', '{count} leaves');
  const words = { player: 'Team', boxCount: { one: 'a leaf', other: '{count} leaves' } };
  expect(isSame(await user.pdf(), printed({ ...RUNNER, words }))).toBe(true);
});

test("the rules' texts are edited one by one, and their examples are kept", async () => {
  const user = await openMore('Kidscrabble');
  const deck = { ...parse(template('kidscrabble')), name: 'Ours' };
  const { rules } = deck;
  await user.unfold('Edit the rules');
  await user.type('Paragraph 1', 'Play: nicely');
  rules[0].text = 'Play: nicely';
  await user.type('Caption of example 1', 'A hand');
  rules[6].caption = 'A hand';
  await user.field('Step 2').first().fill('Start.');
  rules[7].steps[0].text = 'Start.';
  await user.button('Add a step').first().click();
  await user.page.keyboard.type('Smile.');
  rules[5].steps.push('Smile.');
  await user.press('Move paragraph 2 up');
  rules.splice(2, 2, rules[3], rules[2]);
  await user.press('Remove heading 1');
  rules.splice(1, 1);
  await user.press('Add a heading');
  await user.page.keyboard.type('The end');
  rules.push({ heading: 'The end' });
  await user.settled();
  expect(isSame(await user.pdf(), printed(deck))).toBe(true);
});

test('what a passage says for numbers is shown, edited, and removed with the passage', async () => {
  const user = await openMore('Kidscrabble');
  const deck = { ...parse(template('kidscrabble')), name: 'Ours' };
  await user.unfold('Edit the rules');
  const variant = user.field('Paragraph 1, for a set of numbers');
  expect(await variant.inputValue()).toBe(deck.rules[0].forNumbers);
  await variant.fill('Count.');
  deck.rules[0].forNumbers = 'Count.';
  await user.settled();
  const { bytes } = await user.download('Save');
  expect(parse(String(bytes)).rules).toEqual(deck.rules);
  await user.type('Paragraph 1', '');
  deck.rules.shift();
  expect(isSame(await user.pdf(), printed(deck))).toBe(true);
});

test('the focus follows an entry that is moved, and stays in a list that loses one', async () => {
  const user = await openMore();
  const { keyboard } = user.page;
  const after = async (key) => (await keyboard.press(key), await user.settled(), focused(user));
  await user.button('Move total 2 up').focus();
  expect(await after('Enter')).toBe('Move total 1 up');
  expect(await after('Enter')).toBe('Move total 1 up');
  expect(await user.field('Title of total 1').inputValue()).toBe('Game total');
  await user.button('Remove total 2').focus();
  expect(await after('Enter')).toBe('Remove total 1');
  expect(await after('Enter')).toBe('Add a total');
  expect(await after('Enter')).toBe('Title of total 1');
});

/** Puts `text` in the place of the totals, as an earlier release would have stored it. */
async function linkTotals(user, text) {
  await user.follow(
    `#${new URLSearchParams({ make: 'alphabet-runner', name: 'Ours', 'scores.totals': text })}`,
  );
  await user.unfold('More');
}

test('edited rules can be put back, and a pad is not offered the columns of a slip', async () => {
  const user = await openMore('Kidscrabble');
  const pdf = await user.pdf();
  await user.unfold('Edit the rules');
  await user.field('Step 1').first().fill('Begin');
  await user.press('Put it back as it came');
  expect((await user.pdf()).equals(pdf)).toBe(true);
  await user.pick('One pad');
  expect([
    await user.button('Add a column').count(),
    await user.button('Add a total').count(),
  ]).toEqual([0, 1]);
});

test('YAML in a link or a stored deck still prints, and is shown in the editor', async () => {
  const user = await newDeck('Alphabet Runner');
  await linkTotals(user, '- Mine\n- { title: 12, note: 1.10 }');
  const totals = ['Mine', { title: '12', note: '1.10' }];
  expect(isSame(await user.pdf(), printed(withScores({ totals })))).toBe(true);
  await user.type('Title of total 1', 'Ours');
  const edited = withScores({ totals: totals.with(0, 'Ours') });
  expect(isSame(await user.pdf(), printed(edited))).toBe(true);
});

test.each(['- [Mine', '{ Mine: 1 }', '- { titel: Mine }'])(
  '%j is kept and shown, and can be started again',
  async (text) => {
    const drafts = { tally: { settings: { 'scores.totals': text }, files: {} } };
    const work = JSON.stringify({ version: 1, product: 'tally', drafts, printer: {} });
    const user = await openPage({ stored: [storeVersion1, { texts: { work }, files: [] }] });
    expect([await user.text('.editor .code'), await user.text('.state b')]).toEqual([
      expect.stringContaining('Mine'),
      'Something needs mending',
    ]);
    await user.press('Start it again');
    expect(await user.text('.fault')).toBe('');
  },
);

test.each([
  ['light', {}],
  ['dark', PHONE],
])('in the %s theme, axe finds nothing and all is in reach', async (colorScheme, device) => {
  const user = await openMore('Alphabet Runner', { colorScheme, ...device });
  await addBoard(user);
  await user.press('Add a mark');
  await user.type('Colour of mark 1', '#ffd700');
  await addWord(user, 'boxCount');
  await addWord(user, 'boxHelp');
  await user.unfold('Edit the rules');
  expect(await faultsFoundByAxe(user.page)).toEqual([]);
  const width = await user.page.evaluate(() => document.documentElement.scrollWidth);
  expect(width).toBe(user.page.viewportSize().width);
  const sides = await user.page
    .locator('.editor :is(button, input, select, textarea, summary)')
    .evaluateAll((all) => all.flatMap((one) => [one.offsetWidth, one.offsetHeight]));
  expect(Math.min(...sides)).toBeGreaterThanOrEqual(device.isMobile ? 44 : 24);
});

test('an automatic language follows the alphabet, also after another was chosen', async () => {
  const user = await openMore('Kidscrabble');
  await user.select(LANGUAGE, 'de');
  await user.select('Or an alphabet', 'fr');
  await user.select(LANGUAGE, '');
  await user.select('Or an alphabet', 'cy');
  expect(await user.field(LANGUAGE).inputValue()).toBe('');
  const welsh = folderWith().run('kit kidscrabble --alphabet cy --name Ours -o -');
  expect(isSame(await user.pdf(), welsh)).toBe(true);
});

test('the language of an opened file is shown', async () => {
  const user = await newDeck('Alphabet Runner');
  await user.choose('Open', { 'ours.yaml': 'letters: A B\nlanguage: de' });
  await user.unfold('More');
  expect(await user.field(LANGUAGE).inputValue()).toBe('de');
});
