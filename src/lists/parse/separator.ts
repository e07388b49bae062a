// Finds what parts a text's cells: the sign that is on the most lines.
import { meaningOf } from '../headings.js';
import type { TableOptions } from '../options.js';
import type { Grid } from './grid.js';

export interface Separator {
  readonly kind: Required<Grid>['separator'];
  /** For the CSV parser. */
  readonly sign?: string;
  /** For typed lines, which have no quotes. */
  readonly split?: (line: string) => string[];
}

/** Of those that are on as many lines, the first wins. */
const KINDS = ['plain', 'label', 'comma', 'space'];
/** Each parts a line, as in "cat - chat" or "3 + 4 = 7". Not in 3:00, 10 - 2 or after a bullet. */
const LABEL_ENDS = [
  /(?<=[^\s#/:~]) *(?:([#/:~>@$%&=])\1+|=>|-+>|→) *(?=\S)/,
  /(?<=\S)\s*=\s*(?=[^\s?_])/,
  /(?<=[^\d\s])\s+[-–—]+\s+|(?<=\d)\s+[-–—]+\s+(?=[^\d\s])|(?<=\p{L})[–—](?=\p{L})|(?:(?<=\p{L})- (?!und|or)| -(?=\p{L}))(?!.* [-–—] )/u,
  /(?!(?<=\d) : \d)(?<=\S)\s*:\s+(?=\S)|(?<=\p{L})[:#~](?=[\p{L}\d])/u,
  /(?<=[^\d\s]) +[#/~>@*] +/,
  // A hyphen with no spaces is part of a word, unless it also follows the line's number.
  /(?<=^\d+(?:[-\n].*[\p{L})])?)-(?=\p{L})/u,
  // As a Chinese or Japanese keyboard types them. Between those languages' own words they are text.
  /(?<=[a-zà-ǜ]) *[，：；＝] *(?=\S)|(?<=\S) *[，：；＝] *(?=[a-zà-ǜ])/i,
  // Where the script changes, so does the language, unless it changes back.
  /(?<=^[^\u0370-\u1dff\u2e80-\ud7af]*[a-zà-ž][^\s,;]*) (?=[\u0370-\u1dff\u2e80-\ud7af])|(?<=^[^a-z]*[\u0370-\u1dff\u2e80-\ud7af]) (?=[a-z][^\u0370-\u1dff\u2e80-\ud7af]*$)/i,
];
const WIDE_GAP = /[\p{L}\p{M}] {2,}\S/u;
const BESIDE_NUMBERS = /^[^\d+×÷=]+( +\d+)+$|^\d+( \p{Lu})+$/u;

export function isSentence(text: string): boolean {
  return /^["“¿¡]?\p{Lu}/u.test(text) && /[.!?…]["”]?$/.test(text.slice(-2));
}

export function separatorOf(
  lines: string[],
  { split, columns }: TableOptions,
): Separator | undefined {
  // A sign inside quotes, a tag or an entity parts nothing.
  const inner = /"[^"]*"(?![^,;\t| ])|&#?\w+;|<\w+ [^<>]*>/g;
  const starts = lines.map((line) => line.slice(0, 2_000).replace(/ {3,}/g, '  '));
  const sample = starts.map((line) => line.replace(inner, (text) => text.replace(/[,;|:=]/g, '')));
  const partsFaces = split === 'commas' && !/"|,\s*\d/.test(lines.join());
  const signs = ['\t', ';', '|', partsFaces ? '\0' : ','].map((sign) => bySign(sign, sample));
  // One column of typed lines is the lines themselves.
  const isSettled = signs.some(({ kind, count }) => kind === 'plain' && count >= sample.length);
  const isWhole = isSettled || columns?.length === 1;
  const typed = isWhole
    ? []
    : byPattern(
        sample.map((line) => line.slice(0, 300)),
        split === 'spaces' && !columns,
      );
  const enough = sample.length / (sample.length > 4 ? 3 : 2);
  const [best] = [...signs, ...typed]
    .filter(({ kind, count }) => count >= (kind === 'plain' ? 1 : enough))
    .toSorted((a, b) => b.count - a.count || KINDS.indexOf(a.kind) - KINDS.indexOf(b.kind));
  // Under a lone heading such as Pupil, "Jones, Amelia" is one name.
  const isRegister =
    !split && !columns && /^(pupil|name)$/.test(meaningOf(lines[0]?.trim() ?? '') ?? '');
  return isRegister && best?.kind === 'comma' && !/,.*,|;/.test(sample.join('\n'))
    ? undefined
    : best;
}

function bySign(sign: string, lines: readonly string[]) {
  const isWhole = (line: string) => line === sign || /^[$£€]?\d{1,3}(,\d{3})+$/.test(line);
  const parted = lines.filter((line) => line.includes(sign) && !isWhole(line));
  const isHeader = (line: string) => line.split(sign).every((cell) => meaningOf(cell.trim()));
  const first = lines.slice(0, 5).findIndex((line) => parted.includes(line) && isHeader(line));
  if (first === 0 || (first > 0 && lines[first + 1]?.includes(sign)))
    return { kind: 'plain', sign, count: Infinity } as const;
  const isPunctuation =
    /[,;]/.test(sign) && !RegExp(`(?<! )${sign}[^ \n${sign}]`).test(parted.join('\n'));
  const isProse = isPunctuation && parted.length < lines.length && lines.slice(1).every(isSentence);
  const count = isProse ? 0 : parted.length;
  return { kind: isPunctuation ? 'comma' : 'plain', sign, count } as const;
}

function byPattern(lines: readonly string[], partsFaces: boolean) {
  const matching = (pattern: RegExp) => lines.filter((line) => pattern.test(line)).length;
  const labels = LABEL_ENDS.map((end) => {
    // A line has as many cells as the one with the fewest, and any further signs are text.
    const ends = lines.flatMap((line) => line.match(RegExp(end, `${end.flags}g`))?.length ?? []);
    const atEnds = (line: string, left = Math.min(...ends)): string[] =>
      left > 0 ? atEnds(line.replace(end, '\n'), left - 1) : line.split('\n');
    return { kind: 'label', count: ends.length, split: atEnds } as const;
  });
  const atGaps = (line: string) => line.trim().split(/ {2,}/);
  const atNumbers = (line: string) => {
    const words = line.trim().split(/ +/);
    const areCells = words.every(meaningOf) || /^\S+ \S+ +\d+ +\d/.test(line);
    return areCells ? words : words.join(' ').split(/ (?=[\d ]+$)|(?<=^\d+) /);
  };
  const numbered = matching(BESIDE_NUMBERS);
  const spaces = { kind: 'space', count: numbered, split: atNumbers } as const;
  const gaps = { kind: 'label', count: matching(WIDE_GAP) - numbered, split: atGaps } as const;
  return partsFaces ? labels : [...labels, gaps, spaces];
}
