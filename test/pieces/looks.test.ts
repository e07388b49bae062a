// The ready-made looks, as the real PDF has them.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { cardsOf, linesOn } from '../support/cards.js';
import { folderWith } from '../support/cli.js';
import { photo } from '../support/photos.js';
import { fixture, pagesOf, pdfOf } from '../support/print.js';
import { clearanceIn, gapBetween, piecesOn, pointsOf, readPdf } from '../support/read-pdf.js';

const POKER = [63.5, 88.9];
const LISTS = { framed: 'game', game: 'game', quiz: 'quiz', clues: 'clues', photo: 'game' };
const listFor = (look) => fixture(`designs/${LISTS[look]}.csv`);
const inLook = (look, deck = listFor(look), print = { backs: 'none' }, size = POKER) =>
  cardsOf(deck, { cards: { look }, print }, size);

test('words are framed unless they have values, and a game with rules is a game', async () => {
  const isUsual = async (deck, look) =>
    (await pdfOf(deck, 'cards')).equals(await pdfOf(deck, 'cards', { cards: { look } }));
  expect(await isUsual({ letters: 'cat dog' }, 'framed')).toBe(true);
  expect(await isUsual({ letters: 'cat dog' }, 'plain')).toBe(false);
  expect(await isUsual({ letters: { A: { value: 1 } } }, 'playing')).toBe(true);
  expect(await isUsual(listFor('game'), 'game')).toBe(true);
});

test.each(Object.keys(LISTS))(
  'in the %s look no texts touch, or come near the cut, from the least size to a large one',
  async (look) => {
    for (const size of [[44, 67], POKER, [127, 76], [180, 250]])
      for (const { texts, area } of await inLook(look, undefined, undefined, size)) {
        expect(texts.length).toBeGreaterThan(0);
        for (const [at, text] of texts.entries()) {
          expect([text.isClipped, clearanceIn(area, text) >= 3]).toEqual([false, true]);
          for (const other of texts.slice(at + 1))
            expect(gapBetween(text, other), `${text.text} ${other.text}`).toBeGreaterThan(-0.3);
        }
      }
  },
);

test.each(Object.keys(LISTS))('init writes the %s look out, and it prints the same', (look) => {
  const folder = folderWith({ 'a.csv': readFileSync(listFor(look)) });
  folder.run(`init a.csv --look ${look}`);
  expect(String(folder.read('a.yaml'))).toMatch(/design:[^]*front:/);
  const { bytes } = folder.run(`cards a.csv --look ${look} -o -`);
  expect(bytes.length).toBeGreaterThan(0);
  for (const given of ['a.yaml', 'a.csv --design a.yaml'])
    expect(folder.run(`cards ${given} -o -`).bytes.equals(bytes), given).toBe(true);
});

test("a game's rules are 9 pt or more, with no size chosen", async () => {
  const [page] = await pagesOf(listFor('game'), 'cards');
  const texts = piecesOn(page, ...POKER).flatMap((card) => card.texts);
  expect(texts.map(({ text }) => text).join(' ')).toMatch(/another\s+turn/);
  expect(Math.min(...texts.map(pointsOf))).toBeGreaterThanOrEqual(9);
});

test('a quiz letters its options, and its back has the letter and the answer', async () => {
  const cards = await inLook('quiz', undefined, { backs: 'duplex' });
  const words = cards.map(({ texts }) => texts.map(({ text }) => text).join(' '));
  expect(words[0]).toBe(
    'Science Which planet is closest to the Sun? A Venus B Mercury C Mars D Earth',
  );
  expect(words.slice(6, 11)).toEqual([
    'B Mercury',
    'C Carbon dioxide',
    'C Neil Armstrong',
    'B 1989',
    'A joey',
  ]);
});

const read = (look, text, flags = '') =>
  folderWith({ 'a.csv': text }).run(`check a.csv --look ${look} ${flags}`);
const lettersIn = (look, text) => JSON.parse(read(look, text, '--json').bytes).letters;

test('each answer of a quiz is a letter or words by itself, and is refused if it could be both', () => {
  const quiz = (article) => `Topic,Question,Option A,Option B,Option C,Answer,Why
Maths,What is 7 x 8?,54,56,58,B,
Maths,What is 6 ÷ 3?,2,3,4,2,Share it out.
Maths,Which is most?,1/2,3/4,2/3,3/4,
Science,Which is a gas?,Ice,Steam,Rock,Steam,
English,Which goes before apple?,An,The,A,${article},`;
  expect(read('quiz', quiz('A')).stderr).toMatch(
    /row 6: .*letter, or its words\n.*"a\) An" or "c\) A"/,
  );
  const rows = lettersIn('quiz', quiz('a) An'));
  expect(rows.map(({ back }) => back)).toEqual(['56', '2', '3/4', 'Steam', 'An']);
  expect(rows[1]).toMatchObject({ group: 'Maths', backCaption: 'Share it out.' });
  expect(lettersIn('quiz', quiz('c) A'))[4].back).toBe('A');
});

const LETTERED =
  'Question,Option A,Option B,Option C,Answer\nWho flies?,eel,owl,cod,B\nWho digs?,eel,owl,mole,C\n';

