// Says what a job would print. Its sheets stay here, and are painted when they come into view.
import { dedupe, type Diagnostic } from '../../base/diagnostics.js';
import {
  PIECES,
  groupsOf,
  piecesOf,
  sectionsOf,
  wholeKit,
  type Document,
  type LoadedDeck,
} from '../../engine/index.js';
import { FlatSvgPainter } from '../../export/flat-svg-painter.js';
import { toSvg } from '../../export/svg.js';
import { failureOf } from '../failure.js';
import type { Job, Outline, Preview, Sheets } from '../messages.js';
import { DECKS, type DeckFile } from '../work.js';
import { deckFileOf, isOpen, listOf, loadJob, writtenFor } from './deck.js';
import { fieldsOf } from './fields.js';
import { rowOf } from './open.js';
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
  let found: Preview = { errors: [], readings: [], warnings: [] };
  try {
    const file = await deckFileOf(job);
    found = { ...found, outline: outlineOf(job, file) };
    const list = await listOf(job);
    found = { ...found, rows: list.rows ?? file.rows, warnings: list.warnings };
    const deck = await loadJob(job, 'screen');
    found = { ...found, rows: list.rows ?? deck.allFaces.map(rowOf) };
    const warnings = [...deck.warnings];
    const document = await printJob(job, deck, (one) => warnings.push(one));
    documents.set(revision, document);
    const used = [...document.usedKeys].filter((name) => isOpen(name, job, file));
    return {
      ...found,
      warnings: withoutRepeats(list.warnings, warnings),
      sheets: { revision, used, ...sheetsOf(document, deck) },
    };
  } catch (error) {
    return { ...found, ...failureOf(error) };
  }
}

/** As SVG. Gives nothing for a revision that has gone. */
export async function sheet({ revision, at }: { revision: number; at: number }) {
  const page = documents.get(revision)?.pages[at];
  return page && toSvg(page, new FlatSvgPainter());
}

/** A typed list is checked as it is read, and again as the deck's letters. */
function withoutRepeats(first: readonly Diagnostic[], second: readonly Diagnostic[]): Diagnostic[] {
  const isNew = ({ code, place }: Diagnostic) =>
    place?.path ?? first.every((one) => one.code !== code);
  return dedupe([...first, ...second.filter(isNew)]);
}

function outlineOf(job: Job, file: DeckFile): Outline {
  const { deck } = job;
  const { settings, rows } = file;
  const hasLetters = rows.length > 0 || 'alphabet' in settings || deck === DECKS.letters;
  const sections = sectionsOf(settings, hasLetters).map(({ name }) => name);
  const offered = PIECES.filter(({ name }) =>
    hasLetters ? name !== 'rules' || name in settings : sections.includes(name),
  );
  return {
    deck,
    fields: fieldsOf(writtenFor(job, file)),
    pieceLabels: Object.fromEntries(PIECES.map(({ name, label }) => [name, label])),
    offered: offered.map(({ name }) => name),
    kit: wholeKit(sections).map(({ name }) => name),
    hasLetters,
    hasValues: rows.some(({ value }) => value !== undefined),
  };
}

function sheetsOf(document: Document, deck: LoadedDeck): Omit<Sheets, 'revision' | 'used'> {
  const { pages, printouts, sides } = document;
  const flip = sides === 'one' ? undefined : sides;
  const perSheet = flip ? 2 : 1;
  const places = printouts.flatMap((printout) => {
    const { length } = pages.filter((page) => page.printout === printout);
    return Array.from({ length }, (_, at) => {
      const place = `${Math.floor(at / perSheet) + 1} of ${length / perSheet}`;
      const side = flip ? (at % 2 === 0 ? ', front' : ', back') : '';
      return { piece: printout.piece, place: place + side };
    });
  });
  return {
    title: deck.name,
    size: { width: deck.print.paper.width, height: deck.print.paper.height },
    paper: deck.print.paper.name,
    count: pages.length / perSheet,
    flip,
    pages: places,
    contents: printouts.map(({ description }) => description),
    canReprint: piecesOf(deck).some(({ canReprint }) => canReprint),
    groups: groupsOf(deck).names,
    colours: deck.colours,
    vowels: deck.vowels,
  };
}
