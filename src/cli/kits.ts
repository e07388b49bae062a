// Works out which pieces of which decks the arguments ask for.
import { distinct } from '../base/findings.js';
import { checkCharacters } from '../check-pages.js';
import { loadFonts } from '../drawing/fonts.js';
import { emptyDeck } from '../format/read.js';
import type { CheckedDeck } from '../format/schema.js';
import { wholeKit, type Kit } from '../kit.js';
import { games, openDeck, readWithFiles } from '../node/decks.js';
import { diskHost } from '../node/disk-host.js';
import { calibrate } from '../pieces/calibrate.js';
import { translated } from '../translate.js';
import { needsDeck, type Arguments } from './arguments.js';
import { pieceOf } from './flags.js';
import { answered } from './questions.js';
import { notice } from './terminal.js';

/** `uses` is told each file that the result depends on, before it is read. */
export async function kitsFor(
  { command, operands, reading, destination }: Arguments,
  uses?: (path: string) => void,
): Promise<Kit[]> {
  if (command === 'calibrate') {
    const deck = await translated(emptyDeck(reading.overrides ?? []), diskHost());
    for (const note of deck.notes) notice(note);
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
      : answered(name, reading.table, destination, (table) =>
          openDeck(name, { ...reading, table, verify }, uses),
        ));
    kits.push(piece ? { deck, pieces: [piece] } : wholeKit(deck));
  }
  // What is true of both games is said once.
  const said = kits.map(({ deck }) => deck.notes);
  for (const note of kits.length > 1 ? distinct(said.flat()) : said.flat()) notice(note);
  return kits;
}

/** A reading is offered only if it would print. */
async function verify(deck: CheckedDeck): Promise<void> {
  const { face } = await loadFonts(diskHost(), deck, () => undefined);
  const fronts = deck.faces.map((one) => ({ ...one, back: undefined }));
  checkCharacters(deck.print.backs === 'none' ? { ...deck, faces: fronts } : deck, face);
}
