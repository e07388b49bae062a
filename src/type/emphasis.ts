// Bold words among regular ones. They travel in the text itself, between two control characters
// that no user's text may have, so that it is wrapped and fitted as any other is.
import { fromRight, withoutDirectionMarks } from '../base/direction.js';
import { memoize } from '../base/memoize.js';
import { onOneLine } from '../base/text.js';
import { inLine, type Glyphs } from '../drawing/glyphs.js';
import { visualOrderOf, type Shaper } from './typeface.js';

const [ON, OFF] = ['\u000e', '\u000f'];
/** As in Markdown, so the stars of `2 ** 3` and `****` are only stars. */
const STARRED = /(?<!\*)\*\*(?![\s*])(.+?)(?<![\s*])\*\*(?!\*)/g;

export function withEmphasis(text: string): string {
  return text.replace(STARRED, `${ON}$1${OFF}`);
}

export function withoutEmphasis(text: string): string {
  return text.includes(ON) ? text.replaceAll(ON, '').replaceAll(OFF, '') : text;
}

/** For each unit of the text without its marks. */
function boldnessOf(text: string): boolean[] {
  const parts = text.replaceAll(OFF, ON).split(ON);
  return parts.flatMap((part, at) => Array<boolean>(part.length).fill(at % 2 === 1));
}

/** Gives a way to take part of the text without its marks, and have that part marked by itself. */
export function emphasisIn(text: string): (part: string, start: number) => string {
  const isBold = boldnessOf(text);
  return (part, start) => {
    const units = part.split('').map((unit, at) => (isBold[start + at] ? ON + unit + OFF : unit));
    return units.join('').replaceAll(OFF + ON, '');
  };
}

export function emphasising(regular: Shaper, bold: Shaper): Shaper {
  const shapeMarked = memoize((marked: string) => {
    const text = onOneLine(withoutEmphasis(marked));
    const isBold = boldnessOf(marked);
    const runs: { from: number; to: number; level: number; isBold?: boolean }[] = [];
    for (const { at, level } of visualOrderOf(text)) {
      const last = runs.at(-1);
      if (last?.level !== level || last.isBold !== isBold[at])
        runs.push({ from: at, to: at, level, isBold: isBold[at] });
      else Object.assign(last, { from: Math.min(last.from, at), to: Math.max(last.to, at) });
    }
    const stressed: [number, number][] = [];
    let advance = 0;
    const shaped = runs.map((run) => {
      const own = withoutDirectionMarks(text.slice(run.from, run.to + 1));
      const directed = run.level % 2 === 1 ? fromRight(own) : own;
      const glyphs = (run.isBold ? bold : regular).shape(directed);
      const isSame = ({ placed }: Glyphs) =>
        regular.shape(directed).placed.some(({ font }, at) => font === placed[at]?.font);
      if (run.isBold && bold !== regular && /\p{Lo}/u.test(own) && isSame(glyphs))
        stressed.push([advance, advance + glyphs.advance]);
      advance += glyphs.advance;
      return glyphs;
    });
    return { ...inLine(text, shaped), stressed };
  }, 500);
  return {
    capHeight: regular.capHeight,
    shape: (text) => (text.includes(ON) ? shapeMarked(text) : regular.shape(text)),
  };
}
