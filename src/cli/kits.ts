// Works out which pieces of which decks the arguments ask for.
import { dedupe } from '../base/diagnostics.js';
import { loadFonts } from '../drawing/fonts.js';
import { checkCharacters } from '../engine/check-pages.js';
import { wholeKit, type Kit } from '../engine/kit.js';
import { emptyDeck } from '../engine/load.js';
import type { CheckedDeck } from '../engine/schema.js';
import { translate } from '../engine/translate.js';
import { games, openDeck, readWithFiles } from '../node/decks.js';
import { diskWorld } from '../node/disk-world.js';
import { calibrate } from '../pieces/calibrate.js';
import { needsDeck, type Arguments } from './arguments.js';
import { pieceOf } from './flags.js';
import { readOrPrompt } from './questions.js';
import { printWarning } from './terminal.js';

/** `uses` is told each file that the result depends on, before it is read. */
export async function kitsFor(
  { command, operands, reading, destination }: Arguments,
  uses?: (path: string) => void,
): Promise<Kit[]> {
  if (command === 'calibrate') {
    const deck = await translate(emptyDeck(reading.overrides ?? []), diskWorld());
    for (const note of deck.warnings) printWarning(note);
    return [{ deck, pieces: [calibrate] }];
  }
  const piece = pieceOf(command);
  const isTyped = reading.letters !== undefined || command === 'check';
  const names = operands.length > 0 ? operands : isTyped ? [undefined] : games(piece?.name);
  if (names.length === 0) throw needsDeck(command);
  const kits: Kit[] = [];
  for (const name of names) {
    // With no deck named, `--letters` makes one, and so does `check --alphabet`.
    const deck = await (name === undefined
      ? readWithFiles({}, 'letters', undefined, reading, uses).then((typed) => typed.deck)
      : readOrPrompt(name, reading.table, destination, (table) =>
          openDeck(name, { ...reading, table, verify }, uses),
        ));
    kits.push(piece ? { deck, pieces: [piece] } : wholeKit(deck));
  }
  // What is true of both games is said once.
  const said = kits.map(({ deck }) => deck.warnings);
  for (const note of kits.length > 1 ? dedupe(said.flat()) : said.flat()) printWarning(note);
  return kits;
}

/** A reading is offered only if it would print. */
async function verify(deck: CheckedDeck): Promise<void> {
  const { face } = await loadFonts(diskWorld(), deck, () => undefined);
  const fronts = deck.faces.map((one) => ({ ...one, back: undefined }));
  checkCharacters(deck.print.backs === 'none' ? { ...deck, faces: fronts } : deck, face);
}
