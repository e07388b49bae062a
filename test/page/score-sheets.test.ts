// Score sheets start from pictures of their kinds, and give the command's bytes.
import { expect, test } from 'vitest';
import { faultsFoundByAxe } from '../support/axe.js';
import { folderWith } from '../support/cli.js';
import { LIST, PHONE, isSame, newDeck, openPage } from '../support/page.js';

const CLASS = { 'class.csv': 'First name,Surname\nAnn,Secret\nBen,Secret\nZoë,Secret\n' };
const command = (line, files = CLASS) => folderWith(files).run(`scores ${line} -o -`);

async function openKind(kind, options) {
  const user = await openPage(options);
  await user.pick('Score sheet');
  await user.pick(kind);
  return user;
}

const titlesOf = ({ page }, entry) =>
  page.getByLabel(`Title of ${entry}`).evaluateAll((all) => all.map(({ value }) => value));

test('each kind has a picture of its own, and prints as the command does', async () => {
  const user = await openKind('Rounds');
  const pictures = await user.page
    .locator('.kinds img')
    .evaluateAll((all) => all.map(({ src, naturalWidth }) => naturalWidth > 0 && src));
  expect(new Set(pictures.filter(Boolean)).size).toBe(7);
  for (const [kind, line] of [
    [
      'Board game',
      'tally --name "Board game" --categories Coins,Cards,Buildings,Animals,Goals,Bonus',
    ],
    ['Five dice', 'five-dice'],
    ['Word scores', 'word-scores'],
    ['Star chart', 'star-chart'],
    ['Reward chart', 'reward-chart'],
    [
      'Picture survey',
      '--letters apple,banana,grapes,pear,strawberry --find-pictures --name Survey --style survey',
    ],
    ['Rounds', 'tally'],
  ]) {
    await user.pick(kind);
    expect([kind, isSame(await user.pdf(), command(line))]).toEqual([kind, true]);
  }
});

test('rows and columns are typed, pasted, moved and removed, and are there next time', async () => {
  const user = await openKind('Rounds');
  const { keyboard } = user.page;
  await user.press('Add a category');
  await keyboard.type('Birds, big');
  await keyboard.press('Enter');
  await keyboard.type('Eggs');
  await keyboard.press('Enter');
  await user.paste('Title of category 3', 'Nests\r\nFood\r\n\r\nSo far\r\n');
  expect(await titlesOf(user, 'category')).toEqual([
    'Birds, big',
    'Eggs',
    'Nests',
    'Food',
    'So far',
  ]);
  await user.select('Kind of category 5', 'total');
  await user.press('Move category 5 up');
  await user.press('Remove category 2');
  await user.press('Add a player column');
  await user.paste('Title of player column 1', 'Bid\nWon');
  await user.pick('2');
  await user.pick('Landscape');
  const scores = {
    categories: ['Birds, big', 'Nests', { title: 'So far', kind: 'total' }, 'Food'],
    playerColumns: ['Bid', 'Won'],
    totals: ['Total'],
  };
  const files = { 'a.json': JSON.stringify({ name: 'Scores', scores }) };
  const expected = command('a.json --per-sheet 2 --landscape', files);
  expect(isSame(await user.pdf(), expected)).toBe(true);

  const { name, bytes } = await user.download('Save');
  expect(isSame(expected.bytes, command(name, { [name]: bytes }))).toBe(true);
  await user.pick('Five dice');
  await user.pick('Kidscrabble');
  await user.reload();
  await user.pick('Score sheet');
  expect(isSame(await user.pdf(), expected)).toBe(true);
});

test('a category keeps its picture when it is retitled, and can be given another', async () => {
  const user = await openKind('Five dice');
  await user.type('Title of category 2', 'Aces');
  await user.type('Picture of category 3', 'owl');
  const { bytes } = await user.download('Save');
  expect(String(bytes)).toMatch(/Aces\s+picture: die 1\s.*Twos\s+picture: owl\s/s);
});

