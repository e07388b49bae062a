// Runs the built command in an empty folder of its own. `npm test` builds it first.
import { spawn, spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { onTestFinished } from 'vitest';
import { ROOT } from './print.js';

export const CLI = join(ROOT, 'dist/cli.js');

export function folderWith(files = {}) {
  const cwd = mkdtempSync(join(tmpdir(), 'letterdeck-'));
  onTestFinished(() => rmSync(cwd, { recursive: true, force: true }));
  const path = (name) => join(cwd, name);
  const write = (name, content) => {
    mkdirSync(dirname(path(name)), { recursive: true });
    writeFileSync(path(name), content);
  };
  for (const [name, content] of Object.entries(files)) write(name, content);
  const wordsOf = (line) =>
    Array.isArray(line)
      ? line
      : (line.match(/"[^"]*"|\S+/g) ?? []).map((word) => word.replace(/^"(.*)"$/, '$1'));
  return {
    path,
    write,
    read: (name) => readFileSync(path(name)),
    files: () =>
      readdirSync(cwd, { recursive: true, withFileTypes: true })
        .filter((entry) => entry.isFile())
        .map((entry) =>
          join(entry.parentPath, entry.name)
            .slice(cwd.length + 1)
            .replaceAll('\\', '/'),
        )
        .toSorted(),
    run(line, nodeFlags = []) {
      const { status, stdout, stderr } = spawnSync(
        process.execPath,
        [...nodeFlags, CLI, ...wordsOf(line)],
        { cwd, maxBuffer: 2 ** 26 },
      );
      return {
        status,
        bytes: stdout,
        stdout: String(stdout).replaceAll(/(?<=\w)\\+(?=\w)/g, '/'),
        stderr: String(stderr),
      };
    },
    /** Runs a line of shell in which `letterdeck` is the command. */
    shell(script) {
      const command = 'letterdeck() { "$NODE" "$CLI" "$@"; }';
      const env = { ...process.env, NODE: process.execPath, CLI };
      return spawnSync('sh', ['-c', `${command}; ${script}`], { cwd, env, encoding: 'utf8' });
    },
    start(line) {
      const child = spawn(process.execPath, [CLI, ...wordsOf(line)], { cwd });
      const running = {
        child,
        stderr: '',
        closed: new Promise((done) =>
          child.on('close', (status, signal) => done({ status, signal })),
        ),
      };
      child.stderr.on('data', (text) => (running.stderr += text));
      onTestFinished(() => void child.kill());
      return running;
    },
  };
}
