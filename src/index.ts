// The public API. Whatever is exported here is kept for good.
import * as parser from './deck/parse.js';
import type { Deck, DeckInput, LoadOptions, ParseOptions, RenderOptions } from './api-types.js';
import { PROGRAM_VOICE, publicly } from './api-voice.js';
import { misuse, type Finding } from './base/findings.js';
import { noteText } from './base/voice.js';
import { didYouMean, quote } from './base/wording.js';
import { kitOf, listLetters, type Deck as CheckedDeck } from './deck/deck.js';
import { PIECE_NAMES, SECTIONS } from './deck/schema.js';
import { toPdf } from './export/pdf.js';
import { checkRoles } from './import/column-names.js';
import { bind } from './layout/document.js';
import { openDeck, withFontBeside } from './node/decks.js';
import { loadFonts } from './node/fonts.js';
import { REPRINTABLE } from './preflight.js';
import { renderOrders } from './render.js';

export type {
  Deck,
  DeckInput,
  DeckSettings,
  LoadOptions,
  ParseOptions,
  PieceName,
  RenderOptions,
} from './api-types.js';
export { LetterdeckError, type Fault } from './errors.js';

// Programs get a small view of a deck, which leaves the checked one free to change.
const checkedDecks = new WeakMap<Deck, CheckedDeck>();

/** Reads a built-in deck (`alphabet-runner`, `kidscrabble`), or a file of any supported kind. */
export async function loadDeck(nameOrPath: string, options: LoadOptions = {}): Promise<Deck> {
  return publicly(async () => viewOf(await openDeck(nameOrPath, readingOf(options))));
}

/** Reads a deck from a file's text or bytes, or from an object shaped like a deck file. */
export async function parseDeck(
  source: string | Uint8Array | DeckInput,
  options: ParseOptions = {},
): Promise<Deck> {
  return publicly(async () => {
    const file = options.fileName ?? 'deck';
    const reading = readingOf(options);
    return viewOf(withFontBeside(await parser.parseDeck(source, file, reading), file, reading));
  });
}

/** Gives the bytes of one PDF. With several pieces, each has a bookmark. */
export async function renderPdf(deck: Deck, options: RenderOptions = {}): Promise<Uint8Array> {
  return publicly(async () => {
    const checked = checkedDecks.get(deck);
    if (!checked)
      throw misuse(
        'deck',
        'did not come from loadDeck or parseDeck',
        'pass what they return, not a copy',
      );
    const { only, onNotice = () => {} } = options;
    const note = (finding: Finding) => onNotice(noteText(finding, PROGRAM_VOICE));
    const asked = options.pieces ?? kitOf(checked);
    const unknown = asked.find((piece) => !PIECE_NAMES.includes(piece));
    if (unknown)
      throw misuse('pieces', `${quote(unknown)} is not a piece`, didYouMean(unknown, PIECE_NAMES));

    const pieces = only ? asked.filter((piece) => REPRINTABLE.includes(piece)) : asked;
    const rendered = renderOrders(
      [{ deck: checked, fonts: loadFonts(checked.font, note), pieces }],
      only,
    );
    if (rendered.length === 0)
      throw misuse(only ? 'only' : 'pieces', 'is empty', 'name at least one');
    for (const { piece, warnings } of rendered)
      for (const warning of warnings) note({ place: { path: [piece] }, message: warning });
    return toPdf(bind(rendered));
  });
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

function readingOf({ columns, settings = {} }: LoadOptions): parser.Reading {
  const overrides = Object.entries(settings).flatMap(
    ([name, value]: [string, unknown]): parser.Override[] =>
      name in SECTIONS && parser.isRecord(value)
        ? Object.entries(value).map(([key, inner]) => ({
            path: [name, key],
            value: inner,
            source: `settings.${name}.${key}`,
          }))
        : [{ path: [name], value, source: `settings.${name}` }],
  );
  return {
    columns: columns && checkRoles(columns),
    overrides: overrides.filter(({ value }) => value !== undefined),
  };
}
