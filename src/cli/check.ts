// Shows what was understood. It lays every piece out, so it meets whatever printing would.
import { msg, refusalOf, warningAt } from '../base/diagnostics.js';
import { capitalised, escapeControls, formatCount, formatNumber } from '../base/format.js';
import { partingOf } from '../base/parting.js';
import { TRAITS, fieldsOf, roleName, type ListedFace } from '../base/traits.js';
import {
  KEYS,
  checkSounds,
  listLetters,
  piecesOf,
  print,
  totalCount,
  type LoadedDeck,
  type PrintedDocument,
  type Printout,
} from '../engine/index.js';
import type { Arguments } from './arguments.js';
import { withPlayers } from './players.js';
import { decksFor, warnOfUnusedFlags } from './print.js';
import { paperUsed } from './summary.js';
import { inColumns, printJson, printResult, printWarning } from './terminal.js';

export async function checkCommand(given: Arguments): Promise<void> {
  const args = await withPlayers(given);
  for (const deck of await decksFor(args)) {
    checkSounds(deck.faces);
    const documents = await documentsOf(deck);
    // The faces are shown, whichever pieces the kit has.
    const usedKeys = new Set(KEYS.filter(({ alsoWhen }) => alsoWhen).map(({ name }) => name));
    warnOfUnusedFlags([...documents, { printouts: [], usedKeys }], args);
    const pieces = documents.flatMap(({ apart }) => apart);
    const letters = listLetters(deck);
    const total = totalCount(deck);
    if (args.destination.isJson) {
      const listed = pieces.map(({ piece, count, sheets }) => ({ piece, count, sheets }));
      printJson({ name: deck.name, letters, total, pieces: listed });
    } else {
      const totals = `${formatCount(letters.length, 'face')}, with counts that add up to ${formatNumber(total)}`;
      const others = deck.allFaces.length - deck.faces.length;
      const unasked =
        others > 0 ? `, and ${formatNumber(others)} in groups that are not printed` : '';
      const faces = letters.length > 0 ? [letterTable(letters), totals + unasked] : [];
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
    const [first] = refusalOf(error).diagnostics;
    if (first?.code !== 'too-many-pieces') throw error;
    const documents: PrintedDocument[] = [];
    for (const { name } of piecesOf(deck)) documents.push(await printed([name]));
    const message = msg`as one kit, ${first.message}`;
    printWarning(warningAt(first.code, undefined, message, 'print each piece alone'));
    return documents;
  }
}

function letterTable(letters: readonly ListedFace[]): string {
  const all = ['letter', 'count', 'value', ...TRAITS] as const;
  const keys = all.filter((key) => letters.some((face) => key in face));
  const headings = [...new Set(letters.flatMap(({ fields = {} }) => Object.keys(fields)))];
  const rows = letters
    .map((face) => (face.letter === '_' ? { ...face, letter: '(blank)' } : face))
    .map((face) => ({ ...face, sounds: face.sounds && partingOf(face.sounds) }))
    .map((face) => {
      const fields = new Map(fieldsOf(face));
      return [...keys.map((key) => face[key]), ...headings.map((heading) => fields.get(heading))];
    });
  const labels = keys.map((key) => capitalised(roleName(key)));
  const shown = (cell: string | number = '') =>
    escapeControls(String(cell).replaceAll('\n', ' ↵ '));
  const isFigure = (at: number) => keys[at] === 'count' || keys[at] === 'value';
  const top = [...labels, ...headings.map((heading) => `{${heading}}`)];
  const cells = [top, ...rows].map((row) => row.map(shown));
  return inColumns(cells, '  ', isFigure);
}

function pieceTable(pieces: readonly Printout[]): string {
  return pieces
    .map((one) => `  ${one.piece.padEnd(10)}${one.description} on ${paperUsed(one)}`)
    .join('\n');
}
