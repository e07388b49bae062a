// Chooses among the places where a line may break, by measuring.
import { withDirectionOf } from '../base/direction.js';
import { characters } from '../base/text.js';
import { wordsIn, type Word } from './break-points.js';
import { TOLERANCE } from '../drawing/geometry.js';
import type { Shaper } from './typeface.js';

/** All of a style that a width depends on. */
interface SizedFont {
  readonly type: Shaper;
  readonly size: number;
}

/** Its lengths are in ems. */
interface MeasuredWord extends Word {
  readonly width: number;
  readonly space: number;
}

/** One way to set a text. Its width is in ems. */
export interface Wrapping {
  /** The word that each line starts with. */
  readonly starts: readonly number[];
  readonly width: number;
}

/** What a line costs by where it ends. They are weighed against lines of uneven length. */
const COSTS = { line: 0, sentence: 0.1, clause: 0.85, word: 1, part: 1.15 };
const UNEVENNESS = { display: 0.5, running: 1.5 };
/** For a line that takes in the start of a sentence, and leaves the rest to the next. */
const RUN_ON = 2;
const HALVINGS = 12;

export function widthOf(text: string, style: SizedFont): number {
  return style.type.shape(text).advance * style.size;
}

export function longestWordIn(text: string, style: SizedFont): number {
  return Math.max(...wordsIn(text).map((word) => widthOf(word.text, style)));
}

/** Fills each line in turn, and breaks inside a word only when it is longer than a line. */
export function wrap(text: string, width: number, style: SizedFont): string[] {
  const words = wordsIn(text).flatMap((word): Word[] => {
    if (widthOf(word.text, style) <= width) return [word];
    const parts = characters(word.text).map((part): Word => ({
      text: part,
      gap: '',
      ends: 'part',
    }));
    return [...parts.slice(0, -1), { ...word, text: parts.at(-1)?.text ?? '' }];
  });
  const { starts } = filled(measured(words, style.type), width / style.size, false);
  return linesOf(words, starts);
}

/** The most even way to set `text` on each number of lines, from the fewest up. */
export function lineBreaks(text: string, type: Shaper): string[][] {
  return wrappingsOf(text, type).map(({ starts }) => linesOf(wordsIn(text), starts));
}

/** As `lineBreaks`, unmade. `bySentence` starts each sentence on a line of its own. */
export function wrappingsOf(text: string, type: Shaper, bySentence = false): Wrapping[] {
  const words = measured(wordsIn(text), type);
  const longestWord = Math.max(...words.map(({ width }) => width));
  // Each pass squeezes the widest line, so the last one with a given count is its most even.
  const byCount = new Map<number, Wrapping>();
  for (let room = Infinity; room >= longestWord;) {
    const wrapping = filled(words, room, bySentence);
    byCount.set(wrapping.starts.length, wrapping);
    room = wrapping.width - TOLERANCE;
  }
  return [...byCount.values()];
}

/**
 * The largest size, up to `most`, at which a text fits, however it has to wrap. `widthAt` and
 * `linesAt` give the room that there is at a size, in ems and in lines.
 */
export function largestWrapped(
  text: string,
  type: Shaper,
  most: number,
  widthAt: (size: number) => number,
  linesAt: (size: number) => number,
): number {
  const words = measured(wordsIn(text), type);
  const fits = (size: number) => {
    const { starts, width } = filled(words, widthAt(size), false);
    return width <= widthAt(size) && starts.length <= linesAt(size);
  };
  if (fits(most)) return most;
  let [passing, failing] = [0, most];
  for (let step = 0; step < HALVINGS; step++) {
    const middle = (passing + failing) / 2;
    if (fits(middle)) passing = middle;
    else failing = middle;
  }
  return passing;
}

/** The fewest that it takes within `width` ems. */
export function lineCount(text: string, type: Shaper, width: number): number {
  return filled(measured(wordsIn(text), type), width, false).starts.length;
}

