// Shows what was understood. It lays every piece out, so it meets whatever printing would.
import { DiagnosticError, msg, warningAt } from '../base/diagnostics.js';
import { capitalised, escapeControls, formatCount, formatNumber } from '../base/format.js';
import { characterCount } from '../base/text.js';
import { TRAITS, type ListedFace } from '../base/traits.js';
import {
  print,
  summaryOf,
  type LoadedDeck,
  type PrintedDocument,
  type Printout,
} from '../engine/index.js';
import type { Arguments } from './arguments.js';
import { withPlayers } from './players.js';
import { requestsFor, warnOfUnusedFlags } from './print.js';
import { paperUsed } from './summary.js';
import { printJson, printResult, printWarning } from './terminal.js';

type Letters = readonly ListedFace[];

export async function checkCommand(given: Arguments): Promise<void> {
  const args = await withPlayers(given);
  for (const { deck } of await requestsFor(args)) {
    const documents = await documentsOf(deck);
    warnOfUnusedFlags(documents, args);
    const pieces = documents.flatMap(({ printouts }) => printouts);
    const { letters, total } = summaryOf(deck);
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
async function documentsOf(deck: LoadedDeck): Promise<PrintedDocument[]> {
  const printed = (pieces?: string[]) => print([{ deck, pieces }], { onDiagnostic: printWarning });
  try {
    return [await printed()];
  } catch (error) {
    const [first] = error instanceof DiagnosticError ? error.diagnostics : [];
    if (first?.code !== 'too-many-pieces') throw error;
    const documents: PrintedDocument[] = [];
    for (const { name } of summaryOf(deck).pieces) documents.push(await printed([name]));
    const message = msg`as one kit, ${first.message}`;
    printWarning(warningAt(first.code, undefined, message, 'print each piece alone'));
    return documents;
  }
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
  return ['', ...letters]
    .map((_, row) =>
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
