// A file's name is a title only where it reads as one.
import { parseDeck, renderPdf } from 'letterdeck';
import { expect, test } from 'vitest';
import { folderWith } from '../support/cli.js';
import { readPdf } from '../support/read-pdf.js';

const LETTERS = 'sun frog bus cake fish tent drum duck ship moon ring snail';
/** The note in the margin has smaller type. */
const LEAST_TITLE = 4;

const largeTextsOn = (pages) =>
  pages.flatMap(({ texts }) => texts.filter(({ size }) => size > LEAST_TITLE).map((a) => a.text));

async function printed(stem, piece, keys = {}) {
  const deck = await parseDeck({ letters: LETTERS, ...keys }, { fileName: `${stem}.yaml` });
  return { deck, pages: await readPdf(await renderPdf(deck, { pieces: [piece] })) };
}

const onBoard = ([board]) =>
  largeTextsOn([board]).filter(
    (text) => !LETTERS.split(' ').includes(text) && !/^(Bingo|Board 1|Cover .*)$/.test(text),
  );
const titleOnBoard = async (stem, keys) =>
  onBoard((await printed(stem, 'bingo', { players: 1, ...keys })).pages).join('');

test.each([
  ['Farm animals', 'Farm animals'],
  ['Week 3 spellings', 'Week 3 spellings'],
  ['animals', 'Animals'],
  ['farm-animals', 'Farm animals'],
  ['week_3', 'Week 3'],
  ['Two-letter blends', 'Two-letter blends'],
  ['Numbers 1-20', 'Numbers 1-20'],
  ['Zoë’s 3rd birthday', 'Zoë’s 3rd birthday'],
  ['животные', 'Животные'],
  ['动物', '动物'],
  ['第3課', '第3課'],
])('the file %s has the title %s', async (stem, title) => {
  expect(await titleOnBoard(stem)).toBe(title);
});

test.each(
  `letters|words|list|deck|Book1|Untitled spreadsheet|Sheet1|Sheet 1|every2|export_2026-03-01|final (2)
  |IMG_2041|my-word-list|Copy of animals|animals final|animals v2|animals 1-3-26|farmAnimals|zh|xkcd|bingo
  |animals.old|Flashcards|Word games|Name mats|Letter tiles|Mappe1|Wörter|Книга1|工作簿1
  |無題のスプレッドシート|新建文本文档|Sans titre`.split(/\s*\|/),
)('the file %s has no title', async (stem) => {
  expect(await titleOnBoard(stem)).toBe('');
});

test('a name that was given is printed as it is', async () => {
  expect(await titleOnBoard('every2', { name: 'every2' })).toBe('every2');
  expect(await titleOnBoard('Farm animals', { name: 'letters' })).toBe('letters');
});

test.each([
  ['bingo', {}, 'Bingo'],
  ['dominoes', {}, 'Dominoes'],
  ['loop', {}, 'Loop cards'],
  ['box', {}, 'Cards'],
  ['rules', { rules: [{ heading: 'Play' }] }, 'Rules'],
  ['rules', { rules: [{ heading: 'Spiel' }], language: 'de' }, 'Spielregeln'],
  ...['gates', 'pad', 'chart'].map((style) => ['scores', { scores: { style } }, 'Scores']),
  ['scores', { scores: { columns: ['Points'] } }, 'Scores'],
  ['scores', { scores: { style: 'survey' } }, 'Tally'],
])('with no title, %s %j goes by its own name', async (piece, keys, own) => {
  const { pages } = await printed('every2', piece, keys);
  expect(largeTextsOn(pages)).toContain(own);
  expect(largeTextsOn(pages).join()).not.toContain('every2');
  expect(largeTextsOn((await printed('farm', piece, keys)).pages)).toContain('Farm');
});

test("the deck, and the note in the margin, keep the file's name", async () => {
  const { deck, pages } = await printed('every2', 'tiles');
  expect([deck.name, pages[0].text]).toEqual(['every2', expect.stringContaining('every2')]);
});

test('typed letters have no title, and init gives none to a file that had none', async () => {
  const list = LETTERS.replaceAll(' ', '\n');
  const folder = folderWith({ 'every2.txt': list, 'farm-animals.txt': list });
  const titleBy = async (deck) =>
    onBoard(await readPdf(folder.run(`bingo ${deck} --players 1 -o -`).bytes));
  expect(await titleBy(`--letters "${LETTERS}"`)).toEqual([]);
  folder.run('init every2.txt mine.yaml');
  expect(await titleBy('mine.yaml')).toEqual([]);
  folder.run('init farm-animals.txt copy2.yaml');
  expect(await titleBy('copy2.yaml')).toEqual(['Farm animals']);
});
