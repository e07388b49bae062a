// The keys about printing that can't go together. Each error says what to leave out.
import { errorAt, msg, setting, type Diagnostic, type Message } from '../base/diagnostics.js';
import { formatLength } from '../base/format.js';
import { CUTTER_GAP, CUTTER_NAMES, MARKS, cricutAreaOn } from '../settings/cutters.js';
import { MARGIN, type Print } from '../settings/print-keys.js';
import type { Origin } from './resolve-settings.js';

/** A key, whether it can't stand, and why. */
type Rule = readonly [key: keyof Print, isBroken: unknown, reason: string];

export function printConflicts(print: Print, originOf: Origin): Diagnostic[] {
  const refuse = (name: string, message: string, hint: Message) => {
    const key = `print.${name}`;
    const error = errorAt('conflict', originOf(key)?.place, message, hint);
    return { ...error, fixes: [setting(key), ...error.fixes] };
  };
  const { stock, start, cutter } = print;
  const places = stock ? stock.columns * stock.rows : 1;
  const ofStart = stock
    ? refuse(
        'start',
        `is past the last of the ${places} places on ${stock.name}`,
        `count along the rows, from 1 to ${places}`,
      )
    : refuse(
        'start',
        'is only for pre-cut sheets',
        msg`leave it out, or name your sheets with ${setting('print.stock')}`,
      );
  const ofCutter = (cutter ? cutterRules(print) : [])
    .filter(([, isBroken]) => isBroken)
    .map(([key, , reason]) =>
      refuse(
        key,
        `conflicts with ${cutter && CUTTER_NAMES[cutter]}, which ${reason}`,
        msg`leave it out, or print without ${setting('print.cutter')}`,
      ),
    );
  return [...(start > places ? [ofStart] : []), ...ofCutter];
}

function cutterRules({
  cutter,
  stock,
  backs,
  bleed,
  gap,
  margin,
  paper,
  landscape,
}: Print): Rule[] {
  if (stock) return [['stock', true, 'has nothing to cut on a sheet that is cut already']];
  // The usual margin is a precaution, and any other is what the printer can do.
  const widest = Math.max(margin.sides, margin.ends === MARGIN.ends ? 0 : margin.ends);
  if (cutter === 'silhouette')
    return [
      ['backs', backs === 'fold', "can't find its marks on a folded sheet"],
      ['margin', widest > MARKS.inset, `needs marks ${formatLength(MARKS.inset)} from the edges`],
    ];
  return [
    ['backs', backs && backs !== 'none', 'prints one side only'],
    ['bleed', bleed > 0, 'cuts round all that is printed, and adds a bleed of its own'],
    [
      'gap',
      gap > 0 && gap < CUTTER_GAP.least,
      `needs ${formatLength(CUTTER_GAP.least)} between pieces`,
    ],
    ['landscape', landscape, 'places the picture on the paper itself'],
    ['paper', !landscape && !cricutAreaOn(paper), 'has known limits only on A4 and Letter'],
  ];
}
