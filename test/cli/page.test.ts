// The command that writes the page. test/page drives the page itself, in a browser.
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { gzipSync } from 'node:zlib';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { builtInDecks } from '../../src/node/decks.js';
import { folderWith } from '../support/cli.js';
import { ROOT } from '../support/print.js';

const built = readFileSync(join(ROOT, 'dist/letterdeck.html'));

test('page writes the one file to out, or where it is told', () => {
  const folder = folderWith({ 'site/index.html': '<title>letterdeck</title>an older one' });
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

test('page --site writes the page with what installs it, and may do so again', async () => {
  const folder = folderWith({ 'www/notes.html': 'mine', 'www/letterdeck-readers-0.bin': 'old' });
  folder.run('page --site www');
  folder.write(
    'www/index.html',
    String(folder.read('www/index.html')).replace('<title>', '$&Our '),
  );
  const paths = folder.run('page --site www').stdout.trim().split('\n');
  expect(folder.files()).toEqual(
    [...paths, 'www/letterdeck-readers-0.bin', 'www/notes.html'].toSorted(),
  );
  for (const { src, sizes } of JSON.parse(folder.read('www/letterdeck.webmanifest')).icons) {
    const { width, height } = await sharp(folder.read(`www/${src}`)).metadata();
    expect(`${width}x${height}`).toBe(sizes);
  }
});

test("the site's page is under 1 MB with gzip, and each of its parts is named by its hash", () => {
  const folder = folderWith({});
  folder.run('page --site www');
  const page = folder.read('www/index.html');
  expect(gzipSync(page).length).toBeLessThan(1e6);
  const parts = folder.files().filter((file) => file.endsWith('.bin'));
  expect(parts.map((file) => basename(file))).toEqual(
    String(page)
      .match(/letterdeck-\w+-\w+\.bin/g)
      .toSorted(),
  );
  for (const file of parts)
    expect(file).toContain(
      createHash('sha256').update(folder.read(file)).digest('hex').slice(0, 16),
    );
});

test.each([
  ['page --site www', 1, 'is not a letterdeck page'],
  ['page --site php', 1, 'is not a letterdeck page'],
  ['page www/index.html', 1, 'is not a letterdeck page'],
  ['page --site https://school.example/cards', 2, 'needs a folder on this computer'],
  ['page --site -', 2, 'needs a'],
  ['page --site www/index.html', 1, 'www/index.html'],
  ['page my.html --site new', 2, "can't be used with a file's name"],
  ['page --site=', 2, 'needs a'],
])('%s is refused, and writes nothing', (line, status, message) => {
  const theirs = '<title>Our school</title>';
  const folder = folderWith({ 'www/index.html': theirs, 'php/Index.php': theirs });
  expect(folder.run(line)).toMatchObject({ status, stderr: expect.stringContaining(message) });
  expect(folder.files().map((file) => String(folder.read(file)))).toEqual([theirs, theirs]);
});

test('the page is at most 18 MB, is plain ASCII, and tells nothing of where it was built', () => {
  expect(built.length).toBeLessThanOrEqual(18e6);
  expect(String(built).match(/[^\n\t -~].{0,20}/g)).toBeNull();
  expect(built.includes(join(ROOT, 'node_modules'))).toBe(false);
});

test('the page offers every built-in deck', () => {
  const products = JSON.parse(readFileSync(join(ROOT, 'src/page/products.json'), 'utf8'));
  expect(products.map(({ template }) => template)).toEqual(expect.arrayContaining(builtInDecks()));
});
