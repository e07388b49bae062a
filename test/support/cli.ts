// Runs the built command in an empty folder of its own. `npm test` builds it first.
import { spawn, spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { MessageChannel, Worker, receiveMessageOnPort } from 'node:worker_threads';
import { onTestFinished } from 'vitest';
import { ROOT } from './print.js';

export const CLI = join(ROOT, 'dist/cli.js');

export const SMALL_HEAP = ['--max-old-space-size=256'];

const AS_TERMINAL =
  'process.stdin.isTTY = process.stderr.isTTY = true; process.stdin.setRawMode = () => process.stdin';

const PATIENCE_MS = 120_000;
let runner;

function startRunner() {
  const { port1: answers, port2: port } = new MessageChannel();
  const done = new Int32Array(new SharedArrayBuffer(4));
  const capture = join(tmpdir(), `letterdeck-stdout-${process.pid}`);
  const worker = new Worker(join(import.meta.dirname, 'cli-worker.js'), {
    workerData: { port, done, capture },
    transferList: [port],
    execArgv: [],
    // It has streams of its own in place of these, so they must not be piped.
    stdout: true,
    stderr: true,
  });
  worker.unref();
  return { worker, answers, done, capture };
}

/** In a thread, so that a test can wait for it as it would for a process. */
function runInThread(words, cwd) {
  const { worker, answers, done, capture } = (runner ??= startRunner());
  const home = process.cwd();
  process.chdir(cwd);
  Atomics.store(done, 0, 0);
  worker.postMessage(words, []);
  Atomics.wait(done, 0, 0, PATIENCE_MS);
  process.chdir(home);
  rmSync(capture, { force: true });
  const outcome = receiveMessageOnPort(answers)?.message ?? { error: new Error('it never ended') };
  if (!outcome.error) return { ...outcome, stdout: Buffer.from(outcome.stdout) };
  runner = undefined;
  void worker.terminate();
  throw outcome.error;
}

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
    /** With any `nodeFlags`, even none, it has a process of its own. */
    run(line, nodeFlags) {
      const words = wordsOf(line);
      const { status, stdout, stderr } = nodeFlags
        ? spawnSync(process.execPath, [...nodeFlags, CLI, ...words], { cwd, maxBuffer: 2 ** 26 })
        : runInThread(words, cwd);
      return {
        status,
        bytes: stdout,
        stdout: String(stdout).replaceAll(/(?<=\w)\\+(?=\w)/g, '/'),
        stderr: String(stderr),
      };
    },
    /** As if those keys were pressed at its questions. */
    onTerminal(line, input) {
      const words = ['--import', `data:text/javascript,${AS_TERMINAL}`, CLI, ...wordsOf(line)];
      const env = { ...process.env, NO_COLOR: '1' };
      const { status, stdout, stderr } = spawnSync(process.execPath, words, { cwd, env, input });
      return { status, stdout, stderr: String(stderr) };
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
