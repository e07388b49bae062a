// What a child could take for something else, in lists as people write them and in every built-in deck.
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { dictionary } from 'cmu-pronouncing-dictionary';
import { expect, test } from 'vitest';
import { loadDeck } from 'letterdeck';
import { folderWith } from '../support/cli.js';
import { ROOT, pagesOf, pdfOf, refusal } from '../support/print.js';
import { readPdf } from '../support/read-pdf.js';

const textsOn = ({ texts }) => texts.map(({ text }) => text);
const quiz = (...answers) => answers.map((back, at) => ({ letter: `q${at}`, back }));

test.each([
  ['No', 'no'],
  ['-2', '−2'],
  ['1,000', '1000'],
  ['big/tall', 'big'],
  ['big, tall', 'tall'],
  ['ice cream', 'Ice-cream.'],
  ['3 x 4', '3 × 4'],
])('a ring with the answers %s and %s is refused, by both', async (first, second) => {
  const { message } = await refusal(pdfOf({ letters: quiz(first, second, 'yes') }, 'loop'));
  expect(message).toContain(`"q0" and "q1" both go with "${first}" or "${second}"`);
});

test.each([
  ['1/2', '1/3'],
  ['km/h', 'km'],
  ['Paris, France', 'France'],
  ['ie', 'i-e'],
  ['to', 'two'],
  ['2', '-2'],
])('the answers %s and %s are not alike', async (first, second) => {
  expect(await pagesOf({ letters: quiz(first, second, 'yes') }, 'dominoes')).toHaveLength(2);
});

test('pictures that differ only in colour are refused in outline, and each remedy works', () => {
  const folder = folderWith({ 'a.csv': 'Word,Picture\nFrance,🇫🇷\nItaly,🇮🇹\nIreland,🇮🇪' });
  const { status, stderr } = folder.run('dominoes a.csv --ink low');
  expect([status, stderr]).toEqual([1, expect.stringContaining('"France", "Italy" and "Ireland"')]);
  expect(stderr.match(/--\w+ \w+/g)).toEqual(['--ink full', '--match same']);
  for (const flags of ['--ink full', '--ink low --match same'])
    expect(folder.run(`dominoes a.csv ${flags} --dry-run`).status).toBe(0);
});

test('sums may share an answer in pairs, where either card will do', async () => {
  expect(await pagesOf({ letters: quiz('7', 'seven', '4') }, 'pairs')).toHaveLength(1);
  const { message } = await refusal(pdfOf({ letters: quiz('big', 'big/tall', 'tall') }, 'pairs'));
  expect(message).toContain('the wrong cards would make a pair');
});

test('sound-alikes that have pictures of their own make no loop, but do make dominoes', async () => {
  const letters = [
    ['sea', '🌊'],
    ['see', '👀'],
    ['cat', '🐈'],
  ].map(([letter, picture]) => ({ letter, picture }));
  expect((await refusal(pdfOf({ letters }, 'loop'))).message).toContain(
    '"sea" and "see" are alike',
  );
  expect(await pagesOf({ letters }, 'dominoes')).toHaveLength(2);
});

test("a translation's picture goes with the word that it shows, and not with the question", async () => {
  const folder = folderWith({ 'a.csv': 'French,English\nle chat,cat\nla glace,ice cream' });
  const [{ forms }] = await readPdf(folder.run('pairs a.csv --find-pictures -o -').bytes);
  expect(forms.slice(0, 4).map((card) => [textsOn(card).join(' '), card.paths.length > 2])).toEqual(
    [
      ['le chat', false],
      ['cat', true],
      ['la glace', false],
      ['ice cream', true],
    ],
  );
});