test("the title and Board game's categories only stand in, and need no deleting", async () => {
  const user = await openKind('Board game');
  const boxes = ['Title', 'Title of category 1'].map(user.field);
  const each = (read) => Promise.all(boxes.map(read));
  expect(await each((box) => box.inputValue())).toEqual(['', '']);
  expect(await each((box) => box.getAttribute('placeholder'))).toEqual(['Board game', 'Coins']);
  await user.type('Title of category 1', 'Eggs');
  const expected = command('tally --name "Board game" --categories Eggs');
  expect(isSame(await user.pdf(), expected)).toBe(true);
});

test('pasted cells are a title and a note, and what is too long or one too many is shown', async () => {
  const user = await openKind('Rounds', PHONE);
  const { page } = user;
  await user.press('Add a category');
  await user.paste('Title of category 1', `Birds\t${'x'.repeat(61)}\n${'Eggs\n'.repeat(9)}`);
  expect((await titlesOf(user, 'category'))[0]).toBe('Birds');
  await user.press('Show me');
  await expect
    .poll(() => page.locator(':focus').getAttribute('aria-label'))
    .toBe('Note of category 1');
  const { y } = await page.getByText('Note: 60 characters at most.').boundingBox();
  expect(y > 0 && y < 600).toBe(true);

  await user.press('Add a player column');
  await page.keyboard.type('a\nb\nc\nd\ne');
  expect(await titlesOf(user, 'player column')).toEqual(['a', 'b', 'c', 'd', 'e']);
  await page.getByText('5 items is over the limit of 4').waitFor();
});

test('a class list fills a chart, however it comes', async () => {
  const expected = command('star-chart --players-from class.csv');
  const dropped = await openKind('Star chart');
  await dropped.drop(CLASS);
  expect(isSame(await dropped.pdf(), expected)).toBe(true);

  const carried = await openKind('Rounds');
  await carried.choose('Open a class list', CLASS);
  await carried.unfold('Make something else');
  await carried.press('Copy as Star chart');
  expect(isSame(await carried.pdf(), expected)).toBe(true);
});

test('a survey takes words of its own, and a file may write its categories on one line', async () => {
  const user = await openPage();
  await user.pick('Flashcards');
  await user.type(LIST, 'cat dog');
  await user.pick('Score sheet');
  await user.pick('Picture survey');
  await user.type(LIST, 'red blue');
  expect(
    isSame(await user.pdf(), command('--letters "red blue" --name Survey --style survey')),
  ).toBe(true);

  await user.drop({ 'mine.yaml': 'scores:\n  categories: Birds, Eggs' });
  await user.unfold('More');
  await expect.poll(() => titlesOf(user, 'category')).toEqual(['Birds', 'Eggs']);
});

test('a sheet that has turned is shown on its side, among upright ones too', async () => {
  const user = await newDeck('Alphabet Runner');
  const shapes = async () => {
    await user.settled();
    const boxes = await user.page
      .locator('.paper')
      .evaluateAll((all) => all.map((one) => one.clientWidth / one.clientHeight));
    return boxes.map((shape) => shape.toFixed(1)).join(' ');
  };
  await user.pick('One pad');
  await user.tick('Cards', false);
  await user.tick('Box', false);
  await user.press('Zoom out');
  await user.press('Zoom out');
  expect(await shapes()).toBe('1.4 1.4 0.7 0.7');
});

test('on a phone, the kinds and their lists pass axe, and no choice is broken or cut off', async () => {
  const { page } = await openKind('Five dice', PHONE);
  expect(await faultsFoundByAxe(page)).toEqual([]);
  const tall = await page
    .locator('.segments label')
    .evaluateAll((all) => all.filter((one) => one.clientHeight > 48).map((one) => one.textContent));
  expect([tall, await page.evaluate(() => document.documentElement.scrollWidth)]).toEqual([
    [],
    360,
  ]);
});
