import { expect, test } from 'vitest';
import { folderWith } from '../support/cli.js';
import { OVER_LIMITS } from '../support/over-limits.js';

const SMALL_HEAP = ['--max-old-space-size=256'];

test.each(OVER_LIMITS)(
  '%s is refused under a small heap, and the earlier file stays',
  (_, name, make, flags, message) => {
    const folder = folderWith({ [name]: make(), 'earlier.pdf': 'earlier' });
    const { status, stderr } = folder.run(`kit ${name} -o earlier.pdf ${flags}`, SMALL_HEAP);
    expect([status, stderr]).toEqual([1, expect.stringMatching(message)]);
    expect(String(folder.read('earlier.pdf'))).toBe('earlier');
  },
);

test('what is just within the limits is printed under the same heap', () => {
  const rows = Array.from({ length: 5000 }, (_, at) => (at === 0 ? 'é'.repeat(40) : `w${at}`));
  const folder = folderWith({
    'most.csv': `Our words\nletter,count\n${rows.map((face) => `${face},10`).join('\n')}\nTotal,50000`,
    'most.yaml': `letters:\n${rows.map((face) => `  - { letter: ${face}, count: 1, value: 2 }`).join('\n')}`,
  });
  expect(JSON.parse(folder.run('tiles most.csv --json', SMALL_HEAP).stdout).files).toMatchObject([
    { count: 50_000, pages: 569 },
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
