// The public API. Whatever is exported here is kept for good.
import { dirname } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { usageError, type Diagnostic } from '../base/diagnostics.js';
import { didYouMean, quote } from '../base/format.js';
import { diagnosticLine } from '../base/render-diagnostics.js';
import { listLetters } from '../deck/deck.js';
import { wholeKit } from '../engine/kit.js';
import type { ReadOptions } from '../engine/load.js';
import { print } from '../engine/print.js';
import { SECTION_NAMES, type CheckedDeck, type Settings } from '../engine/schema.js';
import { toPdf } from '../export/pdf.js';
import type { Document } from '../layout/document.js';
import { adviceOn } from '../layout/printout.js';
import { TABLE_OPTIONS, checkTableOptions } from '../lists/options.js';
import { checkFontWithin, openDeck, readWithFiles } from '../node/decks.js';
import { diskWorld } from '../node/disk-world.js';
import { PIECES, PIECE_NAMES } from '../pieces/index.js';
import type { Piece } from '../pieces/piece.js';
import { normalizeColourKeys } from '../settings/colour.js';
import { isRecord, type Override } from '../settings/overrides.js';
import { checkOptions, checkSource, wrongKind } from './arguments.js';
import { API_FORMAT, withPublicErrors } from './format.js';
import type {
  Deck,
  DeckInput,
  DeckSettings,
  LoadOptions,
  ParseOptions,
  RenderOptions,
} from './types.js';

export type {
  Deck,
  DeckInput,
  DeckSettings,
  Fault,
  LoadOptions,
  ParseOptions,
  PieceName,
  Reading,
  RenderOptions,
} from './types.js';
export { LetterdeckError } from './errors.js';

/** A `URL`, spelt out so that the types need neither the DOM's nor Node's. */
interface FileUrl {
  readonly href: string;
  readonly protocol: string;
}

// Programs get a small view of a deck, which leaves the checked one free to change.
const checkedDecks = new WeakMap<Deck, CheckedDeck>();

/** Reads a built-in deck, such as `kidscrabble` or `abc`, or a file of any supported kind. */
export async function loadDeck(
  nameOrPath: string | FileUrl,
  options: LoadOptions = {},
): Promise<Deck> {
  return withPublicErrors(async () =>
    viewOf(await openDeck(pathOf(nameOrPath), readingOf(options))),
  );
}

/** Reads a deck from a file's text or bytes, or from an object shaped like a deck file. */
export async function parseDeck(
  source: string | Uint8Array | ArrayBuffer | DeckInput | DeckSettings,
  options: ParseOptions = {},
): Promise<Deck> {
  return withPublicErrors(async () => {
    const { fileName } = checkOptions(options, 'fileName');
    const reading = readingOf(options);
    const folder = fileName === undefined ? undefined : dirname(fileName);
    const { deck } = await readWithFiles(checkSource(source), fileName ?? 'deck', folder, reading);
    if (!reading.overrides?.some(({ path }) => path[0] === 'font')) checkFontWithin(folder, deck);
    return viewOf(deck);
  });
}

/** Gives the bytes of one PDF. With several pieces, each has a bookmark. */
export async function renderPdf(deck: Deck, options: RenderOptions = {}): Promise<Uint8Array> {
  return withPublicErrors(async () => {
    // Pausing after each page lets the rest of the program run.
    const bytes = await toPdf(await documentOf(deck, options), setImmediate);
    // Programs may rely on its being a Buffer.
    return Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  });
}

/** Gives the text of one SVG for each page that `renderPdf` would give. */
export async function renderSvg(deck: Deck, options: RenderOptions = {}): Promise<string[]> {
  const { toSvg } = await import('../export/svg.js');
  return withPublicErrors(async () => {
    const svgs: string[] = [];
    for (const page of (await documentOf(deck, options)).pages) svgs.push(await toSvg(page));
    return svgs;
  });
}

async function documentOf(view: Deck, options: RenderOptions): Promise<Document> {
  const { pieces, only, onNotice } = checkOptions(options, 'pieces', 'only', 'onNotice');
  const deck = checkedDecks.get(view);
  if (!deck)
    throw usageError(
      'usage',
      'deck',
      'did not come from loadDeck or parseDeck',
      'pass what they return, not a copy',
    );
  const kit = pieces ? { deck, pieces: pieces.map(pieceNamed) } : wholeKit(deck);
  const onNote = (note: Diagnostic) => onNotice?.(diagnosticLine(note, API_FORMAT));
  const document = await print({ kits: [kit], only, onNote }, diskWorld());
  if (document.pages.length === 0)
    throw usageError('empty', only ? 'only' : 'pieces', 'is empty', 'name at least one');
  for (const note of document.printouts.flatMap(adviceOn)) onNote(note);
  return document;
}

function pieceNamed(name: string): Piece<Settings> {
  const piece = PIECES.find((known) => known.name === name);
  if (piece) return piece;
  throw usageError(
    'unknown-name',
    'pieces',
    `${quote(name)} is not a piece`,
    didYouMean(name, PIECE_NAMES),
  );
}

function viewOf(checked: CheckedDeck): Deck {
  const view = Object.freeze({
    name: checked.name,
    letters: listLetters(checked),
    notices: checked.warnings.map((note) => diagnosticLine(note, API_FORMAT)),
  });
  checkedDecks.set(view, checked);
  return view;
}

function pathOf(given: string | FileUrl): string {
  try {
    if (given instanceof URL) return fileURLToPath(given);
  } catch {
    throw usageError(
      'usage',
      'nameOrPath',
      'is not the URL of a file here',
      'fetch it, and pass its bytes to parseDeck',
    );
  }
  if (typeof given === 'string') return given;
  throw wrongKind('nameOrPath', given, "a built-in deck's name, a path or a file URL");
}

function readingOf(options: LoadOptions): ReadOptions {
  const { settings = {}, ...table } = checkOptions(options, 'settings', ...TABLE_OPTIONS);
  const overrides = Object.entries(normalizeColourKeys({ ...settings })).flatMap(
    ([name, value]: [string, unknown]): Override[] =>
      SECTION_NAMES.includes(name) && isRecord(value)
        ? Object.entries(value).map(([key, inner]) => ({
            path: [name, key],
            value: inner,
            source: `settings.${name}.${key}`,
          }))
        : [{ path: [name], value, source: `settings.${name}` }],
  );
  return {
    table: checkTableOptions(table),
    overrides: overrides.filter(({ value }) => value !== undefined),
  };
}
