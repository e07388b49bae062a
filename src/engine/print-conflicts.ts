// The keys about printing that can't go together. Each error says what to leave out.
import {
  errorAt,
  msg,
  setting,
  type Diagnostic,
  type Message,
  type Setting,
} from '../base/diagnostics.js';
import { formatLength } from '../base/format.js';
import { CUTTER_GAP, CUTTER_NAMES, MARKS, cricutAreaOn } from '../settings/cutters.js';
import { MARGIN, type Print } from '../settings/print-keys.js';
import type { Origin } from './resolve-settings.js';

/** A key, whether it can't stand, and why; and a value for it, where leaving it out may not be enough. */
type Rule = readonly [name: keyof Print, isBroken: unknown, reason: string, cure?: string];

export function printConflicts(print: Print, originOf: Origin): Diagnostic[] {
  const refuse = (fix: Setting, message: string, hint: Message) => {
    const error = errorAt('conflict', originOf(fix.key)?.place, message, hint);
    return { ...error, fixes: [fix, ...error.fixes.filter((one) => one !== fix)] };
  };
  return [...startErrors(print, refuse), ...cutterErrors(print, refuse)];
}

type Refuse = (fix: Setting, message: string, hint: Message) => Diagnostic;

function startErrors({ stock, start }: Print, refuse: Refuse): Diagnostic[] {
  const places = stock ? stock.columns * stock.rows : 1;
  if (start <= places) return [];
  const [message, hint] = stock
    ? [
        `is past the last of the ${places} places on ${stock.name}`,
        `count along the rows, from 1 to ${places}`,
      ]
    : [
        'is only for pre-cut sheets',
        msg`leave it out, or name your sheets with ${setting('print.stock')}`,
      ];
  return [refuse(setting('print.start'), message, hint)];
}

function cutterErrors(print: Print, refuse: Refuse): Diagnostic[] {
  const { cutter } = print;
  if (!cutter) return [];
  return cutterRules(print).flatMap(([name, isBroken, reason, cure]) => {
    const fix = setting(`print.${name}`, cure);
    const hint = msg`${cure ? msg`use ${fix}` : 'leave it out'}, or print without ${setting('print.cutter')}`;
    return isBroken
      ? refuse(fix, `conflicts with ${CUTTER_NAMES[cutter]}, which ${reason}`, hint)
      : [];
  });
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
    ['backs', backs && backs !== 'none', 'prints one side only', 'none'],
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
