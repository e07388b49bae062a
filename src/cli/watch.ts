import { statSync } from 'node:fs';
import { setTimeout } from 'node:timers/promises';
import { coloured, printMessage, reportError } from './terminal.js';

const POLL_MS = 150;

/**
 * Builds until Ctrl-C. It polls the paths, which works the same on every system and with editors
 * that save by renaming; a watch on the file itself would be lost with the old file.
 */
export async function watch(
  build: (uses: (path: string) => void) => Promise<void>,
): Promise<never> {
  for (;;) {
    // Each file is noted before it is read, so a save during the build is not missed.
    const seen = new Map<string, string>();
    try {
      await build((path) => seen.set(path, stateOf(path)));
    } catch (error) {
      reportError(error);
    }
    printMessage(coloured('dim', 'Watching for changes. Press Ctrl-C to stop.'));

    const now = () => [...seen.keys()].map(stateOf).join();
    const built = [...seen.values()].join();
    // A change must hold still for one poll, so that a half-saved file isn't read.
    let earlier = built;
    let latest = built;
    while (latest === built || latest !== earlier) {
      await setTimeout(POLL_MS);
      earlier = latest;
      latest = now();
    }
  }
}

function stateOf(path: string): string {
  try {
    const { ino, size, mtimeMs, ctimeMs } = statSync(path);
    return `${ino} ${size} ${mtimeMs} ${ctimeMs}`;
  } catch {
    return 'missing';
  }
}
