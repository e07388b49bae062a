// Works out which pieces of which decks the arguments ask for.
import { Refusal, distinct } from '../base/findings.js';
import { emptyDeck, readDeck, type ReadOptions } from '../format/read.js';
import { wholeKit, type Kit } from '../kit.js';
import { games, openDeck, withFilesBeside } from '../node/decks.js';
import { diskHost } from '../node/disk-host.js';
import { calibrate } from '../pieces/calibrate.js';
import { translated } from '../translate.js';
import { needsDeck, type Arguments } from './arguments.js';
import type { Destination } from './destination.js';
import { pieceOf } from './flags.js';
import { answerInJson, notice } from './terminal.js';
import { flagWords } from './voice.js';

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
    const opening = name === undefined ? typedDeck(reading, uses) : openDeck(name, reading, uses);
    const deck = await showingReadings(opening, destination);
    kits.push(piece ? { deck, pieces: [piece] } : wholeKit(deck));
  }
  // What is true of both games is said once.
  const said = kits.map(({ deck }) => deck.notes);
  for (const note of kits.length > 1 ? distinct(said.flat()) : said.flat()) notice(note);
  return kits;
}

/** The deck that `--letters` makes, or that `check --alphabet` shows, where none is named. */
async function typedDeck(reading: ReadOptions, uses?: (path: string) => void) {
  const { deck } = await readDeck({}, 'letters', reading);
  return withFilesBeside(deck, undefined, reading, uses);
}

/** Under `--json`, a list that could mean several things is answered with its readings. */
export function showingReadings<Result>(
  reading: Promise<Result>,
  { isJson }: Destination,
): Promise<Result> {
  return reading.catch((error: unknown) => {
    if (isJson && error instanceof Refusal) answerWithReadings(error);
    throw error;
  });
}

function answerWithReadings({ readings }: Refusal): void {
  const listed = readings.map(({ options, ...rest }) => ({
    flags: options.flatMap(flagWords),
    ...rest,
  }));
  if (listed.length > 0) answerInJson({ readings: listed });
}
