// Turns a document into files, and says what was written.
import { join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { misuse } from '../base/findings.js';
import { INCH } from '../base/lengths.js';
import { figure, printable } from '../base/wording.js';
import { toPdf } from '../export/pdf.js';
import { bind, type Document } from '../layout/document.js';
import type { Printout } from '../layout/printout.js';
import { writeAll, type OutputFile } from '../node/staging.js';
import type { Arguments } from './arguments.js';
import type { Destination } from './destination.js';
import { longerPdf, protectInputs, stalePages } from './earlier-files.js';
import { summarise } from './summary.js';
import { answer, answerInJson, notice, progress, writeOut, type Progress } from './terminal.js';

/** One PDF, or a file for each of its pages. */
interface Output {
  readonly document: Document;
  readonly paths: readonly string[];
}

const MOST_PIXELS = 150_000_000;

/** `inputs` are the files that the run has read. */
export async function deliver(
  whole: Document,
  { destination, only }: Arguments,
  inputs: readonly string[],
): Promise<void> {
  const { kind, format, dpi, isDryRun, isJson, isQuiet } = destination;
  if (kind === 'stdout' && process.stdout.isTTY && !isDryRun) {
    throw misuse(
      '-o -',
      'would pour a PDF into the terminal',
      'send it to a file or a program with > or |',
    );
  }
  if (format === 'png') checkPixels(whole.printouts, dpi);
  const documents = kind === 'folder' ? whole.printouts.map((one) => bind([one])) : [whole];
  const outputs = documents.map((document) => ({
    document,
    paths: pathsOf(document, destination),
  }));

  const allPaths = outputs.flatMap(({ paths }) => paths);
  protectInputs(inputs, allPaths);
  const outdated = outputs.flatMap(({ document, paths }) => {
    if (format !== 'pdf') return stalePages(paths);
    return only && kind !== 'stdout' ? longerPdf(paths[0] ?? '', document.pages.length) : [];
  });

  const bar = progress(
    documents.reduce((sum, { pages }) => sum + pages.length, 0),
    !isQuiet,
  );
  try {
    const files = filesOf(outputs, destination, bar);
    if (!isDryRun && kind !== 'stdout') await writeAll(files);
    else if (!isDryRun) for await (const { bytes } of files) writeOut(bytes);
  } finally {
    bar.clear();
  }

  if (!isDryRun) for (const note of outdated) notice(note);
  if (isJson) answerInJson({ files: outputs.flatMap((output) => entriesOf(output, format)) });
  else if (kind !== 'stdout') answer(allPaths.map(printable).join('\n'));
  if (!isQuiet) summarise(whole.printouts, destination);
}

function pathsOf(
  { printouts: [first], pages }: Document,
  { kind, path, format }: Destination,
): string[] {
  if (kind !== 'folder' || !first) return [path];
  const stem = join(path, first.deckId, first.piece);
  return format === 'pdf' ? [`${stem}.pdf`] : pages.map((_, at) => `${stem}-${at + 1}.${format}`);
}

async function* filesOf(
  outputs: readonly Output[],
  destination: Destination,
  bar: Progress,
): AsyncGenerator<OutputFile> {
  for (const { document, paths } of outputs) {
    let at = 0;
    for await (const bytes of contentsOf(document, destination, bar))
      yield { path: paths[at++] ?? '', bytes };
  }
}

async function* contentsOf(
  document: Document,
  { format, dpi }: Destination,
  bar: Progress,
): AsyncGenerator<Uint8Array> {
  // The pause lets Ctrl-C through.
  const afterPage = () => {
    bar.step();
    return setImmediate();
  };
  if (format === 'pdf') {
    yield await toPdf(document, afterPage);
    return;
  }
  for await (const page of format === 'svg' ? svgsOf(document) : pngsOf(document, dpi)) {
    yield page;
    await afterPage();
  }
}

async function* svgsOf({ pages }: Document): AsyncGenerator<Uint8Array> {
  const { toSvg } = await import('../export/svg.js');
  for (const page of pages) yield Buffer.from(toSvg(page));
}

async function* pngsOf(document: Document, dpi: number): AsyncGenerator<Uint8Array> {
  const { toPngs } = await import('../node/png.js');
  yield* toPngs(await toPdf(document, setImmediate), dpi);
}

function entriesOf({ document, paths }: Output, format: Destination['format']): object[] {
  return document.printouts.flatMap((printout) =>
    paths.map((path) => ({
      path,
      deck: printout.deckId || null,
      piece: printout.piece,
      pages:
        format === 'pdf' ? document.pages.filter((page) => page.printout === printout).length : 1,
      count: printout.count,
    })),
  );
}

function checkPixels(printouts: readonly Printout[], dpi: number): void {
  const largest = Math.max(...printouts.map(({ page }) => page.width * page.height));
  const pixels = Math.round(largest * (dpi / INCH) ** 2);
  if (pixels > MOST_PIXELS) {
    throw misuse(
      '--dpi',
      `${figure(pixels)} pixels a page is over the limit of ${figure(MOST_PIXELS)}`,
      'use a lower --dpi',
    );
  }
}
