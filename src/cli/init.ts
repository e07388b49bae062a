// Writes a deck out as YAML to edit.
import { readFileSync } from 'node:fs';
import { dirname, isAbsolute, join, relative, resolve, sep } from 'node:path';
import { pathToFileURL } from 'node:url';
import { usageError, warningAt } from '../base/diagnostics.js';
import { withSlashes } from '../base/file-names.js';
import { escapeControls } from '../base/format.js';
import type { CheckedDeck, Face } from '../engine/index.js';
import { toYaml, translateYaml } from '../engine/yaml.js';
import { TEMPLATES, deckPath, loadFile } from '../node/decks.js';
import { isWithin } from '../node/folders.js';
import { writeNew } from '../node/staging.js';
import type { Arguments } from './arguments.js';
import { readOrPrompt } from './questions.js';
import { shellWord } from './shell.js';
import { printMessage, printResult, printWarning } from './terminal.js';

export async function initCommand({
  operands: [name = '', file],
  reading,
  destination,
}: Arguments): Promise<void> {
  if (file !== undefined && /\.(json|jsonc|csv|tsv|xlsx|pdf)$/i.test(file)) {
    throw usageError('syntax', file, 'init writes YAML', 'end the name with .yaml');
  }
  const source = deckPath(name);
  const deck = await readOrPrompt(source, reading.table, destination, (table) =>
    loadFile(source, { ...reading, table }),
  );
  // The warnings of words that are missing would only say to run this command.
  for (const warning of deck.warnings) if (warning.code !== 'untranslated') printWarning(warning);

  const target = file ?? `${deck.id}.yaml`;
  const settings = {
    ...deck.written,
    ...(deck.font && { font: pathFrom(target, deck.font) }),
  };
  // A template is copied whole, for the sake of its comments.
  const copy =
    source === name
      ? toYaml({ ...deck, allFaces: facesFrom(target, deck, source) }, settings)
      : readFileSync(source, 'utf8').replace(/^.*\$schema=.*\r?\n/, '');
  const asked = (reading.overrides ?? []).flatMap(({ path }) => path);
  const body = asked.length > 0 ? translateYaml(copy, deck, asked) : copy;
  writeNew(
    target,
    `# yaml-language-server: $schema=${schemaAddress(target)}\n${body}`,
    'name another file: letterdeck init <deck> <file>',
  );
  printResult(escapeControls(target));
  printMessage(`Edit it, then print it with: letterdeck kit ${escapeControls(shellWord(target))}`);
}

/** The faces with their pictures' paths from the new file's folder. */
function facesFrom(target: string, deck: CheckedDeck, source: string): Face[] {
  const pathOf = ({ picture = '' }: Face) =>
    deck.pictures.get(picture)?.kind === 'photo'
      ? resolve(dirname(source), withSlashes(picture))
      : undefined;
  const isOutside = (path?: string) => path && !isWithin(resolve(dirname(target)), path);
  const stays = deck.allFaces.map(pathOf).some(isOutside);
  if (stays) {
    const message = "a deck's pictures must be in or below its folder";
    const hint = `copy them there, or move it beside ${source}`;
    printWarning(warningAt('picture', { source: target }, message, hint));
  }
  return deck.allFaces.map((face) => {
    const path = pathOf(face);
    return path && !stays ? { ...face, picture: pathFrom(target, path) } : face;
  });
}

function pathFrom(file: string, path: string): string {
  return relative(dirname(file), path).replaceAll(sep, '/');
}

/** Relative where the package lies below the deck, so that the two can move together. */
function schemaAddress(target: string): string {
  const schema = join(TEMPLATES, 'deck.schema.json');
  const near = pathFrom(target, schema);
  return near.startsWith('..') || isAbsolute(near) ? pathToFileURL(schema).href : `./${near}`;
}
