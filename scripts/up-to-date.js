// Spares a build whose result is there already. It goes by contents, as a checkout or a copy changes dates.
import { createHash } from 'node:crypto';
import { existsSync, readFileSync, readdirSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join, relative } from 'node:path';

const STAMP = '.built-from';

function filesAt(path) {
  const found = statSync(path, { throwIfNoEntry: false });
  if (!found?.isDirectory()) return found ? [path] : [];
  const names = readdirSync(path).toSorted();
  return names.flatMap((name) => filesAt(join(path, name)));
}

/** Of the names and bytes of all the files at those paths. */
function hashOf(root, paths) {
  const hash = createHash('sha256');
  for (const file of paths.flatMap((path) => filesAt(join(root, path)))) {
    if (file.endsWith(STAMP)) continue;
    const bytes = readFileSync(file);
    hash.update(`${relative(root, file)}\0${bytes.length}\0`).update(bytes);
  }
  return hash.digest('hex');
}

/**
 * Calls `build`, unless the folder `output` is just as a finished build of these `inputs` left it.
 * Both are paths in `root`, and an input is a file or a folder.
 */
export async function keepUpToDate({ root, inputs, output }, build) {
  const stamp = join(root, output, STAMP);
  const source = hashOf(root, inputs);
  const state = () => `${source} ${hashOf(root, [output])}\n`;
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === state()) return;
  rmSync(stamp, { force: true });
  await build();
  // A file that was saved meanwhile may have been read before that, or after.
  if (hashOf(root, inputs) === source) writeFileSync(stamp, state());
}
