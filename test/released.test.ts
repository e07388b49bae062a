// fixtures/released holds decks that a release stored, and its manual's examples with what they gave.
import { spawnSync } from 'node:child_process';
import { mkdirSync, readFileSync, readdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { folderWith } from './support/cli.js';
import { ROOT, fixture } from './support/print.js';

describe.each(readdirSync(fixture('released')))('release %s', (release) => {
  const read = (...path) => readFileSync(join(fixture('released'), release, ...path));
  const filesIn = (folder) =>
    readdirSync(fixture(`released/${release}/${folder}`)).map((name) => [name, read(folder, name)]);

  test("its decks open whole, and its manual's commands give what they gave", () => {
    const folder = folderWith(Object.fromEntries(['decks', 'manual'].flatMap(filesIn)));
    for (const { line, ...released } of JSON.parse(String(read('commands.json')))) {
      const { status, stdout } = folder.run(line);
      expect([line, status]).toEqual([line, 0]);
      // Later releases may add fields to the JSON.
      const json = released.json && JSON.parse(stdout);
      expect({ line, stdout, json }).toMatchObject({ line, ...released });
    }
  });

  test("its manual's program still type-checks and runs", () => {
    const folder = folderWith({
      'package.json': '{ "type": "module" }',
      'program.ts': read('program.ts'),
    });
    mkdirSync(folder.path('node_modules'));
    symlinkSync(ROOT, folder.path('node_modules/letterdeck'), 'junction');
    symlinkSync(join(ROOT, 'node_modules/@types'), folder.path('node_modules/@types'), 'junction');
    const node = (...words) => {
      const run = spawnSync(process.execPath, words, { cwd: folder.path('.'), encoding: 'utf8' });
      return [run.status, run.stdout + run.stderr];
    };
    const tsc = join(ROOT, 'node_modules/typescript/bin/tsc');
    const strictly = ['--strict', '--module', 'nodenext', '--target', 'es2022', '--types', 'node'];
    expect(node(tsc, ...strictly, 'program.ts')).toEqual([0, '']);
    expect(node('program.js')).toEqual([0, '']);
    expect(String(folder.read('tiles.pdf'))).toMatch(/^%PDF-/);
  });
});
