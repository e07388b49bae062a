// Finds what parts a text's cells. csv-parse can too, but not under a title, nor in a list of
// phrases that has no separator at all.
import { looksNumeric } from '../../base/numbers.js';
import { most } from '../../base/shares.js';
import { cleanText } from '../../base/text.js';
import { mayNameFaces, meaningOf } from '../headings.js';
import type { Split } from '../options.js';

const SEPARATORS = ['\t', ';', ',', '|'];
const LONGEST_LINE = 2_000;

/** Parts a label from what it labels, as in "Set 1: s, a, t" or "cat - a pet". Not in 3:00. */
export const LABEL_END = /\s*:\s+|\s+[-–—=]\s+|(?<=\p{L}\))[-–:]\s*|(?<=\p{L})[:=](?=-?\d)/u;

/** `isProse` is true if it always has a space after it, as punctuation has. */
export function likeliestSeparator(
  lines: readonly string[],
  split: Split | undefined,
): { separator?: string; isProse?: boolean } {
  const sample = lines.map((line) =>
    line
      .slice(0, LONGEST_LINE)
      .replace(/\s{2,}/g, (gap) => (gap.includes('\t') ? '\t' : ' '))
      .replace(/"[^"]*"|&#?\w+;|<\w+ [^<>]*=[^<>]*>/g, (inner) => inner.replace(/[,;\t|"]/g, '')),
  );
  const scored = SEPARATORS.map((separator) => {
    const rows = sample.map((line) => line.split(separator).map(cleanText));
    const parted = rows.filter((cells) => cells.length > 1 && cells.some(Boolean));
    const hasHeader = rows
      .slice(0, 30)
      .some(
        (cells, at) => !isLabelledList(sample[at] ?? '', separator) && looksLikeHeader(cells, at),
      );
    const hasNumbers = parted.some((cells) => cells.some(looksNumeric));
    const isPunctuation = /[,;]/.test(separator) && !hasHeader;
    const isProse = isPunctuation && !sample.some((line) => RegExp(`${separator}\\S`).test(line));
    const partsFaces =
      (isPunctuation && split === 'commas' && separator === ',' && !hasNumbers) ||
      (isPunctuation && !hasNumbers && most(sample, (line) => isLabelledList(line, separator))) ||
      (isProse && !hasNumbers && isListHeading(rows[0]) && rows[1]?.length !== 1) ||
      (isProse && most(sample, (line) => LABEL_END.test(line)));
    const isLikely = !partsFaces && (hasHeader || hasNumbers || parted.length * 2 > rows.length);
    const score = isLikely ? parted.length + (hasHeader ? rows.length : 0) : 0;
    return { separator, isProse, score };
  });
  const best = scored.reduce((a, b) => (b.score > a.score ? b : a));
  return best.score > 0 ? best : {};
}

function looksLikeHeader(cells: readonly string[], at: number): boolean {
  const meanings = cells.filter((cell) => cell.length > 1).map(meaningOf);
  const known = meanings.filter(Boolean).length;
  const isWordsAtTop = at < 5 && meanings.length === cells.length && !cells.some(looksNumeric);
  const namesFaces = meanings.some((meaning) => meaning === 'letter' || meaning === 'word');
  return cells.length > 1 && known >= (isWordsAtTop && namesFaces ? 1 : 2);
}

function isListHeading([first = '', second]: readonly string[] = []): boolean {
  return second === undefined && mayNameFaces(meaningOf(first));
}

function isLabelledList(line: string, separator: string): boolean {
  return LABEL_END.test(line.split(separator, 1).join());
}

/** Whether words are lined up in columns with runs of spaces. Numbers need only one space. */
export function gapsPartCells(lines: readonly string[]): boolean {
  const hasGap = (line: string) => /[\p{L}\p{M}]\s{2,}[\p{L}\p{N}]/u.test(line);
  const hasNumber = (line: string) => /(^|\s)\d+(\s|$)/.test(line);
  const sample = lines.map((line) => line.slice(0, LONGEST_LINE));
  return most(sample, hasGap) && !most(sample, hasNumber);
}
