// The commands that print: each piece's, and `kit`.
import { group } from 'd3-array';
import { dedupe, msg, warningAt, type Message } from '../base/diagnostics.js';
import { formatList } from '../base/format.js';
import {
  KEYS,
  PIECE_NAMES,
  load,
  needsNoDeck,
  print,
  type DeckKey,
  type LoadedDeck,
  type PrintedDocument,
} from '../engine/index.js';
import { games, loadFile, templatePath } from '../node/decks.js';
import { diskWorld } from '../node/disk-world.js';
import { isGiven, needsDeckError, type Arguments } from './arguments.js';
import { pieceOf } from './flags.js';
import { withPlayers } from './players.js';
import { readOrPrompt } from './questions.js';
import { printWarning } from './terminal.js';
import { writeDocument } from './write.js';

/** `uses` is told each file that the run depends on, before it is read. */
export async function printCommand(given: Arguments, uses?: (path: string) => void): Promise<void> {
  const inputs: string[] = [];
  const reads = (path: string) => {
    inputs.push(path);
    uses?.(path);
  };
  const args = await withPlayers(given, reads);
  const piece = pieceOf(args.command)?.name;
  const decks = await decksFor(args, reads);
  const requests = decks.map((deck) => ({ deck, pieces: piece && [piece] }));
  const document = await print(requests, {
    only: args.only,
    singles: args.destination.isSingles,
    apart: args.destination.kind === 'folder',
    // The summary gives the advice.
    onDiagnostic: (one) => one.severity === 'warning' && printWarning(one),
  });
  warnOfUnusedFlags([document], args);
  await writeDocument(document, args, inputs);
}

/** Loads the decks that the arguments ask for, and shows their warnings. */
export async function decksFor(args: Arguments, uses?: (path: string) => void) {
  const { command, operands, reading, destination } = args;
  const options = { ...reading, checksGlyphs: true };
  const piece = pieceOf(command)?.name;
  const [name] = operands;
  const hasSums = isGiven('sums', reading);
  const isAlphabetAlone =
    isGiven('alphabet', reading) && piece !== undefined && games(piece).length === 0;
  const decks: LoadedDeck[] = [];
  if (name !== undefined) {
    const deck = await readOrPrompt(name, reading.table, destination, (table) =>
      loadFile(name, { ...options, table }, uses),
    );
    decks.push(deck);
  } else if (
    reading.letters ||
    hasSums ||
    isAlphabetAlone ||
    command === 'check' ||
    needsNoDeck(command)
  ) {
    // With no deck named, `--letters` or `--sums` makes one, and so does `--alphabet` where no game would take it.
    const source = needsNoDeck(command)
      ? undefined
      : { name: hasSums ? 'sums' : 'letters', contents: {} };
    decks.push(await load(source, diskWorld({ uses }), reading));
  } else {
    for (const game of games(piece)) decks.push(await loadFile(templatePath(game), options, uses));
    const asked = piece ? [piece] : (decks[0]?.pieces ?? []);
    const lacking = asked.find((one) => !decks.some(({ sections }) => sections.includes(one)));
    if (lacking) throw needsDeckError(lacking);
    // Each game gives those of the pieces that it has a section for, and its rules list only those.
    for (const [at, deck] of decks.entries())
      decks[at] = { ...deck, pieces: deck.pieces?.filter((one) => deck.sections.includes(one)) };
  }
  // What is true of both games is said once.
  const warnings = decks.flatMap((deck) => deck.warnings);
  for (const warning of decks.length > 1 ? dedupe(warnings) : warnings) printWarning(warning);
  return decks;
}

/** No flag is ignored in silence. */
export function warnOfUnusedFlags(
  documents: readonly Pick<PrintedDocument, 'printouts' | 'usedKeys'>[],
  args: Arguments,
): void {
  const { overrides = [] } = args.reading;
  const printed = documents.flatMap(({ printouts }) => printouts.map(({ piece }) => piece));
  for (const [flag, own] of group(overrides, ({ source }) => source)) {
    const names = own.map(({ path }) => path.join('.'));
    if (documents.some(({ usedKeys }) => names.some((name) => usedKeys.has(name)))) continue;
    const keys = KEYS.filter(({ name }) => names.includes(name));
    const isForSheets = args.destination.isSingles && keys[0]?.path[0] === 'print';
    const purpose = isForSheets
      ? ': it is for sheets, not single pieces'
      : purposeOf(keys, printed);
    printWarning(warningAt('unused', undefined, msg`${flag} changes nothing here${purpose}`));
  }
}

function purposeOf(keys: readonly DeckKey[], printed: readonly string[]): Message {
  const needs = keys[0]?.needs;
  const users = PIECE_NAMES.filter((name) => keys.some(({ pieces }) => pieces.includes(name)));
  if (needs) return msg`: it is for ${formatList(users)}, with ${needs}`;
  // Such a key is for what was printed too, so it is another setting that left it unused.
  if (keys[0]?.path.length === 1 && users.some((name) => printed.includes(name))) return '';
  const others = users.filter((name) => !printed.includes(name));
  return others.length > 0 ? `: it is for ${formatList(others)}` : '';
}
