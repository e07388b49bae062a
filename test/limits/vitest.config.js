import { join } from 'node:path';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    root: join(import.meta.dirname, '../..'),
    chaiConfig: { truncateThreshold: 300 },
    include: ['test/limits/*.test.ts'],
    server: { deps: { external: [/[\\/]dist[\\/]/] } },
    maxWorkers: '100%',
    testTimeout: 180_000,
  },
});
