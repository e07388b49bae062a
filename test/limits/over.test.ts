// What is over a limit is refused, in little memory.
import { expect, test } from 'vitest';
import { SMALL_HEAP, folderWith } from '../support/cli.js';
import { OVER_LIMITS } from '../support/over-limits.js';

test.each(OVER_LIMITS)(
  '%s is refused under a small heap, and the earlier file stays',
  (_, name, make, flags, message) => {
    const folder = folderWith({ [name]: make(), 'earlier.pdf': 'earlier' });
    const { status, stderr } = folder.run(`kit ${name} -o earlier.pdf ${flags}`, SMALL_HEAP);
    expect([status, stderr]).toEqual([1, expect.stringMatching(message)]);
    expect(String(folder.read('earlier.pdf'))).toBe('earlier');
  },
);
