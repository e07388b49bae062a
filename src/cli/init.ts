// Writes a deck out as YAML to edit.
import { readFileSync } from 'node:fs';
import { dirname, isAbsolute, join, relative, resolve, sep } from 'node:path';
import { pathToFileURL } from 'node:url';
import { usageError, warningAt } from '../base/diagnostics.js';
import { withSlashes } from '../base/file-names.js';
import { escapeControls } from '../base/format.js';
import type { Picture } from '../base/picture.js';
import type { CheckedDeck } from '../engine/index.js';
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
  const { allFaces, logo } = picturesFrom(target, deck, source);
  const settings = {
    ...deck.written,
    ...(logo && { logo }),
    ...(deck.font && { font: pathFrom(target, deck.font) }),
  };
  // A template is copied whole, for the sake of its comments.
  const copy =
    source === name
      ? toYaml({ ...deck, allFaces }, settings)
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

/** The faces and the logo, with their files' paths from the new file's folder. */
function picturesFrom(target: string, deck: CheckedDeck, source: string) {
  const named: [string | undefined, Picture | undefined][] = [
    ...deck.pictures,
    [deck.logo, deck.logoPicture],
  ];
  const paths = new Map(
    named.flatMap(([name, picture]) =>
      name && picture?.kind === 'photo'
        ? [[name, resolve(dirname(source), withSlashes(name))]]
        : [],
    ),
  );
  const stays = [...paths.values()].some((path) => !isWithin(resolve(dirname(target)), path));
  if (stays) {
    const message = "a deck's pictures must be in or below its folder";
    const hint = `copy them there, or move it beside ${source}`;
    printWarning(warningAt('picture', { source: target }, message, hint));
  }
  const moved = (name: string | undefined) => {
    const path = paths.get(name ?? '');
    return path && !stays ? pathFrom(target, path) : name;
  };
  return {
    allFaces: deck.allFaces.map((face) => ({
      ...face,
      picture: moved(face.picture),
      backPicture: moved(face.backPicture),
    })),
    logo: moved(deck.logo),
  };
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
