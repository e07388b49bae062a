// Which pieces of a deck are wanted, and what can be refused before any is drawn.
import { sumOf } from '../base/arrays.js';
import {
  DiagnosticError,
  deckError,
  errorAt,
  msg,
  setting,
  usageError,
  type Diagnostic,
} from '../base/diagnostics.js';
import { didYouMean, formatList, quote } from '../base/format.js';
import { LIMITS, overLimit } from '../base/limits.js';
import { splitOn } from '../base/text.js';
import { KIT_PIECES, PIECES, PIECE_NAMES } from '../pieces/index.js';
import type { Piece } from '../pieces/piece.js';
import type { Stock } from '../settings/stock.js';
import type { LoadedDeck } from './load.js';
import { deckFor } from './pictures.js';
import type { CheckedDeck, Settings } from './schema.js';
import { sumsNamed } from './sums.js';

/** A deck, and the pieces of it to print. */
export interface Kit {
  readonly deck: LoadedDeck;
  readonly pieces: readonly Piece<Settings>[];
}

/** Every piece that a deck has a section for, or with none, the usual ones. */
export function wholeKit(sections: readonly string[], stock?: Stock): Piece<Settings>[] {
  return PIECES.filter(({ name, isUsual }) =>
    sections.length > 0 ? sections.includes(name) : isUsual?.(stock),
  );
}

/** Those that are named, or else that the deck's `pieces` names, or else its whole kit. */
export function piecesOf(deck: CheckedDeck, names: readonly string[] | undefined = deck.pieces) {
  if (!names) return wholeKit(deck.sections, deck.print.stock);
  return names.map((name): Piece<Settings> => {
    const piece = KIT_PIECES.find((known) => known.name === name);
    if (piece) return piece;
    const hint = didYouMean(name, PIECE_NAMES);
    throw usageError('unknown-name', { option: 'pieces' }, `${quote(name)} is not a piece`, hint);
  });
}

/** What the rules list. Printed alone, they are for the whole game. */
export function listedKit(deck: CheckedDeck): Piece<Settings>[] {
  const pieces = piecesOf(deck);
  const hasContents = pieces.some((one) => 'contents' in one);
  return hasContents ? pieces : wholeKit(deck.sections, deck.print.stock);
}

/** In all the sets together. With `only`, a piece that can't be reprinted has none. */
export function countOf(piece: Piece<Settings>, deck: CheckedDeck, only?: readonly string[]) {
  return only && !piece.canReprint ? 0 : piece.count(deckFor(piece, deck), only) * deck.print.sets;
}

function countAll(kits: readonly Kit[], only?: readonly string[]): number {
  return sumOf(kits, ({ deck, pieces }) => sumOf(pieces, (piece) => countOf(piece, deck, only)));
}

/** To try a cure before it is offered. */
function withDecks(kits: readonly Kit[], changesTo: (deck: LoadedDeck) => Partial<LoadedDeck>) {
  return kits.map(({ deck, pieces }) => ({ deck: { ...deck, ...changesTo(deck) }, pieces }));
}

/**
 * Commas part the names, unless a card has that whole text. So do spaces, where only the parts
 * match: PowerShell turns an unquoted N,Z into "N Z".
 */
export function namesToReprint(only: readonly string[], kits: readonly Kit[]): string[] {
  const matches = (name: string) => countAll(kits, [name]) > 0;
  const place = { option: 'only' };
  if (only.length > 0 && !kits.some(({ pieces }) => pieces.some(({ canReprint }) => canReprint)))
    throw usageError('unused', place, 'has no cards, tiles or mats to pick from', 'leave it out');
  const withAllGroups = withDecks(kits, ({ allFaces }) => ({ faces: allFaces }));
  const orAll = msg`for one in another group, use ${setting('groups', 'all')}`;
  const names = only.flatMap((text) => {
    const parts = matches(text) ? [text] : splitOn(/,/, text);
    if (parts.length > 0) return parts;
    throw usageError('empty', place, 'is empty', 'name some letters, as in N:hearts,Z');
  });
  const errors: Diagnostic[] = [];
  const matched = names.flatMap((name) => {
    const parts = matches(name) ? [name] : name.split(/(?<!:) /);
    if (parts.every(matches)) return parts;
    const sums = kits.flatMap(({ deck }) => sumsNamed(name, deck));
    if (sums.length > 0) return sums;
    const hint = hintOnName(name, kits);
    const listing = { command: 'check', does: 'lists them' };
    const isElsewhere = [name, ...parts].some(
      (one) => !matches(one) && countAll(withAllGroups, [one]) > 0,
    );
    const next = isElsewhere ? orAll : listing;
    errors.push(errorAt('unknown-name', place, `${quote(name)} matches nothing`, hint, next));
    return [];
  });
  if (errors.length > 0) throw new DiagnosticError('usage', errors);
  return matched;
}

function hintOnName(typed: string, kits: readonly Kit[]): string {
  const decks = kits.map(({ deck }) => deck);
  if (decks.some(({ sums }) => sums)) return 'name a sum, as in 7x8';
  if (decks.some(({ cards }) => cards.suits.length > 0))
    return 'name a letter, or a letter and its suit, as in N:hearts,Z';
  const known = decks.flatMap(({ faces }) => faces.flatMap(({ choices }) => choices));
  const otherwise = 'name each as it is in the list, with commas between';
  const fuller = known.filter((one) => one.startsWith(`${typed} `));
  if (fuller.length > 0) return `did you mean ${formatList(fuller.map(quote), 'or')}?`;
  // Any letter is one slip from any other.
  return typed.length > 2 ? didYouMean(typed, known, otherwise) : otherwise;
}

export function checkLetters(kits: readonly Kit[]): void {
  for (const { deck, pieces } of kits) {
    const piece = pieces.find(({ needsLetters }) => needsLetters && deck.faces.length === 0);
    if (!piece) continue;
    const hint = 'give it some letters, or choose a deck that has them';
    const place = { source: deck.id, path: [piece.name] };
    const error = errorAt('no-letters', place, 'this deck has no letters', hint);
    throw new DiagnosticError('deck', [withRest(error, kits)]);
  }
}

/** A piece that is refused need not hold up the rest of its kit, so one fix is to print just those. */
export function withRest(error: Diagnostic, [kit, other]: readonly Kit[]): Diagnostic {
  const names = other ? [] : (kit?.pieces.map(({ name }) => name) ?? []);
  const rest = names.filter((name) => name !== error.place?.path?.[0]);
  if (rest.length === 0 || rest.length === names.length) return error;
  const fix = setting('pieces', rest);
  // A game's rules show its own letters, and someone who brings others may have no file to mend.
  const offer = error.code === 'example' ? [msg`or print the rest: ${fix}`] : [];
  return { ...error, hints: [...error.hints, ...offer], fixes: [...error.fixes, fix] };
}

export function checkTotal(kits: readonly Kit[], only: readonly string[] | undefined): void {
  const total = countAll(kits, only);
  if (total <= LIMITS.pieces) return;
  const inOneSet = withDecks(kits, ({ print }) => ({ print: { ...print, sets: 1 } }));
  const orSets = countAll(inOneSet, only) <= LIMITS.pieces ? msg` or ${setting('print.sets')}` : '';
  const hint = msg`lower the counts${orSets}, or print one kind of piece at a time`;
  throw deckError('too-many-pieces', undefined, overLimit(total, 'pieces', LIMITS.pieces), hint);
}
