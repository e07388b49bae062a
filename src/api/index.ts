// The public API. Whatever is exported here is kept for good.
import { dirname } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { msg, refusalOf, setting, usageError, type Diagnostic } from '../base/diagnostics.js';
import { diagnosticLine, faultsOf, type Formatter } from '../base/render-diagnostics.js';
import {
  TABLE_OPTIONS,
  checkTableOptions,
  listLetters,
  load,
  overridesFrom,
  print,
  type Document,
  type LoadedDeck,
  type ReadOptions,
} from '../engine/index.js';
import { CRICUT_DPI, cutterFiles, isCutBy } from '../export/cutter-files.js';
import { toPdf } from '../export/pdf.js';
import { loadFile } from '../node/decks.js';
import { diskWorld } from '../node/disk-world.js';
import { checkOptions, checkSource, wrongKind } from './arguments.js';
import { LetterdeckError } from './errors.js';
import type {
  CutterFiles,
  Deck,
  DeckInput,
  DeckSettings,
  LoadOptions,
  ParseOptions,
  RenderOptions,
} from './types.js';

export type * from './types.js';
export { LetterdeckError };

/** A `URL`, spelt out so that the types need neither the DOM's nor Node's. */
interface FileUrl {
  readonly href: string;
  readonly protocol: string;
}

const LOADING = ['settings', ...TABLE_OPTIONS] as const;

// Programs get a small view of a deck, which leaves the loaded one free to change.
const loadedDecks = new WeakMap<Deck, LoadedDeck>();

/** Reads a built-in deck, such as `kidscrabble` or `abc`, or a file of any supported kind. */
export async function loadDeck(
  nameOrPath: string | FileUrl,
  options: LoadOptions = {},
): Promise<Deck> {
  return withPublicErrors(async () =>
    viewOf(await loadFile(pathOf(nameOrPath), readOptionsOf(checkOptions(options, ...LOADING)))),
  );
}

/** Reads a deck from a file's text or bytes, or from an object shaped like a deck file. */
export async function parseDeck(
  source: string | Uint8Array | ArrayBuffer | DeckInput | DeckSettings,
  options: ParseOptions = {},
): Promise<Deck> {
  return withPublicErrors(async () => {
    const { fileName, ...rest } = checkOptions(options, 'fileName', ...LOADING);
    const folder = fileName === undefined ? undefined : dirname(fileName);
    const file = { name: fileName ?? 'deck', contents: checkSource(source) };
    return viewOf(await load(file, diskWorld({ folder, isConfined: true }), readOptionsOf(rest)));
  });
}

/** Gives the bytes of one PDF. With several pieces, each has a bookmark. */
export async function renderPdf(deck: Deck, options: RenderOptions = {}): Promise<Uint8Array> {
  // Pausing after each page lets the rest of the program run.
  return withPublicErrors(async () => toPdf(await printableOf(deck, options), setImmediate));
}

/** Gives the text of one SVG for each page that `renderPdf` would give. */
export async function renderSvg(deck: Deck, options: RenderOptions = {}): Promise<string[]> {
  const { toSvg } = await import('../export/svg.js');
  return withPublicErrors(async () => {
    const svgs: string[] = [];
    for (const page of (await printableOf(deck, options)).pages) svgs.push(await toSvg(page));
    return svgs;
  });
}

/** Gives all the files for the machine that `print.cutter` names, and what to do with them. */
export async function renderCutterFiles(
  deck: Deck,
  options: RenderOptions = {},
): Promise<CutterFiles> {
  return withPublicErrors(async () => {
    const document = await documentOf(deck, options);
    const [first] = document.printouts;
    if (!first?.print.cutter) {
      const hint = "load the deck with settings: { print: { cutter: 'silhouette' } }, or 'cricut'";
      throw usageError('missing', 'print.cutter', 'is missing', hint);
    }
    const { pdf, dxfs, pngs, instructions } = cutterFiles(document, first.deckId);
    const files = pdf ? [{ name: pdf.name, bytes: await toPdf(pdf.document, setImmediate) }] : [];
    for (const { name, text } of dxfs) files.push({ name, bytes: new TextEncoder().encode(text) });
    if (pngs.length > 0) {
      const { toPngs } = await import('../node/png.js');
      const cropped = { ...document, pages: pngs.map(({ page }) => page) };
      let at = 0;
      for await (const bytes of toPngs(cropped, CRICUT_DPI, pngs))
        files.push({ name: pngs[at++]?.name ?? '', bytes });
    }
    return { files, instructions: instructions.join('\n') };
  });
}

/** A Cricut finds only the marks that its own program prints, so it can't cut a PDF or an SVG. */
async function printableOf(view: Deck, options: RenderOptions): Promise<Document> {
  const document = await documentOf(view, options);
  if (!document.printouts.some(isCutBy('cricut'))) return document;
  const hint = msg`call renderCutterFiles, or leave out ${setting('print.cutter')}`;
  throw usageError('conflict', 'print.cutter', 'is cricut, which needs PNG files', hint);
}

async function documentOf(view: Deck, options: RenderOptions): Promise<Document> {
  const { pieces, only, onNotice } = checkOptions(options, 'pieces', 'only', 'onNotice');
  const deck = loadedDecks.get(view);
  if (!deck) {
    const hint = 'pass what they return, not a copy';
    throw usageError('usage', 'deck', 'did not come from loadDeck or parseDeck', hint);
  }
  const onDiagnostic = (one: Diagnostic) => onNotice?.(diagnosticLine(one, API_FORMAT));
  const document = await print([{ deck, pieces }], { only, onDiagnostic });
  if (document.pages.length === 0)
    throw usageError('empty', only ? 'only' : 'pieces', 'is empty', 'name at least one');
  return document;
}

function viewOf(loaded: LoadedDeck): Deck {
  const view = Object.freeze({
    name: loaded.name,
    letters: listLetters(loaded),
    notices: loaded.warnings.map((one) => diagnosticLine(one, API_FORMAT)),
  });
  loadedDecks.set(view, loaded);
  return view;
}

function pathOf(given: string | FileUrl): string {
  try {
    if (given instanceof URL) return fileURLToPath(given);
  } catch {
    const hint = 'fetch it, and pass its bytes to parseDeck';
    throw usageError('usage', 'nameOrPath', 'is not the URL of a file here', hint);
  }
  if (typeof given === 'string') return given;
  throw wrongKind('nameOrPath', given, "a built-in deck's name, a path or a file URL");
}

function readOptionsOf({ settings = {}, ...table }: LoadOptions): ReadOptions {
  return { table: checkTableOptions(table), overrides: overridesFrom(settings, 'settings') };
}

/** To a program, a setting is a key. */
const API_FORMAT: Formatter = {
  setting: ({ key, value }) => (value === undefined ? key : `${key}: ${JSON.stringify(value)}`),
  hasCommands: false,
  path: (path) =>
    path
      .map((step) => (typeof step === 'number' ? `[${step}]` : `.${String(step)}`))
      .join('')
      .slice(1),
};

async function withPublicErrors<Result>(work: () => Promise<Result>): Promise<Result> {
  try {
    return await work();
  } catch (error) {
    const refusal = refusalOf(error);
    const readings = refusal.readings.map(({ options, ...rest }) => ({
      options: Object.fromEntries(options.map(({ key, value }) => [key, value])),
      ...rest,
    }));
    throw new LetterdeckError(refusal.kind, faultsOf(refusal, API_FORMAT), readings);
  }
}
