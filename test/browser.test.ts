// Bundles the core as a web page would, and runs it with Node's own globals taken away.
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'rolldown';
import { expect, test } from 'vitest';
import { loadDeck, renderSvg } from 'letterdeck';
import { folderWith } from './support/cli.js';
import { ROOT, fixture, pdfOf, picturesOf } from './support/print.js';
import { workbook } from './support/workbook.js';

const from = (file) => JSON.stringify(join(ROOT, 'src', file));
const CORE = `
  export { load, print } from ${from('engine/index.ts')};
  export { toPdf } from ${from('export/pdf.ts')};
  export { toSvg } from ${from('export/svg.ts')};
`;

const PAGE = `
  import { readFileSync, writeFileSync } from 'node:fs';
  const [root, ...decks] = process.argv.slice(2);
  const bytesOf = (path) => new Uint8Array(readFileSync(path));
  const world = {
    builtInFont: (name, file) => bytesOf([root, 'node_modules', name, file].join('/')),
    builtInFile: async (file) => bytesOf([root, 'templates', file].join('/')),
  };
  for (const name of ['Buffer', 'process', 'global', 'setImmediate']) delete globalThis[name];

  const { load, print, toPdf, toSvg } = await import('./core.mjs');
  for (const [at, file] of decks.entries()) {
    const deck = await load({ name: file, contents: bytesOf(file) }, world);
    const document = await print([{ deck }]);
    writeFileSync(at + '.pdf', await toPdf(document));
    writeFileSync(at + '.svg', await toSvg(document.pages[0]));
  }
`;

test('the core bundles for a browser with no shim, and prints the same pages there', async () => {
  const folder = folderWith({
    'entry.js': CORE,
    'page.mjs': PAGE,
    'letters.xlsx': workbook({
      Letters: [
        ['Letter', 'Count'],
        ['A', 2],
        ['É', 1],
      ],
    }),
  });
  const warnings = [];
  const { output } = await build({
    input: folder.path('entry.js'),
    platform: 'browser',
    output: { file: folder.path('core.mjs'), codeSplitting: false },
    onwarn: ({ message }) => warnings.push(message),
  });
  expect(warnings).toEqual([]);
  expect(
    output
      .flatMap(({ imports, dynamicImports }) => [...imports, ...dynamicImports])
      .filter((name) => name !== 'core.mjs'),
  ).toEqual([]);
  expect(readFileSync(folder.path('core.mjs'), 'utf8')).not.toMatch(/["']node:\w+/);

  // One deck for each reader.
  const decks = [
    join(ROOT, 'templates/kidscrabble.yaml'),
    folder.path('letters.xlsx'),
    fixture('tables/unicode-text.txt'),
    fixture('tables/nested-map.json'),
  ];
  const run = spawnSync(process.execPath, ['page.mjs', ROOT, ...decks], {
    cwd: folder.path('.'),
    encoding: 'utf8',
  });
  expect([run.status, run.stderr]).toEqual([0, '']);
  for (const [at, deck] of decks.entries()) {
    const pixelsOf = async (pdf) =>
      Buffer.concat((await picturesOf(pdf, 40)).map(({ data }) => data));
    expect(String(folder.read(`${at}.svg`))).toBe((await renderSvg(await loadDeck(deck)))[0]);
    const inBrowser = await pixelsOf(folder.read(`${at}.pdf`));
    expect([deck, inBrowser.equals(await pixelsOf(await pdfOf(deck)))]).toEqual([deck, true]);
  }
});
