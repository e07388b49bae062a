import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    chaiConfig: { truncateThreshold: 300 },
    include: ['test/**/*.test.ts'],
    // Those need a browser, and have a command of their own.
    exclude: ['test/page/**'],
    setupFiles: ['test/support/setup.ts'],
    // The main process only waits, so it needs no core of its own.
    maxWorkers: '100%',
    testTimeout: 120_000,
  },
});
