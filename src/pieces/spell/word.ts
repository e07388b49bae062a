// A word or a sentence as a row of cells. Lengths are in units, which are millimetres beside tiles of 24 mm.
import { hasRightToLeft, withDirectionOf, fromRight } from '../../base/direction.js';
import type { Shaper } from '../../type/typeface.js';
import { joinedForms } from './joining.js';
import type { Mark, Marked } from './sound-marks.js';

export const TILE = 24;
/** The height that a tile has for its letter, from the highest accent to the lowest tail. */
export const LETTER_ROOM = 17;
const CAP_HEIGHT = { letters: 11.4, words: 9 };
/** Arabic letters are small in their em. */
const ARABIC = { scale: 1.2, tallAndDeep: 'لر' };
const SIDES = { letters: 2.5, words: 4.5 };
const WIDTHS = { space: 9, silentE: 11, sound: 33, step: 3 };

export interface Cell {
  /** On its tile. A space has none, and nor has the e of a-e. */
  readonly text: string;
  /** That text as the deck would name it, which gives its colour. */
  readonly letter: string;
  /** Over its square. */
  readonly written: string;
  readonly width: number;
  readonly marks: readonly Mark[];
}

export interface Word {
  readonly kind: 'letters' | 'sounds' | 'words';
  readonly cells: readonly Cell[];
  readonly isFromRight: boolean;
  /** The em of its model and of all its tiles, and their baseline below the top of their room. */
  readonly type: { readonly size: number; readonly baseline: number };
}

export function wordOf(
  text: string,
  marked: readonly Marked[],
  kind: Word['kind'],
  shaper: Shaper,
): Word {
  const letters = marked.map(({ part }) => part);
  const isFromRight = withDirectionOf(text, [text])[0] === fromRight(text);
  const forms = kind === 'words' || !hasRightToLeft(text) ? letters : joinedForms(letters);
  const scale = kind === 'words' ? 'words' : 'letters';
  const type = typeFor(forms, CAP_HEIGHT[scale], shaper);
  const cells = marked.flatMap(({ part, written, marks }, at): Cell | [] => {
    const form = forms[at] ?? '';
    const cell = {
      text: form,
      letter: part,
      written: form === part ? (written ?? part) : form,
      marks,
    };
    if (part === ' ') return { ...cell, text: '', width: WIDTHS.space };
    if (form === '') return cell.written ? { ...cell, width: WIDTHS.silentE } : [];
    const { left, right } = shaper.shape(form).ink;
    const needed = Math.ceil(((right - left) * type.size + 2 * SIDES[scale]) / WIDTHS.step);
    const isSeveral = marks.length > 0 && /\p{L}\p{M}*-?\p{L}/u.test(part) && marks[0] !== 'dot';
    return { ...cell, width: Math.max(isSeveral ? WIDTHS.sound : TILE, needed * WIDTHS.step) };
  });
  return { kind, cells, isFromRight, type };
}

/** Every word leaves room for a tall letter and a tail, so only one with stacked accents is smaller. */
function typeFor(texts: readonly string[], capHeight: number, shaper: Shaper): Word['type'] {
  const isArabic = texts.some((text) => /\p{sc=Arabic}/u.test(text));
  const inks = [...texts, isArabic ? ARABIC.tallAndDeep : 'lg'].map((one) => shaper.shape(one).ink);
  const above = Math.max(...inks.map(({ top }) => -top));
  const below = Math.max(...inks.map(({ bottom }) => bottom));
  const wanted = (capHeight / shaper.capHeight) * (isArabic ? ARABIC.scale : 1);
  const size = Math.min(wanted, LETTER_ROOM / (above + below));
  return { size, baseline: (LETTER_ROOM + (above - below) * size) / 2 };
}

/** From the left. A run that goes the other way, such as a number in Arabic, keeps its own order. */
export function asSeen(cells: readonly Cell[], isFromRight: boolean): Cell[] {
  const ways = cells.map(({ written }) => {
    if (!/[\p{L}\p{N}]/u.test(written)) return '.';
    return (hasRightToLeft(written) && /\p{L}/u.test(written)) === isFromRight ? '>' : '<';
  });
  const seen = [...cells];
  for (const { index, 0: run } of ways.join('').matchAll(/<[<.]*</g))
    seen.splice(index, run.length, ...cells.slice(index, index + run.length).toReversed());
  return isFromRight ? seen.toReversed() : seen;
}
