// Finds and reads deck files. The built-in decks are whatever lies in templates/.
import { existsSync, readFileSync, readdirSync, statSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { fileError } from '../base/diagnostics.js';
import { ZIP_FILE } from '../base/file-names.js';
import { didYouMean, formatList } from '../base/format.js';
import { checkArchiveSize, checkFileSize } from '../base/limits.js';
import { load, type ReadOptions } from '../engine/index.js';
import { diskWorld } from './disk-world.js';
import { errorCode, errorReason } from './file-errors.js';
import { filesIn } from './folders.js';
import { PACKAGE_ROOT } from './package-root.js';

export const TEMPLATES = join(PACKAGE_ROOT, 'templates');

export function builtInDecks(): string[] {
  const templates = readdirSync(TEMPLATES).filter((file) => file.endsWith('.yaml'));
  return templates.map((file) => basename(file, '.yaml')).toSorted();
}

/** The built-in decks that have rules, and any `section`. They are printed when no deck is named. */
export function games(section = 'rules'): string[] {
  return builtInDecks().filter((name) => {
    // Told from the text of our own files, which spares parsing those that aren't wanted.
    const text = readFileSync(templatePath(name), 'utf8');
    return text.includes('\nrules:') && text.includes(`\n${section}:`);
  });
}

/** A file of the user's own beats a built-in deck of its name. */
export function deckPath(nameOrPath: string): string {
  const isBuiltIn =
    builtInDecks().includes(nameOrPath) &&
    !statSync(nameOrPath, { throwIfNoEntry: false })?.isFile();
  return isBuiltIn ? templatePath(nameOrPath) : nameOrPath;
}

export function templatePath(name: string): string {
  return join(TEMPLATES, `${name}.yaml`);
}

/** `uses` is told each file that the deck depends on, before it is read. */
export function loadFile(nameOrPath: string, options: ReadOptions, uses?: (path: string) => void) {
  const name = deckPath(nameOrPath);
  uses?.(name);
  // Our own files need no decoder, which takes a tenth of a short run to load.
  const isBuiltIn = name === templatePath(basename(name, '.yaml')) && existsSync(name);
  const contents = isBuiltIn ? readFileSync(name, 'utf8') : readDeckFile(name);
  return load({ name, contents }, diskWorld({ folder: dirname(name), uses }), options);
}

export function readDeckFile(path: string): Uint8Array {
  try {
    const stats = statSync(path);
    if (stats.isCharacterDevice())
      throw fileError('bad-file', path, 'is not a file', 'name a deck file or a spreadsheet');
    (ZIP_FILE.test(path) ? checkArchiveSize : checkFileSize)(stats.size, { source: path });
    return readFileSync(path);
  } catch (error) {
    const code = errorCode(error);
    if (!code?.startsWith('E')) throw error;
    if (code === 'ENOENT') {
      const hint = suggestion(path);
      throw fileError('not-found', path, 'there is no such file or built-in deck', hint);
    }
    const hint = 'name a deck file or a spreadsheet that you can open';
    throw fileError('bad-file', path, `can't be read: ${errorReason(error)}`, hint);
  }
}

function suggestion(path: string): string {
  const folder = dirname(path);
  const neighbours = filesIn(folder).map((file) => join(folder, file));
  const otherwise = `check the path, or use ${formatList(builtInDecks(), 'or')}`;
  return didYouMean(path, builtInDecks(), didYouMean(path, neighbours, otherwise));
}
