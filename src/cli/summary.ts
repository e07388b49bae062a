import { phraseText } from '../base/voice.js';
import { counted, millimetres, printable } from '../base/wording.js';
import type { Printout } from '../layout/printout.js';
import type { Destination } from './destination.js';
import { coloured, say } from './terminal.js';
import { TERMINAL_VOICE } from './voice.js';

/** Such as "4 sheets of A4". */
export function paperUsed({ sheets, sides, sets, print }: Printout): string {
  const isTwoSided = sides === 'either' && sets.some((pages) => pages.length > 1);
  const inSets = print.sets > 1 ? `, in ${print.sets} sets` : '';
  return `${counted(sheets, isTwoSided ? 'side' : 'sheet')} of ${print.paper.name}${sides === 'duplex' ? ', two-sided' : ''}${inSets}`;
}

function asSingles({ fronts, backs, trim }: NonNullable<Printout['singles']>): string {
  const bleed = trim.x > 0 ? `${millimetres(trim.x)} of bleed` : 'no bleed';
  return `as ${counted(fronts.length, 'face')} and ${backs.length > 1 ? counted(backs.length, 'back') : 'a back'}, with ${bleed}`;
}

export function summarise(
  printouts: readonly Printout[],
  { isDryRun, isSingles }: Destination,
): void {
  for (const printout of printouts) {
    say(
      `${coloured('bold', printable(printout.deckName))}: ${printout.description} ${printout.singles ? asSingles(printout.singles) : `on ${paperUsed(printout)}`}`,
    );
    for (const advice of printout.advice)
      say(coloured('yellow', `  ${phraseText(advice, TERMINAL_VOICE)}`));
  }
  const duplex = printouts.find(({ sides }) => sides === 'duplex');
  const flip = duplex ? ` For two sides, flip on the ${duplex.print.flip} edge.` : '';
  if (!isSingles) say(coloured('green', `Print at 100% (actual size), not "fit to page".${flip}`));
  if (isDryRun) say('Nothing was written: this was a dry run.');
}
