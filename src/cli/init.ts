// Writes a deck out as YAML to edit.
import { existsSync, readFileSync } from 'node:fs';
import { dirname, isAbsolute, join, relative, resolve, sep } from 'node:path';
import { pathToFileURL } from 'node:url';
import { fileError, usageError, warningAt } from '../base/diagnostics.js';
import { nameAmong, nameParts, safePath, withSlashes } from '../base/file-names.js';
import { escapeControls } from '../base/format.js';
import type { Photo } from '../base/picture.js';
import { fieldsOf } from '../base/traits.js';
import type { PackedFile } from '../base/world.js';
import { fieldsUsedAs, load, type CheckedDeck, type LoadedDeck } from '../engine/index.js';
import { toYaml, translateYaml, withCardsYaml } from '../engine/yaml.js';
import { TEMPLATES, deckPath, loadFile } from '../node/decks.js';
import { diskWorld } from '../node/disk-world.js';
import { isWithin } from '../node/folders.js';
import { writeNew } from '../node/staging.js';
import type { Arguments } from './arguments.js';
import { readOrPrompt } from './questions.js';
import { shellWord } from './shell.js';
import { printMessage, printResult, printWarning } from './terminal.js';

export async function initCommand({ operands, reading, destination }: Arguments): Promise<void> {
  const sums = reading.overrides?.find(({ path }) => path[0] === 'sums')?.value;
  // Sums are the deck, so only the file to write is named.
  const [name = '', file, extra] = sums === undefined ? operands : ['', ...operands];
  if (sums !== undefined && (extra !== undefined || !/\.ya?ml$/i.test(file ?? '.yaml'))) {
    const hint = 'name only the file to write, such as tables.yaml';
    throw usageError('conflict', '--sums', 'stands in for the deck', hint);
  }
  if (file !== undefined && /\.(json|jsonc|csv|tsv|xlsx|ods|docx|zip|pdf)$/i.test(file)) {
    throw usageError('syntax', file, 'init writes YAML', 'end the name with .yaml');
  }
  const source = sums === undefined ? deckPath(name) : name;
  const deck = await readOrPrompt(source, reading.table, destination, (table) =>
    sums === undefined
      ? loadFile(source, { ...reading, table })
      : load({ name: 'sums', contents: {} }, diskWorld({}), reading),
  );
  // The warnings of words that are missing would only say to run this command.
  for (const warning of deck.warnings) if (warning.code !== 'untranslated') printWarning(warning);

  const target = file ?? `${deck.id}.yaml`;
  const unpacked = await unpackedFiles(target, deck);
  const { allFaces, logo } = picturesFrom(target, deck, source, unpacked);
  const settings = {
    ...deck.written,
    ...(sums !== undefined && { sums }),
    ...(logo && { logo }),
    ...(deck.font && { font: pathFrom(target, unpacked.get(deck.font)?.path ?? deck.font) }),
  };
  // A template is copied whole, for the sake of its comments, but without its passages' ids.
  const copy =
    source === name
      ? toYaml({ ...deck, allFaces }, settings)
      : readFileSync(source, 'utf8').replace(/^.*\$schema=.*\r?\n|&[a-z\d-]+ /g, '');
  const asked = (reading.overrides ?? []).flatMap(({ path }) => path);
  const isTranslated = asked.includes('alphabet') || asked.includes('language');
  const body = withCardsYaml(
    isTranslated ? translateYaml(copy, deck, asked) : copy,
    await cardsFor(target, deck, asked),
  );
  const hint = 'name another file: letterdeck init <deck> <file>';
  const folder = folderFor(target);
  if (unpacked.size > 0 && existsSync(folder))
    throw fileError('bad-file', folder, 'is already there, and init never overwrites', hint);
  writeNew(target, `# yaml-language-server: $schema=${schemaAddress(target)}\n${body}`, hint);
  for (const { path, bytes } of unpacked.values()) writeNew(path, bytes, hint);
  printResult(escapeControls(target));
  // Tiles and score sheets have no use for backs and captions.
  const hasMore =
    asked.includes('cards') || deck.allFaces.some((face) => face.back ?? face.caption);
  const isCards = deck.sections.length === 0 && hasMore;
  printMessage(
    `Edit it, then print it with: letterdeck ${isCards ? 'cards' : 'kit'} ${escapeControls(shellWord(target))}`,
  );
}

/** A look that is asked for is written out as a design, to edit. A design's own file is only named. */
async function cardsFor(
  target: string,
  { design, cards: { look }, world }: LoadedDeck,
  asked: readonly string[],
) {
  if (design?.file) return { design: pathFrom(target, design.file) };
  if (!asked.includes('look')) return undefined;
  const written = await world.builtInFile(`looks/${look}.yaml`);
  return written ? { designText: new TextDecoder().decode(written) } : { look };
}

function photosOf({ pictures, logo, logoPicture }: CheckedDeck): [string, Photo][] {
  return [...pictures, [logo, logoPicture] as const].flatMap(([name, picture]) =>
    name && picture?.kind === 'photo' ? [[name, picture]] : [],
  );
}

function folderFor(target: string): string {
  return join(dirname(target), `${nameParts(target).stem}-files`);
}

/** Those that came inside the deck's own file, to be written beside the new one. Photos lose their metadata. */
async function unpackedFiles(target: string, deck: CheckedDeck) {
  const packed = deck.files?.() ?? new Map<string, PackedFile>();
  const files = new Map<string, { path: string; bytes: Uint8Array }>();
  const bytesOf = (name: string) => packed.get(nameAmong(packed.keys(), name) ?? '')?.bytes;
  const add = (name: string, extension: string, bytes: Uint8Array) => {
    const own = `${files.size + 1}-${nameParts(safePath(name)).stem}${extension}`;
    files.set(name, { path: resolve(folderFor(target), own), bytes });
  };
  for (const [name, photo] of photosOf(deck)) {
    const own = bytesOf(name);
    if (!own || files.has(name)) continue;
    const { format, bytes } = photo.isVector
      ? { format: 'svg', bytes: own }
      : await photo.pixels(photo.size.width);
    add(name, `.${format.replace('jpeg', 'jpg')}`, bytes);
  }
  const { font = '' } = deck;
  const bytes = isAbsolute(font) ? undefined : bytesOf(font);
  if (bytes) add(font, nameParts(font).extension, bytes);
  return files;
}

/** The faces and the logo, with their files' paths from the new file's folder. */
function picturesFrom(
  target: string,
  deck: CheckedDeck,
  source: string,
  unpacked: ReadonlyMap<string, { path: string }>,
) {
  const paths = new Map(
    photosOf(deck).map(([name]) => [
      name,
      unpacked.get(name)?.path ?? resolve(dirname(source), withSlashes(name)),
    ]),
  );
  const stays = [...paths.values()].some((path) => !isWithin(resolve(dirname(target)), path));
  if (stays) {
    const message = "a deck's pictures must be in or below its folder";
    const hint = `copy them there, or move it beside ${source}`;
    printWarning(warningAt('picture', { source: target }, message, hint));
  }
  const pictured = new Set(fieldsUsedAs('picture', deck.design));
  const moved = (name: string | undefined) => {
    const path = paths.get(name ?? '');
    return path && !stays ? pathFrom(target, path) : name;
  };
  return {
    allFaces: deck.allFaces.map((face) => ({
      ...face,
      picture: moved(face.picture),
      backPicture: moved(face.backPicture),
      fields:
        face.fields &&
        Object.fromEntries(
          fieldsOf(face).map(([name, text]) => [
            name,
            pictured.has(name) ? (moved(text) ?? text) : text,
          ]),
        ),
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
