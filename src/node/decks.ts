// Finds and reads deck files. The built-in decks are whatever lies in templates/.
import { existsSync, readFileSync, readdirSync, realpathSync, statSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { deckError, fileError } from '../base/diagnostics.js';
import { withSlashes } from '../base/file-names.js';
import { formatList, nearestMatch } from '../base/format.js';
import { readDeck, type ReadOptions } from '../engine/load.js';
import { withPictures } from '../engine/pictures.js';
import type { CheckedDeck } from '../engine/schema.js';
import { checkFileSize } from '../lists/limits.js';
import { diskWorld } from './disk-world.js';
import { errorCode, errorReason } from './file-errors.js';
import { filesIn, isWithin } from './folders.js';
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
  // Our own files need no decoder, which takes a tenth of a short run to load.
  const source = path !== nameOrPath ? readFileSync(path, 'utf8') : readDeckFile(path);
  return (await readWithFiles(source, path, dirname(path), reading, uses)).deck;
}

/**
 * Reads a deck, and the pictures that it names. With no `folder` it can name none on the disk. A
 * reading whose pictures can't be had isn't offered.
 */
export async function readWithFiles(
  source: unknown,
  file: string,
  folder: string | undefined,
  reading: ReadOptions,
  uses?: (path: string) => void,
) {
  const world = diskWorld(folder && resolve(folder), uses);
  const complete = (read: CheckedDeck) => {
    const deck = withFontBeside(read, folder, reading);
    if (deck.font) uses?.(deck.font);
    return withPictures(deck, world, reading.groups);
  };
  const verify = (deck: CheckedDeck) => complete(deck).then(reading.verify);
  const { deck, written } = await readDeck(source, file, { ...reading, verify });
  return { deck: await complete(deck), written };
}

/** A deck that is only text or data may be a stranger's, and must not reach other fonts on the disk. */
export function checkFontWithin(folder: string | undefined, { font, locate }: CheckedDeck): void {
  if (font === undefined) return;
  const isInside =
    folder !== undefined &&
    isWithin(resolve(folder), font) &&
    (!existsSync(font) || isWithin(realpathSync(folder), realpathSync(font)));
  const message = folder
    ? "is outside the deck's folder"
    : 'is a file, and this deck has no folder';
  const hint = `${folder ? 'move it into that folder' : 'give the deck a fileName'}, or name it in settings`;
  if (!isInside) throw deckError('not-allowed', locate(['font']), message, hint);
}

/** A font that a deck names is relative to its file; one that a flag names, to the working folder. */
function withFontBeside(
  deck: CheckedDeck,
  folder: string | undefined,
  { overrides = [] }: ReadOptions,
): CheckedDeck {
  const isOwn = !overrides.some(({ path }) => path[0] === 'font');
  return deck.font && isOwn
    ? { ...deck, font: resolve(folder ?? '', withSlashes(deck.font)) }
    : deck;
}

export function readDeckFile(path: string): Uint8Array {
  try {
    const stats = statSync(path);
    if (stats.isCharacterDevice())
      throw fileError('bad-file', path, 'is not a file', 'name a deck file or a spreadsheet');
    checkFileSize(stats.size, { source: path });
    return readFileSync(path);
  } catch (error) {
    const code = errorCode(error);
    if (!code?.startsWith('E')) throw error;
    if (code === 'ENOENT')
      throw fileError(
        'not-found',
        path,
        'there is no such file or built-in deck',
        suggestion(path),
      );
    throw fileError(
      'bad-file',
      path,
      `can't be read: ${errorReason(error)}`,
      'name a deck file or a spreadsheet that you can open',
    );
  }
}

function suggestion(path: string): string {
  const folder = dirname(path);
  const meant =
    nearestMatch(path, builtInDecks()) ??
    nearestMatch(
      path,
      filesIn(folder).map((file) => join(folder, file)),
    );
  return meant
    ? `did you mean ${meant}?`
    : `check the path, or use ${formatList(builtInDecks(), 'or')}`;
}
