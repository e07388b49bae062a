import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { GRAPHEMES } from '../../src/pieces/spell/parts.js';
import { folderWith } from '../support/cli.js';
import { pagesOf, template } from '../support/print.js';
import { readPdf } from '../support/read-pdf.js';

/** The word on its mat, its tiles, and how many squares it has. */
async function matOf(letter, settings = {}) {
  const [page] = await pagesOf({ letters: [letter], ...settings }, 'spell');
  const [{ texts, paths }] = page.forms;
  const squares = paths.filter(({ width, height }) =>
    [width, height].every((side) => Math.abs(side - 24) < 0.01),
  );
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
  ['orange', 'or a n ge'],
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
  ['mishap', 'm i sh a p'],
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
  ['Schuh', { language: 'de', spell: { sounds: true } }, 'S c h u h'],
])('%s with %j has the tiles %s', async (word, settings, tiles) => {
  expect((await matOf(word, settings)).texts.slice(1).join(' ')).toBe(tiles);
});

test.each([
  ['c-a_e-k', ['cake', 'c', 'a-e', 'k']],
  ['y-o--y-o', ['yo-yo', 'y', 'o', '-', 'y', 'o']],
])('%s is written whole on its mat, and shown as it was parted', async (word, texts) => {
  expect((await matOf(word, { spell: { sounds: true } })).texts).toEqual(texts);
  expect(folderWith().run(`spell --letters ${word} --sounds --dry-run`).stderr).toContain(
    `parted: ${word};`,
  );
});

test('the sounds are those of the phonics deck', () => {
  const own = parse(template('phonics')).letters.map(({ letter }) => letter);
  expect(new Set(GRAPHEMES.split(' '))).toEqual(new Set(own.filter((one) => /^\w\w+$/.test(one))));
});

test('a faint word is pale, and a hidden one leaves its tiles out of order', async () => {
  const ship = { letter: 'ship', picture: 'ship', caption: 'A ship' };
  expect((await matOf('ship', { spell: { word: 'faint' } })).colour).toBe('#b7bfd0');
  for (const shuffle of [1, 2, 3, 4, 5, 6]) {
    const { texts, squares } = await matOf(ship, {
      shuffle,
      spell: { sounds: true, word: 'hide' },
    });
    expect([new Set(texts), squares]).toEqual([new Set(['sh', 'i', 'p']), 3]);
    expect(['ship', 'pish']).not.toContain(texts.join(''));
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
