import { expect, test } from 'vitest';
import { folderWith } from '../support/cli.js';

const FILES = { 'quiz.csv': 'Front,Back\nhund,dog\nkatze,cat\n' };

// Each has what is said to go, and the same line without it must then print.
test.each([
  ['--start 3', '--start 3', 'is only for pre-cut sheets'],
  ['--stock avery-5371 --start 11', '--start 11', 'from 1 to 10'],
  ['--cutter silhouette --stock avery-5371', '--stock avery-5371', 'cut already'],
  ['--cutter silhouette --backs fold', '--backs fold', 'folded sheet'],
  ['--cutter silhouette --margin 20mm', '--margin 20mm', '15.9 mm from the edges'],
  ['--cutter silhouette --singles', '--singles', 'does its own cutting'],
  ['--cutter silhouette --card-size 190x250mm', '--cutter silhouette', 'that a Silhouette can cut'],
  ['--cutter cricut --backs duplex', '--backs duplex', 'one side only'],
  ['--cutter cricut --backs manual', '--backs manual', 'one side only'],
  ['--cutter cricut --bleed 2mm', '--bleed 2mm', 'a bleed of its own'],
  ['--cutter cricut --gap 0.2mm', '--gap 0.2mm', '0.5 mm between pieces'],
  ['--cutter cricut --landscape', '--landscape', 'on the paper itself'],
  ['--cutter cricut --paper a3', '--paper a3', 'A4 and Letter'],
])('%s is refused, and prints without %s', (flags, dropped, reason) => {
  const folder = folderWith({});
  const line = `cards --letters a,b --dry-run ${flags}`;
  const { status, stderr } = folder.run(line);
  expect(status).toBeGreaterThan(0);
  expect(stderr).toContain(reason);
  expect(stderr).toContain(dropped.split(' ')[0]);
  expect(folder.run(line.replace(` ${dropped}`, '')).status).toBe(0);
});

test("a Cricut never drops a list's own backs unasked", () => {
  const folder = folderWith(FILES);
  expect(folder.run('cards quiz.csv --cutter cricut --dry-run').stderr).toContain(
    'use --backs none',
  );
  expect(folder.run('cards quiz.csv --cutter cricut --dry-run --backs none').status).toBe(0);
});

test('a tray that is too large is offered no margin that would add spare tiles to it', () => {
  const folder = folderWith({ 'big.yaml': 'letters: a b c\ntiles: { each: 100, size: 24mm }' });
  const { stderr } = folder.run('box big.yaml --dry-run');
  expect(stderr).toContain('--paper larger');
  expect(stderr).not.toContain('--margin');
  expect(folder.run('box big.yaml --dry-run --paper a3').status).toBe(0);
});
