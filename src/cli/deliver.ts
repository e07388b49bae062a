// Turns printouts into files, and says what was written.
import { join } from 'node:path';
import { misuse } from '../base/findings.js';
import { figure } from '../base/wording.js';
import { toPdf } from '../export/pdf.js';
import { bind, type Book } from '../layout/document.js';
import type { Printout } from '../layout/printout.js';
import { writeAll, type OutputFile } from '../node/staging.js';
import type { Destination } from './destination.js';
import { summarise } from './summary.js';
import { answer, progress, type Progress } from './terminal.js';

export interface Item extends Printout {
  readonly deckId: string | null;
  /** The command that makes it alone. */
  readonly command: string;
  /** Its path inside the output folder, without an extension. */
  readonly stem: string;
  readonly count: number;
  readonly description: string;
}

/** One PDF, or the pictures of its pages. */
interface Output {
  readonly items: readonly Item[];
  readonly book: Book;
  readonly paths: readonly string[];
}

const MOST_PIXELS = 150_000_000;

export async function deliver(items: readonly Item[], destination: Destination): Promise<void> {
  const { kind, dpi, isDryRun, isJson, isQuiet } = destination;
  if (kind === 'stdout' && process.stdout.isTTY && !isDryRun) {
    throw misuse(
      '-o -',
      'would pour a PDF into the terminal',
      'send it to a file or a program with > or |',
    );
  }
  if (dpi) checkPixels(items, dpi);
  const outputs = (kind === 'folder' ? items.map((item) => [item]) : [items]).map((together) =>
    outputOf(together, destination),
  );

  const bar = progress(
    outputs.reduce((sum, { book }) => sum + pageCount(book), 0),
    !isQuiet,
  );
  try {
    const files = filesOf(outputs, dpi, bar);
    if (!isDryRun && kind !== 'stdout') await writeAll(files);
    else if (!isDryRun) for await (const { bytes } of files) process.stdout.write(bytes);
  } finally {
    bar.clear();
  }

  if (isJson)
    answer(
      JSON.stringify({ files: outputs.flatMap((output) => entriesOf(output, dpi)) }, undefined, 2),
    );
  else if (kind !== 'stdout') answer(outputs.flatMap(({ paths }) => paths).join('\n'));
  if (!isQuiet) summarise(items, destination);
}

function outputOf(items: readonly Item[], { kind, path, dpi }: Destination): Output {
  const book = bind(items);
  const stem = join(path, items[0]?.stem ?? '');
  const pictures = () =>
    Array.from({ length: pageCount(book) }, (_, at) => `${stem}-${at + 1}.png`);
  return { items, book, paths: kind !== 'folder' ? [path] : dpi ? pictures() : [`${stem}.pdf`] };
}

function pageCount({ chapters }: Book): number {
  return chapters.reduce((sum, { pages }) => sum + pages.length, 0);
}

async function* filesOf(
  outputs: readonly Output[],
  dpi: number | undefined,
  bar: Progress,
): AsyncGenerator<OutputFile> {
  for (const { book, paths } of outputs) {
    const unwritten = [...paths];
    const next = (bytes: Uint8Array) => ({ path: unwritten.shift() ?? '', bytes });
    if (!dpi) {
      yield next(await toPdf(book, () => bar.step()));
      continue;
    }
    const { toPngs } = await import('../node/png.js');
    for await (const png of toPngs(await toPdf(book), dpi)) {
      bar.step();
      yield next(png);
    }
  }
}

function entriesOf({ items, book, paths }: Output, dpi: number | undefined): object[] {
  return items.flatMap(({ deckId, command, count }, at) =>
    paths.map((path) => ({
      path,
      deck: deckId,
      piece: command,
      pages: dpi ? 1 : book.chapters[at]?.pages.length,
      count,
    })),
  );
}

function checkPixels(items: readonly Item[], dpi: number): void {
  const pixels = Math.round(
    Math.max(...items.map(({ print: { paper } }) => paper.width * paper.height)) *
      (dpi / 25.4) ** 2,
  );
  if (pixels > MOST_PIXELS) {
    throw misuse(
      '--dpi',
      `${figure(pixels)} pixels a page is over the limit of ${figure(MOST_PIXELS)}`,
      'use a lower --dpi',
    );
  }
}
