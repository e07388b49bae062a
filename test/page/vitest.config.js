import { join } from 'node:path';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    root: join(import.meta.dirname, '../..'),
    chaiConfig: { truncateThreshold: 300 },
    include: ['test/page/*.test.ts'],
    setupFiles: ['test/support/setup.ts'],
    // A browser and its workers keep a few cores busy.
    maxWorkers: '50%',
    testTimeout: 180_000,
    hookTimeout: 60_000,
    expect: { poll: { timeout: 30_000 } },
  },
});
