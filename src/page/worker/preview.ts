// Says what a job would print. Its sheets stay here, and are painted when they come into view.
import { range } from 'd3-array';
import { dedupe } from '../../base/diagnostics.js';
import type { Size } from '../../base/lengths.js';
import { partingOf } from '../../base/parting.js';
import {
  KIT_PIECES,
  PIECES,
  groupsOf,
  keysSetBy,
  piecesOf,
  writtenFace,
  type Document,
  type LoadedDeck,
} from '../../engine/index.js';
import { FlatSvgPainter } from '../../export/flat-svg-painter.js';
import { toSvgParts } from '../../export/svg.js';
import { failureOf } from '../failure.js';
import type { Job, Setup, Preview } from '../messages.js';
import { deckFileOf, isOpen, loadFile, loadJob } from './deck-file.js';
import { fieldsOf } from './fields.js';
import { cellsOf } from './open.js';
import { cropped } from './piece-pictures.js';
import { templateOf, type Template } from './template.js';
import { printJob } from './sheets.js';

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
  let found: Preview = { errors: [], warnings: [] };
  let known: [Template, Template['settings']] | undefined;
  try {
    const template = await templateOf(job);
    known = [template, template.settings];
    const file = await deckFileOf(job, template);
    known = [template, file.written];
    found = { ...found, rows: job.rows ? undefined : file.rows };
    const deck = await loadFile(job, file, 'screen');
    if (!file.rows) found = { ...found, rows: deck.allFaces.map(cellsOf) };
    if (deck.allFaces.some(({ parting }) => parting))
      found = { ...found, partings: partingsOf(deck) };
    found = { ...found, isPartial: job.isFirstPieceOnly && piecesOf(deck).length > 1 };
    const warnings = [...deck.warnings];
    const document = await printJob(job, deck, (one) => warnings.push(one));
    documents.set(revision, document);
    // Whatever is on can be turned off, even where it has nothing left to find.
    const keys = [...document.usedKeys, ...(deck.findPictures ? ['findPictures'] : [])];
    const decided = keysSetBy(deck.print.stock);
    const used = keys.filter((name) => isOpen(name, job, template) && !decided.includes(name));
    const sheets = { revision, deckId: job.deckId, used, ...sheetsOf(document, deck) };
    found = { ...found, warnings: dedupe(warnings), sheets };
  } catch (error) {
    found = { ...found, errors: failureOf(error).errors };
  }
  // A first piece is wanted only for its sheets, which needn't wait for the controls.
  return { ...found, setup: found.isPartial ? undefined : known && setupOf(job, ...known) };
}

/** Those that a job has from its template or its alphabet. */
export async function ownLetters(job: Job) {
  const template = await templateOf(job);
  const file = await deckFileOf(job, template);
  const rows = job.rows
    ? []
    : (file.rows ?? (await loadFile(job, file, 'screen')).allFaces.map(cellsOf));
  return { hasLetters: template.hasLetters, rows };
}

/** Refuses a job whose settings are wrong. Whether it fits the paper is left for the preview to say. */
export async function check(job: Job): Promise<void> {
  await loadJob(job, 'screen');
}

/** In millimetres. */
const THUMBNAIL = { width: 200, height: 150 };

/** To know a deck by: the middle of its first sheet, where even a few pieces lie. */
export async function firstSheet(job: Job): Promise<string | undefined> {
  const { deck } = await loadJob(job, 'screen');
  const [page] = (await printJob(job, deck)).pages;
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

function setupOf(job: Job, template: Template, written: Template['settings']): Setup {
  const { settings, rows, sections, kit, hasLetters } = template;
  const offered = KIT_PIECES.filter(({ name, isAboutKit }) =>
    hasLetters ? !isAboutKit || name in settings : sections.includes(name),
  );
  return {
    deckId: job.deckId,
    alphabet: job.settings['alphabet'],
    fields: fieldsOf(written, job.settings),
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

function sheetsOf({ pages, printouts, sides }: Document, deck: LoadedDeck) {
  const flip = sides === 'one' ? undefined : sides;
  const perSheet = flip ? 2 : 1;
  const sizeOf = ({ width, height }: Size) => ({ width, height });
  const size = sizeOf(printouts[0]?.page ?? deck.print.paper);
  const places = printouts.flatMap((printout) => {
    const { length } = pages.filter((page) => page.printout === printout);
    const own = printout.page.width === size.width ? undefined : sizeOf(printout.page);
    return range(length).map((at) => {
      const place = `${Math.floor(at / perSheet) + 1} of ${length / perSheet}`;
      const side = flip ? (at % 2 === 0 ? ', front' : ', back') : '';
      return { piece: printout.piece, place: place + side, size: own };
    });
  });
  return {
    title: deck.id && deck.name,
    size,
    paper: deck.print.paper.name,
    count: pages.length / perSheet,
    flip,
    pages: places,
    contents: printouts.map(({ description }) => description),
    canReprint: piecesOf(deck).some(({ canReprint }) => canReprint),
    groups: groupsOf(deck).names,
    colours: deck.colours,
  };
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
