// Builds dist/, unless it is up to date.
import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { keepUpToDate } from './up-to-date.js';

const root = join(import.meta.dirname, '..');

/** All that the build reads. */
const inputs = [
  'data',
  'scripts',
  'src',
  'templates',
  'LICENSE',
  'package.json',
  'package-lock.json',
  'rolldown.config.js',
  'tsconfig.json',
  // What npm has installed, which lags behind the lock file until the next `npm ci`.
  'node_modules/.package-lock.json',
];

await keepUpToDate({ root, inputs, output: 'dist' }, async () => {
  await import('../rolldown.config.js');
  const tsc = join(root, 'node_modules/typescript/bin/tsc');
  const { status } = spawnSync(process.execPath, [tsc], { cwd: root, stdio: 'inherit' });
  if (status !== 0) process.exit(status ?? 1);
});
