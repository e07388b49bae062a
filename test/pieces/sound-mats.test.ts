import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { parseDeck } from 'letterdeck';
import { load, print } from '../../src/engine/index.js';
import { diskWorld } from '../../src/node/disk-world.js';
import { linesOn } from '../support/cards.js';
import { folderWith } from '../support/cli.js';
import { pagesOf, template } from '../support/print.js';
import { readPdf } from '../support/read-pdf.js';

/** The word on its mat, its tiles, and how many squares it has. */
async function matOf(letter, settings = {}) {
  const [page] = await pagesOf({ letters: [letter], ...settings }, 'spell');
  const [{ texts, paths }] = page.forms;
  const squares = paths.filter(({ fill, height }) => fill === '#ffffff' && height > 18);
  return { texts: texts.map(({ text }) => text), squares: squares.length, colour: texts[0].colour };
}

test.each([
  ['ship', 'sh i p'],
  ['Night', 'N igh t'],
  ['chair', 'ch air'],
  ['queen', 'qu ee n'],
  ['cake', 'c a ke'],
  ['goose', 'g oo se'],
  ['horse', 'h or se'],
  ['apple', 'a pp le'],
  ['cakes', 'c a ke s'],
  ['boxes', 'b o x e s'],
  ['square', 's qu are'],
  ['fire', 'f i re'],
  ['orange', 'o r a n ge'],
  ['she', 'sh e'],
  ['pure', 'p ure'],
  ['catch', 'c a tch'],
  ['bridge', 'b r i dge'],
  ['knee', 'kn ee'],
  ['lamb', 'l a mb'],
  ['number', 'n u m b er'],
  ['eight', 'eigh t'],
  ['door', 'd oor'],
  ['carrot', 'c a rr o t'],
  ['mishap', 'm i s h a p'],
  ['m-i-s-h-a-p', 'm i s h a p'],
  ['kn–ee', 'kn ee'],
  ['oh-', 'oh'],
  ['the sh-o-p', 'th e sh o p'],
])('with sounds, %s is %s', async (word, sounds) => {
  const { texts, squares } = await matOf(word, { spell: { sounds: true } });
  const tiles = sounds.split(' ');
  expect([texts, squares]).toEqual([[word.replaceAll(/[-–]/g, ''), ...tiles], tiles.length]);
});

test.each([
  ['ship', {}, 's h i p'],
  ['T-shirt', {}, 'T - s h i r t'],
  ['llong', { language: 'cy' }, 'll o ng'],
  ['llong', { language: 'cy', case: 'upper' }, 'LL O NG'],
  ['dzsungel', { language: 'hu' }, 'dzs u n g e l'],
  ['Sch-uh-', { language: 'de', spell: { sounds: true } }, 'Sch uh'],
])('%s with %j has the tiles %s', async (word, settings, tiles) => {
  expect((await matOf(word, settings)).texts.slice(1).join(' ')).toBe(tiles);
});

test.each([
  ['c-a_e-k', ['cake', 'c', 'a-e', 'k']],
  ['y-o--y-o', ['yo-yo', 'y', 'o', '-', 'y', 'o']],
])('%s is written whole on its mat, and shown as it was parted', async (word, texts) => {
  expect((await matOf(word, { spell: { sounds: true } })).texts).toEqual(texts);
  expect(folderWith().run(`spell --letters ${word} --sounds --dry-run`).stderr).toContain(
    `parted: ${word}\n`,
  );
});

const soundsOf = async (letters) =>
  (await parseDeck({ letters, spell: { sounds: true } })).letters.map(({ sounds }) =>
    sounds?.join('-'),
  );

test('the dictionary settles what the letters alone would mislead about', async () => {
  const partings =
    `k-ey v-e-r-y g-o-i-ng a-w-ay f-our j-u-m-p-ed w-a-n-t-e-d f-i-re-w-or-k o-p-e-n g-i-r-a-ffe
    s-t-a-ti-o-n o-ce-a-n l-i-o-n sc-i-e-n-ce c-al-m b-a-ll s-w-a-ll-ow a-n-sw-er-ed h-oo-r-ay p-a-r-e-n-t-s
    d-r-aw-er p-a-ti-e-n-t e-v-er-y-o-ne rh-y-th-m h-o-t-h-ou-se f-i-n-g-er s-i-ng-er f-o-r-e-s-t b-or-i-ng d-o-n-'t`.split(
      /\s+/,
    );
  expect(await soundsOf(partings.map((one) => one.replaceAll('-', '')))).toEqual(partings);
});

