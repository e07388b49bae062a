import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { defineConfig } from 'vitest/config';
import { slowFirst } from '../support/slow-first.js';

export default defineConfig({
  test: {
    root: join(import.meta.dirname, '../..'),
    chaiConfig: { truncateThreshold: 300 },
    include: ['test/page/*.test.ts'],
    server: { deps: { external: [/[\\/]dist[\\/]/] } },
    setupFiles: ['test/support/setup.ts'],
    // Files share a browser, and the command that they compare it with.
    isolate: false,
    // One more than there are cores, as each spends part of its time waiting.
    maxWorkers: availableParallelism() + 1,
    sequence: { sequencer: slowFirst(/engines\.test/) },
    testTimeout: 180_000,
    hookTimeout: 60_000,
    expect: { poll: { timeout: 30_000 } },
  },
});