test.each([
  ['Beatles?,Three,Four,Five,2', '2'],
  ['Germ?,E. coli,Virus,Yeast,E. coli', 'E. coli'],
  ['Sunshine?,Vitamin C,Vitamin B,Vitamin A,Vitamin A', 'Vitamin A'],
  ['Capital?,,,,Paris\nRiver?,,,,Seine\nSea?,,,,Red', 'Paris'],
])('among answers that are letters, %j has %s behind', (rows, back) => {
  expect(lettersIn('quiz', LETTERED + rows).slice(1, 3)).toMatchObject([
    { caption: 'eel\nowl\nmole', back: 'mole' },
    { back },
  ]);
});

test.each([
  ['Tune to?,Middle C,Concert A,Low G,A\nBird?,owl,eel,cod,owl', '"a) Middle C" or "b) Concert A"'],
  ['Longest?,Nile,Thames,,C', 'row 4: there is no choice "C"'],
])('among answers that are letters, %j is refused', (rows, message) => {
  expect(read('quiz', LETTERED + rows).stderr).toContain(message);
});

test("an answer's letter goes by the headings, and not by the order of the columns", () => {
  const text = 'Question,Option C,Option B,Option A,Answer\nWho flies?,eel,cod,owl,A';
  expect(lettersIn('quiz', text)[0].back).toBe('owl');
});

test("an answer in other capitals than its option's still has its letter", async () => {
  const letters = [{ letter: 'Which is a mammal?', caption: 'Shark\nWhale', back: 'whale' }];
  const [, back] = await inLook('quiz', { letters }, { backs: 'duplex' });
  expect(back.written).toEqual(['B', 'whale']);
});

test('clues are parted row by row, and under any heading are offered for the front', () => {
  const rows = lettersIn('clues', `Word,Can't say\nThousand,"1,000, number"\nSun,hot; sky`);
  expect(rows.map(({ caption }) => caption)).toEqual(['1,000\nnumber', 'hot\nsky']);
  expect(read('clues', 'Word,Avoid 1,Avoid 2\nSun,hot,sky\nSea,wet,salt').stderr).toMatch(
    /^.*\n.*--columns letter,caption,caption /,
  );
});

test('a tall photo keeps its top', async () => {
  const folder = folderWith({
    'a.csv': 'Word,Picture\nAnn,a.jpg',
    'a.jpg': await photo(1, 400, 900),
  });
  const [page] = await readPdf(folder.run('cards a.csv --look photo --no-turn -o -').bytes);
  const [card] = piecesOn(page, ...POKER);
  expect(card.images[0].y).toBeCloseTo(card.y, 1);
});

test('clues have a line each', async () => {
  const [pizza] = await inLook('clues');
  expect(pizza.written).toEqual(['Pizza', 'cheese', 'Italy', 'slice', 'oven', 'tomato']);
});

test('a photo covers its card, bleed and all, down to the band with its word', async () => {
  const folder = folderWith({
    'a.csv': 'Word,Picture\nRex,a.jpg',
    'a.jpg': await photo(1, 600, 400),
  });
  const [page] = await readPdf(
    folder.run('cards a.csv --look photo --bleed 2mm --no-turn -o -').bytes,
  );
  const [card] = piecesOn(page, ...POKER);
  const [{ x, y, width, height }] = card.images;
  expect([x <= card.x - 2, y <= card.y - 1.99, x + width >= card.x + 65.5]).toEqual([
    true,
    true,
    true,
  ]);
  expect([width / height, linesOn(card)]).toEqual([expect.closeTo(1.5, 2), ['Rex']]);
});

test.each(Object.keys(LISTS))('the %s look names a group only among several', async (look) => {
  const isNamed = async (...groups) => {
    const letters = groups.map((group, at) => ({ letter: `word${at}`, group }));
    return (await inLook(look, { letters }))[0].written.join().includes('Pets');
  };
  expect([await isNamed('Pets', 'Pets'), await isNamed('Pets', 'Wild')]).toEqual([false, true]);
});

test.each(Object.keys(LISTS))('the backs of the %s look give no group away', async (look) => {
  const letters = ['Pets', 'Wild'].map((group) => ({ letter: group, back: 'same', group }));
  const cards = await inLook(look, { letters }, { backs: 'duplex' });
  const [pets, wild, ...backs] = cards
    .filter(({ texts }) => texts[0])
    .map(({ paths }) => paths.map(({ fill }) => fill).join());
  expect([pets === wild, backs.length, backs[0] === backs[1]]).toEqual([false, 2, true]);
});

test("a vowel's star is explained on its sheet, and only there", async () => {
  const isExplained = async (settings) =>
    (await pagesOf({ letters: 'a b', ...settings }, 'cards'))[0].text.includes(
      'star marks a vowel',
    );
  expect([await isExplained({ vowels: 'a' }), await isExplained({})]).toEqual([true, false]);
});

test('a reading is under its word, and smaller', async () => {
  const [card] = await inLook('framed', { letters: [{ letter: '図書館', caption: 'としょかん' }] });
  const [word, reading] = [card.texts[0], card.texts.at(-1)];
  expect([card.written, reading.y > word.y + word.height]).toEqual([
    ['図書館', 'としょかん'],
    true,
  ]);
  expect(reading.size).toBeLessThanOrEqual(word.size * 0.8);
});
