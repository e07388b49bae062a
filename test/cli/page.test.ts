// The command that writes the page. test/page drives the page itself, in a browser.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { builtInDecks } from '../../src/node/decks.js';
import { folderWith } from '../support/cli.js';
import { ROOT } from '../support/print.js';

const built = readFileSync(join(ROOT, 'dist/letterdeck.html'));

test('page writes the one file to out, or where it is told', () => {
  const folder = folderWith({ 'site/index.html': 'an older one' });
  expect(folder.run('page')).toMatchObject({ status: 0, stdout: 'out/letterdeck.html\n' });
  expect(folder.run('page site/index.html').status).toBe(0);
  expect(folder.files().map((file) => [file, folder.read(file).equals(built)])).toEqual([
    ['out/letterdeck.html', true],
    ['site/index.html', true],
  ]);
});

test('page never writes over a deck that is named by mistake', () => {
  const folder = folderWith({ 'mine.yaml': 'letters: A B' });
  expect(folder.run('page mine.yaml')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('end its name with .html'),
  });
  expect(String(folder.read('mine.yaml'))).toBe('letters: A B');
});

test('the page is at most 15 MB, is plain ASCII, and tells nothing of where it was built', () => {
  expect(built.length).toBeLessThanOrEqual(15e6);
  expect(String(built).match(/.{0,20}[^\n\t -~]/g)).toBeNull();
  expect(built.includes(join(ROOT, 'node_modules'))).toBe(false);
});

test('the page offers every built-in deck', () => {
  const products = JSON.parse(readFileSync(join(ROOT, 'src/page/products.json'), 'utf8'));
  expect(products.map(({ template }) => template)).toEqual(expect.arrayContaining(builtInDecks()));
});
