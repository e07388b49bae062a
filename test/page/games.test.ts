// A list's games on the page.
import { expect, test } from 'vitest';
import { folderWith } from '../support/cli.js';
import { LIST, isSame, newDeck, openPage } from '../support/page.js';
import { fixture } from '../support/print.js';

const command = (name, file, flags = '') =>
  folderWith().run([name, file, ...flags.split(' ').filter(Boolean), '-o', '-']);
const LABELS = {
  pairs: 'Pairs',
  dominoes: 'Dominoes',
  loop: 'Loop cards',
  dice: 'Dice',
  spell: 'Word mats',
};

async function wordGames(file) {
  const user = await newDeck('Word games');
  if (file) await user.choose('Open a list or photos', [file]);
  return user;
}

test("each game is the command's", async () => {
  const file = fixture('games/words.csv');
  const user = await wordGames(file);
  expect(isSame(await user.pdf(), command('bingo', file))).toBe(true);
  let last = 'Bingo';
  for (const [piece, label] of Object.entries(LABELS)) {
    await user.tick(label);
    await user.tick(last, false);
    last = label;
    expect([piece, isSame(await user.pdf(), command(piece, file))]).toEqual([piece, true]);
  }
});

test.each(['words', 'times', 'arabic'])(
  "all the games of %s, in one PDF, are the command's",
  async (list) => {
    const file = fixture(`games/${list}.csv`);
    const user = await wordGames(file);
    for (const label of Object.values(LABELS)) await user.tick(label);
    const all = '--pieces spell,bingo,pairs,dominoes,loop,dice';
    expect(isSame(await user.pdf(), command('kit', file, all))).toBe(true);
  },
);

test("the games' controls give the command's flags", async () => {
  const file = fixture('games/words.csv');
  const user = await wordGames(file);
  for (const label of ['Pairs', 'Dice', 'Word mats']) await user.tick(label);
  await user.select('Each word goes with', 'picture');
  await user.pick('3 × 3');
  await user.unfold('More');
  await user.tick('A free square in the middle');
  await user.type('Games of bingo', '4');
  await user.type('Shuffle', '7');
  await user.tick('Montessori three-part cards');
  await user.select('Size of the dice', '50mm');
  await user.tick('A square for each sound');
  await user.pick('Hidden');
  const flags =
    '--pieces spell,bingo,pairs,dice --match picture --grid 3 --free --games 4 --shuffle 7 --three-part --die-size 50mm --sounds --word hide';
  expect(isSame(await user.pdf(), command('kit', file, flags))).toBe(true);
});

test("the pieces are pictures of the deck's own words, and pale where those can't make them", async () => {
  const user = await wordGames();
  const pale = () => user.page.locator('.pictured label:has(.example)').allInnerTexts();
  const pictures = () =>
    user.page.locator('.pictured img').evaluateAll((all) => all.map(({ src }) => src));
  await expect.poll(pale, { timeout: 20_000 }).toEqual([]);
  const before = await pictures();
  await user.type(LIST, 'red\ngreen\nblue');
  await expect.poll(pale, { timeout: 20_000 }).toEqual(['Bingo']);
  const unchanged = async () => (await pictures()).filter((one) => before.includes(one)).length;
  await expect.poll(unchanged, { timeout: 20_000 }).toBe(0);
  expect(await user.text('.fault')).toContain('needs 9 different words');
});

test('the picture of the mats follows their sounds', async () => {
  const user = await openPage();
  await user.pick('Name mats');
  await user.type(LIST, 'ship');
  const picture = () =>
    user.page
      .locator('.pictured label', { hasText: 'Word mats' })
      .locator('img')
      .getAttribute('src');
  const pale = () => user.page.locator('.pictured label:has(.example)').allInnerTexts();
  const tooFew = ['Bingo', 'Pairs', 'Dominoes', 'Loop cards', 'Dice'];
  await expect.poll(pale, { timeout: 20_000 }).toEqual(tooFew);
  // The sample's pictures give way to the word's, one at a time.
  await expect
    .poll(async () => decodeURIComponent(await picture()), { timeout: 20_000 })
    .toMatch(/^data:image\/svg/);
  await user.page.waitForTimeout(1000);
  const inLetters = await picture();
  await user.tick('A square for each sound');
  await expect.poll(async () => (await picture()) !== inLetters, { timeout: 10_000 }).toBe(true);
});

