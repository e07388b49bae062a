// The only orchestrator: decks → drawings → sheets → checked pages. An exporter makes the bytes.
import {
  DiagnosticError,
  dedupe,
  msg,
  setting,
  warningAt,
  type Diagnostic,
} from '../base/diagnostics.js';
import { withoutDirectionMarks } from '../base/direction.js';
import { quote } from '../base/format.js';
import { withChanges } from '../base/objects.js';
import type { World } from '../base/world.js';
import { defaultName } from '../deck/deck.js';
import { loadFonts } from '../drawing/fonts.js';
import { themeOf, type Theme } from '../drawing/theme.js';
import { toDocument, withMarginOffer, type Document } from '../layout/document.js';
import { roomOn } from '../layout/paper.js';
import { layOut, type Printout } from '../layout/printout.js';
import { layOutSingles } from '../layout/singles.js';
import type { DrawContext, Piece } from '../pieces/piece.js';
import { wordsOf } from '../words/words.js';
import { checkPages, enlargeHint } from './check-pages.js';
import { checkKits, countOf, wholeKit, type Kit } from './kit.js';
import type { CheckedDeck, Settings } from './schema.js';

export interface Request {
  readonly kits: readonly Kit[];
  /** The cards or tiles to reprint. Pieces that have none of them are left out. */
  readonly only?: readonly string[];
  /** Gives each different card or tile a page of its own, instead of packing them on sheets. */
  readonly singles?: boolean;
  /** Is told whatever a user should know, but that doesn't stop the run. */
  readonly onNote: (note: Diagnostic) => void;
}

/** Goes on after a piece is refused, so that one run reports every fault. */
export async function print(request: Request, world: World): Promise<Document> {
  checkKits(request.kits, request.only);
  const printouts: Printout[] = [];
  const errors: Diagnostic[] = [];
  let kind: DiagnosticError['kind'] | undefined;
  for (const { deck: written, pieces } of request.kits) {
    const fonts = await loadFonts(world, written, request.onNote);
    const words = wordsOf(written.language, { ...written.translation?.words, ...written.words });
    const theme = themeOf(fonts, written.print.ink, written.pictures, words);
    const deck = withPrintableName(written, theme, request);
    for (const piece of pieces.filter((one) => countOf(one, deck, request.only) > 0)) {
      try {
        printouts.push(printoutOf(piece, deck, theme, request));
      } catch (error) {
        if (!(error instanceof DiagnosticError)) throw error;
        const place = { source: deck.id, path: [piece.name] };
        kind ??= error.kind;
        for (const one of error.diagnostics) errors.push({ ...one, place: one.place ?? place });
      }
    }
  }
  if (kind) throw new DiagnosticError(kind, dedupe(errors));
  return toDocument(withMarginOffer(printouts));
}

/** A file's name is no reason to refuse its letters. */
function withPrintableName(deck: CheckedDeck, theme: Theme, { onNote }: Request): CheckedDeck {
  if (deck.name !== defaultName(deck.id) || theme.bold.shape(deck.name).missing.length === 0)
    return deck;
  const name = withoutDirectionMarks(theme.words.say('untitled'));
  const message = `no font can print the name ${quote(deck.name)}, so the title is ${quote(name)}`;
  const hint = msg`give it a ${setting('name')}, or name a font that has it with ${setting('font')}`;
  onNote(warningAt('no-glyph', undefined, message, hint));
  return withChanges(deck, { name });
}

function printoutOf(
  piece: Piece<Settings>,
  deck: CheckedDeck,
  theme: Theme,
  { kits, only, singles, onNote }: Request,
): Printout {
  const place = { source: kits.length > 1 ? deck.id : undefined, path: [piece.name] };
  const warn: DrawContext['warn'] = (code, ...texts) => onNote(warningAt(code, place, ...texts));
  const count = countOf(piece, deck, only);
  const about = {
    deckId: deck.id,
    deckName: deck.name,
    piece: piece.name,
    title: withoutDirectionMarks(theme.words.say(piece.name)),
    language: deck.language,
    count,
    description: piece.describe(count, deck),
  };
  const contents = () =>
    wholeKit(deck).pieces.flatMap((one) => one.contents?.(deck, theme.words) ?? []);
  const artwork = piece.draw(deck, {
    theme,
    only,
    contents,
    warn,
    // Asked for only by pieces that follow the paper, so that a run with no sheets doesn't read it.
    get room() {
      return roomOn(deck.print);
    },
  });
  const printout =
    singles && artwork.kind === 'cutouts' && artwork.finishing
      ? layOutSingles(artwork, artwork.finishing, about, deck.print, theme)
      : layOut(artwork, about, deck.print, theme);
  return checkPages(printout, deck, piece.smallTypeHint ?? enlargeHint(artwork), warn);
}
