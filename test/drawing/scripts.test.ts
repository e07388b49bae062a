// The scripts that need no font of a user's own.
import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { loadDeck } from 'letterdeck';
import { loadFonts } from '../../src/type/fonts.js';
import { load, print } from '../../src/engine/index.js';
import { diskWorld } from '../../src/node/disk-world.js';
import { partsOf } from '../../src/pieces/spell/parts.js';
import { cardsOf } from '../support/cards.js';
import { folderWith } from '../support/cli.js';
import { blockFont, fontsIn } from '../support/fonts.js';
import { fixture, pagesOf, pdfOf, picturesOf } from '../support/print.js';

const familiesIn = (pdf) => [
  ...new Set(fontsIn(pdf).map((name) => /^NotoSans(SC|TC|JP|KR)|^\w+/.exec(name)[0])),
];

test.each(readdirSync(fixture('scripts')))(
  '%s prints with no note, and nothing under 14 pt',
  async (file) => {
    const notes = [];
    const path = fixture(`scripts/${file}`);
    await pdfOf(path, 'cards', {}, { onNotice: (note) => notes.push(note) });
    expect([...(await loadDeck(path)).notices, ...notes]).toEqual([]);
    const cards = await cardsOf(path, { print: { backs: 'none' } });
    expect(Math.min(...cards.map(({ points }) => points))).toBeGreaterThan(14);
  },
);

test('Latin text beside them stays in Andika, and all can be copied from the PDF', async () => {
  const letters = ['我有3个Lego'];
  expect(familiesIn(await pdfOf({ letters }, 'cards'))).toEqual(['Andika', 'NotoSansSC']);
  const [card] = await cardsOf({ letters });
  expect(card.written.join('')).toBe(letters[0]);
  const { face } = await loadFonts(diskWorld(), {}, () => {}, letters[0]);
  const latin = face.shape(letters[0]).placed.filter(({ font }) => font.familyName === 'Andika');
  expect(latin).toHaveLength(5);
});

test.each([
  [{ letters: ['骨', '们'] }, 'SC', false],
  [{ letters: ['骨', '說', '們'] }, 'TC', false],
  [{ letters: ['骨', '駅'] }, 'JP', false],
  [{ letters: [{ letter: '骨', back: 'ほね' }] }, 'JP', false],
  [{ letters: [{ letter: '骨', back: '뼈' }] }, 'KR', false],
  [{ letters: ['骨'], language: 'ja' }, 'JP', false],
  [{ letters: ['骨'], language: 'zh' }, 'SC', false],
  [{ letters: ['骨'], language: 'zh-TW' }, 'TC', false],
  [{ letters: ['骨'], language: 'zh-Hant' }, 'TC', false],
  [{ letters: ['骨'], language: 'ja', han: 'traditional' }, 'TC', false],
  [{ letters: ['骨'] }, 'SC', true],
])('%j takes the forms of Noto Sans %s', async (deck, code, isAssumed) => {
  const notes = [];
  const pdf = await pdfOf(deck, 'cards', {}, { onNotice: (note) => notes.push(note) });
  expect(familiesIn(pdf)).toEqual(['Andika', `NotoSans${code}`]);
  expect(notes.some((note) => note.includes('simplified Chinese forms'))).toBe(isAssumed);
});

test.each([
  ['Japanese,English', '', 'JP'],
  ['Kanji,Meaning', '', 'JP'],
  ['Japanisch,Deutsch', '', 'JP'],
  ['Chinese (Traditional),English', '', 'TC'],
  ['Japanese,Chinese', '', 'SC'],
  ['Word,Japanese', ' --columns letter,skip', 'SC'],
  ['Japanese,English', ' --han korean', 'KR'],
])('a list headed %s%s takes the forms of Noto Sans %s', (header, flags, code) => {
  const folder = folderWith({ 'a.csv': `${header}\n骨,bone\n海,sea\n` });
  expect(folder.run(`cards a.csv -o a.pdf${flags}`).status).toBe(0);
  expect(folder.run(`init a.csv b.yaml${flags.replace(' --han korean', '')}`).status).toBe(0);
  expect(folder.run(`cards b.yaml -o b.pdf${flags.includes('han') ? flags : ''}`).status).toBe(0);
  for (const pdf of ['a.pdf', 'b.pdf'])
    expect(familiesIn(folder.read(pdf))).toEqual(['Andika', `NotoSans${code}`]);
});