test('a made-up word of one vowel is parted by rule, and each sound of the phonics deck is one', async () => {
  expect(await soundsOf(['thrung', 'quaip', 'splike'])).toEqual([
    'th-r-u-ng',
    'qu-ai-p',
    's-p-l-i-ke',
  ]);
  const own = parse(template('phonics')).letters.map(({ letter }) => letter);
  expect(await soundsOf(own)).toEqual(own);
});

test.each([
  ['zibbit', '', 'z i bb i t'],
  ['sweetcorn', '', 's w ee t c or n'],
  ['Oma', '--language de', 'O m a'],
])(
  '%s stops the run, with a parting that works in its place or beside it',
  (word, flags, tiles) => {
    const folder = folderWith({ 'a.csv': `Word\n${word}` });
    const { status, stderr } = folder.run(`spell a.csv --sounds ${flags}`.trim());
    expect([status, stderr]).toEqual([1, expect.stringMatching(/^a.csv: row 2: .*dictionary/)]);
    const [, parting] = /if it is (\S+),/.exec(stderr);
    for (const list of [`Word\n${parting}`, `Word,Sounds\n${word},${parting}`]) {
      folder.write('a.csv', list);
      const { stdout } = folder.run(`check a.csv --pieces spell --sounds --json ${flags}`.trim());
      expect(JSON.parse(stdout).letters).toMatchObject([
        { letter: word, sounds: tiles.split(' ') },
      ]);
    }
  },
);

test('the parting offered for a sentence is for all of it, and works in the column', () => {
  const folder = folderWith({ 'a.csv': 'Word\nI can see a glorpid.' });
  const [, parting] = /if it is (.*), write/.exec(folder.run('spell a.csv --sounds').stderr);
  folder.write('a.csv', `Word,Phonemes\nI can see a glorpid.,${parting}`);
  expect(folder.run('spell a.csv --sounds').stderr).toContain(
    'parted: I c-a-n s-ee a g-l-or-p-i-d-.',
  );
});

test('of a list of translations, only the English side is parted by the dictionary', () => {
  const folder = folderWith({ 'a.csv': 'French,English\nchat,cat\npain,bread\nlit,bed' });
  expect(folder.run('spell a.csv --sounds').stderr).toContain(`can't give the sounds of "chat"`);
  expect(folder.run('spell a.csv --sounds --columns back,letter').stderr).toContain('b-r-ea-d');
});

test.each([
  ['T-shirt', 'T-shirt', 'T - sh ir t'],
  ['ice-cream', 'ice-cream', 'i ce - c r ea m'],
  ['Mary-Jane', 'Mary-Jane', 'M a r y - J a ne'],
  ['t-a_e-s-t', 'taste', 't a-e s t'],
])('%s is never respelt, on its mat or on a chart of the same kit', async (letter, word, tiles) => {
  const { bytes } = folderWith({ 'a.txt': `${letter}\nship` }).run(
    'kit a.txt --pieces spell,scores --sounds --style chart -o -',
  );
  const [chart, mats] = await readPdf(bytes);
  const mat = mats.forms.map(({ texts }) => texts.map(({ text }) => text).join(' '));
  expect(mat).toContain(`${word} ${tiles}`);
  expect(chart.text.split('\n')).toContain(word);
});

test.each([
  ['Word\nt-i_e', "doesn't say where its e goes"],
  ['Word\nrab-bit', 'could have a hyphen of its own, or be the sounds of "rabbit"'],
  ['Word,Sounds\nship,sh-o-p', `"sh-o-p" doesn't spell "ship"`],
])('%j is asked about', (list, message) => {
  const { status, stderr } = folderWith({ 'a.csv': list }).run('spell a.csv --sounds');
  expect([status, stderr]).toEqual([1, expect.stringContaining(message)]);
});

