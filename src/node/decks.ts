// Finds and reads deck files. The built-in decks are whatever lies in templates/.
import { readFileSync, readdirSync, statSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { fileFault } from '../base/findings.js';
import { nearest, series } from '../base/wording.js';
import { readDeck, type ReadOptions } from '../format/read.js';
import type { CheckedDeck } from '../format/schema.js';
import { checkFileSize } from '../import/bounds.js';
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

function templatePath(name: string): string {
  return join(TEMPLATES, `${name}.yaml`);
}

export async function openDeck(nameOrPath: string, reading: ReadOptions): Promise<CheckedDeck> {
  const path = deckPath(nameOrPath);
  const { deck } = await readDeck(readDeckFile(path), path, reading);
  return withFontBeside(deck, path, reading);
}

/** A font named in a deck is relative to the deck; one named by a flag, to the working folder. */
export function withFontBeside(
  deck: CheckedDeck,
  file: string,
  { overrides = [] }: ReadOptions,
): CheckedDeck {
  if (!deck.font || overrides.some(({ path }) => path[0] === 'font')) return deck;
  // A deck written on Windows must open anywhere.
  return { ...deck, font: resolve(dirname(file), deck.font.replaceAll('\\', '/')) };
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
