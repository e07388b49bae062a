import { isCommand, type Diagnostic } from '../base/diagnostics.js';
import { capitalised, escapeControls, formatCount, formatLength } from '../base/format.js';
import { messageText } from '../base/render-diagnostics.js';
import { toDocument, type Printout } from '../engine/index.js';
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

function adviceText({ message, hints }: Diagnostic): string {
  const commands = hints.filter(isCommand).map(({ command }) => ` (letterdeck ${command})`);
  return messageText(message, TERMINAL_FORMAT) + commands.join('');
}

export function printSummary(
  printouts: readonly Printout[],
  { kind, isDryRun, isSingles }: Destination,
): void {
  const whole = kind === 'folder' ? undefined : toDocument(printouts);
  const said = new Set<string>();
  for (const printout of printouts) {
    printMessage(
      `${coloured('bold', escapeControls(printout.deckName))}: ${printout.description} ${printout.singles ? asSingles(printout.singles) : `on ${paperUsed(printout)}`}`,
    );
    // What is true of the printer or the paper is said once.
    const fresh = printout.advice.filter(
      (one) => one.code !== 'test-print' || !said.has(adviceText(one)),
    );
    for (const text of [...fresh, ...(whole ? [] : toDocument([printout]).advice)].map(
      adviceText,
    )) {
      said.add(text);
      printMessage(coloured('yellow', `  ${text}`));
    }
  }
  if (whole && printouts.some(({ withOthers }) => withOthers))
    printMessage(
      `The keys share paper, so the file has ${formatCount(whole.sheets, 'sheet')} in all.`,
    );
  for (const one of whole?.advice ?? [])
    printMessage(coloured('yellow', `${capitalised(adviceText(one))}.`));
  const duplex = printouts.find(
    ({ sides, print }) => sides === 'duplex' && print.backs !== 'manual',
  );
  const flip = duplex ? ` For two sides, flip on the ${duplex.print.flip} edge.` : '';
  if (!isSingles)
    printMessage(coloured('green', `Print at 100% (actual size), not "fit to page".${flip}`));
  if (isDryRun) printMessage('Nothing was written: this was a dry run.');
}
