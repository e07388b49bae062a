// What is just within the limits is printed, in little memory.
import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { PNG } from 'pngjs';
import { expect, test } from 'vitest';
import { CLI, SMALL_HEAP, folderWith } from '../support/cli.js';
import { GROWING } from '../support/growing.js';
import { ROOT, pdfOf, picturesOf } from '../support/print.js';

test('what is just within the limits is printed under the same heap', () => {
  const rows = Array.from({ length: 5000 }, (_, at) => (at === 0 ? 'é'.repeat(40) : `w${at}`));
  const folder = folderWith({
    'most.csv': `Our words\nletter,count\n${rows.map((face) => `${face},10`).join('\n')}\nTotal,50000`,
    'most.yaml': `letters:\n${rows.map((face) => `  - { letter: ${face}, count: 1, value: 2 }`).join('\n')}`,
  });
  expect(JSON.parse(folder.run('tiles most.csv --json', SMALL_HEAP).stdout).files).toMatchObject([
    { count: 50_000, pages: 625 },
  ]);
  expect(
    JSON.parse(folder.run('tiles most.yaml --json --dry-run', SMALL_HEAP).stdout).files,
  ).toMatchObject([{ count: 5000 }]);
});

test('wrapped phrases in outline take no more memory than solid ones', () => {
  const rows = Array.from({ length: 1500 }, (_, at) => `we can see number ${at} by the green door`);
  const folder = folderWith({ 'phrases.csv': `Word\n${rows.join('\n')}` });
  const line = 'cards phrases.csv --card-size 90x130mm --ink low --dry-run';
  expect(folder.run(line, ['--max-old-space-size=64']).status).toBe(0);
});

test.each(GROWING)('%s is printed under a small heap', (_, make, command) => {
  const [name, content] = make();
  const { status, stdout } = folderWith({ [name]: content }).run(
    `${command} ${name} --json`,
    SMALL_HEAP,
  );
  expect(status).toBe(0);
  expect(JSON.parse(stdout).files[0].pages).toBeGreaterThan(5);
});

test('a page at 1200 dpi takes less memory than its own pixels', () => {
  const folder = folderWith();
  const words = [
    '-r',
    join(ROOT, 'test/bench/peak-memory.cjs'),
    CLI,
    'tiles',
    '--format',
    'png',
    '--dpi',
    '1200',
  ];
  const { status, output } = spawnSync(process.execPath, words, {
    cwd: folder.path('.'),
    stdio: ['ignore', 'pipe', 'pipe', 'pipe'],
  });
  const png = folder.read('out/kidscrabble/tiles-1.png');
  const [width, height] = [16, 20].map((at) => png.readUInt32BE(at));
  expect([status, width, height]).toEqual([0, 9921, 14031]);
  expect(Number(output[3]) * 1024).toBeLessThan(width * height * 3);
});

test('a picture that is drawn in bands has no seam', async () => {
  const folder = folderWith();
  folder.run('rules kidscrabble --format png --dpi 400');
  const { data } = PNG.sync.read(folder.read('out/kidscrabble/rules-1.png'));
  const [whole] = await picturesOf(await pdfOf('kidscrabble', 'rules'), 400);
  expect(data.length).toBe(whole.data.length);
  expect(data.findIndex((byte, at) => Math.abs(byte - whole.data[at]) > 8)).toBe(-1);
});
