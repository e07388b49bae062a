// How figures, names and users' text appear in messages.
import { group } from 'd3-array';
import { closestMatch } from 'leven';
import { onOneLine } from './text.js';

const LONGEST_QUOTE = 48;

/** Escapes control characters, so that text from a file can't drive the terminal. */
export function escapeControls(text: string): string {
  return text.replace(/[\p{Cc}\u2028-\u202e\u2066-\u2069]/gu, codePoint);
}

export function quote(text: string): string {
  const line = onOneLine(text);
  const short = line.length > LONGEST_QUOTE ? `${line.slice(0, LONGEST_QUOTE)}…` : line;
  const unseen = /^\p{Default_Ignorable_Code_Point}+$/u.test(short);
  return `"${unseen ? Array.from(short, codePoint).join(' ') : escapeControls(short)}"`;
}

export function codePoint(character: string): string {
  return `U+${(character.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, '0')}`;
}

export function formatNumber(whole: number): string {
  return String(whole).replace(/\B(?=(\d{3})+$)/g, ',');
}

export function formatCount(count: number, noun: string, plural = `${noun}s`): string {
  return `${formatNumber(count)} ${count === 1 ? noun : plural}`;
}

export function rounded(value: number): number {
  return Math.round(value * 100) / 100;
}

export function formatLength(length: number | { width: number; height: number }): string {
  return typeof length === 'number'
    ? `${rounded(length)} mm`
    : `${rounded(length.width)} × ${rounded(length.height)} mm`;
}

/** "a, b and c", cut short when there are many. */
export function formatList(items: readonly string[], last = 'and'): string {
  const shown = items.length > 12 ? [...items.slice(0, 10), `${items.length - 10} more`] : items;
  return shown.length < 2
    ? shown.join('')
    : `${shown.slice(0, -1).join(', ')} ${last} ${shown.at(-1)}`;
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** The known word that `typed` is probably a slip for. */
export function nearestMatch(typed: string, known: readonly string[]): string | undefined {
  const lower = known.map((word) => word.toLowerCase());
  const maxDistance = Math.max(typed.length > 3 ? 2 : 1, Math.floor(typed.length / 3));
  const match = closestMatch(typed.toLowerCase(), lower, { maxDistance });
  return match === undefined ? undefined : known[lower.indexOf(match)];
}

export function didYouMean(typed: string, known: readonly string[], otherwise?: string): string {
  const match = nearestMatch(typed, known);
  return match ? `did you mean ${match}?` : (otherwise ?? `choose from ${known.join(', ')}`);
}

/** Such as "1 to 3" and "5", of numbers that are in order. */
export function runsOf(numbers: readonly number[], to = ' to '): string[] {
  const runs = group(numbers, (number, at) => number - at).values();
  return Array.from(runs, (run) => (run.length > 1 ? `${run[0]}${to}${run.at(-1)}` : `${run[0]}`));
}

/** Such as "page 2", or "pages 1 to 3 and 5". None is left out, however many there are. */
export function formatPages(numbers: readonly number[]): string {
  const runs = runsOf(numbers);
  const listed = [runs.slice(0, -1).join(', '), runs.at(-1)].filter(Boolean).join(' and ');
  return `${numbers.length > 1 ? 'pages' : 'page'} ${listed}`;
}
