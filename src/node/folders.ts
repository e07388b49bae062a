import { mkdirSync, readdirSync, rmdirSync, statSync } from 'node:fs';
import { dirname, isAbsolute, relative, sep } from 'node:path';

/** Makes folders, and remembers them so that a run that fails can take them away again. */
export class NewFolders {
  readonly #made: string[] = [];

  /** Node's own recursive mkdir never returns where a parent exists yet refuses new folders. */
  make(folder: string): void {
    if (isFolder(folder)) return;
    if (dirname(folder) !== folder) this.make(dirname(folder));
    try {
      mkdirSync(folder);
      this.#made.push(folder);
    } catch (error) {
      // Another run may have just made it.
      if (!isFolder(folder)) throw error;
    }
  }

  removeEmpty(): void {
    for (const folder of this.#made.toReversed()) {
      try {
        rmdirSync(folder);
      } catch {
        // It holds what was written.
      }
    }
  }
}

function isFolder(path: string): boolean {
  return statSync(path, { throwIfNoEntry: false })?.isDirectory() ?? false;
}

export function isWithin(folder: string, path: string): boolean {
  const steps = relative(folder, path);
  return steps.split(sep)[0] !== '..' && !isAbsolute(steps);
}

export function filesIn(folder: string): string[] {
  try {
    return readdirSync(folder);
  } catch {
    return [];
  }
}
