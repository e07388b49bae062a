import { readFileSync, readdirSync } from 'node:fs';
import { join, posix } from 'node:path';
import { expect, test } from 'vitest';
import { ROOT } from './support/print.js';

const sources = readdirSync(join(ROOT, 'src'), { recursive: true, encoding: 'utf8' })
  .filter((file) => file.endsWith('.ts'))
  .map((file) => {
    const name = file.replaceAll('\\', '/');
    const text = readFileSync(join(ROOT, 'src', file), 'utf8');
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
  ['base', 'import|deck|drawing|pieces|layout|export|node|cli'],
  ['drawing', 'import|deck|pieces|layout|export|node|cli'],
  ['layout', 'import|pieces|export|node|cli'],
  ['export', 'import|deck|pieces|node|cli'],
  ['node', 'pieces|layout|export|cli'],
])('%s imports nothing from %s', (layer, later) => {
  expect(sources.some(({ name }) => name.startsWith(`${layer}/`))).toBe(true);
  const offenders = importers(new RegExp(`^((${later})/|(render|preflight|index)\\.js)`));
  expect(offenders.filter((name) => name.startsWith(`${layer}/`))).toEqual([]);
});

test('only the edges touch files, and only export knows pdfkit', () => {
  expect(importers(/^node:fs/).filter((name) => !/^(cli|node)\//.test(name))).toEqual([]);
  expect(importers(/^pdfkit$/)).toEqual(['export/pdf.ts']);
});

test('no code below the command line names a game', () => {
  const naming = sources.filter(({ text }) => /['"](kidscrabble|alphabet.runner)['"]/i.test(text));
  expect(naming.map(({ name }) => name)).toEqual([]);
});
