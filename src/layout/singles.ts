// For a print shop: each different piece on a page of its own, with its bleed, and then the backs.
import { fitError, msg, setting, type Setting } from '../base/diagnostics.js';
import type { Artwork } from '../drawing/artwork.js';
import { group, type Drawing, type Drawings } from '../drawing/drawing.js';
import { rect, rectOf, inset, range } from '../drawing/geometry.js';
import type { Theme } from '../theme/theme.js';
import type { Print } from '../settings/print-keys.js';
import { radiusOf, withinCorners } from './corners.js';
import { drawCuts } from './cut-marks.js';
import type { Printout, PrintoutInfo } from './printout.js';
import { markerFor } from './set-mark.js';
import { checkSheets } from './sheet.js';

const LONGEST_SLUG = 32;

export function layOutSingles(
  [drawn, other]: readonly Artwork[],
  about: PrintoutInfo,
  print: Print,
  theme: Theme,
  unevenBy?: Setting,
): Printout {
  if (print.cutter)
    throw fitError(
      'a print shop does its own cutting',
      msg`leave out ${setting('print.cutter')} or ${setting('singles')}`,
    );
  const art = drawn?.kind === 'cutouts' ? withinCorners(drawn, print) : undefined;
  if (other || !art?.finishing || art.outlines)
    throw fitError(
      "a print shop's pieces must all be of one size",
      msg`leave out ${setting('singles')}${unevenBy ? msg` or ${unevenBy}` : ''}`,
    );
  const { finishing } = art;
  const { designs } = finishing;
  const { bleed, sets } = print;
  checkSheets(designs.length, print);
  const trim = rect(bleed, bleed, art.size.width, art.size.height);
  const { width, height } = inset(trim, -bleed);
  // The shop does the cutting, so the line is there unseen, for an SVG's cut group alone.
  const cut = drawCuts([rectOf(trim)], 'none', radiusOf(art, print), theme);
  const page = (...drawings: Drawings[]) => group({ x: bleed, y: bleed }, drawings, cut);

  const spots = [{ spot: art.setMark, placement: {} }];
  const fronts = range(sets).flatMap((set) => {
    const mark = sets > 1 && markerFor(set + 1, art.size, theme)(spots);
    return designs.map(({ front, back, words, copies }) => ({
      back,
      drawing: page(front, mark),
      name: [slugOf(words), sets > 1 && `set-${set + 1}`].filter(Boolean).join('-'),
      copies,
    }));
  });
  // Its number makes each name distinct, and never a device's name or a spreadsheet's formula.
  const digits = Math.max(2, String(fronts.length).length);
  const shared = () => finishing.back(art.size, bleed);
  const backs = new Map<() => Drawing, string>();
  const isCommon = designs.length > 1 && designs.every(({ back }) => back === designs[0]?.back);
  const files = fronts.map(({ name: words, back = shared, copies }, at) => {
    const name = `${String(at + 1).padStart(digits, '0')}-${words}`;
    const backName = backs.get(back) ?? (back === shared || isCommon ? 'back' : `${name}-back`);
    backs.set(back, backName);
    return { name, back: backName, copies };
  });
  return {
    ...about,
    print,
    page: { width, height },
    sets: [
      [...fronts.map(({ drawing }) => drawing), ...[...backs.keys()].map((back) => page(back()))],
    ],
    sheets: fronts.length + backs.size,
    sides: 'one',
    advice: [],
    sheetsWith: () => undefined,
    singles: { trim, fronts: files, backs: [...backs.values()] },
  };
}

/** Only a to z and digits, which every system stores alike. */
function slugOf(words: readonly string[]): string {
  const plain = words.join(' ').normalize('NFKD').toLowerCase().replace(/\p{M}/gu, '');
  const slug = (plain.match(/[a-z\d]+/g) ?? []).join('-').slice(0, LONGEST_SLUG);
  return slug.replace(/-$/, '') || 'face';
}
