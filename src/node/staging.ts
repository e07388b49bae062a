// Writes every file under a temporary name, and puts them in place only when all are whole.
import {
  accessSync,
  chmodSync,
  closeSync,
  constants,
  lstatSync,
  openSync,
  readlinkSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { fileError } from '../base/diagnostics.js';
import { errorCode, tryWriting, writeError } from './file-errors.js';
import { NewFolders } from './folders.js';

export interface OutputFile {
  readonly path: string;
  readonly bytes: Uint8Array;
}

interface Staged {
  /** As the user named it. */
  readonly path: string;
  /** Where its links lead. */
  readonly target: string;
  readonly temporary: string;
}

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/** Also removes `outdated`. A failure or Ctrl-C leaves the earlier files as they were, and nothing new. */
export async function writeAll(
  files: AsyncIterable<OutputFile> | Iterable<OutputFile>,
  outdated: readonly string[] = [],
): Promise<void> {
  for (const path of outdated) checkWritable(path);
  const folders = new NewFolders();
  const staged: Staged[] = [];
  const streams: OutputFile[] = [];
  const cleanUp = () => {
    for (const signal of SIGNALS) process.off(signal, onSignal);
    for (const { temporary } of staged) rmSync(temporary, { force: true });
    folders.removeEmpty();
  };
  const onSignal = (signal: NodeJS.Signals) => {
    cleanUp();
    process.kill(process.pid, signal);
  };
  const stage = ({ path, bytes }: OutputFile) => {
    folders.make(dirname(path));
    const earlier = statSync(path, { throwIfNoEntry: false });
    if (earlier?.isDirectory()) throw Object.assign(new Error(), { code: 'EISDIR' });
    // A pipe or a device is written to, not replaced.
    if (earlier && !earlier.isFile()) {
      streams.push({ path, bytes });
      return;
    }
    if (earlier) checkWritable(path);
    const target = linkTarget(path);
    const temporary = join(dirname(target), `.letterdeck-${process.pid}-${staged.length}.tmp`);
    writeFileSync(temporary, '');
    staged.push({ path, target, temporary });
    writeFileSync(temporary, bytes);
    if (earlier && earlier.mode !== statSync(temporary).mode) chmodSync(temporary, earlier.mode);
  };

  for (const signal of SIGNALS) process.on(signal, onSignal);
  try {
    for await (const file of files) tryWriting(file.path, () => stage(file));
    // Waiting for a pipe's reader must not hold up Ctrl-C.
    for (const { path, bytes } of streams) await writeThrough(path, bytes);
    swapIn(staged, outdated);
  } finally {
    cleanUp();
  }
}

/** Renaming would replace such a file without a word, and root may write to any. */
function checkWritable(path: string): void {
  try {
    accessSync(path, constants.W_OK);
    if (statSync(path).mode & 0o222) return;
  } catch {
    // It is not ours to write.
  }
  throw fileError('bad-file', path, 'is read-only', 'make it writable, or write somewhere else');
}

async function writeThrough(path: string, bytes: Uint8Array): Promise<void> {
  const { writeFile } = await import('node:fs/promises');
  try {
    await writeFile(path, bytes);
  } catch (error) {
    if (errorCode(error) !== 'EPIPE') throw writeError(path, error);
  }
}

/** A link may lead to a file that isn't there yet. */
function linkTarget(path: string): string {
  const isLink = lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink();
  return isLink ? linkTarget(resolve(realpathSync(dirname(path)), readlinkSync(path))) : path;
}

/** All or none: each earlier file is kept aside until the last new one is in place. */
function swapIn(staged: readonly Staged[], outdated: readonly string[]): void {
  const asides: string[] = [];
  const undoings: (() => void)[] = [];
  const setAside = (path: string) => {
    const aside = join(dirname(path), `.letterdeck-${process.pid}-${asides.length}.old`);
    renameSync(path, aside);
    asides.push(aside);
    undoings.push(() => renameSync(aside, path));
  };
  try {
    for (const path of outdated) tryWriting(path, () => setAside(path));
    for (const [at, { path, target, temporary }] of staged.entries()) {
      tryWriting(path, () => {
        // Nothing can fail after the last, so it is replaced in one step.
        if (at < staged.length - 1 && lstatSync(target, { throwIfNoEntry: false }))
          setAside(target);
        renameSync(temporary, target);
        undoings.push(() => rmSync(target));
      });
    }
  } catch (error) {
    for (const undo of undoings.toReversed()) undo();
    throw error;
  }
  for (const aside of asides) rmSync(aside, { force: true });
}

/** Writes a file that must not be there yet: whole, or not at all. */
export function writeNew(path: string, contents: string | Uint8Array, hint: string): void {
  const folders = new NewFolders();
  try {
    tryWriting(path, () => folders.make(dirname(path)));
    if (tryWriting(path, () => lstatSync(path, { throwIfNoEntry: false })))
      throw fileError('bad-file', path, 'is already there, and init never overwrites', hint);
    const file = tryWriting(path, () => openSync(path, 'wx'));
    try {
      writeFileSync(file, contents);
      closeSync(file);
    } catch (error) {
      rmSync(path, { force: true });
      throw writeError(path, error);
    }
  } finally {
    folders.removeEmpty();
  }
}
