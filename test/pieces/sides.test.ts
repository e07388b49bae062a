// What is on each side of a card: `shows`, a picture on a back, and the logo.
import { describe, expect, test } from 'vitest';
import { loadDeck, parseDeck } from 'letterdeck';
import { cardsOf } from '../support/cards.js';
import { folderWith } from '../support/cli.js';
import { pagesOf, pdfOf, refusal } from '../support/print.js';
import { clearanceIn, piecesOn, readPdf } from '../support/read-pdf.js';
import sharp from 'sharp';

const badge = await sharp({ create: { width: 900, height: 300, channels: 3, background: 'teal' } })
  .png()
  .toBuffer();
const CAT = { letter: 'cat', picture: 'cat' };

/** The words of each side, and whether it has a picture. */
async function sidesOf(face, settings) {
  const sides = await cardsOf({ letters: [face] }, settings, [47, 70]);
  return sides.map(({ written, paths }) =>
    [...written, ...(paths.length > 3 ? ['picture'] : [])].join(' '),
  );
}

test.each([
  ['both', CAT, ['cat picture']],
  ['word', CAT, ['cat', 'picture']],
  ['picture', CAT, ['picture', 'cat']],
  ['word', { ...CAT, caption: 'a pet' }, ['cat', 'a pet picture']],
  ['picture', { ...CAT, caption: 'a pet' }, ['picture', 'cat a pet']],
  ['word', { ...CAT, back: 'chat' }, ['cat', 'chat picture']],
  ['picture', { ...CAT, back: 'chat' }, ['picture', 'chat cat']],
  ['word', { letter: '的', caption: 'de' }, ['的', 'de']],
  ['picture', { letter: '的', caption: 'de' }, ['的 de']],
  ['word', { picture: 'cat' }, ['picture']],
  ['both', { letter: 'chat', backPicture: 'cat' }, ['chat', 'picture']],
  ['both', { letter: 'chat', back: 'cat', backPicture: 'cat' }, ['chat', 'cat picture']],
])('showing %s, %j has the sides %j', async (shows, face, expected) => {
  expect(await sidesOf(face, { cards: { shows } })).toEqual(expected);
});

test('a word that moves to the back keeps its case, while a back is as it was written', async () => {
  const settings = { case: 'upper', cards: { shows: 'picture' } };
  expect(await sidesOf(CAT, settings)).toEqual(['picture', 'CAT']);
  expect(await sidesOf({ ...CAT, back: 'chat' }, settings)).toEqual(['picture', 'chat CAT']);
});

test('--shows names the words that have no picture, and says where it changes nothing', () => {
  const folder = folderWith({ 'a.csv': 'Word,Picture\ncat,cat\nidea,\n' });
  expect(folder.run('cards a.csv --shows picture').stderr).toContain(
    'the front shows the word for "idea"',
  );
  expect(folder.run('cards a.csv --shows word --look playing').stderr).toContain(
    '--shows changes nothing here',
  );
});

test.each([
  ['--shows word', 'no room for that of "cat"'],
  ['--logo owl --backs duplex', 'the logo is left off'],
])('%s says what a back of its own keeps off a card', (flags, note) => {
  const folder = folderWith({ 'a.csv': 'Word,Picture,Back,Back picture\ncat,cat,chat,🇫🇷\n' });
  const { stderr } = folder.run(`cards a.csv ${flags}`);
  expect(stderr.match(/^note: .*/gm)).toEqual([expect.stringContaining(note)]);
});

describe('a picture on a back', () => {
  test.each([
    ['Word,Back picture\nchat,cat\n', ''],
    ['chat,cat\n', '--columns letter,backPicture --header none'],
  ])('is read from %j, and check lists it', (list, flags) => {
    const { stdout } = folderWith({ 'a.csv': list }).run(`check a.csv --json ${flags}`.trim());
    expect(JSON.parse(stdout).letters).toEqual([{ letter: 'chat', count: 1, backPicture: 'cat' }]);
  });

  test('goes on a tile too, and one that is unknown is refused with its row', async () => {
    const [, back] = await pagesOf({ letters: [{ letter: 'c', backPicture: 'cat' }] }, 'tiles');
    expect(back.paths.length).toBeGreaterThan(3);
    const { stderr } = folderWith({ 'a.csv': 'Word,Back picture\nchat,none.png\n' }).run(
      'cards a.csv',
    );
    expect(stderr).toMatch(/^a.csv: row 2: backPicture: "none.png" is missing/);
  });

  test("is still found from the folder of init's copy", async () => {
    const folder = folderWith({
      'in/a.yaml': 'logo: b.png\nletters: [{ letter: x, backPicture: b.png }]',
      'in/b.png': badge,
    });
    expect(folder.run('init in/a.yaml copy.yaml').status).toBe(0);
    expect((await loadDeck(folder.path('copy.yaml'))).letters[0].backPicture).toBe('in/b.png');
  });
});

describe('a logo', () => {
  test.each([
    ['cards', [47, 70]],
    ['tiles', [24, 24]],
  ])(
    'is in the middle of every back of the %s, unstretched and stored once',
    async (piece, [width, height]) => {
      const folder = folderWith({ 'art/badge.png': badge, 'decks/a.yaml': 'letters: A B C' });
      const { status } = folder.run(
        `${piece} decks/a.yaml --logo art/badge.png --backs duplex --no-turn -o a.pdf`,
      );
      expect(status).toBe(0);
      const [front, back] = await readPdf(folder.read('a.pdf'));
      for (const { area } of piecesOn(front, width, height)) {
        const behind = { ...area, x: front.width - area.x - width };
        const logo = back.images.find((image) => clearanceIn(behind, image) > width * 0.1);
        expect(logo.x + logo.width / 2).toBeCloseTo(behind.x + width / 2, 1);
        expect(logo.y + logo.height / 2).toBeCloseTo(behind.y + height / 2, 1);
        expect(logo.width / logo.height).toBeCloseTo(3, 1);
      }
      expect(
        folder
          .read('a.pdf')
          .toString('latin1')
          .match(/\/Subtype \/Image/g),
      ).toHaveLength(1);
    },
  );

  test('is on the box, and may be a built-in picture', async () => {
    const logo = folderWith({ 'badge.png': badge }).path('badge.png');
    expect((await pagesOf('alphabet-runner', 'box', { logo }))[0].images).toHaveLength(1);
    expect(await pdfOf('alphabet-runner', 'box', { logo: 'owl' })).not.toEqual(
      await pdfOf('alphabet-runner', 'box', { logo: 'fox' }),
    );
  });

  test("that a deck names must be in the deck's folder", async () => {
    const folder = folderWith({
      'badge.png': badge,
      'in/a.yaml': 'letters: A B\nlogo: ../badge.png',
    });
    expect((await refusal(loadDeck(folder.path('in/a.yaml')))).message).toMatch(
      /a.yaml:2:7: logo: "..\/badge.png" is outside the deck's folder/,
    );
    expect((await refusal(parseDeck('letters: A B\nlogo: badge.png'))).message).toContain(
      'has no folder',
    );
  });

  test('with no back to go on, says how to get one', () => {
    expect(folderWith({}).run('cards --logo owl').stderr).toMatch(
      /--logo changes nothing here.*--backs duplex/,
    );
  });
});