/** The most, in ems, by which the ink of any of a text's lines could be wider than its words are. */
export function overhangOf(text: string, type: Shaper): number {
  let [before, after] = [0, 0];
  for (const word of wordsIn(text)) {
    const { ink, advance } = type.shape(word.text);
    before = Math.max(before, -ink.left);
    after = Math.max(after, ink.right - advance);
  }
  return before + after;
}

/** The lines that read best, within `width` ems and `most` lines, which must be room enough. */
export function bestLines(
  text: string,
  type: Shaper,
  width: number,
  most: number,
  isRunning = false,
): string[] {
  const words = measured(wordsIn(text), type);
  const evenness = isRunning ? UNEVENNESS.running : UNEVENNESS.display;
  const at = (extra: number) => cheapest(words, width, extra, evenness);
  const free = at(isRunning ? UNEVENNESS.running : 0);
  return linesOf(words, free.length <= most ? free : at(words.length * RUN_ON * 2 * evenness));
}

/** Each line is as full as it can be, as in a book. */
export function fullLines(text: string, type: Shaper, width: number): string[] {
  const words = measured(wordsIn(text), type);
  return linesOf(words, filled(words, width + TOLERANCE, false).starts);
}

function measured(words: readonly Word[], type: Shaper): MeasuredWord[] {
  const space = type.shape(' ').advance;
  return words.map(({ text, gap, ends }) => {
    return { text, gap, ends, width: type.shape(text).advance, space: gap ? space : 0 };
  });
}

function filled(words: readonly MeasuredWord[], room: number, bySentence: boolean): Wrapping {
  const starts: number[] = [];
  let width = 0;
  let used = 0;
  for (const [at, word] of words.entries()) {
    const { ends = 'line', space = 0 } = words[at - 1] ?? {};
    used += space + word.width;
    if (used > room || ends === 'line' || (bySentence && ends === 'sentence')) {
      starts.push(at);
      used = word.width;
    }
    width = Math.max(width, used);
  }
  return { starts, width };
}

/** The starts of the lines whose costs add up to least, where each line costs `extra` too. */
function cheapest(
  words: readonly MeasuredWord[],
  room: number,
  extra: number,
  evenness: number,
): number[] {
  const best = [{ cost: 0, starts: [] as number[] }];
  for (const [last, { ends }] of words.entries()) {
    let found = { cost: Infinity, first: last };
    let used = 0;
    let runsOn = false;
    for (let first = last; first >= 0; first--) {
      const { width = 0, space = 0, ends: inside } = words[first] ?? {};
      used += width + (first < last ? space : 0);
      if (first < last && (used > room + TOLERANCE || inside === 'line')) break;
      runsOn ||= first < last && inside === 'sentence';
      const isCut = runsOn && ends !== 'sentence' && ends !== 'line';
      const own = extra + COSTS[ends] + evenness * (used / room) ** 2 + (isCut ? RUN_ON : 0);
      const cost = (best[first]?.cost ?? 0) + own;
      if (cost < found.cost) found = { cost, first };
    }
    best.push({ cost: found.cost, starts: [...(best[found.first]?.starts ?? []), found.first] });
  }
  return best.at(-1)?.starts ?? [];
}

/** Each runs the way that its paragraph does. */
function linesOf(words: readonly Word[], starts: readonly number[]): string[] {
  const joined = (some: readonly Word[]) =>
    some.map(({ text, gap }, at) => (at < some.length - 1 ? text + gap : text)).join('');
  const lines: string[] = [];
  let paragraph: (readonly Word[])[] = [];
  for (const [at, start] of starts.entries()) {
    const line = words.slice(start, starts[at + 1]);
    paragraph.push(line);
    if (line.at(-1)?.ends !== 'line') continue;
    lines.push(...withDirectionOf(joined(paragraph.flat()), paragraph.map(joined)));
    paragraph = [];
  }
  return lines;
}
