// The one way out: decks → drawings → sheets → checked pages. An exporter makes the bytes.
import {
  DiagnosticError,
  dedupe,
  msg,
  refusalOf,
  setting,
  warningAt,
} from '../base/diagnostics.js';
import type { Diagnostic } from '../base/diagnostics.js';
import { withoutDirectionMarks } from '../base/direction.js';
import { quote } from '../base/format.js';
import { defaultName } from '../deck/deck.js';
import type { Artwork } from '../drawing/artwork.js';
import { loadFonts } from '../type/fonts.js';
import { themeOf, type Theme } from '../theme/theme.js';
import { toDocument, withMarginOffer, type Document } from '../layout/document.js';
import { layOut, type Printout } from '../layout/printout.js';
import { roomOn } from '../layout/sheet.js';
import { layOutSingles } from '../layout/singles.js';
import { PIECES, isKeyPages } from '../pieces/index.js';
import type { DrawContext, Piece } from '../pieces/piece.js';
import { wordsOf } from '../words/words.js';
import { checkPages } from './check-pages.js';
import { keysThatCount } from './counting.js';
import { DESIGN_KEY, builtInLook } from './design.js';
import {
  checkLetters,
  checkTotal,
  countOf,
  namesToReprint,
  piecesOf,
  listedKit,
  withRest,
} from './kit.js';
import type { Kit } from './kit.js';
import type { LoadedDeck } from './load.js';
import { deckFor } from './pictures.js';
import { FIXED_WORDS, KEYS, type CheckedDeck, type Settings } from './schema.js';
import { withSharedKeys, type Keyed } from './shared-keys.js';
import { dictionaryFor } from './sounds.js';
import { textOf } from './text-of.js';
import { lackingWordsWarning } from './untranslated.js';

export interface PrintRequest {
  readonly deck: LoadedDeck;
  /** In place of those that the deck itself asks for. */
  readonly pieces?: readonly string[];
}

export interface PrintOptions {
  /** The cards or tiles to reprint. Pieces that have none of them are left out. */
  readonly only?: readonly string[];
  /** Gives each different card or tile a page of its own, instead of packing them on sheets. */
  readonly singles?: boolean;
  /** Each piece is for a file of its own, so their keys need no sheets to share. */
  readonly apart?: boolean;
  /** Is told whatever a user should know, but that doesn't stop the run. */
  readonly onDiagnostic?: (diagnostic: Diagnostic) => void;
}

export interface PrintedDocument extends Document {
  /** Those that counted, by name. A host shows no control for the rest, or warns of their flags. */
  readonly usedKeys: ReadonlySet<string>;
}

export async function print(
  requests: readonly PrintRequest[],
  { only: written, onDiagnostic = () => undefined, ...options }: PrintOptions = {},
): Promise<PrintedDocument> {
  const kits = await Promise.all(
    requests.map(async ({ deck, pieces: names }) => {
      const pieces = piecesOf(deck, names);
      return { deck: await preparedFor(pieces, deck), text: textOf(deck), pieces };
    }),
  );
  checkLetters(kits);
  const only = written && namesToReprint(written, kits);
  checkTotal(kits, only);
  const printouts = withMarginOffer(await layOutKits(kits, { ...options, only, onDiagnostic }));
  for (const { piece, advice } of printouts)
    for (const one of advice) onDiagnostic({ ...one, place: { path: [piece] } });
  const used = kits.flatMap(({ deck, pieces, text }) => {
    const printed = pieces.filter(({ name }) => printouts.some(({ piece }) => piece === name));
    return keysThatCount({ deck, pieces: printed }, text, options.singles);
  });
  const document = toDocument(printouts);
  for (const one of document.advice) onDiagnostic(one);
  return { ...document, usedKeys: new Set(used) };
}

/** With what depends on the pieces that are wanted. */
async function preparedFor(pieces: Kit['pieces'], deck: LoadedDeck): Promise<LoadedDeck> {
  const counted = pieces.flatMap((one) => (one.isAboutKit ? listedKit(deck) : one));
  const isHeard = counted.some((one) => one.isPlayedByEar ?? one.partsWords?.(deck));
  const [look] = showsCards(pieces) ? PIECES.flatMap(({ lookOf }) => lookOf?.(deck) ?? []) : [];
  return PIECES.reduce<LoadedDeck>((all, { prepare }) => ({ ...all, ...prepare?.(all, pieces) }), {
    ...deck,
    dictionary: isHeard ? await dictionaryFor(deck, deck.world) : undefined,
    design: look ? await builtInLook(deck.world.builtInFile)(look) : deck.design,
  });
}

/** Whether any of them depends on how the cards look. */
function showsCards(pieces: Kit['pieces']): boolean {
  const users = KEYS.find(({ path }) => path.join() === DESIGN_KEY.join())?.pieces;
  return pieces.some(({ name }) => users?.includes(name));
}

