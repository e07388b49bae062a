// For a print shop: each different piece on a page of its own, with its bleed, and then the back.
import type { Print } from '../deck/print-keys.js';
import type { Cutouts, Finishing } from '../drawing/artwork.js';
import { group, type Drawings } from '../drawing/drawing.js';
import { box, boxOf, inset, range } from '../drawing/geometry.js';
import type { Theme } from '../drawing/theme.js';
import { drawCuts } from './cut-marks.js';
import { adviceOnCorners, radiusOf } from './cutouts.js';
import type { Label, Printout } from './printout.js';
import { markerFor } from './set-mark.js';
import { checkSheets } from './sheet.js';

const LONGEST_SLUG = 32;

export function layOutSingles(
  art: Cutouts,
  finishing: Finishing,
  about: Label,
  print: Print,
  theme: Theme,
): Printout {
  const { designs } = finishing;
  const { bleed, sets } = print;
  checkSheets(designs.length, print);
  const trim = box(bleed, bleed, art.size.width, art.size.height);
  const { width, height } = inset(trim, -bleed);
  // The shop does the cutting, so the line is there unseen, for an SVG's cut group alone.
  const cut = drawCuts([boxOf(trim)], 'none', radiusOf(art, print), theme);
  const page = (...drawings: Drawings[]) => group({ x: bleed, y: bleed }, drawings, cut);

  const spots = [{ spot: art.setMark, placement: {} }];
  const fronts = range(sets).flatMap((set) => {
    const mark = sets > 1 && markerFor(set + 1, art.size, theme)(spots);
    return designs.map(({ front, words, copies }) => ({
      drawing: page(front, mark),
      name: [slugOf(words), sets > 1 && `set-${set + 1}`].filter(Boolean).join('-'),
      copies,
    }));
  });
  // Its number makes each name distinct, and never a device's name or a spreadsheet's formula.
  const digits = Math.max(2, String(fronts.length).length);
  const files = fronts.map(({ name, copies }, at) => ({
    name: `${String(at + 1).padStart(digits, '0')}-${name}`,
    copies,
  }));
  return {
    ...about,
    print,
    page: { width, height },
    sets: [[...fronts.map(({ drawing }) => drawing), page(finishing.back(bleed))]],
    sheets: fronts.length + 1,
    sides: 'one',
    advice: adviceOnCorners(art, print),
    sheetsWith: () => undefined,
    singles: { trim, fronts: files, back: 'back' },
  };
}

/** Only a to z and digits, which every system stores alike. */
function slugOf(words: readonly string[]): string {
  const plain = words.join(' ').normalize('NFKD').toLowerCase().replace(/\p{M}/gu, '');
  const slug = (plain.match(/[a-z\d]+/g) ?? []).join('-').slice(0, LONGEST_SLUG);
  return slug.replace(/-$/, '') || 'face';
}
