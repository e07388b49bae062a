// Finds and reads deck files. The built-in decks are whatever lies in templates/.
import { readFileSync, readdirSync, statSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { withAssets } from '../assets.js';
import { withSlashes } from '../base/file-names.js';
import { fileFault } from '../base/findings.js';
import { nearest, series } from '../base/wording.js';
import { readDeck, type ReadOptions } from '../format/read.js';
import type { CheckedDeck } from '../format/schema.js';
import { checkFileSize } from '../import/bounds.js';
import { diskHost } from './disk-host.js';
import { causeOf, codeOf } from './file-errors.js';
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

/** A file of the user's own beats a built-in deck of its name, unless that is a game. */
export function deckPath(nameOrPath: string): string {
  if (!builtInDecks().includes(nameOrPath)) return nameOrPath;
  const isOwn =
    statSync(nameOrPath, { throwIfNoEntry: false })?.isFile() && !games().includes(nameOrPath);
  return isOwn ? nameOrPath : templatePath(nameOrPath);
}

export function templatePath(name: string): string {
  return join(TEMPLATES, `${name}.yaml`);
}

/** `uses` is told each file that the deck depends on, before it is read. */
export async function openDeck(
  nameOrPath: string,
  reading: ReadOptions,
  uses?: (path: string) => void,
): Promise<CheckedDeck> {
  const path = deckPath(nameOrPath);
  uses?.(path);
  const { deck } = await readDeck(readDeckFile(path), path, reading);
  return withFilesBeside(deck, path, reading, uses);
}

/**
 * Pictures and a font that a deck names are relative to its file; a font that a flag names, to the
 * working folder. A deck that has no file can name no picture on the disk.
 */
export function withFilesBeside(
  deck: CheckedDeck,
  file: string | undefined,
  { overrides = [], groups }: ReadOptions,
  uses?: (path: string) => void,
): Promise<CheckedDeck> {
  const folder = file === undefined ? undefined : resolve(dirname(file));
  const isOwn = !overrides.some(({ path }) => path[0] === 'font');
  const font = deck.font && isOwn ? resolve(folder ?? '', withSlashes(deck.font)) : deck.font;
  if (font) uses?.(font);
  return withAssets({ ...deck, font }, diskHost(folder, uses), groups);
}

export function readDeckFile(path: string): Uint8Array {
  try {
    const stats = statSync(path);
    if (stats.isCharacterDevice())
      throw fileFault(path, 'is not a file', 'name a deck file or a spreadsheet');
    checkFileSize(stats.size, { source: path });
    return readFileSync(path);
  } catch (error) {
    const code = codeOf(error);
    if (!code?.startsWith('E')) throw error;
    if (code === 'ENOENT')
      throw fileFault(path, 'there is no such file or built-in deck', suggestion(path));
    throw fileFault(
      path,
      `can't be read: ${causeOf(error)}`,
      'name a deck file or a spreadsheet that you can open',
    );
  }
}

function suggestion(path: string): string {
  const folder = dirname(path);
  const meant =
    nearest(path, builtInDecks()) ??
    nearest(
      path,
      filesIn(folder).map((file) => join(folder, file)),
    );
  return meant
    ? `did you mean ${meant}?`
    : `check the path, or use ${series(builtInDecks(), 'or')}`;
}
