// From a checked deck to its document, for the preview and for the PDF alike.
import { withAssets } from '../../assets.js';
import { Refusal, misuse, type Finding } from '../../base/findings.js';
import { phrase } from '../../base/phrase.js';
import { splitOn } from '../../base/text.js';
import { didYouMean, quote } from '../../base/wording.js';
import { compile } from '../../compile.js';
import type { CheckedDeck } from '../../format/schema.js';
import { watching } from '../../format/watching.js';
import type { Host } from '../../host.js';
import { wholeKit, type Kit } from '../../kit.js';
import type { Document } from '../../layout/document.js';
import { adviceOn } from '../../layout/printout.js';
import { calibrate } from '../../pieces/calibrate.js';
import { PIECES, PIECE_NAMES } from '../../pieces/index.js';
import type { Job } from '../messages.js';
import { DECKS } from '../work.js';
import { KEYS } from './fields.js';

export interface Compiled {
  readonly document: Document;
  readonly pieces: Kit['pieces'];
  readonly notes: readonly Finding[];
  readonly used: ReadonlySet<string>;
}

export async function compiled(job: Job, read: CheckedDeck, host: Host): Promise<Compiled> {
  const { groups, list } = job.draft;
  const deck = await withAssets(read, host, groups);
  const pieces = piecesOf(job, deck).slice(0, job.isGlimpse ? 1 : undefined);
  try {
    return await compiledKit({ deck, pieces }, job, host);
  } catch (error) {
    // A game's rules show its own letters, so with others the cure is to do without them.
    const isRulesAlone =
      error instanceof Refusal && error.faults.every(({ place }) => place?.path?.[0] === 'rules');
    if (!list || !isRulesAlone || pieces.length === 1) throw error;
    const cause = phrase`the rules can't be printed, as ${error.faults[0]?.message ?? ''}`;
    throw misuse({ option: 'pieces' }, cause, 'untick “Rules” to print the rest');
  }
}

function piecesOf({ deck: name, draft: { pieces } }: Job, deck: CheckedDeck): Kit['pieces'] {
  if (name === DECKS.test) return [calibrate];
  const unknown = pieces?.find((one) => !PIECE_NAMES.some((known) => known === one));
  if (unknown)
    throw misuse(
      { option: 'pieces' },
      `${quote(unknown)} is not a piece`,
      didYouMean(unknown, PIECE_NAMES),
    );
  const chosen = pieces ? PIECES.filter((one) => pieces.includes(one.name)) : wholeKit(deck).pieces;
  if (chosen.length > 0) return chosen;
  throw misuse({ option: 'pieces' }, 'there is nothing to print', 'tick at least one');
}

async function compiledKit({ deck, pieces }: Kit, { draft }: Job, host: Host): Promise<Compiled> {
  const used = new Set<string>();
  const notes = [...deck.notes];
  const only = splitOn(/,/, draft.only ?? '');
  const document = await compile(
    {
      kits: [{ deck: watching(deck, KEYS, ({ name }) => used.add(name)), pieces }],
      only: only.length > 0 ? only : undefined,
      onNote: (note) => notes.push(note),
    },
    host,
  );
  return { document, pieces, used, notes: [...notes, ...document.printouts.flatMap(adviceOn)] };
}
