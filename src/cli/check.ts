// Shows what was understood. It lays every piece out, so it meets whatever printing would.
import { LIMITS, overLimit } from '../base/limits.js';
import { characterCount } from '../base/text.js';
import { counted, figure, printable } from '../base/wording.js';
import { compile } from '../compile.js';
import { listLetters, countsIn } from '../deck/deck.js';
import { piecesIn, type Kit } from '../kit.js';
import { adviceOn, type Printout } from '../layout/printout.js';
import { DISK_HOST } from '../node/disk-host.js';
import type { Arguments } from './arguments.js';
import { noticingIdleFlags } from './idle-flags.js';
import { kitsFor } from './kits.js';
import { paperUsed } from './summary.js';
import { answer, answerInJson, notice } from './terminal.js';

type Letters = ReturnType<typeof listLetters>;

export async function check(args: Arguments): Promise<void> {
  for (const kit of await kitsFor(args)) {
    const { deck } = kit;
    const pieces = await noticingIdleFlags([kit], args, printoutsOf);
    for (const note of pieces.flatMap(adviceOn)) notice(note);

    const letters = listLetters(deck);
    const total = countsIn(deck);
    if (args.destination.isJson) {
      const listed = pieces.map(({ piece, count, sheets }) => ({ piece, count, sheets }));
      answerInJson({ name: deck.name, letters, total, pieces: listed });
    } else {
      const totals = `${counted(letters.length, 'face')}, with counts that add up to ${figure(total)}`;
      const faces = letters.length > 0 ? [letterTable(letters), totals] : [];
      answer([printable(deck.name), ...faces, pieceTable(pieces)].join('\n\n'));
    }
  }
}

/** A kit that is over the limit is no fault of the deck, if each piece can be printed alone. */
async function printoutsOf(kits: readonly Kit[]): Promise<readonly Printout[]> {
  const compiled = async (some: readonly Kit[]) =>
    (await compile({ kits: some, onNote: notice }, DISK_HOST)).printouts;
  const total = piecesIn(kits);
  if (total <= LIMITS.pieces) return compiled(kits);
  const pieces: Printout[] = [];
  for (const kit of kits)
    for (const piece of kit.pieces) pieces.push(...(await compiled([{ ...kit, pieces: [piece] }])));
  notice({
    message: `as one kit, ${overLimit(total, 'pieces', LIMITS.pieces)}`,
    hint: 'print each piece alone',
  });
  return pieces;
}

function letterTable(letters: Letters): string {
  const hasValues = letters.some(({ value }) => value !== undefined);
  const rows = [
    ['Letter', 'Count', hasValues ? 'Value' : ''],
    ...letters.map(({ letter, count, value }) => [
      letter === '_' ? '(blank)' : letter,
      String(count),
      String(value ?? ''),
    ]),
  ];
  const width = Math.max(...rows.map(([letter = '']) => characterCount(letter)));
  const lines = rows.map(([letter = '', count = '', value = '']) =>
    `  ${letter}${' '.repeat(width - characterCount(letter))}${count.padStart(7)}${value.padStart(7)}`.trimEnd(),
  );
  return lines.join('\n');
}

function pieceTable(pieces: readonly Printout[]): string {
  return pieces
    .map((one) => `  ${one.piece.padEnd(8)}${one.description} on ${paperUsed(one)}`)
    .join('\n');
}