test.each([
  ['English,French,Picture\ncat,le chat,🐈\ndog,le chien,🐕', ''],
  [
    'Frage,Antwort,Bild\nWas ist das?,Tiger,🐅\nUnd das?,Ball,⚽',
    '--language de --list-of translations --columns letter,back,picture --header 1',
  ],
])('in %j, the picture stays on the front', async (list, flags) => {
  const { bytes } = folderWith({ 'a.csv': list }).run(`pairs a.csv -o - ${flags}`.trim());
  const [{ forms }] = await readPdf(bytes);
  expect(forms.slice(0, 4).map(({ paths }) => paths.length > 2)).toEqual([
    true,
    false,
    true,
    false,
  ]);
});

test('a loop says which words share a card', () => {
  const { stderr } = folderWith().run('loop --letters to,cat,two,dog --dry-run');
  expect(stderr).toMatch(/3 loop cards[^]*share a card: "to \/ two"\n/);
});

test('where finding pictures has been tried, the hint is to give them', () => {
  const { stderr } = folderWith().run('pairs --three-part --letters sheep,lamb --find-pictures');
  expect(stderr).toContain('hint: give each a picture');
});

const GAMES = [
  ['bingo', {}],
  ['bingo', { match: 'picture' }],
  ['pairs', {}],
  ['pairs', { pairs: { threePart: true } }],
  ['dominoes', {}],
  ['loop', {}],
  ['dice', {}],
];
const BUILT_IN = await Promise.all(
  readdirSync(join(ROOT, 'templates'))
    .filter((file) => file.endsWith('.yaml'))
    .map(async (file) => [file.slice(0, -5), (await loadDeck(file.slice(0, -5))).letters]),
);
/** As they are taught. */
const ONE_SOUND =
  'c k ck, f ff ph, l ll, s ss, z zz, w wh, ai ay a-e, ee ea e-e, igh ie i-e, oa oe o-e, oo ew ue u-e, or aw au, ur er ir, ow ou, oi oy'
    .split(', ')
    .map((all) => all.split(' '));
const HEARD = {
  dolch: (word) => dictionary[word.toLowerCase()]?.replace(/\d/g, '') ?? word,
  phonics: (sound) => ONE_SOUND.find((all) => all.includes(sound))?.[0] ?? sound,
};

/** The caller's sheet and a loop's key say each call whole, so each must name all that sound like it. */
function partialCalls(pages, words, heard) {
  const calls = pages
    .filter(({ text }) => /for the caller|^Loop cards/m.test(text) && !text.includes('100%'))
    .flatMap((page) => textsOn(page).join('\n').replaceAll('/\n', '/ ').split('\n'))
    .map((line) => line.split(' / '))
    .filter((said) => said.every((word) => words.includes(word)));
  const isPartial = (said) =>
    words.some((word) => heard(word) === heard(said[0]) && !said.includes(word));
  return calls.length > 10 ? calls.filter(isPartial) : ['no calls were read'];
}

/** Where a letter is to be found by its picture, the picture's word must not spell it out. */
function shownAnswers(pages, letters) {
  // The sound "ear" is its own keyword.
  const clues = letters.flatMap(
    ({ letter, caption }) => (/\p{L}/u.test(letter) && caption !== letter && caption) || [],
  );
  return pages.flatMap(textsOn).filter((line) => clues.includes(line));
}

test.each(BUILT_IN.filter(([, letters]) => letters.length > 0))(
  '%s makes every game that it has the pictures for, with nothing alike and no answer shown',
  async (name, letters) => {
    const words = letters.map(({ letter }) => letter);
    const hasPictures = letters.every(({ picture }) => picture);
    for (const [piece, own] of GAMES.filter(
      ([, keys]) => hasPictures || !(keys.match || keys.pairs),
    )) {
      const pages = await pagesOf(name, piece, { ...own, print: { ink: 'low' } });
      const isCalled = ['bingo', 'loop'].includes(piece);
      const isByPicture =
        own.match || (['pairs', 'dominoes', 'loop'].includes(piece) && !own.pairs);
      const faults = [
        ...(isCalled ? partialCalls(pages, words, HEARD[name] ?? String) : []),
        ...(isByPicture ? shownAnswers(pages, letters) : []),
      ];
      expect([piece, pages.length > 0, faults]).toEqual([piece, true, []]);
    }
  },
);
