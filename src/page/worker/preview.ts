// Says what a job would print. Its sheets stay here, and are painted when they come into view.
import { dedupe } from '../../base/diagnostics.js';
import { partingOf } from '../../base/parting.js';
import {
  KIT_PIECES,
  PIECES,
  fieldsUsedAs,
  groupsOf,
  lookName,
  piecesOf,
  writtenFace,
  type Document,
  type LoadedDeck,
  type PrintedDocument,
} from '../../engine/index.js';
import { FlatSvgPainter } from '../../export/flat-svg-painter.js';
import { toSvgParts } from '../../export/svg.js';
import { failureOf } from '../failure.js';
import { templateKey, wordsKey, type Job, type Preview, type Setup } from '../messages.js';
import { LOOK } from '../model/design.js';
import { captionsOf } from './captions.js';
import { withDropping } from './conflicts.js';
import { deckFileOf, loadFile, loadJob, rowFor, type DeckFile } from './deck-file.js';
import { fieldsOf } from './fields.js';
import { PartWanted } from './files.js';
import { cropped } from './piece-pictures.js';
import { cellsOf } from './template.js';
import { cutterOf, printJob } from './sheets.js';

const documents = new Map<number, Document>();

interface Request {
  readonly job: Job;
  readonly revision: number;
  /** The revision that is in view, which stays there if this one has a fault. */
  readonly shown?: number;
}

/** On a fault, gives as much as was found before it. */
export async function preview({ job, revision, shown }: Request): Promise<Preview> {
  for (const held of documents.keys()) if (held !== shown) documents.delete(held);
  const file = await deckFileOf(job);
  let found: Preview = { errors: [], warnings: [], rows: job.rows ? undefined : file.rows };
  try {
    const deck = await loadFile(job, file, 'screen');
    found = {
      ...found,
      rows: file.rows ? found.rows : deck.allFaces.map(cellsOf),
      partings: deck.allFaces.some(({ parting }) => parting) ? partingsOf(deck) : undefined,
      found: { deckId: job.deckId, byWords: picturesFound(file, deck) },
      warnings: deck.warnings,
      stock: deck.print.stock,
      isPartial: job.isFirstPieceOnly && piecesOf(deck).length > 1,
    };
    const warnings = [...deck.warnings];
    const document = await printJob(job, deck, (one) => warnings.push(one));
    documents.set(revision, document);
    // Whatever is on can be turned off, even where it has nothing left to find.
    const keys = [...document.usedKeys, ...(deck.findPictures ? ['findPictures'] : [])];
    const used = keys.filter((name) => !file.keys.get(name)?.lockedBy);
    const sheets = { revision, deckId: job.deckId, used, ...sheetsOf(document, deck) };
    // These are said by the buttons that print.
    const others = warnings.filter((one) => one.code !== 'start' && !document.advice.includes(one));
    found = { ...found, warnings: dedupe(others), sheets };
  } catch (error) {
    if (error instanceof PartWanted) throw error;
    found = { ...found, errors: failureOf(error).errors.map(withDropping) };
  }
  // A first piece is wanted only for its sheets, which needn't wait for the controls.
  return { ...found, setup: found.isPartial ? undefined : setupOf(job, file) };
}

/** What can be shown of a job while a site fetches what its sheets need. */
export async function outline(job: Job): Promise<Preview> {
  const file = await deckFileOf(job);
  const rows = job.rows ? undefined : file.rows;
  return { errors: [], warnings: [], rows, setup: setupOf(job, file) };
}

/** Those that a job has from its template or its alphabet. Gives nothing if it prints no letters. */
export async function ownLetters(job: Job) {
  const file = await deckFileOf(job);
  if (!file.template.hasLetters) return undefined;
  return job.rows ? [] : (file.rows ?? (await loadFile(job, file, 'screen')).allFaces.map(cellsOf));
}

/** In millimetres. */
const THUMBNAIL = { width: 200, height: 150 };

/** To know a deck by: the middle of its first sheet, where even a few pieces lie. */
export async function firstSheet(job: Job): Promise<string | undefined> {
  const { deck } = await loadJob(job, 'screen');
  const forScissors = { ...deck, print: { ...deck.print, cutter: undefined } };
  const [page] = (await printJob(job, forScissors)).pages;
  if (!page) return undefined;
  const { width, height } = THUMBNAIL;
  const paper = page.printout.page;
  const top = piecesOf(deck)[0]?.canReprint ? (paper.height - height) / 2 : 0;
  return cropped(page, { x: (paper.width - width) / 2, y: top, width });
}

/** Gives nothing for a revision that has gone. */
export async function sheet({ revision, at }: { revision: number; at: number }) {
  const page = documents.get(revision)?.pages[at];
  return page && toSvgParts(page, new FlatSvgPainter());
}

function setupOf(job: Job, { template, keys }: DeckFile): Setup {
  const { settings, letters: rows, sections, kit, hasLetters } = template;
  const offered = KIT_PIECES.filter(({ name, isAboutKit }) =>
    hasLetters ? !isAboutKit || name in settings : sections.includes(name),
  );
  return {
    templateKey: templateKey(job),
    alphabet: job.patch['alphabet'],
    fields: fieldsOf(keys),
    pieceLabels: Object.fromEntries(PIECES.map(({ name, label }) => [name, label])),
    offered: offered.map(({ name }) => name),
    pictured:
      offered.some(({ isAboutKit }) => isAboutKit) || !hasLetters
        ? []
        : offered.filter(({ isForLists }) => isForLists).map(({ name }) => name),
    kit,
    hasLetters,
    hasValues: rows.some(({ value }) => value !== undefined),
    ownGroups: [...new Set(rows.flatMap(({ group }) => group ?? []))],
  };
}

function sheetsOf(document: PrintedDocument, deck: LoadedDeck) {
  const { printouts, sides, sheets, advice, usedKeys } = document;
  const { width, height } = printouts[0]?.page ?? deck.print.paper;
  return {
    title: deck.title ?? '',
    size: { width, height },
    paper: deck.print.paper.name,
    count: sheets,
    flip: sides === 'one' ? undefined : sides,
    advice,
    cutter: cutterOf(document),
    pages: captionsOf(document, width),
    contents: printouts.map(({ description }) => description),
    canReprint: piecesOf(deck).some(({ canReprint }) => canReprint),
    look: usedKeys.has(LOOK) ? lookName(deck) : undefined,
    fieldsUsed: fieldsUsedAs(undefined, deck.design),
    groups: groupsOf(deck).names,
    colours: deck.colours,
  };
}

function picturesFound(file: DeckFile, { allFaces }: LoadedDeck) {
  return new Map(
    allFaces.flatMap((face) => {
      const row = rowFor(file, face);
      return row && !row.picture && face.picture ? [[wordsKey(row), face.picture] as const] : [];
    }),
  );
}

/** By each word as it is printed, and as it was typed with its hyphens. */
function partingsOf({ allFaces }: LoadedDeck): Preview['partings'] {
  return new Map(
    allFaces.flatMap((face) => {
      const { parts = [], doubt } = face.parting ?? {};
      const parting = { sounds: partingOf(parts), isSure: !doubt };
      return [writtenFace(face).letter, face.sounds ?? []]
        .flat()
        .map((word) => [word, parting] as const);
    }),
  );
}
