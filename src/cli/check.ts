// Shows what was understood. It lays every piece out, so it meets whatever printing would.
import { warningAt } from '../base/diagnostics.js';
import { capitalised, escapeControls, formatCount, formatNumber } from '../base/format.js';
import { LIMITS, overLimit } from '../base/limits.js';
import { characterCount } from '../base/text.js';
import { TRAITS } from '../base/traits.js';
import { listLetters, totalCount } from '../deck/deck.js';
import { range } from '../drawing/geometry.js';
import { piecesIn, type Kit } from '../engine/kit.js';
import { print } from '../engine/print.js';
import { adviceOn, type Printout } from '../layout/printout.js';
import { diskWorld } from '../node/disk-world.js';
import type { Arguments } from './arguments.js';
import { kitsFor } from './kits.js';
import { withPlayers } from './players.js';
import { paperUsed } from './summary.js';
import { printJson, printResult, printWarning } from './terminal.js';
import { noticingIdleFlags } from './unused-flags.js';

type Letters = ReturnType<typeof listLetters>;

export async function checkCommand(given: Arguments): Promise<void> {
  const args = await withPlayers(given);
  for (const kit of await kitsFor(args)) {
    const { deck } = kit;
    const pieces = await noticingIdleFlags([kit], args, printoutsOf);
    for (const note of pieces.flatMap(adviceOn)) printWarning(note);

    const letters = listLetters(deck);
    const total = totalCount(deck);
    if (args.destination.isJson) {
      const listed = pieces.map(({ piece, count, sheets }) => ({ piece, count, sheets }));
      printJson({ name: deck.name, letters, total, pieces: listed });
    } else {
      const totals = `${formatCount(letters.length, 'face')}, with counts that add up to ${formatNumber(total)}`;
      const faces = letters.length > 0 ? [letterTable(letters), totals] : [];
      printResult([escapeControls(deck.name), ...faces, pieceTable(pieces)].join('\n\n'));
    }
  }
}

/** A kit that is over the limit is no fault of the deck, if each piece can be printed alone. */
async function printoutsOf(kits: readonly Kit[]): Promise<readonly Printout[]> {
  const compiled = async (some: readonly Kit[]) =>
    (await print({ kits: some, onNote: printWarning }, diskWorld())).printouts;
  const total = piecesIn(kits);
  if (total <= LIMITS.pieces) return compiled(kits);
  const pieces: Printout[] = [];
  for (const kit of kits)
    for (const piece of kit.pieces) pieces.push(...(await compiled([{ ...kit, pieces: [piece] }])));
  const message = `as one kit, ${overLimit(total, 'pieces', LIMITS.pieces)}`;
  printWarning(warningAt('too-many-pieces', undefined, message, 'print each piece alone'));
  return pieces;
}

function letterTable(letters: Letters): string {
  const figures = (['count', 'value'] as const).filter((key) =>
    letters.some((face) => key in face),
  );
  const traits = TRAITS.filter((key) => letters.some((face) => key in face));
  const column = (key: keyof Letters[number], cells: readonly string[]) => {
    const all = [capitalised(key), ...cells.map(escapeControls)];
    const width = all.reduce((most, cell) => Math.max(most, characterCount(cell)), 0);
    return all.map((cell) => `  ${cell}${' '.repeat(width - characterCount(cell))}`);
  };
  const columns = [
    column(
      'letter',
      letters.map(({ letter }) => (letter === '_' ? '(blank)' : letter)),
    ),
    ...figures.map((key) =>
      [capitalised(key), ...letters.map((face) => String(face[key] ?? ''))].map((cell) =>
        cell.padStart(7),
      ),
    ),
    ...traits.map((key) =>
      column(
        key,
        letters.map((face) => face[key] ?? ''),
      ),
    ),
  ];
  return range(letters.length + 1)
    .map((row) =>
      columns
        .map((cells) => cells[row])
        .join('')
        .trimEnd(),
    )
    .join('\n');
}

function pieceTable(pieces: readonly Printout[]): string {
  return pieces
    .map((one) => `  ${one.piece.padEnd(8)}${one.description} on ${paperUsed(one)}`)
    .join('\n');
}
