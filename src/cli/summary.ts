import { escapeControls, formatCount, formatLength } from '../base/format.js';
import { messageText } from '../base/render-diagnostics.js';
import type { Printout } from '../engine/index.js';
import type { Destination } from './destination.js';
import { TERMINAL_FORMAT } from './shell.js';
import { coloured, printMessage } from './terminal.js';

/** Such as "4 sheets of A4". */
export function paperUsed({ sheets, sides, sets, print }: Printout): string {
  const isTwoSided = sides === 'either' && sets.some((pages) => pages.length > 1);
  const inSets = print.sets > 1 ? `, in ${print.sets} sets` : '';
  return `${formatCount(sheets, isTwoSided ? 'side' : 'sheet')} of ${print.paper.name}${print.landscape ? ', landscape' : ''}${sides === 'duplex' ? ', two-sided' : ''}${inSets}`;
}

function asSingles({ fronts, backs, trim }: NonNullable<Printout['singles']>): string {
  const bleed = trim.x > 0 ? `${formatLength(trim.x)} of bleed` : 'no bleed';
  return `as ${formatCount(fronts.length, 'face')} and ${backs.length > 1 ? formatCount(backs.length, 'back') : 'a back'}, with ${bleed}`;
}

export function printSummary(
  printouts: readonly Printout[],
  { isDryRun, isSingles }: Destination,
): void {
  for (const printout of printouts) {
    printMessage(
      `${coloured('bold', escapeControls(printout.deckName))}: ${printout.description} ${printout.singles ? asSingles(printout.singles) : `on ${paperUsed(printout)}`}`,
    );
    for (const advice of printout.advice)
      printMessage(coloured('yellow', `  ${messageText(advice.message, TERMINAL_FORMAT)}`));
  }
  const duplex = printouts.find(({ sides }) => sides === 'duplex');
  const flip = duplex ? ` For two sides, flip on the ${duplex.print.flip} edge.` : '';
  if (!isSingles)
    printMessage(coloured('green', `Print at 100% (actual size), not "fit to page".${flip}`));
  if (isDryRun) printMessage('Nothing was written: this was a dry run.');
}
