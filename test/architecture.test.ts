import { readFileSync, readdirSync } from 'node:fs';
import { join, posix } from 'node:path';
import { expect, test } from 'vitest';
import { ROOT } from './support/print.js';

const sources = readdirSync(join(ROOT, 'src'), { recursive: true, encoding: 'utf8' })
  .filter((file) => file.endsWith('.ts'))
  .map((file) => {
    const [name, text] = [
      file.replaceAll('\\', '/'),
      readFileSync(join(ROOT, 'src', file), 'utf8'),
    ];
    const imports = [...text.matchAll(/(?:from |import\()'([^']+)'/g)].map(([, target]) =>
      target.startsWith('.') ? posix.join(posix.dirname(name), target) : target,
    );
    return { name, text, imports };
  });
const importers = (pattern) =>
  sources
    .filter(({ imports }) => imports.some((target) => pattern.test(target)))
    .map(({ name }) => name);

test.each([
  ['deck', 'drawing|pieces|layout|output|files|cli'],
  ['drawing', 'pieces|layout|output|files|cli'],
  ['pieces', 'layout|output|files|cli'],
  ['layout', 'pieces|output|files|cli'],
  ['output', 'deck|pieces|files|cli'],
  ['files', 'pieces|layout|output|cli'],
])('%s imports nothing from %s', (layer, later) => {
  expect(sources.some(({ name }) => name.startsWith(`${layer}/`))).toBe(true);
  const offenders = importers(new RegExp(`^((${later})/|(render|preflight|index)\\.js)`));
  expect(offenders.filter((name) => name.startsWith(`${layer}/`))).toEqual([]);
});

test('only the edges touch files, and only output knows pdfkit', () => {
  expect(importers(/^node:fs/).filter((name) => !/^(cli|files|output)\//.test(name))).toEqual([]);
  expect(importers(/^pdfkit$/)).toEqual(['output/pdf.ts']);
});

test('no code below the command line names a game', () => {
  const naming = sources.filter(({ text }) => /['"](kidscrabble|alphabet.runner)['"]/i.test(text));
  expect(naming.map(({ name }) => name)).toEqual([]);
});
