import { isCommand, type Diagnostic } from '../base/diagnostics.js';
import { capitalised, escapeControls, formatCount, formatLength } from '../base/format.js';
import { messageText } from '../base/render-diagnostics.js';
import { isByHand, type Document, type Printout } from '../engine/index.js';
import { instructionsFor } from '../export/cutter-files.js';
import type { Destination } from './destination.js';
import type { Output } from './outputs.js';
import { TERMINAL_FORMAT } from './shell.js';
import { coloured, printMessage } from './terminal.js';

/** Such as "4 sheets of A4". */
export function paperUsed({ sheets, sides, sets, print }: Printout): string {
  const isTwoSided = sides === 'either' && sets.some((pages) => pages.length > 1);
  const byHand = isByHand(print) ? ' by hand' : '';
  const inSets = print.sets > 1 ? `, in ${print.sets} sets` : '';
  return `${formatCount(sheets, isTwoSided ? 'side' : 'sheet')} of ${print.paper.name}${print.landscape ? ', landscape' : ''}${sides === 'duplex' ? `, two-sided${byHand}` : ''}${inSets}`;
}

function asSingles({ fronts, backs, trim }: NonNullable<Printout['singles']>): string {
  const bleed = trim.x > 0 ? `${formatLength(trim.x)} of bleed` : 'no bleed';
  return `as ${formatCount(fronts.length, 'face')} and ${backs.length > 1 ? formatCount(backs.length, 'back') : 'a back'}, with ${bleed}`;
}

function adviceText({ message, hints }: Diagnostic): string {
  const commands = hints.filter(isCommand).map(({ command }) => ` (letterdeck ${command})`);
  return messageText(message, TERMINAL_FORMAT) + commands.join('');
}

export function printSummary(
  whole: Document,
  outputs: readonly Output[],
  { kind, isDryRun, isSingles }: Destination,
): void {
  const isOneFile = kind !== 'folder';
  const printouts = isOneFile ? whole.printouts : whole.apart;
  const said = new Set<string>();
  for (const printout of printouts) {
    printMessage(
      `${coloured('bold', escapeControls(printout.deckName))}: ${printout.description} ${printout.singles ? asSingles(printout.singles) : `on ${paperUsed(printout)}`}`,
    );
    const own = isOneFile
      ? []
      : outputs.filter(({ document }) => document.printouts[0] === printout);
    for (const one of [...printout.advice, ...own.flatMap(({ document }) => document.advice)]) {
      const text = adviceText(one);
      // What is true of the printer or the paper is said once.
      if (one.code !== 'test-print' || !said.has(text))
        printMessage(coloured('yellow', `  ${text}`));
      said.add(text);
    }
  }
  if (isOneFile) printAboutFile(whole);
  // Design Space prints a Cricut's pictures itself.
  if (!isSingles && outputs.some(({ pngs }) => !pngs)) printHowToPrint(whole);
  const dxfs = outputs.flatMap((output) => output.dxfs ?? []);
  const pngs = outputs.flatMap((output) => output.pngs ?? []);
  for (const line of instructionsFor(dxfs, pngs)) printMessage(escapeControls(line));
  if (isDryRun) printMessage('Nothing was written: this was a dry run.');
}

function printAboutFile({ printouts, sheets, advice }: Document): void {
  if (printouts.some(({ sharedKeys }) => sharedKeys?.size))
    printMessage(
      `The keys share paper, after the last game, so the file has ${formatCount(sheets, 'sheet')} in all.`,
    );
  for (const one of advice) printMessage(coloured('yellow', `${capitalised(adviceText(one))}.`));
}

function printHowToPrint({ sides }: Document): void {
  const flip = sides && sides !== 'one' ? ` For two sides, flip on the ${sides} edge.` : '';
  printMessage(coloured('green', `Print at 100% (actual size), not "fit to page".${flip}`));
}