test('each part of a font paints its own characters', async () => {
  const pixelsOf = async (only) => {
    const pdf = await pdfOf(
      { letters: ['一', '骨', '鼎', '鬣'], han: 'simplified' },
      'tiles',
      {},
      { only },
    );
    return (await picturesOf(pdf, 60))[0].data.filter((byte) => byte < 100).length;
  };
  const [bare, ...alone] = await Promise.all([['一'], ['一', '骨'], ['一', '鬣']].map(pixelsOf));
  expect(await pixelsOf(['一', '骨', '鬣'])).toBeCloseTo(alone[0] + alone[1] - bare, -2.5);
});

test('they reach names, titles, headings and rules too', async () => {
  const deck = {
    letters: 'A B',
    name: 'खेल',
    players: ['민수', 'นิด'],
    scores: { categories: ['とり'] },
    rules: [{ text: 'தமிழ் ∠' }],
  };
  const text = (await pagesOf(deck)).map((page) => page.text).join('');
  for (const part of ['민', 'と', 'น', 'ल', 'த', '∠']) expect(text).toContain(part);
});

test('school signs, and the letters of Urdu and Persian, all have a glyph', async () => {
  const text = '×÷−±≠≤≥≈∠△□☐○⊥∥≅∼→↔⇒∑√∞π∈∩∪∅∴ℕℤ✓½⅓²°′℃㎡ٹڈڑںھہےپچژگی۴۵۶';
  const { face, regular } = await loadFonts(diskWorld(), {}, () => {}, text);
  expect([face.shape(text).missing, regular.shape(text).missing]).toEqual([[], []]);
});

test('a rare character is refused by name, and a font that has it is the cure', () => {
  const folder = folderWith({ 'a.csv': 'Word\n猫\n𠀋\n', 'my.ttf': blockFont('𠀋') });
  expect(folder.run('cards a.csv')).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/^a.csv: row 3: no font has "𠀋" \(U\+2000B\)\n.*--font/m),
  });
  expect(folder.run('cards a.csv --font my.ttf').status).toBe(0);
});

test.each([
  ['A é − Ж א 🐈', []],
  ['แมว', ['index.json', 'thai-0.ttf', 'thai-0-bold.ttf']],
  ['ね', ['index.json', expect.stringMatching(/^japanese-\d+\.ttf$/)]],
])('%s fetches only what it needs', async (letter, expected) => {
  const fetched = [];
  const disk = diskWorld();
  const world = { ...disk, scriptFont: (file) => (fetched.push(file), disk.scriptFont(file)) };
  await print([{ deck: await load({ name: 'a', contents: { letters: [letter] } }, world) }]);
  expect(fetched).toEqual(expected);
});

test('a name mat keeps each conjunct on one tile', () => {
  expect(
    ['प्रिया', 'ਪ੍ਰੀਤ', 'લક્ષ્મી', 'அம்மா'].map((word) => partsOf({ choices: [word] }, {}, false)),
  ).toEqual([
    ['प्रि', 'या'],
    ['ਪ੍ਰੀ', 'ਤ'],
    ['લ', 'ક્ષ્મી'],
    ['அ', 'ம்', 'மா'],
  ]);
});

test.each(['Chinese,Pinyin,English', 'Kanji,Romaji,Meaning'])(
  'under %s, the reading is a caption',
  async (header) => {
    const { letters } = await loadDeck(
      folderWith({ 'a.csv': `${header}\n山,shān,hill` }).path('a.csv'),
    );
    expect(letters).toEqual([{ letter: '山', caption: 'shān', back: 'hill', count: 1 }]);
  },
);

test.each(['किताब', 'கொக்கு', 'কিছু'])('%s is copied from a PDF as it was typed', async (word) => {
  const [page] = await pagesOf({ letters: [word] }, 'cards');
  expect(page.text).toContain(word);
});
