// Runs and times whole processes.
import { spawnSync } from 'node:child_process';
import { mkdirSync, readdirSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { sum } from 'd3-array';

export const ROOT = join(import.meta.dirname, '../..');
export const CLI = join(ROOT, 'dist/cli.js');

// Extra certificates add a fixed cost to every start of Node, which would flatter the ratios.
const { NODE_EXTRA_CA_CERTS: _, ...env } = process.env;

export const node = (...words) => [
  process.execPath,
  '-r',
  join(import.meta.dirname, 'peak-memory.cjs'),
  ...words,
];

/** Gives its time, its peak memory if it is a `node`, and the bytes that it wrote into `out`. */
export function timeProcess([program, ...words], cwd) {
  const out = join(cwd, 'out');
  rmSync(out, { recursive: true, force: true });
  mkdirSync(out);
  const start = performance.now();
  const run = spawnSync(program, words, { cwd, env, stdio: ['ignore', 'pipe', 'pipe', 'pipe'] });
  const elapsed = performance.now() - start;
  if (run.status !== 0)
    throw new Error(`${program} ${words.join(' ')} failed: ${String(run.error ?? run.stderr)}`);
  const written = readdirSync(out, { recursive: true }).map((name) => statSync(join(out, name)));
  return {
    // A work that times itself says so on its standard output.
    ms: Number(/^([\d.]+) ms$/m.exec(String(run.stdout))?.[1] ?? elapsed),
    memory: Number(String(run.output[3])) * 1024 || undefined,
    bytes: sum(written, (one) => (one.isFile() ? one.size : 0)),
  };
}
