// The public API. Whatever is exported here is kept for good.
import { dirname } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { checkOptions, checkSource, wrongKind } from './api-arguments.js';
import type {
  Deck,
  DeckInput,
  DeckSettings,
  LoadOptions,
  ParseOptions,
  RenderOptions,
} from './api-types.js';
import { PROGRAM_VOICE, publicly } from './api-voice.js';
import { misuse, type Finding } from './base/findings.js';
import { noteText } from './base/voice.js';
import { didYouMean, quote } from './base/wording.js';
import { compile } from './compile.js';
import { withColour } from './deck/colour.js';
import { listLetters } from './deck/deck.js';
import { isRecord, type Override } from './deck/overrides.js';
import { toPdf } from './export/pdf.js';
import type { ReadOptions } from './format/read.js';
import { SECTION_NAMES, type CheckedDeck, type Settings } from './format/schema.js';
import { TABLE_OPTIONS, checkTableOptions } from './import/options.js';
import { wholeKit } from './kit.js';
import type { Document } from './layout/document.js';
import { adviceOn } from './layout/printout.js';
import { checkFontWithin, openDeck, readWithFiles } from './node/decks.js';
import { diskHost } from './node/disk-host.js';
import { PIECES, PIECE_NAMES } from './pieces/index.js';
import type { Piece } from './pieces/piece.js';

export type {
  Deck,
  DeckInput,
  DeckSettings,
  LoadOptions,
  ParseOptions,
  PieceName,
  Reading,
  RenderOptions,
} from './api-types.js';
export { LetterdeckError, type Fault } from './errors.js';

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
  return publicly(async () => viewOf(await openDeck(pathOf(nameOrPath), readingOf(options))));
}

/** Reads a deck from a file's text or bytes, or from an object shaped like a deck file. */
export async function parseDeck(
  source: string | Uint8Array | ArrayBuffer | DeckInput | DeckSettings,
  options: ParseOptions = {},
): Promise<Deck> {
  return publicly(async () => {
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
  return publicly(async () => {
    // Pausing after each page lets the rest of the program run.
    const bytes = await toPdf(await documentOf(deck, options), setImmediate);
    // Programs may rely on its being a Buffer.
    return Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  });
}

/** Gives the text of one SVG for each page that `renderPdf` would give. */
export async function renderSvg(deck: Deck, options: RenderOptions = {}): Promise<string[]> {
  const { toSvg } = await import('./export/svg.js');
  return publicly(async () => {
    const svgs: string[] = [];
    for (const page of (await documentOf(deck, options)).pages) svgs.push(await toSvg(page));
    return svgs;
  });
}

async function documentOf(view: Deck, options: RenderOptions): Promise<Document> {
  const { pieces, only, onNotice } = checkOptions(options, 'pieces', 'only', 'onNotice');
  const deck = checkedDecks.get(view);
  if (!deck)
    throw misuse(
      'deck',
      'did not come from loadDeck or parseDeck',
      'pass what they return, not a copy',
    );
  const kit = pieces ? { deck, pieces: pieces.map(pieceNamed) } : wholeKit(deck);
  const onNote = (note: Finding) => onNotice?.(noteText(note, PROGRAM_VOICE));
  const document = await compile({ kits: [kit], only, onNote }, diskHost());
  if (document.pages.length === 0)
    throw misuse(only ? 'only' : 'pieces', 'is empty', 'name at least one');
  for (const note of document.printouts.flatMap(adviceOn)) onNote(note);
  return document;
}

function pieceNamed(name: string): Piece<Settings> {
  const piece = PIECES.find((known) => known.name === name);
  if (piece) return piece;
  throw misuse('pieces', `${quote(name)} is not a piece`, didYouMean(name, PIECE_NAMES));
}

function viewOf(checked: CheckedDeck): Deck {
  const view = Object.freeze({
    name: checked.name,
    letters: listLetters(checked),
    notices: checked.notes.map((note) => noteText(note, PROGRAM_VOICE)),
  });
  checkedDecks.set(view, checked);
  return view;
}

function pathOf(given: string | FileUrl): string {
  try {
    if (given instanceof URL) return fileURLToPath(given);
  } catch {
    throw misuse(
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
  const overrides = Object.entries(withColour({ ...settings })).flatMap(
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
