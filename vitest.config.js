import { defineConfig } from 'vitest/config';
import { slowFirst } from './test/support/slow-first.js';

export default defineConfig({
  test: {
    chaiConfig: { truncateThreshold: 300 },
    include: ['test/**/*.test.ts'],
    // Each has a command of its own: these need a browser, and those take minutes.
    exclude: ['test/page/**', 'test/limits/**'],
    // Files share what is loaded and compiled, which takes longer than most of their tests.
    isolate: false,
    // 'letterdeck' is the built package, which Node loads as it would for a user.
    server: { deps: { external: [/[\\/]dist[\\/]/] } },
    setupFiles: ['test/support/setup.ts'],
    // The main process only waits, so it needs no core of its own.
    maxWorkers: '100%',
    sequence: { sequencer: slowFirst(/(counting|same-pdf|flags|look-alikes|property)\.test/) },
    testTimeout: 120_000,
  },
});
