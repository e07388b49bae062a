// Turns a document into files, and says what was written.
import { setImmediate } from 'node:timers/promises';
import { sumOf } from '../base/arrays.js';
import { usageError } from '../base/diagnostics.js';
import { escapeControls, formatCount } from '../base/format.js';
import { INCH } from '../base/lengths.js';
import { overLimit } from '../base/limits.js';
import type { Document } from '../engine/index.js';
import { toPdf } from '../export/pdf.js';
import { writeAll, type OutputFile } from '../node/staging.js';
import type { Arguments } from './arguments.js';
import { checkDestination } from './destination.js';
import { outdatedBy, protectInputs } from './earlier-files.js';
import { entriesOf, outputsOf, pathsOf, textsOf, type Output } from './outputs.js';
import { printSummary } from './summary.js';
import { printJson, printMessage, printResult, progress, writeOut } from './terminal.js';

const MOST_PIXELS = 150_000_000;

/** `inputs` are the files that the run has read. */
export async function writeDocument(
  whole: Document,
  { destination, only }: Arguments,
  inputs: readonly string[],
): Promise<void> {
  const { kind, isDryRun, isJson, isQuiet } = destination;
  checkDestination(destination, whole);
  if (kind === 'stdout' && process.stdout.isTTY && !isDryRun) {
    const hint = 'send it to a file or a program with > or |';
    throw usageError('usage', '-o -', 'would pour a PDF into the terminal', hint);
  }
  const outputs = outputsOf(whole, destination, only !== undefined);
  for (const output of outputs) if (output.format === 'png') checkPixels(output);
  const allPaths = outputs.flatMap(pathsOf);
  const outdated = outputs.flatMap(outdatedBy);
  protectInputs(inputs, [...allPaths, ...outdated]);

  const bar = progress(
    sumOf(outputs, ({ document }) => document.pages.length),
    !isQuiet,
  );
  // The pause lets Ctrl-C through.
  const afterPage = () => {
    bar.step();
    return setImmediate();
  };
  try {
    const files = filesOf(outputs, afterPage);
    if (!isDryRun && kind !== 'stdout') await writeAll(files, outdated);
    else if (!isDryRun) for await (const { bytes } of files) writeOut(bytes);
  } finally {
    bar.clear();
  }

  if (isJson) printJson({ files: outputs.flatMap(entriesOf) });
  else if (kind !== 'stdout') printResult(allPaths.map(escapeControls).join('\n'));
  if (isQuiet) return;
  if (!isDryRun) printRemoved(outdated);
  printSummary(whole, outputs, destination);
}

function printRemoved(paths: readonly string[]): void {
  const dxfs = paths.filter((path) => path.endsWith('.dxf')).length;
  const pages = paths.length - dxfs;
  if (pages > 0) printMessage(`Removed ${formatCount(pages, 'page')} of an earlier, longer run.`);
  if (dxfs > 0) printMessage(`Removed ${formatCount(dxfs, 'DXF file')} of an earlier run.`);
}

async function* filesOf(
  outputs: Output[],
  afterPage: () => Promise<void>,
): AsyncGenerator<OutputFile> {
  for (const output of outputs) {
    let at = 0;
    for await (const bytes of contentsOf(output, afterPage))
      yield { path: output.paths[at++] ?? '', bytes };
    for (const { path, text } of textsOf(output)) yield { path, bytes: Buffer.from(text) };
  }
}

async function* contentsOf(
  { document, format, dpi, isPageByPage, pngs }: Output,
  afterPage: () => Promise<void>,
): AsyncGenerator<Uint8Array> {
  if (format === 'pdf') {
    const parts = isPageByPage ? document.pages.map((page) => [page]) : [document.pages];
    for (const pages of parts) yield await toPdf({ ...document, pages }, afterPage);
  } else if (format === 'svg') {
    const { toSvg } = await import('../export/svg.js');
    for (const page of document.pages) {
      yield Buffer.from(await toSvg(page));
      await afterPage();
    }
  } else {
    const { toPngs } = await import('../node/png.js');
    for await (const png of toPngs(document, dpi, pngs)) {
      yield png;
      await afterPage();
    }
  }
}

function checkPixels({ document, dpi }: Output): void {
  const largest = Math.max(
    ...document.pages.map(({ printout: { page } }) => page.width * page.height),
  );
  const pixels = Math.round(largest * (dpi / INCH) ** 2);
  if (pixels > MOST_PIXELS) {
    const message = overLimit(pixels, 'pixels a page', MOST_PIXELS);
    throw usageError('over-limit', '--dpi', message, 'use a lower --dpi');
  }
}
