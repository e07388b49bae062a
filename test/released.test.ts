// What a release did is frozen in fixtures/released, and every later build must do the same.
import { spawnSync } from 'node:child_process';
import { mkdirSync, readFileSync, readdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { folderWith } from './support/cli.js';
import { ROOT, fixture } from './support/print.js';

describe.each(readdirSync(fixture('released')))('release %s', (release) => {
  const read = (...path) => readFileSync(join(fixture('released'), release, ...path));
  const names = readdirSync(fixture(`released/${release}/decks`));
  const decks = Object.fromEntries(names.map((name) => [name, read('decks', name)]));
  const commands = JSON.parse(String(read('commands.json')));

  test.each(commands)('letterdeck $line', ({ line, ...released }) => {
    const folder = folderWith(decks);
    const { status, stdout } = folder.run(line);
    const files = folder.files().filter((file) => !names.includes(file));
    // Later releases may add fields to the JSON.
    expect({
      status,
      files,
      json: released.json && JSON.parse(stdout),
      stdout: /^%PDF-/.exec(stdout)?.[0] ?? stdout,
    }).toMatchObject(released);
  });

  test('a program still type-checks and runs', () => {
    const folder = folderWith({
      'package.json': '{ "type": "module" }',
      'program.ts': read('program.ts'),
    });
    mkdirSync(folder.path('node_modules'));
    symlinkSync(ROOT, folder.path('node_modules/letterdeck'), 'junction');
    const node = (...words) => {
      const run = spawnSync(process.execPath, words, { cwd: folder.path('.'), encoding: 'utf8' });
      return [run.status, run.stdout + run.stderr];
    };
    const tsc = join(ROOT, 'node_modules/typescript/bin/tsc');
    const strictly = ['--strict', '--module', 'nodenext', '--target', 'es2022'];
    expect(node(tsc, ...strictly, 'program.ts')).toEqual([0, '']);
    expect(node('program.js')).toEqual([0, '']);
  });
});
