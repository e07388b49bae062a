// Works out which pieces of which decks the arguments ask for.
import { Refusal } from '../base/findings.js';
import { emptyDeck } from '../format/read.js';
import { wholeKit, type Kit } from '../kit.js';
import { deckPath, games, openDeck } from '../node/decks.js';
import { calibrate } from '../pieces/calibrate.js';
import { needsDeck, type Arguments } from './arguments.js';
import { pieceOf } from './flags.js';
import { noteLonePlayer } from './lists.js';
import { answerInJson, notice } from './terminal.js';
import { flagWords } from './voice.js';

/** `uses` is told each file that the result depends on, before it is read. */
export async function kitsFor(
  { command, operands, reading, destination }: Arguments,
  uses?: (path: string) => void,
): Promise<Kit[]> {
  if (command === 'calibrate')
    return [{ deck: emptyDeck(reading.overrides ?? []), pieces: [calibrate] }];
  const piece = pieceOf(command);
  const names = operands.length > 0 ? operands : games(piece?.name);
  if (names.length === 0) throw needsDeck(command);
  noteLonePlayer(reading.overrides ?? []);
  const kits: Kit[] = [];
  for (const name of names) {
    uses?.(deckPath(name));
    const deck = await openDeck(name, reading).catch((error: unknown) => {
      if (destination.isJson && error instanceof Refusal) answerWithReadings(error);
      throw error;
    });
    for (const note of deck.notes) notice(note);
    if (deck.font) uses?.(deck.font);
    kits.push(piece ? { deck, pieces: [piece] } : wholeKit(deck));
  }
  return kits;
}

function answerWithReadings({ readings }: Refusal): void {
  const listed = readings.map(({ options, ...rest }) => ({
    flags: options.flatMap(flagWords),
    ...rest,
  }));
  if (listed.length > 0) answerInJson({ readings: listed });
}