type Options = PrintOptions & Required<Pick<PrintOptions, 'onDiagnostic'>>;

/** Goes on after a piece is refused, so that one run reports every error. */
export async function layOutKits(
  kits: readonly (Kit & { text?: string })[],
  options: Options,
): Promise<Printout[]> {
  const { only, onDiagnostic } = options;
  const printouts: Printout[] = [];
  const errors: Diagnostic[] = [];
  let isStarted = false;
  let kind: DiagnosticError['kind'] | undefined;
  for (const { deck: loaded, pieces, text } of kits) {
    const fonts = await loadFonts(loaded.world, loaded, onDiagnostic, text);
    const inEnglish = new Set<string>();
    const catalogue = { ...loaded.translation?.words, ...loaded.words };
    const words = wordsOf(loaded.language, catalogue, (key) => inEnglish.add(key));
    const theme = themeOf(fonts, loaded.print.ink, loaded.pictures, words);
    const deck = (showsCards(pieces) ? PIECES : []).reduce<CheckedDeck>(
      (all, { measure }) => ({ ...all, ...measure?.(all, theme, all.print) }),
      withPrintableName(loaded, theme, options),
    );
    const kit: Keyed[] = [];
    for (const piece of pieces.filter((one) => countOf(one, deck, only) > 0)) {
      const place = { source: deck.id, path: [piece.name] };
      const warn: DrawContext['warn'] = (code, ...texts) =>
        onDiagnostic(warningAt(code, kits.length > 1 ? place : { path: place.path }, ...texts));
      try {
        // A run has one part-used sheet, and the first piece that is on the stock takes it.
        const start = isStarted ? 1 : deck.print.start;
        const laid = printoutOf(piece, deck, { theme, warn, start }, options);
        isStarted ||= Boolean(laid.printout.stockPages?.size);
        kit.push(laid);
      } catch (error) {
        const refusal = refusalOf(error);
        kind ??= refusal.kind;
        for (const one of refusal.diagnostics)
          errors.push(withRest({ ...one, place: one.place ?? place }, kits));
      }
    }
    if (options.apart) printouts.push(...kit.map(({ printout }) => printout));
    else printouts.push(...withSharedKeys(kit, deck, theme));
    if (deck.translation && inEnglish.size > 0) onDiagnostic(lackingWordsWarning(deck, inEnglish));
  }
  if (kind) throw new DiagnosticError(kind, dedupe(errors));
  return printouts;
}

/** A file's name is no reason to refuse its letters. */
function withPrintableName(deck: CheckedDeck, theme: Theme, { onDiagnostic }: Options) {
  if (deck.name !== defaultName(deck.id) || theme.bold.shape(deck.name).missing.length === 0)
    return deck;
  const name = withoutDirectionMarks(theme.words.say('untitled'));
  const message = `no font can print the name ${quote(deck.name)}, so the sheets say ${quote(name)}`;
  const hint = msg`give it a ${setting('name')}, or name a font that has it with ${setting('font')}`;
  onDiagnostic(warningAt('no-glyph', undefined, message, hint));
  return { ...deck, name, title: undefined };
}

function printoutOf(
  piece: Piece<Settings>,
  deck: CheckedDeck,
  { theme, warn, start }: Pick<DrawContext, 'theme' | 'warn'> & { start: number },
  { only, singles }: Options,
): Keyed {
  const count = countOf(piece, deck, only);
  const shown = deckFor(piece, deck);
  const words = theme.words.with(FIXED_WORDS);
  const about = {
    deckId: deck.id,
    deckName: deck.name,
    piece: piece.name,
    title: withoutDirectionMarks(words.say(piece.name, { count })),
    language: deck.language,
    count,
    description: piece.describe(count, shown),
  };
  const drawn = piece.draw(shown, {
    theme,
    only,
    kit: listedKit(deck).map(({ name }) => name),
    contents: () =>
      listedKit(deck).flatMap((one) => one.contents?.(deckFor(one, deck), words) ?? []),
    warn,
    room: roomOn(deck.print),
  });
  const arts = [drawn].flat();
  const lay = (some: readonly Artwork[]) =>
    layOut(some, about, { ...deck.print, start }, theme, only !== undefined);
  const printout = singles
    ? layOutSingles(arts, about, deck.print, theme, piece.unevenBy)
    : lay(arts);
  const larger = [setting(arts[0]?.sizedBy?.[0]?.key ?? 'print.paper')];
  const remedies = piece.smallTypeHint ?? { larger, other: 'shorter text' };
  return {
    printout: checkPages(printout, deck, remedies, warn),
    key: arts.find(isKeyPages),
    layWithout: (key) => lay(arts.filter((art) => art !== key)),
  };
}