test('the table shows each parting, and a correction is printed and kept', async () => {
  const user = await newDeck('Name mats');
  await user.type(LIST, 'ship\nmishap');
  await user.tick('A square for each sound');
  expect(await user.column('sounds')).toEqual(['sh-i-p', 'm-i-s-h-a-p']);
  await user.type('Sounds, row 2', 'm-i-s-hap');
  await user.reload();
  expect(await user.column('sounds')).toEqual(['sh-i-p', 'm-i-s-hap']);
  const expected = folderWith({ 'a.csv': 'Word,Sounds\nship,sh-i-p\nmishap,m-i-s-hap' }).run(
    'spell a.csv --sounds --name "Name mats" -o -',
  );
  expect(isSame(await user.pdf(), expected)).toBe(true);

  await user.type('Sounds, row 1', 'sh-i');
  await user.field('Sounds, row 1').blur();
  expect(await user.text('.notice')).toContain('don’t spell “ship”');
  expect([await user.column(), isSame(await user.pdf(), expected)]).toEqual([
    ['ship', 'mishap'],
    true,
  ]);
  await user.tick('A square for each sound', false);
  const plain = folderWith().run('spell --letters ship,mishap --name "Name mats" -o -');
  expect(isSame(await user.pdf(), plain)).toBe(true);
});

test('a word that the dictionary lacks is asked about, and one press settles it', async () => {
  const user = await newDeck('Name mats', 'ship\nzibbit');
  await user.tick('A square for each sound');
  expect(await user.text('.fault')).toContain('zibbit');
  await user.press('That’s right: z-i-bb-i-t');
  const expected = folderWith().run(
    'spell --letters ship,z-i-bb-i-t --sounds --name "Name mats" -o -',
  );
  expect(isSame(await user.pdf(), expected)).toBe(true);
});

test('dominoes with two like matches say what to do, and a button does it', async () => {
  const user = await wordGames();
  await user.choose('Open a list or photos', {
    'a.csv': 'Word,Picture\ncat,🐈\ndog,🐕\nkitten,🐈',
  });
  await user.tick('Dominoes');
  await user.tick('Bingo', false);
  expect(await user.text('.fault')).toMatch(/"cat" and "kitten"[^]*keep just one of each/i);
  await user.page.locator('.fault button').last().click();
  await expect.poll(() => user.page.locator('.fault').count(), { timeout: 20_000 }).toBe(0);
});

test('backs find pictures once they are said to be translations', async () => {
  const user = await wordGames();
  await user.choose('Open a list or photos', { 'a.csv': 'Front,Back\nle chat,cat\nle chien,dog' });
  const pictures = () => user.page.locator('td.picture img').count();
  await user.press('Find pictures');
  expect(await pictures()).toBe(0);
  await user.press('This is a list of: Words and their translations');
  await expect.poll(pictures, { timeout: 20_000 }).toBe(2);
});

test('with no mats, a hyphen is a hyphen, though sounds were asked for before', async () => {
  const user = await newDeck('Name mats');
  await user.type(LIST, 'yo-yo\ngrand-mère');
  await user.tick('A square for each sound');
  await user.tick('Pairs');
  await user.tick('Word mats', false);
  const expected = folderWith().run('pairs --letters yo-yo,grand-mère --name "Name mats" -o -');
  expect(isSame(await user.pdf(), expected)).toBe(true);
});

test("Kidscrabble's box is in sight but off, and once ticked is for its tiles", async () => {
  const user = await newDeck('Kidscrabble');
  expect(await user.field('Box').isChecked()).toBe(false);
  await user.tick('Box');
  expect(await user.text('.desk-top')).toMatch(/1 box for 78 .*tiles/);
});

test('the first screen has the two games first, and no picture of a list game', async () => {
  const user = await openPage();
  expect(await user.text('.shelf.games label')).toBe('Alphabet Runner\nKidscrabble');
  expect(await user.page.locator('.pictured').count()).toBe(0);
});

test('a ring that would break is refused with its cure', async () => {
  const user = await wordGames();
  await user.type(LIST, 'Front\tBack\n2+2\t4\n1+3\t4\n2+3\t5\n3+3\t6');
  await user.tick('Dominoes');
  await user.tick('Bingo', false);
  expect(await user.text('.fault')).toMatch(/ring would break.*Keep just one of each/);
});
