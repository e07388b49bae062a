// From a checked deck to its document, for the preview and for the PDF alike.
import { DiagnosticError, msg, usageError, type Diagnostic } from '../../base/diagnostics.js';
import { didYouMean, quote } from '../../base/format.js';
import { splitOn } from '../../base/text.js';
import type { World } from '../../base/world.js';
import { wholeKit, type Kit } from '../../engine/kit.js';
import { withPictures } from '../../engine/pictures.js';
import { print } from '../../engine/print.js';
import type { CheckedDeck } from '../../engine/schema.js';
import { trackReads } from '../../engine/used-keys.js';
import type { Document } from '../../layout/document.js';
import { adviceOn } from '../../layout/printout.js';
import { calibrate } from '../../pieces/calibrate.js';
import { PIECES, PIECE_NAMES } from '../../pieces/index.js';
import { safePath } from '../file-names.js';
import type { Job } from '../messages.js';
import { DECKS } from '../work.js';
import { checkedDeck, deckFileOf, listOf } from './deck.js';
import { KEYS } from './fields.js';
import { pageWorld } from './world.js';

export interface Compiled {
  readonly document: Document;
  readonly pieces: Kit['pieces'];
  readonly warnings: readonly Diagnostic[];
  readonly used: ReadonlySet<string>;
}

export async function compiled(job: Job, read: CheckedDeck, world: World): Promise<Compiled> {
  const { groups, list } = job.draft;
  const deck = await withPictures(read, world, groups);
  const pieces = piecesOf(job, deck).slice(0, job.isFirstPieceOnly ? 1 : undefined);
  try {
    return await compiledKit({ deck, pieces }, job, world);
  } catch (error) {
    // A game's rules show its own letters, so with others the cure is to do without them.
    const isRulesAlone =
      error instanceof DiagnosticError &&
      error.diagnostics.every(({ place }) => place?.path?.[0] === 'rules');
    if (!list || !isRulesAlone || pieces.length === 1) throw error;
    const cause = msg`the rules can't be printed, as ${error.diagnostics[0]?.message ?? ''}`;
    throw usageError('example', { option: 'pieces' }, cause, 'untick “Rules” to print the rest');
  }
}

function piecesOf({ deck: name, draft: { pieces } }: Job, deck: CheckedDeck): Kit['pieces'] {
  if (name === DECKS.test) return [calibrate];
  const unknown = pieces?.find((one) => !PIECE_NAMES.some((known) => known === one));
  if (unknown)
    throw usageError(
      'unknown-name',
      { option: 'pieces' },
      `${quote(unknown)} is not a piece`,
      didYouMean(unknown, PIECE_NAMES),
    );
  const chosen = pieces ? PIECES.filter((one) => pieces.includes(one.name)) : wholeKit(deck).pieces;
  if (chosen.length > 0) return chosen;
  throw usageError(
    'no-letters',
    { option: 'pieces' },
    'there is nothing to print',
    'tick at least one',
  );
}

async function compiledKit({ deck, pieces }: Kit, { draft }: Job, world: World): Promise<Compiled> {
  const used = new Set<string>();
  const warnings = [...deck.warnings];
  const only = splitOn(/,/, draft.only ?? '');
  const document = await print(
    {
      kits: [{ deck: trackReads(deck, KEYS, ({ name }) => used.add(name)), pieces }],
      only: only.length > 0 ? only : undefined,
      onNote: (note) => warnings.push(note),
    },
    world,
  );
  return {
    document,
    pieces,
    used,
    warnings: [...warnings, ...document.printouts.flatMap(adviceOn)],
  };
}

const PROGRESS_STEPS = 50;

export async function download(job: Job, onProgress: (share: number) => void): Promise<File> {
  const deck = await checkedDeck(job, await deckFileOf(job), (await listOf(job)).rows);
  const { document } = await compiled(job, deck, pageWorld(job.files, 'paper'));
  const { pages, printouts } = document;
  // Starting pdfkit can wait until the first sheet is in view.
  const { toPdf } = await import('../../export/pdf.js');
  let done = 0;
  const bytes = await toPdf(document, async () => {
    if (++done % Math.ceil(pages.length / PROGRESS_STEPS) === 0) onProgress(done / pages.length);
  });
  const words = [deck.id, printouts.length === 1 && printouts[0]?.piece].filter(Boolean);
  const name = `${safePath(words.join('-'))}.pdf`;
  return new File([bytes.slice()], name, { type: 'application/pdf' });
}
