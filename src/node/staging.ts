// Writes every file under a temporary name, and renames them only when all are whole.
import { mkdirSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileFault } from '../base/findings.js';
import { causeOf } from './file-errors.js';

export interface OutputFile {
  readonly path: string;
  readonly bytes: Uint8Array;
}

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/** A failure or Ctrl-C leaves the earlier files as they were, and no temporary ones. */
export async function writeAll(files: AsyncIterable<OutputFile>): Promise<void> {
  const staged: { path: string; temporary: string }[] = [];
  const cleanUp = () => {
    for (const signal of SIGNALS) process.off(signal, onSignal);
    for (const { temporary } of staged) rmSync(temporary, { force: true });
  };
  const onSignal = (signal: NodeJS.Signals) => {
    cleanUp();
    process.kill(process.pid, signal);
  };
  for (const signal of SIGNALS) process.on(signal, onSignal);
  try {
    for await (const { path, bytes } of files) {
      const temporary = join(dirname(path), `.letterdeck-${process.pid}-${staged.length}.tmp`);
      attempt(path, () => {
        makeFolder(dirname(path));
        if (statSync(path, { throwIfNoEntry: false })?.isDirectory())
          throw Object.assign(new Error(), { code: 'EISDIR' });
        writeFileSync(temporary, '');
        staged.push({ path, temporary });
        writeFileSync(temporary, bytes);
      });
    }
    for (const { path, temporary } of staged) attempt(path, () => renameSync(temporary, path));
  } finally {
    cleanUp();
  }
}

/** Node's own recursive mkdir never returns where a parent exists yet refuses new folders. */
export function makeFolder(folder: string): void {
  if (statSync(folder, { throwIfNoEntry: false })?.isDirectory()) return;
  if (dirname(folder) !== folder) makeFolder(dirname(folder));
  try {
    mkdirSync(folder);
  } catch (error) {
    // Another run may have just made it.
    if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory()) throw error;
  }
}

function attempt(path: string, write: () => void): void {
  try {
    write();
  } catch (error) {
    throw fileFault(
      path,
      `can't be written: ${causeOf(error)}`,
      'close it if it is open, or choose another place with -o',
    );
  }
}
