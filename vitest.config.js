import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    chaiConfig: { truncateThreshold: 300 },
    include: ['test/**/*.test.ts'],
    setupFiles: ['test/support/setup.ts'],
    // The main process only waits, so it needs no core of its own.
    maxWorkers: '100%',
    testTimeout: 120_000,
  },
});