test.each(['c-a_e-k', 'c a-e k', 'c/a_e/k', 'C·A_E·K'])(
  'a Sounds column says it outright, as %s',
  async (sounds) => {
    const folder = folderWith({ 'a.csv': `Word,Sounds\ncake,${sounds}\nship,sh-i-p` });
    const [{ forms }] = await readPdf(folder.run('spell a.csv --sounds -o -').bytes);
    expect(folder.run('spell a.csv --dry-run').stderr).toContain(
      "for the list's sounds, use --sounds",
    );
    expect(forms.slice(0, 2).map(({ texts }) => texts.map(({ text }) => text).join(' '))).toEqual([
      'cake c a-e k',
      'ship sh i p',
    ]);
  },
);

test('the rows of a sentence break between its words', async () => {
  const [{ forms }] = await pagesOf(
    { letters: ['I can see a big brown dog.'], tiles: { size: '24mm' }, print: { turn: false } },
    'spell',
  );
  expect(linesOn(forms[0])).toEqual(['I can see a big brown', 'dog.', 'Icanseeabigbrown', 'dog.']);
});

test.each([
  [{}, 'cards', 0],
  [{}, 'spell', 0],
  [{}, 'dominoes', 0],
  [{ spell: { sounds: true } }, 'spell', 1],
  [{}, 'loop', 1],
])('with %j, %s reads the dictionary %i times', async (settings, piece, times) => {
  const disk = diskWorld();
  let reads = 0;
  const world = { ...disk, builtInSounds: () => ++reads && disk.builtInSounds() };
  const contents = { letters: ['ship', 'shop', 'sheep'], ...settings };
  await print([{ deck: await load({ name: 'a', contents }, world), pieces: [piece] }]);
  expect(reads).toBe(times);
});

test('a faint word is pale, and a hidden one leaves its tiles out of order', async () => {
  const ship = { letter: 'ship', picture: 'ship', caption: 'A ship' };
  expect((await matOf('ship', { spell: { word: 'faint' } })).colour).toBe('#b7bfd0');
  for (const shuffle of [1, 2, 3, 4, 5, 6]) {
    const { texts, squares } = await matOf(ship, {
      shuffle,
      spell: { sounds: true, word: 'hide' },
    });
    expect([new Set(texts), squares]).toEqual([new Set(['A ____', 'sh', 'i', 'p']), 3]);
    expect(['ship', 'pish']).not.toContain(texts.slice(1).join(''));
  }
});

test('the summary shows each parting, and hyphens hide no picture and reach no other piece', async () => {
  const folder = folderWith({ 'a.txt': 'sh-i-p\nrain\nduck' });
  const { stderr, bytes } = folder.run(
    'kit a.txt --pieces spell,dominoes --sounds --find-pictures -o -',
  );
  expect(stderr).toContain('parted: sh-i-p, r-ai-n, d-u-ck');
  expect(stderr).not.toContain('"ship"');
  const text = (await readPdf(bytes)).map((page) => page.text).join('\n');
  expect([text.match(/^ship$/gm).length, text.includes('sh-')]).toEqual([3, false]);
  expect(folder.run('kit a.txt --pieces dominoes --sounds --dry-run').stderr).not.toContain(
    'note:',
  );
});

test('a copy of a deck keeps its hyphens', () => {
  const folder = folderWith({ 'a.yaml': 'letters: [sh-i-p, rain]\nspell: { sounds: true }' });
  folder.run('init a.yaml b.yaml');
  expect(String(folder.read('b.yaml'))).toContain('sh-i-p');
});

test.each([
  ['Français', 1],
  ['Deutsch', 1],
  ['Anglais', 0],
  ['English', 0],
])('words under the heading %s are parted as English only if it names that', (heading, status) => {
  const folder = folderWith({ 'a.csv': `${heading}\nchat\npain\nrose` });
  expect(folder.run('spell a.csv --sounds --dry-run').status).toBe(status);
});
