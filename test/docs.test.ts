// Holds what the manual says to the product. examples.test.ts runs its examples.
import { existsSync, readdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import * as api from 'letterdeck';
import { formatNumber } from '../src/base/format.js';
import { LIMITS } from '../src/base/limits.js';
import { COMMANDS, FLAG_KEYS, optionsOf } from '../src/cli/flags.js';
import { examplesOf } from '../src/cli/help.js';
import { settingsSchema } from '../src/engine/schema.js';
import { NAMED_SIZES } from '../src/settings/card-sizes.js';
import { keysInside } from '../src/settings/keys.js';
import { STOCKS } from '../src/settings/stock.js';
import { ALPHABET_CODES } from '../src/words/alphabets.js';
import { folderWith } from './support/cli.js';
import { MANUAL, PAGES, examplesIn, read } from './support/manual.js';
import { ROOT } from './support/print.js';
import { workbook } from './support/workbook.js';

const fenced = (page, language) => examplesIn(page).find(({ kind }) => kind === language).text;
const firstTable = (page, heading) =>
  /(^\|.*\n)+/m
    .exec(read(page).split(`${heading}\n`)[1])[0]
    .trim()
    .split('\n')
    .slice(2)
    .map((row) =>
      row
        .split('|')
        .slice(1, -1)
        .map((cell) => cell.trim().replaceAll('`', '')),
    );

const flagsIn = (text) => text.match(/(?<=(?:^|\s)--)[a-z][\w-]*/g) ?? [];

test('the manual is under 16,000 words', () => {
  const words = MANUAL.flatMap((page) => read(page).split(/[ \n]+/));
  expect(words.filter((word) => /[\p{L}\p{Nd}]/u.test(word)).length).toBeLessThan(16_000);
});

test('every flag that the manual mentions is one that a command has', () => {
  const known = new Set([
    'help',
    'help-all',
    ...COMMANDS.flatMap(optionsOf).map(({ name }) => name),
    ...FLAG_KEYS.flatMap(({ flag, shortFlag }) => [flag, `no-${flag}`, shortFlag]),
  ]);
  const unknown = PAGES.flatMap(examplesIn)
    .filter(({ kind, text }) => kind === 'inline' && /^--\w/.test(text))
    .flatMap(({ page, text }) => flagsIn(text).map((flag) => ({ page, flag })))
    .filter(({ flag }) => !known.has(flag));
  expect(unknown).toEqual([]);
});

test('the manual installs the package by its present version', () => {
  expect(read('docs/commands.md')).toContain(
    `letterdeck-${JSON.parse(read('package.json')).version}.tgz`,
  );
});

test.each(COMMANDS)('the examples in %s --help all run', (command) => {
  const folder = folderWith({ 'letters.xlsx': workbook({ Letters: [['Letter'], ['A'], ['B']] }) });
  for (const example of examplesOf(command))
    expect(folder.run(example.replace('letterdeck ', '')).status).toBe(0);
});

test('the game and the stock that the manual shows give what it says', () => {
  const folder = folderWith({
    'crossways.yaml': fenced('docs/recipes.md', 'yaml'),
    'grid.yaml': `letters: A B\n${fenced('docs/printing.md', 'yaml')}`,
  });
  expect(folder.run('kit crossways.yaml').stderr).toMatch(
    /100 tiles of 19 mm on 1 sheet[^]*a score pad[^]*15 × 15 squares/,
  );
  expect(folder.run('cards grid.yaml').stderr).toContain('85 × 54 mm');
});

test('the deck on the page of score sheets prints on one sheet, with no note', () => {
  const folder = folderWith({ 'birds.yaml': fenced('docs/score-sheets.md', 'yaml') });
  expect(folder.run('kit birds.yaml').stderr).toMatch(
    /^Bird count: a score pad for 3 players on 1 sheet of A4\nPrint/,
  );
});

test.each(['docs/recipes.md', 'docs/page.md'])(
  'whatever %s says to press is on the page',
  (page) => {
    const names = read(page).match(/(?<=\*\*)\w[^*]*(?=\*\*)/g);
    const built = read('dist/letterdeck.html');
    expect(names.length).toBeGreaterThan(10);
    expect(names.filter((name) => !new RegExp(`["\`]${name}["\`]`).test(built))).toEqual([]);
  },
);

test('the page on languages lists what there is', () => {
  const codesAfter = (words) =>
    read('docs/languages.md')
      .split(words)[1]
      .split('\n\n')[0]
      .match(/(?<=`)\w+(?=`)/g)
      .toSorted();
  const hasWords = (code) =>
    code === 'en' || existsSync(join(ROOT, `templates/languages/${code}.yaml`));
  expect(codesAfter('in their language:')).toEqual(ALPHABET_CODES.filter(hasWords));
  expect(codesAfter('only their letters:')).toEqual(
    ALPHABET_CODES.filter((code) => !hasWords(code)),
  );
  expect(read('README.md')).toContain(`${ALPHABET_CODES.length} alphabets`);
});

test('the manual gives every named size and stock as it is', () => {
  const written = (size) => size.replaceAll(' ', '').replace('×', 'x');
  const sizes = firstTable('docs/pieces.md', '## Cards').slice(0, -1);
  expect(Object.fromEntries(sizes.map(([name, size]) => [name, written(size)]))).toEqual(
    NAMED_SIZES,
  );
  const stocks = firstTable('docs/printing.md', '## Pre-cut stock').map(
    ([name, use, paper, size, grid, pitch]) => {
      const [columns, rows] = grid.split('×').map(Number);
      return [
        name,
        {
          paper: paper.toLowerCase(),
          size: written(size),
          columns,
          rows,
          pitch: written(pitch) || undefined,
          labels: use === 'Labels' || undefined,
        },
      ];
    },
  );
  expect(Object.fromEntries(stocks)).toEqual(STOCKS);
});

test('the reference lists every key with its flag, and no others', () => {
  const keys = ['letters', ...Object.keys(settingsSchema.shape)].flatMap((key) => {
    const inner = Object.keys(keysInside(settingsSchema.shape[key]) ?? {});
    return inner.length > 0 ? inner.map((name) => `${key}.${name}`) : key;
  });
  const flagFor = (key) =>
    FLAG_KEYS.filter(({ name }) => name === key)
      .flatMap(({ flag, shortFlag }) => [flag, shortFlag ?? []].flat())
      .map((flag) => `--${flag}`)
      .join(', ');
  const listed = firstTable('docs/deck-file.md', '## Keys').map(([key, flag]) => [key, flag]);
  expect(Object.fromEntries(listed)).toEqual(
    Object.fromEntries(keys.map((key) => [key, flagFor(key)])),
  );
});

test('the reference lists every command, every other flag and every export', () => {
  const names = (page, heading) =>
    firstTable(page, heading).map(([first]) => /[\w-]+/.exec(first)[0]);
  expect(names('docs/commands.md', '# Commands')).toEqual(COMMANDS);
  const keyless = COMMANDS.flatMap(optionsOf);
  const flags = firstTable('docs/commands.md', '## Flags').flatMap(([first]) => flagsIn(first));
  expect(new Set(flags)).toEqual(new Set(keyless.map(({ name }) => name)));
  expect(new Set(names('docs/api.md', '# API'))).toEqual(new Set(Object.keys(api)));
});

test('the reference states every limit in its own row, with its unit', () => {
  const places = {
    fileBytes: ['A deck file', '# MB;'],
    unpackedBytes: ['A deck file', '# MB unpacked'],
    archiveBytes: ['A deck file', '# MB in all'],
    rows: ['A table', '# rows'],
    columns: ['A table', '# columns'],
    sumNumber: ['Sums', 'up to #'],
    sumLines: ['Sums', '# lines'],
    workbookCells: ['A table', '# cells'],
    tags: ['A table', '# tags'],
    entries: ['YAML and JSON', '# keys and values'],
    nesting: ['YAML and JSON', '# levels'],
    aliases: ['YAML and JSON', '# aliases'],
    faceCharacters: ['A face', '# characters'],
    sideCharacters: ['A face', '# in a front'],
    nameCharacters: ['A title', '# characters'],
    pictureBytes: ['A picture', '# MB'],
    fontBytes: ['A font', '# MB'],
    megapixels: ['A picture', '# megapixels'],
    dots: ['A picture', '# dots'],
    pieces: ['A run', '# pieces'],
    sheets: ['A run', '# sheets'],
    players: ['Players, rounds and sets', '# each'],
    rounds: ['Players, rounds and sets', '# each'],
    sets: ['Players, rounds and sets', '# each'],
    categories: ['A score sheet', '# categories'],
    games: ['Bingo', '# games'],
    boxes: ['A design', '# boxes'],
    boxDepth: ['A design', '# deep'],
    filledBoxes: ['A design', '# on all'],
    repeats: ['A design', '# lines'],
    gates: ['Gates', '# a player'],
  };
  const rows = Object.fromEntries(firstTable('docs/deck-file.md', '## Limits'));
  expect(Object.keys(places).toSorted()).toEqual(Object.keys(LIMITS).toSorted());
  for (const [name, [row, phrase]] of Object.entries(places)) {
    const limit = formatNumber(name.endsWith('Bytes') ? LIMITS[name] / 2 ** 20 : LIMITS[name]);
    expect(` ${rows[row]}`).toContain(` ${phrase.replace('#', limit)}`);
  }
});

test('the gallery has no picture that the manual does not show', () => {
  const manual = MANUAL.map(read).join('');
  const pictures = readdirSync(join(ROOT, 'docs/gallery')).filter((file) => file.endsWith('.png'));
  expect(pictures.filter((file) => !manual.includes(`gallery/${file})`))).toEqual([]);
});

test('every link leads to a file, and to a heading that it has', () => {
  const anchorsOf = (page) =>
    (read(page).match(/(?<=^#+ ).+/gm) ?? []).map((heading) =>
      heading
        .toLowerCase()
        .replaceAll(/[^\w -]/g, '')
        .replaceAll(' ', '-'),
    );
  const broken = PAGES.flatMap((page) =>
    [...read(page).matchAll(/\]\(([^)#]*)#?([^)]*)\)/g)]
      .filter(([, file, heading]) => {
        const target = file ? join(dirname(page), file) : page;
        return !existsSync(join(ROOT, target)) || (heading && !anchorsOf(target).includes(heading));
      })
      .map(([link]) => `${page}: ${link}`),
  );
  expect(broken).toEqual([]);
});
