// Holds the source to docs/architecture.md. The linter refuses circles between files.
import { readFileSync, readdirSync } from 'node:fs';
import { builtinModules } from 'node:module';
import { join, posix } from 'node:path';
import { expect, test } from 'vitest';
import { ROOT } from './support/print.js';

const sources = readdirSync(join(ROOT, 'src'), { recursive: true, encoding: 'utf8' })
  .filter((file) => /\.tsx?$/.test(file))
  .map((file) => {
    const name = file.replaceAll('\\', '/');
    const text = readFileSync(join(ROOT, 'src', file), 'utf8');
    const code = text.replaceAll(/\/\*[^]*?\*\/|^\s*\/\/.*/gm, '');
    const imports = [...code.matchAll(/(?:from |import ?\(?)'([^']+)'/g)].map(([, target]) =>
      target.startsWith('.') ? `./${posix.join(posix.dirname(name), target)}` : target,
    );
    return { name, code, imports };
  });
const partOf = (path) => path.replace(/^\.\//, '').replace(/\/.*|\.[jt]s$/, '');
const namesOf = (some) => some.map(({ name }) => name);
const core = sources.filter(({ name }) => !['node', 'cli', 'api', 'page'].includes(partOf(name)));

/** What each folder may import, besides itself and base. */
const ALLOWED = {
  base: [],
  words: [],
  lists: [],
  settings: ['words'],
  deck: ['lists', 'settings', 'words'],
  drawing: [],
  type: ['drawing'],
  pictures: ['words'],
  theme: ['drawing', 'type', 'words'],
  boxes: ['drawing', 'type', 'theme'],
  pieces: ['settings', 'deck', 'words', 'drawing', 'type', 'theme', 'boxes'],
  layout: ['settings', 'drawing', 'type', 'theme', 'boxes'],
  export: ['drawing', 'type', 'layout'],
  // prettier-ignore
  engine: ['lists', 'words', 'settings', 'deck', 'drawing', 'type', 'pictures', 'theme', 'pieces', 'layout'],
};

test.each(Object.entries(ALLOWED))('%s imports only base and %j', (folder, allowed) => {
  const own = sources.filter(({ name }) => partOf(name) === folder);
  const imported = own.flatMap(({ imports }) => imports.filter((one) => one.startsWith('./')));
  const others = new Set(imported.map(partOf).filter((part) => ![folder, 'base'].includes(part)));
  expect(own).not.toEqual([]);
  expect(others).toEqual(new Set(allowed));
});

test('the hosts take the core through its doors', () => {
  const isDoor = /^\.\/(base|export|node)\/|^\.\/engine\/(index|yaml)\.js$/;
  const others = sources
    .filter((source) => !core.includes(source))
    .flatMap(({ name, imports }) =>
      imports
        .filter((one) => one.startsWith('./') && partOf(one) !== partOf(name) && !isDoor.test(one))
        .map((one) => `${name} imports ${one}`),
    );
  expect(others).toEqual([]);
});

test("nothing outside pieces/ imports a piece's own folder", () => {
  const others = sources
    .filter(({ name }) => partOf(name) !== 'pieces')
    .flatMap(({ name, imports }) =>
      imports
        .filter((one) => /^\.\/pieces\/(?!(index|piece)\.js$)/.test(one))
        .map((one) => `${name} imports ${one}`),
    );
  expect(others).toEqual([]);
});

test('every file is in a folder', () => {
  expect(namesOf(sources).filter((name) => !name.includes('/'))).toEqual([]);
});

test('no host compares or searches the text of a diagnostic', () => {
  const reading =
    /\b(message|hints?)\b[?.\][\d]*(\.(includes|match|startsWith|endsWith|search)\b| [!=]==? ['"`])|\.(test|exec)\([\w.?]*\b(message|hint)\)/;
  const hosts = sources.filter(({ name }) => ['cli', 'api', 'page'].includes(partOf(name)));
  expect(namesOf(hosts.filter(({ code }) => reading.test(code)))).toEqual([]);
});

test('the core has nothing of Node in it, and imports nothing that has', () => {
  const isNode = (target) =>
    /^node:|^\.\/(node|cli|api)\//.test(target) || builtinModules.includes(target);
  const globals = /\b(Buffer|process|setImmediate|require|__dirname|import\.meta)\b/;
  expect(core.length).toBeGreaterThan(50);
  expect(namesOf(core.filter(({ imports }) => imports.some(isNode)))).toEqual([]);
  expect(namesOf(core.filter(({ code }) => globals.test(code)))).toEqual([]);
});

test('the page has nothing of Node in it, and only its worker draws or reads', () => {
  const page = sources.filter(({ name }) => partOf(name) === 'page');
  const importing = (pattern, some) =>
    namesOf(some.filter(({ code }) => pattern.test(code.replaceAll(/^import type .*/gm, ''))));
  const outsideWorker = page.filter(({ name }) => !name.startsWith('page/worker/'));
  expect(importing(/'(node:|[./]+\/(node|cli)\/)/, page)).toEqual([]);
  expect(
    importing(
      /'[./]+\/(worker|lists|settings|deck|engine|drawing|type|pictures|theme|boxes|pieces|layout|export)\//,
      outsideWorker,
    ),
  ).toEqual([]);
  expect(
    namesOf(core.filter(({ imports }) => imports.some((one) => one.startsWith('./page/')))),
  ).toEqual([]);
});

test('only the PDF exporter knows pdfkit', () => {
  const importers = sources.filter(({ imports }) => imports.includes('pdfkit'));
  expect(namesOf(importers)).toEqual(['export/pdf.ts']);
});

test('no message of the core names a flag', () => {
  // A switch's help names its opposite, and a host with no commands leaves out a tip's.
  const naming = core.filter(({ code }) =>
    /[ '`]--(?!no-)[a-z]/.test(code.replaceAll(/examples: \[[^\]]*\]|command: `[^`]*`/g, '')),
  );
  expect(namesOf(naming)).toEqual([]);
});

test('what every run loads is ASCII, which Node reads sooner', () => {
  // The bundler escapes all but the text of a tagged template.
  for (const file of ['cli.js', 'run.js', 'chunk-core.js'])
    expect(readFileSync(join(ROOT, 'dist', file), 'utf8').match(/.{0,20}\P{ASCII}/gu)).toBeNull();
});

test('what every run loads imports no package, as each takes long to load', () => {
  for (const file of ['cli.js', 'run.js', 'chunk-core.js'])
    expect(
      readFileSync(join(ROOT, 'dist', file), 'utf8').match(/from"(?!\.|node:)[\w@/.-]+"/g),
    ).toBeNull();
});

test('no code names a game', () => {
  const naming = sources.filter(({ code }) => /['"](kidscrabble|alphabet.runner)['"]/i.test(code));
  expect(namesOf(naming)).toEqual([]);
});
